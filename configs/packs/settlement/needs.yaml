needs:
  Hunger: {rate: -0.15, threshold: 25, start: [50, 100]}
  Thirst: {rate: -0.22, threshold: 25, start: [50, 100]}
  Comfort: {rate: -0.1, threshold: 25, start: [50, 100]}
  # Falls for each need that is failing, and otherwise creeps back. Nobody works while it is low.
  Morale:
    start: 70
    rate: If(Failing(SELF) > 0, Failing(SELF) * -0.6, 0.1)
    threshold: 30
    enough: 40

define:
  Failing(SELF): count($need where NeedLow($need) and $need != Morale)
  Willing(SELF): not NeedLow(Morale)
  # The rule of thumb of the citizens who do not look ahead.
  NearlyLow($need): NeedLevel($need) < NeedThreshold($need) + 20
