# Says what it wants, and the planner finds the steps and the walks. Before it sets out on a step of its work, it sees to
# any need that is nearly low.
characters:
  planner:
    layers: {Behaviour: plan or stroll}

define:
  Pressing($need): NeedLow($need) or (NearlyLow($need) and not Committed(SELF))

deciders:
  plan or stroll:
    rules:
      - {name: plan, use: plan with places, priority: 1}
      - {name: stroll, when: Home(SELF) = $house, do: Stroll, target: $house}
  plan with places:
    plan:
      actions: [drink, eat, rest, gather, haul, fetch, craft]
      goals:
        - {name: drink, when: Pressing(Thirst), want: Thirst(SELF) >= 90}
        - {name: eat, when: Pressing(Hunger), want: Hunger(SELF) >= 90}
        - {name: rest, when: Pressing(Comfort), want: Comfort(SELF) >= 90}
        - {name: work, when: Willing(SELF) and Output(SELF) = $so_far, want: Output(SELF) > $so_far}
