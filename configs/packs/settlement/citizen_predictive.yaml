# The planner again, with a forecast in place of the rule of thumb: it sees to a need first if that would not last for
# the way to its next task, the task, and the way from there to where the need is met.
characters:
  foresighted:
    layers: {Behaviour: foresee or stroll}

define:
  WillNotLast($need): NeedLow($need) or (not Committed(SELF) and NeedFirst($need, NextStop(SELF), NextTask(SELF)))

deciders:
  foresee or stroll:
    rules:
      - {name: plan, use: plan with foresight, priority: 1}
      - {name: stroll, when: Home(SELF) = $house, do: Stroll, target: $house}
  plan with foresight:
    plan:
      actions: [drink, eat, rest, gather, haul, fetch, craft]
      goals:
        - {name: drink, when: WillNotLast(Thirst), want: Thirst(SELF) >= 90}
        - {name: eat, when: WillNotLast(Hunger), want: Hunger(SELF) >= 90}
        - {name: rest, when: WillNotLast(Comfort), want: Comfort(SELF) >= 90}
        - {name: work, when: Willing(SELF) and Output(SELF) = $so_far, want: Output(SELF) > $so_far}
