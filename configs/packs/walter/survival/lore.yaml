# What every companion knows about the game. The other files say what to do, and this one says how much.
characters:
  survivor:
    extends: builder
    keep: Landmark($it)
    beliefs:
      # He drops everything to get this much: a night's light, and an axe. In winter and summer it is twice this.
      Reserve(cutgrass): 8
      Reserve(twigs): 5
      Reserve(log): 5
      Reserve(flint): 1

      # He gathers up to this much when there is time, and more when a hard season is near.
      Stock(cutgrass): 30
      Stock(twigs): 16
      Stock(log): 14
      Stock(flint): 5
      WinterStock(cutgrass): 76
      WinterStock(twigs): 30
      WinterStock(log): 18
      WinterStock(flint): 8
      SummerStock(cutgrass): 76
      SummerStock(twigs): 24
      SummerStock(nitre): 36
      SummerStock(rocks): 10  # for the next thermal stone

      # He picks up this many if he comes across them, as when a wet tool has slipped from his hand.
      Salvage(axe): 1
      Salvage(pickaxe): 1
      Salvage(spear): 1
      Salvage(torch): 1
      Salvage(heatrock): 1
      Salvage(spidergland): 1
      Salvage(monstermeat): 3
      Salvage(goldnugget): 9
      Salvage(charcoal): 8
      Salvage(nitre): 40

      # What goes into his chest until he needs it.
      Keeps(rocks): true
      Keeps(goldnugget): true
      Keeps(nitre): true
      Keeps(charcoal): true

      # The hunger that each food stills, once it is cooked.
      Feeds(berries): 12
      Feeds(berries_juicy): 18
      Feeds(carrot): 12
      Feeds(carrot_cooked): 12
      Feeds(seeds): 5
      Feeds(acorn): 9
      Feeds(acorn_cooked): 9
      Feeds(butterflywings): 9
      Feeds(smallmeat): 12
      Feeds(cookedsmallmeat): 12
      Feeds(smallmeat_dried): 12
      Feeds(drumstick): 12
      Feeds(drumstick_cooked): 12
      Feeds(froglegs): 12
      Feeds(froglegs_cooked): 12
      Feeds(meat): 25
      Feeds(cookedmeat): 25
      Feeds(meat_dried): 25
      Feeds(jammypreserves): 37
      Feeds(meatballs): 62

      NeedsCooking(smallmeat): true
      NeedsCooking(drumstick): true
      NeedsCooking(froglegs): true
      NeedsCooking(meat): true
      NeedsCooking(acorn): true
      NeedsCooking(green_cap): true

      # One meat and three fillers make meatballs. The highest goes into the pot first.
      Stews(monstermeat): 3
      Stews(smallmeat): 2
      Stews(cookedsmallmeat): 1
      Filler(berries): true
      Filler(carrot): true
      Dries(smallmeat): true
      Dries(meat): true

      # What to keep when his pockets are full. Other food is worth what it feeds, and all else nothing.
      Precious(cutgrass): 100
      Precious(twigs): 100
      Precious(log): 100
      Precious(flint): 100
      Precious(axe): 100
      Precious(heatrock): 100
      Precious(reviver): 100
      Precious(torch): 95
      Precious(spear): 90
      Precious(armorwood): 90
      Precious(trap): 60
      Precious(rabbit): 50
      Precious(petals): 40
      Precious(flowerhat): 40
      Precious(grass_umbrella): 40
      Precious(goldnugget): 35
      Precious(charcoal): 35
      Precious(earmuffshat): 30
      Precious(spidergland): 25
      Precious(pickaxe): 20
      Precious(green_cap): 20
      Precious(green_cap_cooked): 20
      Precious(nitre): 15
      Precious(monstermeat): 10
      Precious(pinecone): 5

      # What to burn first.
      Kindling(pinecone): 2
      Kindling(log): 1

      Timber(evergreen): true
      Timber(evergreen_sparse): true
      Timber(deciduoustree): true
      Timber(twiggytree): true
      Cone(pinecone): true
      Cone(twiggy_nut): true
      Ore(rock1, rocks): true
      Ore(rock1, flint): true
      Ore(rock1, nitre): true
      Ore(rock2, rocks): true
      Ore(rock2, flint): true
      Ore(rock2, goldnugget): true
      Ore(rock_flintless, rocks): true

      # How far to keep from where things live, and from what he must not meet.
      Berth(spiderden): 16
      Berth(spiderden_2): 18
      Berth(spiderden_3): 20
      Berth(pond): 12
      Berth(lureplant): 18
      Berth(wasphive): 14
      Berth(houndmound): 34
      Berth(tallbirdnest): 20
      Berth(mermhouse): 20
      Berth(pigtorch): 16
      Berth(walrus_camp): 30
      Berth(knight): 14
      Berth(bishop): 16
      Berth(rook): 16
      Berth(beefalo): 14
      Berth(tallbird): 14
      Berth(walrus): 35
      Berth(deerclops): 35
      Berth(bearger): 35
      Berth(moose): 35
      Berth(dragonfly): 40
      Berth(spiderqueen): 30
      Berth(leif): 14
      Berth(leif_sparse): 14

define:
  Carried($kind): sum(Quantity($item) where InInventory($item) and Entity($item) = $kind)
  Spare($kind): Carried($kind) - Default(Reserve($kind), 0) * If(Winter(SELF) or Summer(SELF), 2, 1)
  BusyWith($word): Doing(Behaviour) = $action and HasLiteral($word, $action)
  Today(SELF): World(Day) - 1 + World(CurrentSegment) / 16

  Winter(SELF): World(Season) = winter
  Summer(SELF): World(Season) = summer
  WinterNear(SELF): Winter(SELF) or World(Season) = autumn and World(RemainingDaysInSeason) <= 6
  SummerNear(SELF): >
    Summer(SELF) and World(RemainingDaysInSeason) > 2 or World(Season) = spring and World(RemainingDaysInSeason) <= 8

  RabbitHole($it): IsHome($it) and Entity($it) = rabbithole
  FirePit($it): IsFireplace($it) and Entity($it) = firepit
  Pit($it): IsFireplace($it) and (Entity($it) = firepit or Entity($it) = coldfirepit)
  Standing($it, $kind): Entity($it) = $kind and not IsBurnt($it)
  Machine($it): IsMachine($it) and (Standing($it, researchlab) or Standing($it, researchlab2))
  Chest($it): IsContainer($it) and Standing($it, treasurechest)
  Trap($it): Entity($it) = trap and SeenAt($it) >= 0

  # In time he forgets trees and grass, which are everywhere, but never these.
  Landmark($it): >
    IsHome($it) or Entity($it) = $kind and (Rank($kind) > 0 or Ore($kind, nitre) or Ore($kind, goldnugget))
    or Trap($it) or Gives($it) = berries or Grows($it) = berries or Gives($it) = berries_juicy or Grows($it) = berries_juicy
    or Gives($it) = carrot or Gives($it) = petals or Gives($it) = flint
