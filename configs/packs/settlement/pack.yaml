format: 1
description: >
  Citizens gather, haul and craft while they look after their hunger, thirst and comfort. The same citizen is written
  three ways, to compare with `wits sim settlement --seeds 100`.

game:
  beliefs:
    - PosX(*)
    - PosZ(*)
    - Kind(*)       # canteen, well, house, workplace, site or depot
    - Stock(*)      # loads left at a site, or waiting in the depot
    - Home(SELF)    # a house
    - Job(SELF)     # a site to gather at, or a workplace to craft in
    - Depot(SELF)   # where it hauls to, or fetches from
    - Loaded(SELF)  # carries a load
    - Output(SELF)  # loads delivered, or goods made
