# A log suit and a spear. Each takes several steps, some of them at the machine, so a planner puts them in order.
define:
  AtMachine(SELF): Machine($machine) and Distance($machine) < 4
  Able($recipe): Knows($recipe) or AtMachine(SELF)

deciders:
  make_gear:
    plan:
      goals:
        - {name: have armour, when: HasMachine(SELF) and not WinterNear(SELF), want: Carried(armorwood) >= 1}
        - {name: have a spear, when: HasMachine(SELF) and not WinterNear(SELF), want: Carried(spear) >= 1}

actions:
  go to the machine:
    do: GoTo($x, $z)
    when: Machine($machine) and PosX($machine) = $x and PosZ($machine) = $z
    effects: [AtMachine(SELF)]
    timeout: 150
    backoff: 480
  twist a rope:
    do: Build(rope)
    when: Able(rope) and Carried(cutgrass) >= 3 + Reserve(cutgrass)
    effects: [Carried(cutgrass) -= 3, Carried(rope) += 1]
  make a log suit:
    do: Build(armorwood)
    when: Able(armorwood) and Carried(log) >= 8 + Reserve(log) and Carried(rope) >= 2
    effects: [Carried(log) -= 8, Carried(rope) -= 2, Carried(armorwood) += 1]
  make a spear:
    do: Build(spear)
    when: Able(spear) and Carried(twigs) >= 2 + Reserve(twigs) and Carried(flint) >= 2 and Carried(rope) >= 1
    effects: [Carried(twigs) -= 2, Carried(flint) -= 1, Carried(rope) -= 1, Carried(spear) += 1]
