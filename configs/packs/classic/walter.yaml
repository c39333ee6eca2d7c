format: 1
description: Walter, a forager for the FAtiMA-DST mod of Don't Starve Together.

characters:
  walter:
    description: Roams by day and by torchlight, eats as he goes, and carries only what he will use.
    layers: {Behaviour: live, Dialogue: remark}
    beliefs:
      # How much of each he carries. He leaves the rest for the players.
      Enough(cutgrass): 12
      Enough(twigs): 10
      Enough(flint): 2
      Enough(food): 200           # in points of hunger, of which a day takes 75

      Yields(grass): cutgrass
      Yields(sapling): twigs
      Yields(berrybush): berries
      Yields(berrybush2): berries
      Yields(berrybush_juicy): berries_juicy
      Yields(carrot_planted): carrot

      # The mod calls rot and red caps edible too, so he eats only what is listed here.
      Fills(berries): 9.4
      Fills(berries_cooked): 12.5
      Fills(berries_juicy): 12.5
      Fills(berries_juicy_cooked): 18.8
      Fills(carrot): 12.5
      Fills(carrot_cooked): 12.5
      Fills(cookedmeat): 25
      Fills(cookedsmallmeat): 12.5
      Fills(meatballs): 62.5
      Fills(seeds): 4.7

      # Days until it rots. What spoils soonest is eaten first.
      Keeps(berries_juicy): 2
      Keeps(berries): 6
      Keeps(carrot): 10
      Keeps(seeds): 40

      IsTimber(evergreen): true
      IsTimber(evergreen_sparse): true

      # He cannot see water, so he walks only to things that grow or stand on land.
      IsLandmark(evergreen): true
      IsLandmark(evergreen_sparse): true
      IsLandmark(deciduoustree): true
      IsLandmark(twiggytree): true
      IsLandmark(marsh_tree): true
      IsLandmark(grass): true
      IsLandmark(sapling): true
      IsLandmark(berrybush): true
      IsLandmark(berrybush2): true
      IsLandmark(flower): true
      IsLandmark(rock1): true
      IsLandmark(rock2): true
      IsLandmark(rock_flintless): true
      IsLandmark(rabbithole): true

      # How near he lets each of them come.
      Feared(spider): 8
      Feared(spider_warrior): 10
      Feared(spiderden): 10
      Feared(hound): 16
      Feared(firehound): 16
      Feared(icehound): 16
      Feared(killerbee): 10
      Feared(wasphive): 14
      Feared(frog): 6
      Feared(merm): 12
      Feared(tentacle): 7
      Feared(tallbird): 12
      Feared(leif): 14
      Feared(leif_sparse): 14
      Feared(knight): 12
      Feared(bishop): 16
      Feared(rook): 16
      Feared(deerclops): 21

game:
  beliefs:
    - World(*)
    - World(PhaseLenght, *)       # the mod's spelling
    - Health(SELF)
    - Hunger(SELF)
    - Sanity(SELF)
    - Temperature(SELF)
    - IsBusy(SELF)
    - InLight(SELF)
    - InSight(*)
    - InInventory(*)
    - IsEquipped(*)
    - Entity(*)
    - Quantity(*)
    - PosX(*)
    - PosZ(*)
    - IsCollectable(*)
    - IsPickable(*)
    - IsChoppable(*)
    - IsCooker(*)
    - IsCookable(*)
    - IsFueled(*)
