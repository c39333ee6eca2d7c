tests:
  follows from the start, and until told not to:
    given: &here Master(SELF) = player and Name(SELF) = Rowan and PosX(SELF) = 0 and PosY(SELF) = 0 and PosZ(SELF) = 0
    expect: {do: Follow, target: player}
    then:
      - {hear: stop following me, expect: {do: Idle}}
      - {hear: follow me, expect: [{say: Agree(Follow)}, {do: Follow}]}

  gets wood and puts it in the chest:
    given: *here
    hear: get 10 wood and put it in the chest
    expect: [{words: I will get 10 wood}, {do: "Gather(wood, 10, 10)"}]
    then:
      - given: &wood InInventory(w) and IsItem(w) and Entity(w) = wood and Quantity(w) = 12
        result: succeeded
        expect: {do: Idle}
      - {result: succeeded, expect: [{layer: Dialogue, say: "Agree(Store(10, wood))"}, {do: "Store(wood, 10)"}]}
      - {result: succeeded, given: Moved(SELF) = 10, expect: [{layer: Dialogue, words: put 10 wood in the chest}, {do: Follow}]}

  brings what it has gathered, on top of what it had:
    given: [*here, *wood]
    hear: chop 5 logs
    expect: {do: "Gather(wood, 17, 17)"}
    then: {result: succeeded, expect: {do: "Give(wood, 5)", target: player}}

  goes on where it stopped:
    given: *here
    hear: get 20 wood
    expect: {do: "Gather(wood, 20, 20)"}
    then:
      - {given: *wood, hear: stop, expect: {do: Idle}}
      - {hear: carry on, expect: {do: "Gather(wood, 20, 20)"}}

  says why it failed, and gives the order up:
    given: *here
    hear: mine 5 stone
    expect: {do: "Gather(stone, 5, 5)"}
    then:
      - {result: failed, given: Trouble(SELF) = no_tool, expect: {not: "Gather(*, *, *)"}}
      - expect: [{layer: Dialogue, words: I need a pickaxe}, {holds: "not Asked(player, *)"}]

  looks in the chest for what does not grow:
    given: [*here, InChest(s) and IsItem(s) and Entity(s) = "steel ingot" and Quantity(s) = 7, WordForMany(s) = "steel ingots"]
    hear: get me 2 steel ingots
    expect: {do: 'Fetch("steel ingot", 2)'}
    then:
      - {hear: what is in the chest, expect: {words: 7 steel ingot}}
      - {hear: take 3 wood out of the chest, expect: {do: "Fetch(wood, 3)"}}

  takes what is held out, and picks things up:
    given: *here
    hear: take this
    expect: {do: Accept, target: player}
    then: {hear: pick that up, expect: {do: PickUp(everything)}}

  obeys nobody else:
    given: *here
    hear: {from: bo, text: give me your wood}
    expect: [{words: someone else}, {do: Follow, target: player}]

  refuses what it cannot do:
    given: *here
    hear: build a house
    expect: {words: I cannot do that}
    then:
      - {hear: give me the axe, expect: {words: I have no axes}}
      - {hear: kill the pig, expect: {words: only fight monsters}}
      - {hear: go to the water, expect: {words: do not know where}}

  guards its post, and goes back to it:
    given: *here
    hear: guard this place
    expect: {do: Idle}
    then:
      - {given: InSight(z) and IsHostile(z) and Entity(z) = zombie and PosX(z) = 15 and PosZ(z) = 0, expect: {do: Idle}}
      - {given: PosX(z) = 8, expect: [{layer: Dialogue, words: zombie}, {do: Attack, target: z}]}
      - {result: succeeded, given: [not InSight(z), PosX(SELF) = 7], expect: {do: "WalkTo(0, 0, 0)"}}

  stays for as long as it is asked:
    given: *here
    hear: wait here for two minutes
    expect: {do: Idle}
    then: {wait: 121, expect: [{layer: Dialogue, say: TimeUp}, {do: Follow}]}

  remembers what it saw, and goes there:
    given: [*here, Entity(pond) = water and PosX(pond) = 0 and PosY(pond) = 0 and PosZ(pond) = 40]
    hear: where is the lake?
    expect: {words: about 40 paces to the north}
    then: {hear: go to the water, expect: {do: "WalkTo(0, 0, 40)"}}

  goes home, which is where it was set down:
    given: *here
    expect: {do: Follow}
    then:
      - {given: PosX(SELF) = 50, hear: go home, expect: {do: "WalkTo(0, 0, 0)"}}
      - {hear: [this is our home, go north 5 steps], expect: {do: "WalkTo(50, 5)", holds: PosX(home) = 50}}

  says that it is stuck, but not again and again:
    given: [*here, IsStuck(SELF)]
    expect: {layer: Dialogue, words: cannot find a way to you}
    then: {result: succeeded, wait: 30, expect: {layer: Dialogue, do: nothing}}

  forgives one stray blow, and sulks after several:
    given: [*here, Trait(agreeableness) = 6]
    events: &blow Event(Action-End, player, Attack, SELF)
    hear: come here
    expect: {do: WalkTo}
    then: {events: [*blow, *blow, *blow], hear: follow me, expect: {words: cooled down}}

  gives, drops and goes as it is told:
    given: [*here, *wood, FacingX(SELF) = 1, FacingZ(SELF) = 0,
            IsPerson(bo) and Name(bo) = Bo and InSight(bo) and PosX(bo) = 20 and PosZ(bo) = 0]
    hear: give me 3 wood
    expect: {do: "Give(wood, 3)", target: player}
    then:
      - {hear: drop 2 wood, expect: {do: "Drop(wood, 2)"}}
      - {hear: go to Bo, expect: {do: WalkTo, target: bo}}
      - {hear: go away, expect: [{say: Agree(Leave)}, {do: "WalkTo(-8, 0)"}]}

  goes after a monster that it is set on:
    given: [*here, InSight(z) and IsHostile(z) and Entity(z) = zombie and PosX(z) = 15 and PosY(z) = 0 and PosZ(z) = 0]
    hear: kill the monster
    expect: {do: Attack, target: z}

  listens between two orders:
    given: *here
    hear: go north and then go south
    expect: {do: "WalkTo(0, 20)"}
    then:
      - {result: succeeded, expect: {layer: Behaviour, do: Await, target: player}}

  shows how it is treated:
    seeds: 20
    given: [*here, IsPerson(player) and InSight(player) and PosX(player) = 2 and PosY(player) = 0 and PosZ(player) = 0]
    hear: hello
    expect: {layer: Gesture, do: "Pose(wave(player), gaze(player), *)"}
    then:
      - {hear: well done, expect: [{layer: Gesture, do: "Pose(*, *, smile)"}, {holds: Closeness(player) = 0.5}]}
      - {hear: you are useless, expect: {holds: Closeness(player) = 0}}
      - events: ["Event(Action-End, player, Attack, SELF)", "Event(Action-End, player, Attack, SELF)"]
        expect: [{layer: Dialogue, say: Ouch}, {layer: Gesture, do: "Pose(*, *, frown)"}]
