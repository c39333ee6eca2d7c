# What makes and mars a name: `include: [common/deeds]`. See docs/reputation.md.
# The actions are those of common/emotions. A pack's own deed for the same event comes later, and so wins.
format: 1

define:
  Distrusts($who): Reputation($who) <= -2
  Esteems($who): Reputation($who) >= 2

# One who only hears a scuffle cannot say whose fault it was.
deeds:
  theft: {event: "Event(Action-End, *, Steal(*), *)", when: SensedBy(sight) or SensedBy(touch), value: -5}
  assault: {event: "Event(Action-End, *, Attack, *)", when: SensedBy(sight) or SensedBy(touch), value: -8}
  insult: {event: "Event(Action-End, *, Insult, *)", value: -2}
  gift: {event: "Event(Action-End, *, Give(*), *)", value: 2}
  help: {event: "Event(Action-End, *, Help, *)", value: 4}
