tests:
  gathers, keeps it for the chest, and stores it:
    given: &noon
      - World(Phase) = day and World(Day) = 1 and World(CurrentSegment) = 5 and World(Season) = autumn
      - World(UntilNight) = 270 and World(UntilDay) = 330 and World(MoonPhase) = new and World(RemainingDaysInSeason) = 20
      - Health(SELF) = 150 and MaxHealth(SELF) = 150 and Hunger(SELF) = 140 and MaxHunger(SELF) = 150
      - Sanity(SELF) = 200 and MaxSanity(SELF) = 200 and Temperature(SELF) = 30 and InLight(SELF)
      - PosX(SELF) = 0 and PosZ(SELF) = 0 and FreeSlots(SELF) = 10 and Holding(SELF) = nothing
      - IsHuman(player) and IsPlayer(player) and Name(player) = Ann
      - InSight(player) and PosX(player) = 4 and PosZ(player) = 0
      - IsPlayer(bo) and Name(bo) = Bo and InSight(bo) and PosX(bo) = -10 and PosZ(bo) = -10
      - Entity(box) = treasurechest and IsContainer(box) and PosX(box) = 40 and PosZ(box) = 40
      - InInventory(pile) and Entity(pile) = log and Quantity(pile) = 2
    hear: get 10 logs and put them in the chest
    expect: [{words: "Then I'll put wood in the chest"}, {layer: Behaviour, rule: obtain}]
    then:
      - {hear: what are your orders, expect: {words: "gather 10 wood, and then put wood in the chest"}}
      - {given: Quantity(pile) = 12, expect: {layer: Behaviour, do: Wait(1)}}
      - result: succeeded
        expect: [{layer: Dialogue, say: "Agree(Store(10, wood))", words: whole stack}, {layer: Behaviour, do: "GoTo(40, 40)"}]
      - {given: InSight(box), expect: {layer: Behaviour, do: Store(pile), target: box}}
      - {result: succeeded, expect: {holds: "not Asked(player, *)"}}

  is stopped, asked, and goes on from where he was:
    given: *noon
    hear: get 3 logs, then go north
    expect: {holds: "Quota(player, wood) = 5"}
    then:
      - {hear: stop, expect: {say: Stopping}}
      - {hear: what did I ask you to do, expect: {words: I was to gather 3 wood}}
      - {given: Quantity(pile) = 4, hear: keep going, expect: {say: Return(*), holds: "Quota(player, wood) = 5"}}
      - {given: Quantity(pile) = 5, expect: {layer: Behaviour, do: "Give(log, 3)", target: player}}
      - result: succeeded
        expect: [{layer: Dialogue, words: head north}, {layer: Behaviour, do: "GoTo(-14, -14)"}]

  gives to whom he is told, and says when he cannot:
    given: *noon
    hear: give Bo two logs
    expect: {layer: Behaviour, do: "Give(log, 2)", target: bo}
    then:
      - {result: failed, wait: 6, expect: {layer: Behaviour, do: "Give(log, 2)", target: bo}}
      - {result: failed, expect: {layer: Dialogue, say: Refuse(failed), words: tried to hand over 2 wood}}

  says why the second half cannot be done:
    given: *noon
    hear: come to me, then cook the meat
    expect: {layer: Behaviour, do: GoTo, target: player}
    then:
      - {result: succeeded, expect: {layer: Dialogue, words: I need a fire}}
      - {hear: follow me and yodel, expect: {words: did not catch the rest, holds: "Asked(player, Follow)"}}

  waits until morning, and no longer:
    given: *noon
    hear: wait here until morning
    expect: {words: until morning}
    then:
      - {wait: 250, expect: [{layer: Dialogue, do: nothing}, {layer: Behaviour, do: Wait(*)}]}
      - {wait: 80, given: World(Day) = 2, expect: {layer: Dialogue, say: TimeUp, holds: "not Asked(player, *)"}}

  goes back to following when an errand is done:
    given: *noon
    hear: follow me and drop the logs
    expect: {layer: Behaviour, do: Drop(pile)}
    then:
      - result: succeeded
        expect: [{layer: Dialogue, say: Return(Follow)}, {layer: Behaviour, do: Follow}]

  cooks, and goes where he is sent:
    given: *noon
    expect: {holds: "not Asked(player, *)"}
    then:
      - given:
          - InInventory(c) and Entity(c) = carrot and Quantity(c) = 1 and IsCookable(c)
          - IsFireplace(f) and InSight(f) and FuelLeft(f) = 90 and PosX(f) = 9 and PosZ(f) = 0
        hear: cook a carrot
        expect: {layer: Behaviour, do: Cook(c), target: f}
      - {hear: where is the chest, expect: {words: about 60 paces to the south}}
      - {hear: go there, expect: {layer: Behaviour, do: "GoTo(40, 40)"}}

  puts down every stack, and says when there is no more to do it with:
    given: *noon
    expect: {holds: Carried(log) = 2}
    then:
      - given: InInventory(more) and Entity(more) = log and Quantity(more) = 20 and InSight(box)
        hear: drop all your logs
        expect: {layer: Behaviour, rule: drop a stack}
      - {result: succeeded, hear: put the wood in the chest, expect: {layer: Behaviour, rule: store a stack}}
      - {result: failed, given: IsBurnt(box), expect: {layer: Dialogue, words: know of any chest}}
      - {hear: give me a log, expect: {say: Agree(*)}}
      - {given: not InInventory(pile) and not InInventory(more), expect: {layer: Dialogue, say: Refuse(lack)}}

  gives up on what he cannot find, and says so:
    given: *noon
    hear: get some flint
    expect: {say: Agree(*)}
    then:
      - {wait: 301, expect: {layer: Dialogue, words: couldn't find any flint}}

  asks when he is unsure, and only a prompt yes settles it:
    given: *noon
    hear: folloe me
    expect: {words: "Do you want me to follow you?", holds: "not Asked(player, *)"}
    then:
      - {hear: "no", expect: {intent: "No"}}
      - {hear: "yes", expect: {holds: "not Asked(player, *)"}}
      - {hear: folloe me, expect: {intent: nothing}}
      - {wait: 90, hear: "yes", expect: {holds: "not Asked(player, *)"}}
      - {hear: [folloe me, yeah], expect: {intent: Follow, say: Agree(Follow)}}

  names what he does not know, and asks for what is missing:
    given: *noon
    hear: build a castle
    expect: {words: "I can't build a castle."}
    then:
      - {hear: get me something, expect: {words: What shall I get}}
      - {hear: grass, expect: {intent: "Gather(some, grass)"}}
      - {hear: help me take out the trash, expect: {intent: nothing}}

  answers from what he has, sees and feels, and keeps his order:
    given: *noon
    hear: [follow me, what do you have]
    expect: {words: I have 2 logs., holds: "Asked(player, Follow)"}
    then:
      - {hear: got any wood, expect: {words: I have 2 logs}}
      - {hear: what about flint, expect: {words: no flint}}
      - {hear: where is Bo, expect: {words: Bo about 14 paces to the north}}
      - {hear: how do I make a torch, expect: {words: A torch takes 2 grass and 2 twigs}}
      - {hear: where is camp, expect: {words: no camp yet}}
      - {hear: what do you see, expect: {words: I can see Bo.}}
      - {given: Hunger(SELF) = 45, hear: are you hungry, expect: {words: I am hungry}}
      - {hear: what time is it, expect: {words: day 1. Night falls in about 4 minutes}}
      - given: InSight(s) and IsHostile(s) and Entity(s) = spider and PosX(s) = 14 and PosZ(s) = 14
        hear: is it safe here
        expect: {words: a spider about 20 paces to the south}
      - {hear: kill it, expect: {intent: Attack(*)}}

  does it all in Portuguese:
    given: *noon
    self: {Language: pt}
    hear: apanha 5 troncos e guarda-os no baú
    expect: {intent: "Gather(5, wood)", words: Depois vou guardar lenha no baú}
    then:
      - {hear: o que tens, expect: {words: Tenho 2 troncos.}}
      - {hear: onde fica o baú, expect: {words: um baú a uns 60 passos para sul}}
      - {hear: constrói um castelo, expect: {words: Não sei construir um castelo}}
      - {hear: uma máquina de ciência, expect: {intent: Build(researchlab)}}
      - {hear: espera aqui até de manhã, expect: {holds: "OrderDetail(player, until) = morning"}}

  reacts to talk that is no order:
    given: *noon
    hear: after all that digging I have finally built us a proper wall
    expect: {intent: ShareSuccess, holds: "not Asked(player, *)"}
    then:
      - {hear: these shadows will not leave my head in peace, expect: {words: sanity runs low}}
      - {hear: is the fire still burning, expect: {words: I see no fire}}
      - given: InSight(f) and IsFireplace(f) and FuelLeft(f) = 62 and PosX(f) = 2 and PosZ(f) = 2
        hear: is the fire still burning
        expect: {words: about 60 seconds of fuel}
      - {hear: I go by Nan, expect: {words: Nan}}
      - {hear: who am I, expect: {words: you are Nan}}

  a remark that holds the words of an order is none:
    given: *noon
    hear: oh shoot, I think I used the last of the silk
    expect: {intent: ShareView}
    then:
      - {hear: "use the gold, we have plenty", expect: {intent: AskFavour}}
      - {hear: "here, it's on me", expect: {holds: "not Asked(player, *)"}}
      - {hear: store, expect: {words: Put what away}}
      - {hear: keep the axe, expect: {intent: AskFavour}}

  a number that follows an order belongs to it:
    given: *noon
    hear: can you chop some trees, we need 10 logs
    expect: {holds: "Asked(player, Gather(10, wood)) and not OrderWaiting(player, 1) = $next"}
    then: {hear: twigs too, expect: {words: Do you want me to gather twigs}}

  answers from what a question names, however it is put:
    given: *noon
    hear: can we eat red mushrooms or are they poison
    expect: {words: Red caps are poison}
    then:
      - {hear: my sanity is super low what do i do, expect: {words: Pick flowers}}
      - {hear: how do i get it back up, expect: {words: Pick flowers}}
      - {hear: where do you get gears, expect: {words: clockworks}}
      - {hear: do we have enough for a chest, expect: {words: short of 3 boards}}

  asks about an order that ends a longer speech:
    given: *noon
    hear: Let's leave the gold until tomorrow. Come and follow me instead.
    expect: {words: Do you want me to follow you}
    then:
      - {hear: "I've changed my mind about the carrots. Could you cook them?", expect: {words: to cook some carrots}}
      - {hear: "here, take this apple, it's a gift", expect: {intent: OfferGift}}
