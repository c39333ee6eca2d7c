# A character that can be asked things, and answers from what it believes: `include: [common/talk]`.
# The answers read the definitions below. To tell them more, add a clause with other variables. See docs/questions.md.
format: 1
include: [common/questions, common/answers, common/cues, common/reactions, common/follow-ups, common/forms, common/deeds]

game:
  beliefs: [
    "Owns(*)", "Kind(*)", "Entity(*)", "InSight(*)", "IsHostile(*)", "Closeness(*)", "Kin(*, *)", "Faction(SELF)",
    "Zone(SELF)", "PosX(*)", "PosZ(*)", "NorthX(SELF)", "NorthZ(SELF)", "World(Hour)", "World(Season)", "World(Weather)"]

define:
  # What it has, lacks and feels. A $word is what a player said, and a $kind what the game calls it.
  Possesses($kind, $count): Owns($kind) = $count and $count > 0
  IsWordFor($word, $kind): $kind = $word
  Lacks($nothing): false
  IsFeeling(angry): Feels(Anger) >= 2
  IsFeeling(afraid): Feels(Fear) >= 2
  IsFeeling(happy): Mood(SELF) >= 2
  IsFeeling(sad): Mood(SELF) <= -2

  # Where things are
  IsA($thing, $word): >-
    $thing = $word or $word = home and Home(SELF) = $thing
    or IsWordFor($word, $kind) and (Kind($thing) = $kind or Entity($thing) = $kind)
  Nearest($word, $thing): IsA($thing, $word) and Distance($thing) = min(Distance($other) where IsA($other, $word))
  KindOf($thing): Default(Entity($thing), Kind($thing))
  # The nearest few, so that a list of them can be said.
  InView($thing, $asker): >-
    InSight($thing) and $thing != $asker
    and count($other where InSight($other) and Distance($other) < Distance($thing)) < 8
  Dangerous($thing): InSight($thing) and IsHostile($thing)
  # North is toward +Z, unless NorthX(SELF) and NorthZ(SELF) give another direction.
  Northward($x, $z): $x * Default(NorthX(SELF), 0) + $z * Default(NorthZ(SELF), 1)
  Northing($thing): Northward(PosX($thing) - PosX(SELF), PosZ($thing) - PosZ(SELF))
  Easting($thing): Northward(PosZ(SELF) - PosZ($thing), PosX($thing) - PosX(SELF))
  Bearing($thing): >-
    If(Abs(Northing($thing)) > 2.4 * Abs(Easting($thing)), If(Northing($thing) > 0, north, south),
    If(Abs(Easting($thing)) > 2.4 * Abs(Northing($thing)), If(Easting($thing) > 0, east, west),
    If(Northing($thing) > 0, If(Easting($thing) > 0, northeast, northwest),
    If(Easting($thing) > 0, southeast, southwest))))
  PacesTo($thing): If(Distance($thing) < 15, RoundMethod(Distance($thing), 0), RoundtoTensMethod(Distance($thing), 1))

  # What it makes of people
  Regard($who): Reputation($who) + Default(Closeness($who), Felt(Gratitude, $who) - Felt(Anger, $who))
  Trust($teller): Clamp(0.35 + Regard($teller) / 20, 0, 1)
  # $other is the wife, husband, daughter, son, mother, father, sister or brother of $one, or any other kin.
  IsKin($one, $relation, $other): Kin($one, $other) = $relation
  KinCovers($word, $relation): >-
    $word = family or $word = spouse and ($relation = wife or $relation = husband)
    or $word = child and ($relation = daughter or $relation = son or $relation = child)
    or $word = parent and ($relation = mother or $relation = father)
    or $word = sibling and ($relation = sister or $relation = brother)
  KeepsThingsFrom($who): Regard($who) <= -2
  IsPrivate($question): >-
    $question = AnyNews or $question = WhatDoYouHave or $question = WhoAreYourFriends or $question = WhoDoYouDislike
    or $question = WhoToldYou or HasLiteral(WhereIs, $question) or HasLiteral(WhereDoesLive, $question)
    or HasLiteral(TellAbout, $question) or HasLiteral(WhoDid, $question) or HasLiteral(DoYouHave, $question)

  # For a line of lore that only some know.
  BelongsTo($group): Faction(SELF) = $group or Zone(SELF) = $group or Home(SELF) = $group or Workplace(SELF) = $group

slots:
  lore:
    extends: topic
    known: ValidDialogue(*, *, Lore($it), *)
