tests:
  a smith works, relaxes and sleeps:
    given:
      - &at_the_smithy
        PosX(SELF) = 0 and PosZ(SELF) = 0 and Hunger(SELF) = 100 and Company(SELF) = 100
        and Workplace(SELF) = smithy and StationOf(anvil) = smithy and Tool(anvil) = hammer and PosX(anvil) = 1 and PosZ(anvil) = 0
        and Home(SELF) = cottage and PosX(cottage) = 0 and PosZ(cottage) = 9
      - World(Hour) = 7
    expect: {do: Work(hammer), target: anvil}
    then:
      - given: World(Hour) = 17
        expect: {do: Idle}
      - given: World(Hour) = 21
        expect: {do: WalkTo, target: cottage}
      - result: succeeded
        given: PosZ(SELF) = 9
        expect: {do: Sleep, target: cottage}
      - given: Hunger(SELF) = 5
        expect: {do: Sleep}
      - given: World(Hour) = 6
        expect: {not: Sleep}
      - given: PosZ(SELF) = 4
        expect: {do: WalkTo, target: cottage}
      - result: succeeded
        given: PosZ(SELF) = 9
        expect: {do: Eat, target: cottage}
      - result: succeeded
        expect: {holds: Hunger(SELF) = 60}
      - given: World(Hour) = 7
        expect: {do: WalkTo, target: anvil}

  a night shift overrides sleep:
    given: [*at_the_smithy, ShiftStart(SELF) = 22, ShiftEnd(SELF) = 3, World(Hour) = 1]
    expect: {do: Work(hammer)}
    then: {given: World(Hour) = 3, expect: {do: WalkTo, target: cottage}}

  a station and a bed take one each:
    minds:
      ann: {given: [*at_the_smithy, World(Hour) = 9]}
      bo: {given: [*at_the_smithy, World(Hour) = 9]}
    expect: {do: Work(hammer)}
    then:
      - {mind: bo, expect: {do: Idle}}
      - {given: World(Hour) = 23, expect: {do: WalkTo, target: cottage}}
      - {mind: ann, given: World(Hour) = 23, expect: {do: Idle}}

  the road is followed a metre to the right:
    given:
      - *at_the_smithy
      - World(Hour) = 23 and PosZ(cottage) = 30
      - Road(south) = north and PosX(south) = 0 and PosZ(south) = 3 and PosX(north) = 0 and PosZ(north) = 25
    expect: {do: "WalkTo(1, 3)"}
    then:
      - {result: succeeded, expect: {do: "WalkTo(1, 25)"}}
      - {result: succeeded, expect: {do: WalkTo, target: cottage}}

  a sleeper gets up at a noise:
    given: [*at_the_smithy, World(Hour) = 23, PosZ(SELF) = 9]
    expect: {do: Sleep}
    then:
      - happens: {event: "Event(Action-End, rob, Break, window)", at: [0, 12], sound: 20}
        expect: {rule: see what the noise was}
      - {wait: 30, expect: {do: Sleep}}

  the reserved sit:
    given:
      - &a_free_evening
        PosX(SELF) = 0 and PosZ(SELF) = 0 and Hunger(SELF) = 100 and Company(SELF) = 100 and World(Hour) = 18
        and Kind(seat) = bench and PosX(seat) = 1 and PosZ(seat) = 0
        and Kind(pond) = view and PosX(pond) = 0 and PosZ(pond) = 1
        and Kind(well) = meeting_place and PosX(well) = -1 and PosZ(well) = 0
        and Kind(lane) = waypoint and PosX(lane) = 0 and PosZ(lane) = 20
      - Trait(extroversion) = 1 and Trait(openness) = 4 and Trait(neuroticism) = 7
    expect: {do: Sit, target: seat}
  the outgoing look for a chat:
    given: [*a_free_evening, Trait(extroversion) = 10, Trait(openness) = 4, Trait(neuroticism) = 7]
    expect: {do: Mingle, target: well}
  the open admire a view:
    given: [*a_free_evening, Trait(extroversion) = 5, Trait(openness) = 10, Trait(neuroticism) = 7, not Kind(seat)]
    expect: {do: Admire, target: pond}
  the calm stroll:
    given: [*a_free_evening, Trait(extroversion) = 5, Trait(openness) = 4, Trait(neuroticism) = 1, not Kind(seat)]
    expect: {do: WalkTo, target: lane}
  even the reserved get lonely:
    given: [*a_free_evening, Trait(extroversion) = 1, Company(SELF) = 10]
    expect: {do: Mingle, target: well}

  nobody sets out for another zone:
    given:
      - *a_free_evening
      - Trait(extroversion) = 5 and Trait(openness) = 10 and Trait(neuroticism) = 7 and not Kind(seat)
      - Zone(pond) = manor and Zone(SELF) = village
    expect: {not: Admire}
    then:
      - given: [World(Hour) = 23, Home(SELF) = pond]
        expect: {not: Sleep}
      - given: Zone(SELF) = manor
        expect: {do: Sleep}

  the pedlar steals once:
    character: pedlar
    given: [World(Hour) = 8, PosX(SELF) = 0, PosZ(SELF) = 9, PosX(counter) = 0, PosZ(counter) = 1,
            PosX(Mara) = 1, PosZ(Mara) = 0, Kind(well) = meeting_place]
    expect: {do: WalkTo, target: counter}
    then:
      - {result: succeeded, given: PosZ(SELF) = 0, expect: {do: Steal(loaf), target: Mara}}
      - {result: succeeded, expect: {rule: lie low}}
      - {given: World(Hour) = 16, expect: {rule: hang about}}
