tests:
  follows until told to stop:
    given: &morning
      - World(Phase) = day and World(Day) = 1 and World(CurrentSegment) = 3 and World(Season) = autumn
      - World(UntilNight) = 330 and World(UntilDay) = 390 and World(MoonPhase) = new and World(RemainingDaysInSeason) = 20
      - Health(SELF) = 150 and MaxHealth(SELF) = 150 and Hunger(SELF) = 140 and MaxHunger(SELF) = 150
      - Sanity(SELF) = 200 and MaxSanity(SELF) = 200 and Temperature(SELF) = 30 and InLight(SELF)
      - PosX(SELF) = 0 and PosZ(SELF) = 0 and FreeSlots(SELF) = 10 and Holding(SELF) = nothing
      - IsHuman(player) and IsPlayer(player) and Name(player) = Ann
      - InSight(player) and PosX(player) = 4 and PosZ(player) = 0
    hear: follow me
    expect: [{say: Agree(Follow)}, {layer: Behaviour, do: Follow, target: player}]
    then:
      - {hear: what are you doing, expect: {words: following Ann}}
      - {hear: why, expect: {say: Because(orders)}}
      - {hear: stop, expect: [{say: Stopping}, {layer: Behaviour, not: Follow}]}

  stays, goes back to his post, and at last tires of it:
    given: *morning
    hear: wait here
    expect: [{say: Agree(Stay)}, {layer: Behaviour, do: Wait(*)}]
    then:
      - {given: PosX(SELF) = 20, expect: {layer: Behaviour, do: "GoTo(0, 0)"}}
      - {wait: 500, expect: [{layer: Dialogue, say: Refuse(weary)}, {layer: Behaviour, not: "GoTo(0, 0)"}]}

  comes, and is then free:
    given: *morning
    hear: come here
    expect: {layer: Behaviour, do: GoTo, target: player}
    then:
      - {result: succeeded, expect: {layer: Behaviour, not: GoTo}}

  goes away:
    given: *morning
    hear: go away
    expect: [{say: Leaving}, {layer: Behaviour, do: Flee, target: player}]

  goes home if he has one:
    given: *morning
    hear: go home
    expect: {say: Refuse(impossible)}
    then:
      - given: Entity(pit) = firepit and IsFireplace(pit) and PosX(pit) = 50 and PosZ(pit) = 60
        hear: go home
        expect: {layer: Behaviour, do: "GoTo(50, 60)"}

  gathers what is asked on top of what he has, and brings it:
    given: *morning
    expect: {holds: Carried(cutgrass) = 0}
    then:
      - given: InInventory(g) and Entity(g) = cutgrass and Quantity(g) = 4
        hear: gather two grass
        expect: [{say: "Agree(Gather(2, grass))"}, {layer: Behaviour, do: Explore(*), rule: look for it}]
      - given: InSight(tuft) and IsCollectable(tuft) and Gives(tuft) = cutgrass and PosX(tuft) = 9 and PosZ(tuft) = 0
        expect: {layer: Behaviour, do: Pick, target: tuft, rule: obtain}
      - {hear: what are you doing, expect: {words: gathering grass}}
      - {given: Quantity(g) = 6 and not InSight(player), expect: {layer: Behaviour, do: GoTo, target: player}}
      - {given: InSight(player), expect: {layer: Behaviour, do: "Give(cutgrass, 2)", target: player}}
      - {given: Quantity(g) = 5, expect: {layer: Behaviour, do: "Give(cutgrass, 2)"}}
      - {result: succeeded, expect: {layer: Behaviour, not: "Give(*, *)", holds: "not Asked(player, *)"}}

  makes an axe in order to bring wood:
    given: *morning
    hear: get me some wood
    expect: {say: "Agree(Gather(some, wood))"}
    then:
      - given:
          - InSight(fir) and Entity(fir) = evergreen and IsChoppable(fir) and PosX(fir) = 3 and PosZ(fir) = 3
          - InSight(stone) and Gives(stone) = flint and IsPickable(stone) and Entity(stone) = flint
          - PosX(stone) = 9 and PosZ(stone) = 0
        expect: {layer: Behaviour, do: PickUp, target: stone, rule: obtain}
      - {given: CanBuild(axe), expect: {layer: Behaviour, do: Build(axe), rule: obtain}}
      - {given: Carried(axe) = 1, expect: {layer: Behaviour, do: Chop, target: fir, rule: obtain}}

  finds what a fire takes, and builds it by the player:
    given: *morning
    hear: make a fire
    expect: [{say: Agree(Build(fire))}, {layer: Behaviour, rule: find what it takes}]
    then:
      - {given: CanBuild(campfire) and PosX(player) = 20, expect: {layer: Behaviour, do: GoTo, target: player}}
      - {given: PosX(SELF) = 18, expect: {layer: Behaviour, do: Build(campfire)}}
      - {hear: build a house, expect: {say: Refuse(impossible)}}

  gives food unless he needs it:
    given: *morning
    hear: give me a carrot
    expect: {say: Refuse(lack)}
    then:
      - given: InInventory(c) and Entity(c) = carrot and Quantity(c) = 2 and IsEdible(c)
        hear: give me a carrot
        expect: {layer: Behaviour, do: "Give(carrot, 1)", target: player}
      - given: Hunger(SELF) = 70
        hear: give me a carrot
        expect: [{say: Refuse(need)}, {layer: Behaviour, not: "Give(*, *)"}]
      - {hear: eat something, expect: {layer: Behaviour, do: Eat(c)}}

  attacks what he is told to:
    given: *morning
    hear: kill that pig
    expect: {say: Refuse(impossible)}
    then:
      - given: InSight(p) and Entity(p) = pigman and Health(p) = 250 and PosX(p) = 9 and PosZ(p) = 0
        hear: kill that pig
        expect: {layer: Behaviour, do: Fight, target: p}
      - {given: Damage(p) = 75, hear: kill that pig, expect: {say: Refuse(impossible)}}

  puts his hunger first, except for someone dear:
    given: *morning
    hear: follow me
    expect: {say: Agree(Follow)}
    then:
      - result: succeeded
        wait: 99
        given: Hunger(SELF) = 30
        expect: [{layer: Dialogue, say: Refuse(hunger)}, {layer: Behaviour, not: Follow}]
      - {hear: follow me, expect: {say: Refuse(hunger)}}
      - {hear: how are you, expect: {say: Feeling(hungry)}}
      - events: &three_gifts
          - Event(Action-End, player, Give(flint), SELF)
          - Event(Action-End, player, Give(flint), SELF)
          - Event(Action-End, player, Give(log), SELF)
        hear: follow me
        expect: {say: Agree(Follow)}

  serves the player who matters most:
    given: *morning
    events: Event(Action-End, player, Give(flint), SELF)
    hear: [follow me, {from: bo, text: follow me}]
    expect: {layer: Behaviour, do: Follow, target: player}

  is grateful for a gift, says so once, and defends the giver:
    given: *morning
    events: Event(Action-End, player, Give(berries), SELF)
    expect:
      - {layer: Dialogue, say: Thank, target: player, holds: GratefulTo(player)}
      - {layer: Behaviour, do: Wait, rule: stand still for a gesture}
      - {layer: Gesture, do: Emote(cheer)}
    then:
      - result: succeeded
        wait: 3
        expect: [{layer: Gesture, do: nothing}, {layer: Dialogue, not: "Speak(*, *, Thank, *)"}]
      - given:
          - InSight(s) and IsHostile(s) and Attacking(s) = player and Health(s) = 100 and Damage(s) = 20
          - PosX(s) = 5 and PosZ(s) = 0
        expect: {layer: Behaviour, do: Fight, target: s}
      - {given: InInventory(w) and Damage(w) = 34, expect: {layer: Behaviour, do: Equip(w)}}
      - {wait: 200, given: IsEquipped(w), expect: {layer: Behaviour, not: Fight}}

  is angry and wary when hit, until an apology:
    given: *morning
    hear: follow me
    expect: {say: Agree(Follow)}
    then:
      - wait: 1
        events: Event(Action-End, player, Attack, SELF)
        expect: [{layer: Dialogue, say: Protest}, {layer: Gesture, do: Emote(rage)}]
      - {wait: 3, expect: [{layer: Dialogue, say: Refuse(anger)}, {layer: Behaviour, do: Flee, target: player}]}
      - {hear: come here, expect: {say: Refuse(anger)}}
      - {hear: how are you, expect: {say: Feeling(cross)}}
      - {hear: sorry, expect: [{say: Forgive}, {layer: Behaviour, not: Flee}]}
      - {hear: follow me, expect: {say: Agree(Follow)}}

  leaves what lies near whoever hit him, until an apology:
    given: *morning
    events: Event(Action-End, player, Attack, SELF)
    expect: {layer: Dialogue, say: Protest}
    then:
      - wait: 3
        given:
          - PosX(player) = 20 and InSight(tuft) and PosX(tuft) = 16 and PosZ(tuft) = 0
          - Entity(tuft) = grass and Gives(tuft) = cutgrass and IsCollectable(tuft)
        expect: {layer: Behaviour, not: Pick}
      - {hear: sorry, expect: [{say: Forgive}, {layer: Behaviour, do: Pick, target: tuft}]}

  anger fades, but two blows are remembered:
    given: *morning
    events: ["Event(Action-End, player, Attack, SELF)", "Event(Action-End, player, Attack, SELF)"]
    expect: {holds: CrossWith(player)}
    then:
      - {wait: 300, hear: follow me, expect: {say: Agree(Follow)}}
      - {hear: give me a log, expect: {say: Refuse(unwilling)}}

  an insult hurts, and praise pleases:
    given: *morning
    hear: good job
    expect: {holds: GratefulTo(player)}
    then:
      - {hear: you idiot, expect: {say: Protest}}

  thinks less of a bully:
    given: *morning
    events: Event(Action-End, player, Attack, wilma)
    expect: {holds: SI(player) = 15}

  grieves for a player:
    given: *morning
    events: Event(Action-End, player, Die, -)
    expect: {holds: Feels(Distress) > 2}

  is afraid of the dark until dawn:
    given: *morning
    events: &nightfall Event(Property-Change, sky, World(Phase), night)
    expect: {holds: Afraid(SELF)}
    then:
      - {given: Carried(torch) = 1, hear: follow me, expect: {say: Refuse(dark)}}
      - given: World(UntilNight) = 0 and CanBuild(campfire) and InInventory(f) and Entity(f) = flint and Quantity(f) = 1
        hear: give me a flint
        expect: {layer: Behaviour, do: "Give(flint, 1)"}
      - {result: succeeded, given: Carried(torch) = 0, expect: {layer: Behaviour, do: Build(campfire)}}
      - {given: Talk(SELF) = 1, wait: 170, expect: {layer: Dialogue, say: Feeling(afraid)}}
      - {given: not InLight(SELF), expect: {layer: Behaviour, do: GoTo, target: player}}
      - events: Event(Property-Change, sky, World(Phase), day)
        expect: {holds: [Feels(Relief) > 0, not Afraid(SELF)]}
      - {wait: 300, events: *nightfall, expect: {holds: Afraid(SELF)}}

  Wilma does nothing for a stranger, and more with each gift:
    character: wilma
    given: *morning
    hear: follow me
    expect: [{say: Refuse(unwilling)}, {layer: Behaviour, not: Follow}]
    then:
      - {hear: why, expect: {say: Refuse(unwilling)}}
      - {events: "Event(Action-End, player, Give(flint), SELF)", expect: {layer: Dialogue, words: thanks}}
      - {wait: 300, hear: gather grass, expect: {say: Refuse(unwilling)}}
      - {hear: follow me, expect: {layer: Behaviour, do: Follow}}
      - {events: *three_gifts, hear: gather grass, expect: {say: Agree(*)}}

  Wilma follows through the night:
    character: wilma
    given: *morning
    events: [*nightfall, "Event(Action-End, player, Give(torch), SELF)"]
    expect: {holds: not Afraid(SELF)}
    then:
      - given: Carried(torch) = 1 and World(UntilNight) = 0 and CanBuild(campfire)
        hear: follow me
        expect: {layer: Behaviour, do: Follow, rule: obey even so}

  Wilma forgives no blow:
    character: wilma
    given: *morning
    events: Event(Action-End, player, Attack, SELF)
    hear: sorry
    expect: {say: Begrudge}

  Wilma rises late:
    character: wilma
    given: *morning
    expect: {layer: Behaviour, not: Wait}
    then:
      - {given: World(Day) = 2 and World(CurrentSegment) = 1, expect: {layer: Behaviour, do: Wait}}
      - {hear: what are you doing, expect: {say: Because(lazy)}}

  speaks unasked as often as the option says:
    given: *morning
    self: {Talk: 0}
    wait: 1000
    expect: {layer: Dialogue, do: nothing}
    then:
      - {self: {Talk: 1}, expect: {layer: Dialogue, say: Reply(Greet), target: player}}
      - {result: succeeded, expect: {layer: Dialogue, say: Remark(idle)}}
      - {result: succeeded, wait: 40, given: World(IsRaining), expect: {layer: Dialogue, do: nothing}}
      - {self: {Talk: 3}, expect: {layer: Dialogue, say: Remark(rain)}}
      - {result: succeeded, wait: 40, given: Why(SELF) = food, expect: {layer: Dialogue, say: Because(food)}}
      - {result: succeeded, wait: 40, given: Health(SELF) = 20, expect: {layer: Dialogue, say: Feeling(hurt)}}

  warns of danger once:
    given: *morning
    self: {Talk: 1}
    expect: {layer: Dialogue, say: Reply(Greet)}
    then:
      - {result: succeeded, given: World(HoundsBaying), expect: {layer: Dialogue, say: Warn(hounds)}}
      - result: succeeded
        given: InSight(s) and IsHostile(s) and Entity(s) = spider and PosX(s) = 10 and PosZ(s) = 0
        expect: {layer: Dialogue, words: Spider}
      - {result: succeeded, wait: 5, expect: {layer: Dialogue, do: nothing}}

  speaks and understands Portuguese:
    given: *morning
    self: {Language: pt}
    hear: Segue-me, por favor
    expect: {intent: Follow}
    then:
      - {hear: "o que estás a fazer?", expect: {intent: WhatAreYouDoing}}
      - {hear: não me sigas, expect: {intent: Dont(Follow)}}
      - {hear: pára de me seguir, expect: {intent: Dont(Follow)}}
      - {hear: fica aqui, expect: {intent: Stay}}
      - {hear: "porquê?", expect: {intent: Why}}
      - {hear: vem cá, expect: {intent: Come}}
      - {hear: para, expect: {intent: Stop}}
      - {hear: apanha três pedras, expect: {intent: "Gather(3, stone)"}}
      - {hear: faz uma fogueira, expect: {intent: Build(fire)}}
      - {hear: dá-me o machado, expect: {intent: "Give(*, axe)", words: Não tenho}}
      - {hear: "como estás?", expect: {words: Bem}}
      - {hear: vai para casa, expect: {intent: GoHome}}
      - {hear: vai-te embora, expect: {intent: Leave}}
      - {hear: apanha 3 troncos, expect: {intent: "Gather(3, wood)"}}
      - {hear: come qualquer coisa, expect: {intent: Eat(food)}}
      - {hear: ajuda, expect: {intent: Help}}
      - {hear: ataca, expect: {intent: Attack(any)}}
      - {hear: desculpa, expect: {intent: Sorry}}
      - {hear: o gato é azul, expect: {intent: nothing}}
      - {hear: follow me, expect: {intent: Follow}}
