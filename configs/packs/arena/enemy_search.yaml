# Is told only what is good and how the foe behaves, and plays the fight out in thought.
characters:
  search: {layers: {Behaviour: fight by search}}

deciders:
  fight by search:
    rules:
      - {name: engage, when: Foe(SELF) = $foe, use: think ahead, with: [$foe]}
  think ahead:
    search:
      actions: [shoot, throw, approach, heal, halt]
      against: [foe fires, foe ducks, foe reloads]
      reward: Max(Health(SELF), 0) - Max(Health($foe), 0) + If(Health($foe) <= 0, 50, 0) - If(Health(SELF) <= 0, 50, 0)
      until: Health(SELF) <= 0 or Health($foe) <= 0
      cost: 5  # the foe moves once a round however long that is, so slow moves must pay for their time
      iterations: 300
      depth: 10

# The player, as the enemy imagines them. With no `do`, these happen only in thought.
actions:
  foe fires:
    when: Foe(SELF) = $foe and Ammo($foe) > 0
    effects: [Ammo($foe) -= 1]
    outcomes:
      - {odds: 0.8 - Distance($foe) / 100, effects: [Health(SELF) -= 15]}
  foe ducks:
    when: Foe(SELF) = $foe and Ammo($foe) = 0 and not InCover($foe)
    effects: [InCover($foe)]
  foe reloads:
    when: Foe(SELF) = $foe and InCover($foe)
    outcomes:
      - {odds: 0.35, effects: [Ammo($foe) = 5, not InCover($foe)]}
