# The village, for `wits sim`. An hour is 50 seconds. North is up, and PosZ grows toward it.
#
#                             hilltop  chapel  parsonage            rose-arbour
#                       herb-garden      |                              manor-house
#                        herb-cottage    |                            | manor-garden
#     guard-house smith-house smithy     |  well  inn  inn-rooms      |
#   west-gate -+--------------+----------+------------+---------------+- east-gate
#              |        bake-house bakery|  bench   workshop weaver-house
#              | farm-house              |
#         farm                mill-house |  mill   millpond

sim:
  village:
    description: A pedlar steals a loaf on the first morning, and word gets round.
    seconds: 2400
    step: 2.5
    sight: 12
    world: {Hour: 6, Weather: clear}
    variants:
      two days:
      month: {seconds: 36000, step: 5}

    processes:
      clock: {every: 12.5, effects: ["World(Hour) = Mod(6 + Time(SELF) / 50, 24)"]}
      weather:
        every: 300
        outcomes:
          - {name: rain, odds: 0.25, effects: [World(Weather) = rain]}
          - {name: clear, effects: [World(Weather) = clear]}

    measures:
      talks: {count: finished, action: part}
      meals: {count: finished, action: eat}
      failures: {count: failed}

    entities:
      Brom: &local {IsPerson: true, IsLocal: true, character: Brom, PosX: -26, PosZ: 9}
      Tilda: {<<: *local, character: Tilda, PosX: -26, PosZ: 9}
      Mara: {<<: *local, character: Mara, PosX: -16, PosZ: -9}
      Pip: {<<: *local, character: Pip, PosX: -16, PosZ: -9}
      Odo: {<<: *local, character: Odo, PosX: 18, PosZ: 10}
      Greta: {<<: *local, character: Greta, PosX: 18, PosZ: 10}
      Hob: {<<: *local, character: Hob, PosX: -7, PosZ: -24}
      Alden: {<<: *local, character: Alden, PosX: -30, PosZ: -16}
      Nell: {<<: *local, character: Nell, PosX: -30, PosZ: -16}
      Wren: {<<: *local, character: Wren, PosX: -30, PosZ: -16}
      Joss: {<<: *local, character: Joss, PosX: 28, PosZ: -8}
      Isa: {<<: *local, character: Isa, PosX: 28, PosZ: -8}
      Lark: {<<: *local, character: Lark, PosX: 28, PosZ: -8}
      Ansel: {<<: *local, character: Ansel, PosX: 8, PosZ: 26}
      Yara: {<<: *local, character: Yara, PosX: -9, PosZ: 18}
      Tam: {<<: *local, character: Tam, PosX: -9, PosZ: 18}
      Kesh: {<<: *local, character: Kesh, PosX: -34, PosZ: 8}
      Dunstan: {<<: *local, character: Dunstan, PosX: -34, PosZ: 8}
      Edith: {<<: *local, character: Edith, PosX: 42, PosZ: 22}
      Fenn: {<<: *local, character: Fenn, PosX: 42, PosZ: 22}
      Rook: {IsPerson: true, character: pedlar, PosX: -40, PosZ: 0}

      smith-house: {landmark: true, Kind: house, Room: 2, PosX: -26, PosZ: 9}
      bake-house: {landmark: true, Kind: house, Room: 2, PosX: -16, PosZ: -9}
      inn-rooms: {landmark: true, Kind: house, Room: 2, PosX: 18, PosZ: 10}
      mill-house: {landmark: true, Kind: house, Room: 1, PosX: -7, PosZ: -24}
      farm-house: {landmark: true, Kind: house, Room: 3, PosX: -30, PosZ: -16}
      weaver-house: {landmark: true, Kind: house, Room: 3, PosX: 28, PosZ: -8}
      parsonage: {landmark: true, Kind: house, Room: 1, PosX: 8, PosZ: 26}
      herb-cottage: {landmark: true, Kind: house, Room: 2, PosX: -9, PosZ: 18}
      guard-house: {landmark: true, Kind: house, Room: 2, PosX: -34, PosZ: 8}
      manor-house: {landmark: true, Kind: house, Room: 2, PosX: 42, PosZ: 22, Zone: manor}

      anvil: {landmark: true, Kind: station, StationOf: smithy, Tool: hammer, PosX: -17, PosZ: 6}
      forge: {landmark: true, Kind: station, StationOf: smithy, Tool: bellows, PosX: -14, PosZ: 8}
      oven: {landmark: true, Kind: station, StationOf: bakery, Tool: peel, PosX: -9, PosZ: -9}
      counter: {landmark: true, Kind: station, StationOf: bakery, Tool: scales, PosX: -6, PosZ: -6}
      bar: {landmark: true, Kind: station, StationOf: inn, Tool: tankard, PosX: 11, PosZ: 10}
      kitchen: {landmark: true, Kind: station, StationOf: inn, Tool: ladle, PosX: 14, PosZ: 12}
      millstone: {landmark: true, Kind: station, StationOf: mill, Tool: sack, PosX: 6, PosZ: -26}
      field: {landmark: true, Kind: station, StationOf: farm, Tool: hoe, PosX: -42, PosZ: -20}
      pasture: {landmark: true, Kind: station, StationOf: farm, Tool: crook, PosX: -36, PosZ: -26}
      dairy: {landmark: true, Kind: station, StationOf: farm, Tool: churn, PosX: -28, PosZ: -21}
      workbench: {landmark: true, Kind: station, StationOf: workshop, Tool: saw, PosX: 18, PosZ: -7}
      loom: {landmark: true, Kind: station, StationOf: weavery, Tool: shuttle, PosX: 23, PosZ: -9}
      lectern: {landmark: true, Kind: station, StationOf: chapel, Tool: book, PosX: 0, PosZ: 31}
      herb-bed: {landmark: true, Kind: station, StationOf: herb-garden, Tool: trowel, PosX: -12, PosZ: 24}
      west-gate: {landmark: true, Kind: station, StationOf: watch, Tool: lantern, PosX: -40, PosZ: 2}
      east-gate: {landmark: true, Kind: station, StationOf: watch, Tool: lantern, PosX: 40, PosZ: -2}
      hedge: {landmark: true, Kind: station, StationOf: manor-garden, Tool: shears, PosX: 42, PosZ: 15, Zone: manor}

      well: {landmark: true, Kind: meeting_place, PosX: 4, PosZ: 4}
      inn-table: {landmark: true, Kind: table, PosX: 11, PosZ: 6}
      green-bench: {landmark: true, Kind: bench, Room: 2, PosX: 6, PosZ: -5}
      smithy-bench: {landmark: true, Kind: bench, Room: 2, PosX: -21, PosZ: 4}
      millpond: {landmark: true, Kind: view, PosX: 14, PosZ: -24}
      hilltop: {landmark: true, Kind: view, PosX: -8, PosZ: 32}
      rose-arbour: {landmark: true, Kind: view, Zone: manor, PosX: 33, PosZ: 26}

      crossroads: {landmark: true, Kind: waypoint, PosX: 0, PosZ: 0}
      west-street: {landmark: true, Kind: waypoint, PosX: -18, PosZ: 0, Road: crossroads}
      west-end: {landmark: true, Kind: waypoint, PosX: -36, PosZ: 0, Road: west-street}
      farm-lane: {landmark: true, Kind: waypoint, PosX: -36, PosZ: -16, Road: west-end}
      east-street: {landmark: true, Kind: waypoint, PosX: 18, PosZ: 0, Road: crossroads}
      east-end: {landmark: true, Kind: waypoint, PosX: 36, PosZ: 0, Road: east-street}
      manor-drive: {landmark: true, Kind: waypoint, PosX: 36, PosZ: 18, Road: east-end, Zone: manor}
      chapel-lane: {landmark: true, Kind: waypoint, PosX: 0, PosZ: 14, Road: crossroads}
      chapel-gate: {landmark: true, Kind: waypoint, PosX: 0, PosZ: 26, Road: chapel-lane}
      mill-lane: {landmark: true, Kind: waypoint, PosX: 0, PosZ: -12, Road: crossroads}
      mill-bridge: {landmark: true, Kind: waypoint, PosX: 0, PosZ: -24, Road: mill-lane}
