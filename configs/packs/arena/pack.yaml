format: 1
description: >
  A shooter enemy fights a player who fires from cover. The same enemy is written with each decider, a file for each, to
  compare with `wits sim arena --seeds 100`.

game:
  beliefs:
    - PosX(*)
    - PosZ(*)
    - Health(*)       # from 100 down to 0
    - Ammo(*)         # shots left before a reload
    - InCover(*)
    - Foe(SELF)       # whom it fights
    - Grenades(SELF)
    - Medkits(SELF)
