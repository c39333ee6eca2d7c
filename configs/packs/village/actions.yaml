# All that a resident asks a game to do. `wits sim` plays the game by these.

travel: {do: WalkTo, target: $place, speed: 2, reach: 1.5}

actions:
  work:
    do: Work($tool)
    target: $station
    when: StationOf($station) = $workplace and $tool = Default(Tool($station), hands)
    at: $station
    duration: 100
  sleep: {do: Sleep, target: $home, when: Home(SELF) = $home, at: $home, duration: 1200}
  eat:
    do: Eat
    target: $place
    when: Kind($place) = table or $place = Home(SELF)
    at: $place
    duration: 15
    effects: [Hunger(SELF) += 55]

  sit: {do: Sit, target: $place, when: Kind($place) = bench, at: $place, duration: 30}
  admire: {do: Admire, target: $place, when: Kind($place) = view, at: $place, duration: 30}
  mingle: {do: Mingle, target: $place, when: Kind($place) = meeting_place, at: $place, duration: 30}
  idle: {do: Idle, duration: 10}

  await: {do: Await, target: $who, when: IsPerson($who), duration: 60}
  converse: {do: Converse, target: $who, when: IsPerson($who), duration: 60}
  part: {do: Part, target: $who, when: IsPerson($who), effects: [Company(SELF) += 40]}

  steal: {do: Steal(loaf), target: $who, when: IsPerson($who), at: $who, duration: 2}
