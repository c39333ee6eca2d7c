# What it says: how it takes an order, how that went, and its own answers to what common/talk understands.
define:
  Objection($who): >-
    If(Master(SELF) != $who, not_yours,
    If(BlowsLately($who) >= 3 and not Asked($who, Stop), angry,
    If(Asked($who, Build(*)) or Asked($who, Cook(*)) or Asked($who, Eat(*)), unable,
    If(PartsWithNothing($who), has_none,
    If(HasNoPrey($who), no_foe,
    If(KnowsNoWay($who), unknown_place,
    If(HasNoTaker($who), no_taker, none)))))))
  BlowsLately($who): count($blow where EventId(Action-End, $who, Attack, SELF) = $blow and EventElapsedTime($blow) < 120)
  PartsWithNothing($who): PartsWith($who, $item) and Carried($item) = 0
  HasNoPrey($who): Asked($who, Attack($word)) and not Prey($word, $foe)
  KnowsNoWay($who): Asked($who, Go($word)) and not IsHeading($word) and not Nearest($word, $place)
  HasNoTaker($who): OrderDetail($who, recipient) = $taker and not IsPlayer($taker)
  Closer($who, $change): Clamp(Default(Closeness($who), 0) + $change, -10, 10)
  # The thing that the order is about, for the words of a refusal.
  OrderedItem($who, $item): Wants($who, *, $item) or PartsWith($who, $item) or Asked($who, PickUp($item))

deciders:
  report:
    rules:
      - name: say what it has done
        when: Done($who) = $what and DoneWith($who) = $item
        say: Did($what, $item, Moved(SELF))
        target: $who
        remember: {Done($who): "-"}
        priority: 5
      - name: answer an order
        when: Unanswered($who)
        use: answer
        with: [$who]
        remember: {Answered($who): OrderNumber($who)}
        priority: 4
      - name: give up
        when: Agreed($who) and HasFailed($who) and $reason = Trouble(SELF)
        use: refuse
        with: [$who, $reason]
        priority: 3
      - name: the time is up
        when: Agreed($who) and TimeIsUp($who) and not Wants($who, *, *)
        say: TimeUp
        target: $who
        answers: $who
        remember: {Stance(SELF): "If(Stance(SELF) = posted, following, resting)"}
        priority: 2
      - name: be let off
        when: Master(SELF) = $who and Heard($who, Dont($order)) and ($order = Follow or $order = Stay)
        say: Agree(Stop)
        target: $who
        remember: {Stance(SELF): resting}
        priority: 2
      - name: say that it is stuck
        when: IsStuck(SELF) and Master(SELF) = $who
        say: Stuck
        target: $who
        cooldown: 90
        priority: 1
      - name: warn
        when: Threat($foe) and Master(SELF) = $who and not Heard($who, *)
        say: Alarm(Entity($foe))
        target: $who
        cooldown: 45
      - name: protest
        when: Struck($who)
        say: Ouch
        target: $who
        remember: {Struck($who): "-"}

  answer:
    rules:
      - name: object
        when: $reason = Objection($who) and $reason != none
        use: refuse
        with: [$who, $reason]
        priority: 2
      - name: stop
        when: Asked($who, Stop)
        say: Agree(Stop)
        target: $who
        answers: $who
        remember: {Stance(SELF): resting}
        priority: 1
      - name: agree to follow
        when: Asked($who, $order) and ($order = Follow or $order = Help)
        say: Agree($order)
        target: $who
        remember: {Stance(SELF): following}
        priority: 1
      - name: agree to stay
        when: Asked($who, Stay)
        say: Agree(Stay)
        target: $who
        remember: {Stance(SELF): posted, PosX(post): PosX(SELF), PosY(post): PosY(SELF), PosZ(post): PosZ(SELF)}
        priority: 1
      - name: agree to go that way
        when: Asked($who, Go($way)) and IsHeading($way)
        say: Agree(Go($way))
        target: $who
        remember:
          Stance(SELF): resting
          BoundX($who): PosX(SELF) + Stride($who) * Aside($way)
          BoundZ($who): PosZ(SELF) + Stride($who) * Ahead($way)
        priority: 1
      - name: agree to leave
        when: Asked($who, Leave)
        say: Agree(Leave)
        target: $who
        remember:
          Stance(SELF): resting
          BoundX($who): PosX(SELF) - 8 * FacingX(SELF)
          BoundZ($who): PosZ(SELF) - 8 * FacingZ(SELF)
        priority: 1
      - name: agree to go there
        when: Asked($who, $order) and (HasLiteral(Go, $order) or $order = GoHome or $order = Come)
        say: Agree($order)
        target: $who
        remember: {Stance(SELF): "If($order = Come and Stance(SELF) = following, following, resting)"}
        priority: 0.5
      - name: agree to get something
        when: Wants($who, $count, $item) and Asked($who, $order) and not (OrderResumed($who) and Had($who, $item) >= 0)
        say: Agree($order)
        target: $who
        remember: {"Had($who, $item)": Carried($item)}
        priority: 1
      - {name: agree, when: "Asked($who, $order)", say: Agree($order), target: $who}

  refuse:
    rules:
      - name: say why not
        when: OrderedItem($who, $item)
        say: Cannot($reason, $item)
        target: $who
        answers: $who
        priority: 1
      - {name: say why not in general, say: "Cannot($reason, this)", target: $who, answers: $who}

