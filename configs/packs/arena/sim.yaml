sim:
  duel:
    description: The enemy starts out of range. The fight ends when one of the two is down.
    seconds: 120
    entities:
      enemy: {character: utility, Foe: player, PosX: [18, 30], PosZ: [-8, 8], Health: 100, Ammo: 6, Grenades: 2, Medkits: 1}
      player: {character: player, Foe: enemy, PosX: 0, PosZ: 0, Health: 100, Ammo: [1, 5]}
    until: Health($anyone) <= 0

    variants:
      utility:
      states: {entities: {enemy: {character: states}}}
      tree: {entities: {enemy: {character: tree}}}
      plan: {entities: {enemy: {character: plan}}}
      search: {entities: {enemy: {character: search}}}
      hybrid: {entities: {enemy: {character: hybrid}}}

    measures:
      wins: Health(player) <= 0 and Health(enemy) > 0
      seconds: Time(SELF)
      damage dealt: 100 - Max(Health(player), 0)
      broken off: {count: interrupted, of: enemy}
