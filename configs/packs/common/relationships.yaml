# How people stand with each other: `include: [common/relationships]`.
# Each mind keeps one belief for each person that it knows: Closeness(who), from -10 to 10.
format: 1
include: [common/emotions]

game:
  beliefs: ["IsLocal(*)"]   # someone whom the other locals knew before the game began

define:
  Relationship($who): >-
    If(not Exists(Closeness($who)), stranger,
    If(Closeness($who) >= 9, best_friend,
    If(Closeness($who) >= 6, close_friend,
    If(Closeness($who) >= 3, friend,
    If(Closeness($who) >= 0, acquaintance,
    If(Closeness($who) > -5, disliked, enemy))))))
  Friend($who): Closeness($who) >= 3
  Enemy($who): Closeness($who) <= -5
  Dislikes($who): Closeness($who) < 0
  # What the closeness would be after a change.
  Closer($who, $change): Clamp(Default(Closeness($who), 0) + $change, -10, 10)
  # From 0 to 1, and the same from both sides.
  PairLot($who): Mod(Lot(Pair(SELF, $who)) + Lot(Pair($who, SELF)), 1)

appraisal:
  # The cube makes two in three mere acquaintances, and one in thirty a best friend.
  an old neighbour:
    event: Event(Property-Change, *, IsLocal($who), true)
    when: IsLocal(SELF) and $who != SELF and not Exists(Closeness($who)) and $lot = PairLot($who)
    remember:
      Closeness($who): RoundMethod(10 * $lot * $lot * $lot, 1)

  # Talk makes friends, but it takes deeds to make close ones.
  closer for a talk:
    event: Event(Action-End, SELF, Part, $who)
    when: not Closeness($who) >= 5
    remember:
      Closeness($who): Closer($who, 0.25)
  closer for praise:
    event: Event(Action-End, $who, Praise, SELF)
    remember:
      Closeness($who): Closer($who, 0.5)
  closer for a gift:
    event: Event(Action-End, $who, Give(*), SELF)
    remember:
      Closeness($who): Closer($who, 1)
  closer for help:
    event: Event(Action-End, $who, Help, SELF)
    remember:
      Closeness($who): Closer($who, 2)

  soured by an insult:
    event: Event(Action-End, $who, Insult, SELF)
    remember:
      Closeness($who): Closer($who, -2)
  soured by a theft:
    event: Event(Action-End, $who, Steal(*), SELF)
    remember:
      Closeness($who): Closer($who, -6)
  soured by a blow:
    event: Event(Action-End, $who, Attack, SELF)
    remember:
      Closeness($who): Closer($who, -8)