appraisal:
  struck:
    event: Event(Action-End, $who, Attack, SELF)
    desirability: -3
    praiseworthiness: {value: -3, target: $who}
    remember: {Struck($who): true, "Closeness($who)": "Closer($who, -1)"}
  harsh words:
    event: Event(Action-End, $who, Say(Insult), SELF)
    desirability: -2
    remember: {Closeness($who): "Closer($who, -0.5)"}
  kind words:
    event: Event(Action-End, $who, Say($words), SELF)
    when: $words = Praise or $words = Thanks or $words = Sorry
    desirability: 3
    remember: {Closeness($who): "Closer($who, 0.5)"}

conversations:
  arrival:
    topics:
      greeting:
        say: I am [[Name(SELF)]]. Try "follow me", "stay here" or "get 10 wood and put it in the chest". Right-click me to give me tools.
        remember: {Stance(SELF): following, Closeness($target): 4, Met($target): true}
        instead:
          - {when: Met($target), say: Good to be on my feet again., remember: {Stance(SELF): following}}

dialogue:
  agree: {meaning: Agree($order), priority: -1, say: [Right., Very well.]}
  agree to follow: {meaning: Agree(Follow), say: [Lead the way., Right behind you.]}
  agree to help: {meaning: Agree(Help), say: "I will keep close, and fight whatever comes at you."}
  agree to stay: {meaning: Agree(Stay), say: I will stay here and keep watch.}
  agree to stop: {meaning: Agree(Stop), say: [I will leave it at that., As you say.]}
  agree to come: {meaning: Agree(Come), say: [Coming., On my way.]}
  agree to go: {meaning: Agree(Go($where)), say: [Off I go., On my way.]}
  agree to go home: {meaning: Agree(GoHome), say: I will see you at home.}
  agree to leave: {meaning: Agree(Leave), say: I will give you some room.}
  agree to fight: {meaning: Agree(Attack($foe)), say: Leave it to me.}
  agree to gather:
    meaning: Agree(Gather($count, $item))
    when: IsWild($item)
    say: "I will get [[If(IsVague($count), Many($item), Amount($count, $item))]]."
  agree to look for it:
    meaning: Agree(Gather($count, $item))
    when: not IsWild($item)
    say: "I only gather wood, stone and crops, but I will look in the chests."
  agree to fetch: {meaning: "Agree(Fetch($count, $item))", say: I will look in the chest.}
  agree to store: {meaning: "Agree(Store($count, $item))", say: [To the chest., I will put that away.]}
  later: {meaning: Queued($order), say: And then the rest.}
  let off: {meaning: Reply(Dont($order)), say: Then I will not.}
  nothing to go on with: {meaning: Reply(Resume), say: I have nothing to go on with.}
  time up: {meaning: TimeUp, say: That is the time you asked for.}

  gave: {meaning: "Did(given, $item, $count)", say: "Here you are: [[Amount($count, $item)]]."}
  stored: {meaning: "Did(stored, $item, $count)", say: "I have put [[Amount($count, $item)]] in the chest."}
  accepted: {meaning: "Did(accepted, *, *)", say: "Thank you. [[Words($target, Reply(WhatDoYouHave))]]"}
  picked up: {meaning: "Did(picked, $item, $count)", say: "I have picked up [[Amount($count, $item)]]."}

  cannot: {meaning: "Cannot(*, *)", priority: -1, say: "I cannot do that. I can follow, guard, gather, and carry things to and from chests."}
  not yours: {meaning: "Cannot(not_yours, *)", say: "I am with someone else, I am afraid."}
  angry: {meaning: "Cannot(angry, *)", say: Not after that. Ask me when I have cooled down.}
  has none: {meaning: "Cannot(has_none, $item)", when: $item != everything, say: "I have no [[Many($item)]]."}
  has nothing: {meaning: "Cannot(has_none, everything)", say: I have nothing to part with.}
  no foe: {meaning: "Cannot(no_foe, *)", say: "I only fight monsters, and I see none of those."}
  unknown place: {meaning: "Cannot(unknown_place, *)", say: "I do not know where that is. Lead me there, or say north, south, east or west."}
  no taker: {meaning: "Cannot(no_taker, *)", say: I can only hand things to players that I have met.}
  away: {meaning: "Cannot(away, *)", say: There is nobody to do that for.}
  no way: {meaning: "Cannot(no_way, *)", say: "I have tried every way that I can think of, and I cannot get there."}
  none near:
    meaning: Cannot(none_near, $item)
    say: "I can find no [[If(Carried($item) > 0, \"more \", \"\")]][[Words($target, Source($item))]] near here. [[Words($target, Haul($item))]]"
  "part: trees": {meaning: Source(wood), say: trees that I may fell}
  "part: rock": {meaning: Source(stone), say: bare rock}
  "part: crops": {meaning: Source($item), priority: -1, say: "ripe [[Many($item)]]"}
  "part: a haul": {meaning: Haul($item), when: Carried($item) > 0, say: "I have [[Amount(Carried($item), $item)]]."}
  "part: no haul": {meaning: Haul($item), priority: -1, say: Lead me to some.}
  protected: {meaning: "Cannot(protected, *)", say: All that I can find near here is someone else's.}
  no pickaxe: {meaning: "Cannot(no_tool, stone)", say: I need a pickaxe for that. Right-click me to give me one.}
  no tool: {meaning: "Cannot(no_tool, $item)", when: $item != stone, say: I need a better tool for that.}
  full: {meaning: "Cannot(full, *)", say: My bag is full.}
  your hands: {meaning: "Cannot(your_hands, *)", say: You have no room for it.}
  nothing offered: {meaning: "Cannot(nothing_offered, *)", say: "Hold it out to me, or right-click me."}
  no chest: {meaning: "Cannot(no_chest, *)", say: I know of no chest near here.}
  chest full: {meaning: "Cannot(chest_full, *)", say: The chest is full.}
  none stored: {meaning: "Cannot(none_stored, $item)", say: "I find no [[Many($item)]] in any chest near here."}
  none lying: {meaning: "Cannot(none_lying, *)", say: I see nothing like that lying about.}

  stuck:
    meaning: Stuck
    say: "I cannot find a way to you. I am at [[Floor(PosX(SELF) + 0.5)]], [[Floor(PosY(SELF) + 0.5)]], [[Floor(PosZ(SELF) + 0.5)]], and will keep trying."
  alarm: {meaning: Alarm($foe), say: ["Look out: [[$foe]]!", "Stand back, I will see to that [[$foe]]."]}
  ouch: {meaning: Ouch, say: ["Ow! Mind what you are doing.", That hurt.]}

  what it can do:
    meaning: Reply(WhatCanYouDo)
    say: >-
      I follow, stay and guard. I get wood, stone and crops, put things in chests and fetch them out, and pick things up.
      And you can ask me what I have, or where I saw something.
  how to begin: {meaning: Reply(WhatShouldIDo), say: "Put down a chest, give me an axe, and send me for wood."}
  a gift: {meaning: Reply(OfferGift), say: 'Thank you. Hold it and say "take this", or right-click me.'}
  no trade: {meaning: Reply(AnyTrade), say: What is mine is yours. Only ask.}
  its job: {meaning: Reply(WhatIsYourJob), say: I am your companion., when: Master(SELF) = $target}
  make home:
    meaning: Reply(MakeHome)
    when: Master(SELF) = $target
    say: Then this is home.
    remember: {PosX(home): PosX(SELF), PosY(home): PosY(SELF), PosZ(home): PosZ(SELF)}
  another's home: {meaning: Reply(MakeHome), when: Master(SELF) != $target, say: "It is a fine place, but I am with someone else."}
  stores:
    meaning: Reply(WhatIsStored)
    when: Stored($any, $number)
    say: "There is [[List(Amount($count, $kind) where Stored($kind, $count))]]."
  no stores: {meaning: Reply(WhatIsStored), priority: -1, say: I see no chest of ours with anything in it.}
  where it is:
    meaning: Reply(WhereAreYou)
    when: not InSight($target)
    say: "I am at [[Floor(PosX(SELF) + 0.5)]], [[Floor(PosY(SELF) + 0.5)]], [[Floor(PosZ(SELF) + 0.5)]]."
  its orders: {meaning: Reply(WhatAreYourOrders), when: "Asked($target, *)", say: "[[Words($target, Reply(WhatAreYouDoing))]]"}
  unknown thing: {meaning: "UnknownValue($order, $word)", say: 'I have come across nothing called "[[$word]]".'}
  following: {meaning: Activity(Follow), say: I am keeping up with you.}
  walking: {meaning: Activity($action), when: "HasLiteral(WalkTo, $action) or $action = WalkTo", say: I am on my way.}
  gathering:
    meaning: Activity(Gather($item, $most, $least))
    say: "I am getting [[Many($item)]], and have [[Carried($item)]] so far."
  storing: {meaning: "Activity(Store($item, $count))", say: "I am taking [[Many($item)]] to the chest."}
  fetching: {meaning: "Activity(Fetch($item, $count))", say: "I am fetching [[Many($item)]] from the chest."}
  bringing: {meaning: "Activity(Give($item, $count))", say: "I am bringing [[Many($item)]]."}
  fighting: {meaning: Activity(Attack), say: Fighting!}
  watching: {meaning: Activity(Idle), when: Stance(SELF) = posted, say: I am keeping watch.}
  resting: {meaning: Activity(Idle), when: Stance(SELF) != posted, say: I am waiting for a word from you.}
