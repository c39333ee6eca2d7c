format: 1
description: A village whose people work, eat, sleep, make friends and gossip.
include: [common/routines, common/conversations, common/gestures]

# What a game sends, besides what the included files ask for. docs/village.md has it all in one place.
game:
  beliefs: ["World(DayLength)", "Job(SELF)"]

characters:
  resident:
    description: Anyone. The game gives it a Home, and perhaps a Job and a Workplace.
    extends: person
    beliefs: {IsLocal(SELF): true}
    senses: {sight: 12}
    temperament: {emotion_half_life: 100, mood_half_life: 300}
    layers: {Behaviour: live, Dialogue: speak and listen, Gesture: body language}

define:
  SecondsInAnHour(SELF): Default(World(DayLength), 1200) / 24
  OnShift(SELF): Exists(Workplace(SELF)) and Mod(World(Hour) - ShiftStart(SELF), 24) < Mod(ShiftEnd(SELF) - ShiftStart(SELF), 24)

# Each is best when full.
needs:
  Hunger: {start: [30, 60], threshold: 35, rate: -5 / SecondsInAnHour(SELF)}
  Company: {start: [20, 80], threshold: 30, rate: -2 / SecondsInAnHour(SELF)}

deciders:
  live:
    routine:
      duties:
        attend to a player:
          when: Time(SELF) - SpokenToAt(SELF) < 8 and SpokenToBy(SELF) = $player and not Asleep(SELF)
          do: Await
          target: $player
        see what the noise was:
          when: JustWoken(SELF)
          do: Idle
          data: {seconds: 10}
        eat:
          when: NeedLow(Hunger) and not Asleep(SELF) and not ClaimedBy(Talker(SELF), *)
          use: have a meal
        work:
          from: ShiftStart(SELF) - Commute(SELF)
          to: ShiftEnd(SELF)
          use: work
        sleep:
          from: Bedtime(SELF) - Commute(SELF)
          to: WakeTime(SELF)
          use: sleep
        talk:
          use: converse
        seek company:
          when: NeedLow(Company) and Kind($place) = meeting_place and MayGo($place) and $pastime = Mingle
          least: Distance($place)
          use: spend a while
          with: [$place, $pastime]
          claim: Free(SELF)
        leisure:
          use: pastime
          claim: Free(SELF)

  have a meal:
    tree:
      when: Kind($place) = table or $place = Home(SELF)
      least: Distance($place)
      sequence:
        - {use: go, with: [$place]}
        - {do: Eat, target: $place, data: {seconds: 15}}

appraisal:
  spoken to:
    event: Event(Action-End, $who, Say(*), SELF)
    remember: {SpokenToBy(SELF): $who, SpokenToAt(SELF): Time(SELF)}
  a good talk:
    event: Event(Action-End, SELF, Part, $who)
    desirability: If(Friend($who), 4, 2)
