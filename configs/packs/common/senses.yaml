# How everyday actions are noticed, and who is asleep: `include: [common/senses]`. See docs/senses.md.
# A pack's own entry for the same event comes later, and so overrides the keys that it gives.
format: 1

define:
  # For half a minute after something woke it, so that its rules have time to react.
  JustWoken(SELF): Woken(SELF) < 30
  Asleep(SELF): Doing(*) = Sleep and not JustWoken(SELF)

stimuli:
  speech: {event: "Event(Action-End, *, Speak(*, *, *, *), *)", sound: 8}
  a fight: {event: "Event(Action-End, *, Attack, *)", sound: 15, touch: true}
  a gift: {event: "Event(Action-End, *, Give(*), *)", touch: true}
  a helping hand: {event: "Event(Action-End, *, Help, *)", touch: true}
  an insult: {event: "Event(Action-End, *, Insult, *)", sound: 12}
  praise: {event: "Event(Action-End, *, Praise, *)", sound: 8}
