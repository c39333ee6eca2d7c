# The rules of the fight. The simulator plays by them, and `plan` and `search` look ahead with them.
define:
  # The enemy's gun is poor at a distance, and all but useless against cover.
  HitChance($foe): If(InCover($foe), 0.05, 1 - Distance($foe) / 25)
  CanShoot($foe): Ammo(SELF) > 0 and Distance($foe) <= 20
  CanThrow($foe): Grenades(SELF) > 0 and Distance($foe) <= 12
  CanApproach($foe): Distance($foe) > 6
  CanHeal(SELF): Medkits(SELF) > 0 and Health(SELF) < 100

actions:
  shoot:
    do: Shoot
    target: $foe
    when: Foe(SELF) = $foe and CanShoot($foe)
    effects: [Ammo(SELF) -= 1]
    outcomes:
      - {name: hit, odds: HitChance($foe), effects: [Health($foe) -= 10]}
      - {name: miss}
  throw:
    description: A grenade goes over cover, but someone in the open can run from it.
    do: Throw
    target: $foe
    when: Foe(SELF) = $foe and CanThrow($foe)
    duration: 2
    effects: [Grenades(SELF) -= 1]
    outcomes:
      - {name: blast, odds: "If(InCover($foe), 0.8, 0.2)", effects: [Health($foe) -= 25]}
      - {name: dodged}
  approach:
    description: Four paces towards the foe.
    do: Approach
    target: $foe
    when: Foe(SELF) = $foe and CanApproach($foe)
    effects:
      - PosX(SELF) += 4 * (PosX($foe) - PosX(SELF)) / Distance($foe)
      - PosZ(SELF) += 4 * (PosZ($foe) - PosZ(SELF)) / Distance($foe)
  heal:
    do: Heal
    when: CanHeal(SELF)
    duration: 2
    effects:
      - Medkits(SELF) -= 1
      - Health(SELF) = Min(Health(SELF) + 40, 100)
  halt:
    description: Stands still, and reloads.
    do: Halt
    duration: 2
    effects: [Ammo(SELF) = 6]
