sim:
  working day:
    description: Four gatherers and two crafters work for half an hour. Each seed lays the settlement out anew.
    seconds: 1800
    step: 2
    sight: 15
    entities:
      depot: {Kind: depot, PosX: 0, PosZ: 0, Stock: 2, landmark: true}
      canteen: {Kind: canteen, PosX: [8, 20], PosZ: [-10, 10], landmark: true}
      well: {Kind: well, PosX: [-20, -8], PosZ: [-10, 10], landmark: true}
      house: {count: 3, Kind: house, PosX: [-20, 20], PosZ: [15, 30], landmark: true}
      workshop: {count: 2, Kind: workplace, PosX: [-20, 20], PosZ: [-30, -15], landmark: true}
      forest: {Kind: site, PosX: [35, 60], PosZ: [-20, 20], Stock: 4, landmark: true}
      quarry: {Kind: site, PosX: [-90, -60], PosZ: [-20, 20], Stock: 4, landmark: true}

      logger: &citizen {count: 2, character: machine, Job: forest, Home: house-1, Depot: depot, PosX: [-5, 5], PosZ: 10, Output: 0}
      miner: {<<: *citizen, Job: quarry, Home: house-2}
      joiner: {<<: *citizen, count: 1, Job: workshop-1, Home: house-3}
      mason: {<<: *citizen, count: 1, Job: workshop-2, Home: house-3}

    processes:
      regrow:
        every: 45
        when: Kind($site) = site and Stock($site) < 4
        effects: [Stock($site) += 1]

    variants:
      states:
      planner:
        entities: {logger: &planner {character: planner}, miner: *planner, joiner: *planner, mason: *planner}
      predictive:
        entities: {logger: &ahead {character: foresighted}, miner: *ahead, joiner: *ahead, mason: *ahead}

    measures:
      output: sum(Output($citizen) where Output($citizen) >= 0)
      interrupted jobs: {count: interrupted, action: [gather, craft]}
      abandoned walks: {count: interrupted, action: travel}
      a need failing: {average: Failing(SELF) > 0, of: &everyone [logger, miner, joiner, mason]}
      on strike: {average: not Willing(SELF), of: *everyone}

  day off:
    description: The depot is empty, so one crafter of each kind has nothing to do.
    seconds: 120
    entities:
      depot: {Kind: depot, PosX: 0, PosZ: 0, Stock: 0}
      house: {Kind: house, PosX: 0, PosZ: 20}
      workshop: {Kind: workplace, PosX: 0, PosZ: -20}
      ann: &idler {character: machine, Job: workshop, Home: house, Depot: depot, PosX: 0, PosZ: 10, Output: 0}
      bo: {<<: *idler, character: planner}
      cy: {<<: *idler, character: foresighted}
    measures:
      strolls: {count: finished, action: stroll}
      distance from home: {average: Distance(house), of: [ann, bo, cy]}
