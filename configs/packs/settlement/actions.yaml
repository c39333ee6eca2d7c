# What can be done, and where. Every decider walks to an action's `at` first.
travel: {do: WalkTo, target: $place, speed: 1.5, reach: 1, timeout: 180}

actions:
  eat:
    do: Eat
    target: $canteen
    when: Kind($canteen) = canteen
    at: $canteen
    duration: 12
    effects: [Hunger(SELF) = 100]
  drink:
    do: Drink
    target: $well
    when: Kind($well) = well
    at: $well
    duration: 4
    effects: [Thirst(SELF) = 100]
  rest:
    do: Rest
    target: $house
    when: Home(SELF) = $house
    at: $house
    duration: 20
    effects: [Comfort(SELF) = 100]

  # A gatherer's round: from the site to the depot.
  gather:
    do: Gather
    target: $site
    when: Job(SELF) = $site and Kind($site) = site and Stock($site) > 0 and not Loaded(SELF)
    at: $site
    duration: 40
    effects: [Stock($site) -= 1, Loaded(SELF)]
  haul:
    do: Unload
    target: $depot
    when: Loaded(SELF) and Trade(SELF) = gather and Depot(SELF) = $depot
    at: $depot
    duration: 2
    effects: [not Loaded(SELF), Stock($depot) += 1, Output(SELF) += 1]

  # A crafter's round: from the depot to the workplace.
  fetch:
    do: Take
    target: $depot
    when: Trade(SELF) = craft and Depot(SELF) = $depot and Stock($depot) > 0 and not Loaded(SELF)
    at: $depot
    duration: 2
    effects: [Stock($depot) -= 1, Loaded(SELF)]
  craft:
    do: Craft
    target: $workplace
    when: Job(SELF) = $workplace and Kind($workplace) = workplace and Loaded(SELF)
    at: $workplace
    duration: 50
    effects: [not Loaded(SELF), Output(SELF) += 1]

  stroll:
    do: Stroll
    target: $house
    when: Home(SELF) = $house
    at: $house
    duration: 8
    effects:
      - PosX(SELF) = PosX($house) + Random(-4, 5)
      - PosZ(SELF) = PosZ($house) + Random(-4, 5)

define:
  # The name of the action that is done at the citizen's job.
  Trade(SELF): If(Job(SELF) = $job and Kind($job) = site, gather, craft)
  # The next step of its round, and where that is.
  NextTask(SELF): If(Trade(SELF) = gather, If(Loaded(SELF), haul, gather), If(Loaded(SELF), craft, fetch))
  NextStop(SELF): If(NextTask(SELF) = Trade(SELF), Job(SELF), Depot(SELF))
  # It is on its way there, or has arrived.
  Committed(SELF): NextStop(SELF) = $stop and (DoingTo(Behaviour) = $stop or Distance($stop) <= 1)
