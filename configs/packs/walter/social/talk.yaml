# When he speaks, and what about. The words are in lines.yaml, where each `Reply(...)` answers small talk by itself.
include: [common/talk]

define:
  Since($time): Time(SELF) - $time
  # The mod's option Talk is 0 to 3. At 0 he speaks only to a player who has said or done something to him.
  Chatter(SELF): Default(Talk(SELF), 0) * Default(Talk(SELF), 0) * Trait(chatty)
  MayRemark(SELF): Chatter(SELF) > 0 and Time(SELF) - Default(Remarked(SELF), 0) > 1500 / Chatter(SELF)
  # Two rules speak of how he feels, and neither repeats the other.
  Lately($subject): Time(SELF) - Mentioned($subject) < 240
  # A line can ask for a gesture, by noting the time under Gestured(emote).
  Showing($emote): Gestured($emote) = $time and Since($time) < 2.5

  Ailment(SELF): >
    If(Afraid(SELF), afraid, If(Health(SELF) < 60, hurt, If(Hunger(SELF) < 50, hungry, If(Temperature(SELF) < 10, cold,
    If(Sanity(SELF) < 70, shaken, If(Mood(SELF) >= 2, cheerful, If(Mood(SELF) <= -2, gloomy, fine)))))))

  # For the answers of common/talk
  Possesses($sort, $number): InInventory($item) and Entity($item) = $sort and $number = Max(Carried($sort), 1)
  IsWordFor($said, $sort): Covers($said, $sort)
  IsA($it, $said): >
    $said = home and FirePit($it) or $said = fire and IsFireplace($it)
    or ($said = monster or $said = any) and IsHostile($it)
    or Covers($said, $kind) and Yields($it, $kind)
  Yields($it, $kind): >
    Gives($it) = $kind or Grows($it) = $kind
    or ($kind = log and Timber($source) or Ore($source, $kind)) and Entity($it) = $source
  KnowsPerson($player): IsHuman($player)
  Lacks($kind): Reserve($kind) > 0 and Spare($kind) < 0 or Hungry(SELF) and $kind = food
  IsFeeling(hungry): Hunger(SELF) < 50
  IsFeeling(cold): Temperature(SELF) < 10
  IsFeeling(hurt): Health(SELF) < 0.7 * MaxHealth(SELF)
  IsFeeling(crazy): Sanity(SELF) < 70

deciders:
  talk:
    rules:
      - name: answer an order
        when: Asked($who, $order) and (Heard($who, $order) or Unanswered($who) and not Heard($who, *))
        use: answer_order
        with: [$who]
        remember: {Answered($who): OrderNumber($who), AgreedOnDay($who): "Default(World(Day), 0)"}
        priority: 6
      - {name: answer a question, when: "Heard($who, *)", use: answer_question, with: [$who], priority: 5}
      - name: protest
        when: CrossWith($who) and LastOffence($who) > Default(Protested($who), -1)
        say: Protest
        target: $who
        priority: 4
        remember: {Protested($who): LastOffence($who), Gestured(rage): Time(SELF)}
      - name: thank
        when: IsHuman($who) and LastGift($who) > Default(Thanked($who), -1)
        say: Thank
        target: $who
        priority: 3
        remember: {Thanked($who): LastGift($who), Gestured(cheer): Time(SELF)}
      - {name: give up on an order, when: "Agreed($who) and not Heard($who, *)", use: drop_order, with: [$who], priority: 2}
      - {name: speak up, when: "Chatter(SELF) > 0 and not Heard(*, *)", use: speak_up, priority: 1}
      - {name: remark, when: MayRemark(SELF), use: remark, remember: {Remarked(SELF): Time(SELF)}}

  answer_question:
    rules:
      - name: still cross
        when: Heard($who, HowAreYou) and CrossWith($who)
        say: Feeling(cross)
        target: $who
        priority: 1
      - name: how he is
        when: Heard($who, HowAreYou)
        say: Feeling(Ailment(SELF))
        target: $who
      - name: what he is doing
        when: Heard($who, WhatAreYouDoing) and Doing(Behaviour) = $action
        say: Activity($action)
        target: $who
        priority: 1
      - name: why he refused
        when:
          - Heard($who, Why) and not Asked($who, *)
          - Refused($who) = $reason and RefusedAt($who) = $time and Since($time) < 20 and RefusedOrder($who) = $order
        do: Speak(*, *, Refuse($reason), $order)
        target: $who
        priority: 1
      # Between two actions, his reason also says what he is doing.
      - name: why he does it
        when: Heard($who, Why) or Heard($who, WhatAreYouDoing)
        say: Because(Default(Why(SELF), rest))
        target: $who
      - name: forgive
        when: Heard($who, Sorry) and CrossWith($who) and Blows($who) < Trait(forgiving)
        say: Forgive
        target: $who
        priority: 1
        remember: {Pardoned($who): LastOffence($who)}
      - {name: bear a grudge, when: "Heard($who, Sorry) and CrossWith($who)", say: Begrudge, target: $who}

  # These do not wait for a pause.
  speak_up:
    rules:
      - name: warn of hounds
        when: World(HoundsBaying)
        say: Warn(hounds)
        priority: 2
        cooldown: 240
      - name: warn of a monster
        when: InSight($foe) and IsHostile($foe) and Distance($foe) < 12 and Entity($foe) = $kind
        say: Warn($kind)
        priority: 2
        cooldown: {seconds: 240, per: $kind}
      - {name: speak for their good, use: speak_for_their_good, priority: 1.5}
      - name: voice his fear
        when: Afraid(SELF) and not Lately(afraid)
        say: Feeling(afraid)
        priority: 1
        remember: {Mentioned(afraid): Time(SELF)}
      - name: greet a newcomer
        when: InSight($who) and IsPlayer($who) and not IsCompanion($who) and Distance($who) < 12 and not Met($who)
        say: Reply(Greet)
        target: $who

  remark:
    rules:
      - name: on how he feels
        when: Ailment(SELF) = $ailment and $ailment != fine and not Lately($ailment)
        say: Feeling($ailment)
        priority: 2
        remember: {Mentioned($ailment): Time(SELF)}
      - name: on the weather and the hour
        when: >-
          World(IsRaining) and $subject = rain or World(Phase) = dusk and $subject = dusk
          or World(CurrentSegment) = 0 and World(Day) > 1 and $subject = dawn
        say: Remark($subject)
        priority: 1
        cooldown: {seconds: 240, per: $subject}
      - name: on his work
        when: Why(SELF) = $reason and $reason != orders
        say: Because($reason)
        priority: 1
        cooldown: {seconds: 240, per: $reason}
      - {name: on nothing much, say: Remark(idle)}

  gesture:
    rules:
      - name: go with the words
        when: Showing($emote) and Gestured($emote) = $time and $time > Default(Emoted(SELF), -1)
        do: Emote($emote)
        backoff: 0
        remember: {Emoted(SELF): $time}
