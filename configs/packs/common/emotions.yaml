# Everyday feelings for any game: `include: [common/emotions]`.
# The game reports actions under the names below, and the pack may say who is a Friend(...) or an Enemy(...).
# A pack's own rule for the same event comes later, and so overrides the values that it sets.
format: 1

define:
  Angry(SELF): Feels(Anger) >= 2
  AngryAt($who): Feels(Anger, $who) >= 2
  GratefulTo($who): Feels(Gratitude, $who) >= 2
  Cheerful(SELF): Mood(SELF) >= 2
  Gloomy(SELF): Mood(SELF) <= -2
  # From memory, so these outlast the feeling.
  Grudge($who): Felt(Anger, $who) >= 5
  Fondness($who): Felt(Gratitude, $who) - Felt(Anger, $who)
  # Nobody, until a belief such as Friend(Bo) says otherwise.
  Friend($anyone): false
  Enemy($anyone): false

appraisal:
  # What others do to me: Anger or Gratitude.
  attacked:
    event: Event(Action-End, $who, Attack, SELF)
    desirability: -7
    praiseworthiness: {value: -7, target: $who}
  robbed:
    event: Event(Action-End, $who, Steal(*), SELF)
    desirability: -5
    praiseworthiness: {value: -7, target: $who}
  insulted:
    event: Event(Action-End, $who, Insult, SELF)
    desirability: -3
    praiseworthiness: {value: -4, target: $who}
  helped:
    event: Event(Action-End, $who, Help, SELF)
    desirability: 5
    praiseworthiness: {value: 5, target: $who}
  given something:
    event: Event(Action-End, $who, Give(*), SELF)
    desirability: 4
    praiseworthiness: {value: 4, target: $who}
  praised:
    event: Event(Action-End, $who, Praise, SELF)
    desirability: 3
    praiseworthiness: {value: 2, target: $who}

  # What I do, or see done, to others: Pride or Shame, Admiration or Reproach.
  someone is helped:
    event: Event(Action-End, $who, Help, $other)
    when: $other != SELF and not Enemy($other)
    praiseworthiness: {value: 3, target: $who}
  someone is robbed:
    event: Event(Action-End, $who, Steal(*), $other)
    when: $other != SELF and not Enemy($other)
    praiseworthiness: {value: -3, target: $who}

  # What befalls those I care about: Pity and Anger, Happy-For, or Gloating.
  a friend is attacked:
    event: Event(Action-End, $who, Attack, $friend)
    when: Friend($friend)
    desirability: -4
    for_others: {value: -6, target: $friend}
    praiseworthiness: {value: -5, target: $who}
  a friend is given something:
    event: Event(Action-End, *, Give(*), $friend)
    when: Friend($friend)
    desirability: 2
    for_others: {value: 4, target: $friend}
  an enemy is attacked:
    event: Event(Action-End, *, Attack, $enemy)
    when: Enemy($enemy)
    desirability: 2
    for_others: {value: -4, target: $enemy}
