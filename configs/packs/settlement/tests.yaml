tests:
  the machine gathers and hauls: &gatherer
    character: machine
    # Everything lies along one street, and the citizen stands at the depot.
    given: &town >
      PosX(SELF) = 0 and PosZ(SELF) = 0 and Home(SELF) = hut and Job(SELF) = pit and Depot(SELF) = store and Output(SELF) = 0 and
      Hunger(SELF) = 100 and Thirst(SELF) = 100 and Comfort(SELF) = 100 and
      Kind(store) = depot and PosX(store) = 0 and PosZ(store) = 0 and Stock(store) = 1 and
      Kind(inn) = canteen and PosX(inn) = 10 and PosZ(inn) = 0 and
      Kind(pump) = well and PosX(pump) = -10 and PosZ(pump) = 0 and
      Kind(hut) = house and PosX(hut) = 20 and PosZ(hut) = 0 and
      Kind(mill) = workplace and PosX(mill) = -20 and PosZ(mill) = 0 and
      Kind(pit) = site and PosX(pit) = 90 and PosZ(pit) = 0 and Stock(pit) = 4
    expect: {do: WalkTo, target: pit}
    then:
      - {result: succeeded, given: PosX(SELF) = 90, expect: {do: Gather, target: pit}}
      - {result: succeeded, given: Loaded(SELF), expect: {do: WalkTo, target: store}}
      - {result: succeeded, given: PosX(SELF) = 0, expect: {do: Unload, target: store}}

  the machine fetches and crafts, and strolls when the depot is empty: &crafter
    character: machine
    given: [*town, Job(SELF) = mill]
    expect: {do: Take, target: store}
    then:
      - {result: succeeded, given: [Loaded(SELF), Stock(store) = 0], expect: {do: WalkTo, target: mill}}
      - {result: succeeded, given: PosX(SELF) = -20, expect: {do: Craft, target: mill}}
      - {result: succeeded, given: [not Loaded(SELF), Output(SELF) = 1], expect: {do: WalkTo, target: hut}}
      - {result: succeeded, given: PosX(SELF) = 20, expect: {do: Stroll, target: hut}}
      - {given: Stock(store) = 1, expect: {do: WalkTo, target: store}}

  the machine drops its work for each need that fails: &needy
    character: machine
    given: *town
    expect: {do: WalkTo, target: pit}
    then:
      - {given: Thirst(SELF) = 20, expect: {do: WalkTo, target: pump}}
      - {result: succeeded, expect: {do: Drink, target: pump}}
      - {result: succeeded, expect: {target: pit, holds: Thirst(SELF) = 100}}
      - {given: Hunger(SELF) = 20, expect: {do: WalkTo, target: inn}}
      - {result: succeeded, expect: {do: Eat, target: inn}}
      - {result: succeeded, given: Comfort(SELF) = 20, expect: {do: WalkTo, target: hut}}
      - {result: succeeded, expect: {do: Rest, target: hut}}

  the machine stops work until its morale is back: &striker
    character: machine
    given: [*town, Morale(SELF) = 29]
    expect: {do: WalkTo, target: hut}
    then:
      - {wait: 50, expect: {target: hut, holds: Morale(SELF) = 34}}
      - {wait: 70, expect: {do: WalkTo, target: pit}}

  the planner gathers and hauls: {<<: *gatherer, character: planner}
  the planner crafts and strolls: {<<: *crafter, character: planner}
  the planner drops its work for each need: {<<: *needy, character: planner}
  the planner stops work: {<<: *striker, character: planner}
  the predictive planner gathers and hauls: {<<: *gatherer, character: foresighted}
  the predictive planner crafts and strolls: {<<: *crafter, character: foresighted}
  the predictive planner drops its work for each need: {<<: *needy, character: foresighted}
  the predictive planner stops work: {<<: *striker, character: foresighted}

  # 50 is well above the threshold, but the trip to the pit and back to the pump costs 37.
  the machine sets out on a job that its thirst will not last:
    character: machine
    given: &thirst_will_not_last [*town, Thirst(SELF) = 50]
    expect: {do: WalkTo, target: pit}
  so does the planner: {character: planner, given: *thirst_will_not_last, expect: {do: WalkTo, target: pit}}
  the predictive planner drinks first:
    character: foresighted
    given: *thirst_will_not_last
    expect: {do: WalkTo, target: pump}
    then:
      - {result: succeeded, given: PosX(SELF) = -10, expect: {do: Drink, target: pump}}
      - {result: succeeded, expect: {do: WalkTo, target: pit}}

  morale falls while a need fails:
    character: machine
    given: [*town, Hunger(SELF) = 10]
    then:
      - {wait: 50, expect: {holds: Morale(SELF) = 40}}
