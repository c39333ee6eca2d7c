tests:
  makes a torch by day, and lights it only in the dark:
    given:
      - &morning
        World(Phase) = day and World(Day) = 1 and World(CurrentSegment) = 2 and World(MoonPhase) = new
        and World(UntilNight) = 360 and World(UntilDay) = 0 and World(Season) = autumn
        and World(RemainingDaysInSeason) = 20 and Health(SELF) = 150 and Hunger(SELF) = 140
        and Sanity(SELF) = 200 and Temperature(SELF) = 30 and InLight(SELF) and MaxHealth(SELF) = 150
        and MaxHunger(SELF) = 150 and MaxSanity(SELF) = 200 and PosX(SELF) = 0 and PosZ(SELF) = 0
        and FreeSlots(SELF) = 10 and Holding(SELF) = nothing
      - CanBuild(torch)
    expect: {do: Build(torch), holds: Why(SELF) = light}
    then:
      - {given: Carried(torch) = 1 and Holding(SELF) = torch, expect: {do: Unequip(torch)}}
      - given: [World(Phase) = night and World(UntilNight) = 0 and not InLight(SELF), Holding(SELF) = nothing]
        expect: {do: Equip(torch)}
      - {given: Carried(torch) = 0, expect: {do: Build(torch), holds: Why(SELF) = dark}}

  makes a fire before dark, and keeps it in until dawn:
    given: [*morning, World(Phase) = dusk and World(UntilNight) = 60 and CanBuild(campfire)]
    expect: {not: Build(campfire)}
    then:
      - {given: World(UntilNight) = 5 and World(UntilDay) = 125, expect: {do: Build(campfire)}}
      - given:
          - &fire
            InSight(fire) and IsFireplace(fire) and FuelLeft(fire) = 130 and Flames(fire) = 2 and PosX(fire) = 2
            and PosZ(fire) = 0
        expect: {do: Wait, holds: Why(SELF) = night}
      - {given: PosX(SELF) = 10, expect: {do: GoTo, target: fire}}
      - {given: PosX(SELF) = 0 and Carried(torch) = 0 and CanBuild(torch), expect: {do: Build(torch)}}
      - {given: FuelLeft(fire) = 20 and Carried(log) = 3 and Carried(pinecone) = 1, expect: {do: AddFuel(pinecone)}}
      - {given: World(UntilDay) = 10 and FuelLeft(fire) = 40, expect: {not: AddFuel(*)}}

  needs no fire under a full moon:
    given:
      - *morning
      - World(Phase) = night and World(UntilNight) = 0 and World(MoonPhase) = full and CanBuild(campfire)
    expect: {not: Build(campfire)}

  sets off for camp in time, and rests there when he lacks nothing:
    given:
      - *morning
      - &camp IsFireplace(pit) and Entity(pit) = firepit and FuelLeft(pit) = 0 and PosX(pit) = 60 and PosZ(pit) = 0
      - Carried(log) = 14 and World(UntilNight) = 25
    expect: {do: "GoTo(60, 0)", holds: Why(SELF) = night}
    then:
      - {given: PosX(SELF) = 30 and World(UntilNight) = 25, expect: {do: "GoTo(60, 0)"}}
      - result: succeeded
        given:
          - &stocked
            Carried(cutgrass) = 30 and Carried(twigs) = 16 and Carried(flint) = 5 and Carried(log) = 14
            and DaysOfFood(SELF) = 5
          - PosX(SELF) = 0 and World(UntilNight) = 300 and World(Day) = 9 and TopRank(SELF) = 0
        expect: {do: "GoTo(60, 0)", holds: Why(SELF) = rest}
      - {given: InSight(pit), expect: {do: Wait}}
      - {given: Carried(flint) = 0, expect: {do: Explore(*)}}

  stays by a campfire at dusk, though his pit is not far:
    given: [*morning, *fire, *camp, PosX(pit) = 26 and Carried(log) = 14 and World(UntilNight) = 15]
    expect: {do: Wait}
    then:
      - {given: PosX(SELF) = 16 and InSight(pit), expect: {do: GoTo, target: fire}}

  walks on past a fire, on a long way home:
    given: [*morning, *fire, *camp, PosX(pit) = 300 and Carried(log) = 14 and World(UntilNight) = 70]
    expect: {not: "GoTo(300, 0)"}
    then:
      - {given: World(Season) = summer, expect: {do: "GoTo(300, 0)", holds: Why(SELF) = night}}

  rebuilds a wrecked alchemy engine in spring, for an endothermic pit:
    given:
      - *morning
      - *camp
      - World(Day) = 38 and World(Season) = spring and World(RemainingDaysInSeason) = 18
      - IsMachine(lab) and Entity(lab) = researchlab and Knows(heatrock) and Knows(coldfire)
    expect: {holds: not Wanted(researchlab2)}
    then:
      - {given: World(RemainingDaysInSeason) = 16, expect: {holds: Wanted(researchlab2)}}
      - {given: IsMachine(engine) and Entity(engine) = researchlab2, expect: {holds: Wanted(coldfirepit)}}

  warms himself before the hounds come:
    given: [*morning, World(Temperature) = 18 and Moisture(SELF) = 90 and Temperature(SELF) = 12 and CanBuild(campfire)]
    expect: {not: Build(campfire)}
    then:
      - {given: World(HoundsBaying), expect: {do: Build(campfire)}}

  warms himself until he is warm, and not just until he is no longer cold:
    given: [*morning, World(Season) = winter and Temperature(SELF) = 3 and CanBuild(campfire)]
    expect: {do: Build(campfire)}
    then:
      - {given: [*fire, Carried(log) = 5], expect: {do: AddFuel(log)}}
      - {given: Flames(fire) = 3 and Temperature(SELF) = 20, expect: {do: Wait, holds: Why(SELF) = cold}}
      - {given: Temperature(SELF) = 35, expect: {not: Wait}}

  eats what spoils first:
    given:
      - *morning
      - &berries
        InInventory(b) and Entity(b) = berries and Quantity(b) = 3 and HungerValue(b) = 9
        and HealthValue(b) = 0 and SanityValue(b) = 0 and DaysLeft(b) = 4 and IsCookable(b)
      - &carrot
        InInventory(c) and Entity(c) = carrot and Quantity(c) = 3 and HungerValue(c) = 13
        and HealthValue(c) = 1 and SanityValue(c) = 0 and DaysLeft(c) = 9
      - Hunger(SELF) = 100
    expect: {not: Eat(*)}
    then:
      - {given: Hunger(SELF) = 40, expect: {do: Eat(b)}}
      - {result: succeeded, given: Hunger(SELF) = 60, expect: {do: Eat(b)}}
      - {given: Hunger(SELF) = 100 and DaysLeft(c) = 1, expect: {do: Eat(c)}}

  cooks and fills up at the fire:
    given: [*morning, *fire, *berries, World(UntilNight) = 0 and Hunger(SELF) = 100]
    expect: {do: Cook(b), target: fire}
    then:
      - given:
          - &morsel
            InInventory(m) and Entity(m) = smallmeat and Quantity(m) = 1 and HungerValue(m) = 13
            and HealthValue(m) = 0 and SanityValue(m) = -10
        expect: {do: Cook(m)}
      - {given: [not InInventory(m) and not InInventory(b), *carrot], expect: {do: Eat(c)}}

  eats meat raw only if he cannot cook it:
    given: [*morning, *morsel, Hunger(SELF) = 20]
    expect: {not: Eat(m)}
    then:
      - {given: Hunger(SELF) = 2, expect: {do: Eat(m)}}
      - {given: CanBuild(campfire), expect: {do: Build(campfire)}}

  eats for his health and his nerves:
    given: [*morning, InInventory(w) and HealthValue(w) = 8 and SanityValue(w) = 0]
    expect: {not: Eat(w)}
    then:
      - {given: Health(SELF) = 100, expect: {do: Eat(w)}}
      - {given: HealthValue(w) = -1 and SanityValue(w) = 15 and Sanity(SELF) = 100, expect: {do: Eat(w)}}
      - {given: not InInventory(w) and Carried(spidergland) = 1, expect: {do: Heal(spidergland)}}

  gets what a night takes before food, unless he is starving:
    given:
      - *morning
      - &grass InSight(g) and IsCollectable(g) and Gives(g) = cutgrass and PosX(g) = 8 and PosZ(g) = 0
      - &bush InSight(bush) and IsCollectable(bush) and Gives(bush) = berries and PosX(bush) = 0 and PosZ(bush) = 8
    expect: {do: Pick, target: g}
    then:
      - {given: Hunger(SELF) = 10, expect: {do: Pick, target: bush}}

  goes back to a bush that has had time to grow, but not in winter:
    given: [*morning, Grows(bush) = berries and BareOnDay(bush) = 1 and PosX(bush) = 90 and PosZ(bush) = 0]
    expect: {do: Explore(*)}
    then:
      - {given: World(Day) = 6, expect: {do: "GoTo(90, 0)"}}
      - {given: World(Season) = winter, expect: {do: Explore(*)}}

  two do not go for the same bush:
    minds: {first: walter, second: walter}
    given: [*morning, *bush]
    expect: {do: Pick, target: bush}
    then:
      - {mind: second, given: [*morning, *bush], expect: {do: Explore(*)}}

  makes an axe, fells a tree and picks up the logs:
    given:
      - *morning
      - InSight(tree) and IsChoppable(tree) and Entity(tree) = evergreen and PosX(tree) = 5 and PosZ(tree) = 0
    expect: {not: Chop}
    then:
      - {given: Carried(torch) = 1 and CanBuild(axe), expect: {do: Build(axe)}}
      - {given: Carried(axe) = 1, expect: {do: Chop, target: tree}}
      - given: InSight(l) and IsPickable(l) and Entity(l) = log and Gives(l) = log and PosX(l) = 6 and PosZ(l) = 0
        expect: {do: PickUp, target: l}

  quarries stone, and makes camp near the rabbits but not among them:
    given: [*morning, *stocked, World(Day) = 5 and Carried(axe) = 1 and CanBuild(pickaxe)]
    expect: {do: Build(pickaxe)}
    then:
      - given:
          - Carried(pickaxe) = 1 and InSight(r) and IsMineable(r) and Entity(r) = rock1 and PosX(r) = 9
            and PosZ(r) = 0
        expect: {do: Mine, target: r}
      - given:
          - InSight(s) and IsPickable(s) and Entity(s) = rocks and Gives(s) = rocks and PosX(s) = 8 and PosZ(s) = 0
        expect: {do: PickUp, target: s}
      - given:
          - &hole IsHome(hole) and Entity(hole) = rabbithole and PosX(hole) = 40 and PosZ(hole) = 0
          - Carried(rocks) = 12 and CanBuild(firepit) and Ground(SELF) = grass
        expect: {do: Explore(*)}
      - {given: HolesWithin(120) = 9, expect: {do: Build(firepit)}}
      - {given: PosX(SELF) = 20, expect: {do: Explore(*)}}
      - {given: [*camp, Quarrying(SELF) = false and CanBuild(researchlab)], expect: {do: "GoTo(60, 0)"}}
      - {given: InSight(pit), expect: {do: "Build(researchlab, 66, 0)"}}

  lays a trap, leaves the rabbit in it, and comes back to set it again:
    given: [*morning, *stocked, *hole, World(Day) = 10 and InSight(hole) and DaysOfFood(SELF) = 3]
    expect: {do: Build(trap)}
    then:
      - {given: Carried(trap) = 1, expect: {do: Drop(trap), target: hole}}
      - given: &trap InSight(t) and Entity(t) = trap and SeenAt(t) = 9 and PosX(t) = 40 and PosZ(t) = 0 and IsSprung(t) and HasCatch(t)
        expect: {do: Explore(*)}
      - {given: not InSight(t) and World(Day) = 12, expect: {do: "GoTo(40, 0)"}}
      - {given: InSight(t) and not HasCatch(t), expect: {do: CheckTrap, target: t}}

  kills rabbits when hungry, but not enough to anger their king:
    posted: Killed(rabbit) = 17
    given: [*morning, *stocked, *trap, DaysOfFood(SELF) = 1]
    expect: {do: CheckTrap, target: t}
    then:
      - {given: Carried(rabbit) = 1, expect: {do: Murder(rabbit)}}
      - {result: succeeded, expect: {do: Explore(*), holds: Posted(Killed(rabbit)) = 18}}

  leaves carrots for the winter:
    given:
      - *morning
      - DaysOfFood(SELF) = 3 and InSight(c) and IsCollectable(c) and Gives(c) = carrot and PosX(c) = 3 and PosZ(c) = 0
    expect: {not: Pick}
    then:
      - {given: World(Season) = winter, expect: {do: Pick, target: c}}

  catches butterflies when hurt:
    given:
      - *morning
      - Health(SELF) = 90 and InSight(b) and Entity(b) = butterfly and PosX(b) = 5 and PosZ(b) = 0
    expect: {do: Fight, target: b}

  minds his sanity:
    given: [*morning, InSight(f) and IsCollectable(f) and Gives(f) = petals and PosX(f) = 9 and PosZ(f) = 0]
    expect: {not: Pick}
    then:
      - {given: Sanity(SELF) = 150, expect: {do: Pick, target: f}}
      - given: InSight(cap) and IsCollectable(cap) and Gives(cap) = green_cap and PosX(cap) = 5 and PosZ(cap) = 0
        expect: {do: Pick, target: cap}
      - {given: CanBuild(flowerhat), expect: {do: Build(flowerhat)}}
      - {given: Carried(flowerhat) = 1, expect: {do: Equip(flowerhat)}}

  lays in more as winter nears, and then sews earmuffs:
    given: [*morning, *stocked, *grass]
    expect: {not: Pick}
    then:
      - {given: World(RemainingDaysInSeason) = 5, expect: {do: Pick, target: g}}
      - {given: World(Season) = winter and Carried(rabbit) = 1, expect: {not: Murder(*)}}
      - {given: Carried(rabbit) = 2 and CanBuild(earmuffshat), expect: {do: Build(earmuffshat)}}

  empties the pocket that is worth least:
    given:
      - *morning
      - *berries
      - FreeSlots(SELF) = 0 and InInventory(n) and Entity(n) = nitre and Quantity(n) = 2
    expect: {do: Drop(n)}
    then:
      - {given: not InInventory(n), expect: {do: Eat(b)}}

  fights one spider with his best weapon, but runs from a nest of them:
    given:
      - *morning
      - InInventory(axe) and Damage(axe) = 27
      - &spider
        InSight(s) and IsHostile(s) and Attacking(s) = SELF and Damage(s) = 20 and Health(s) = 100
        and Speed(s) = 5 and PosX(s) = 6 and PosZ(s) = 0
    expect: {do: Equip(axe)}
    then:
      - {given: IsEquipped(axe), expect: {do: Fight, target: s}}
      - given:
          - InSight(w) and IsHostile(w) and Attacking(w) = SELF and Damage(w) = 20 and Health(w) = 400
            and Speed(w) = 5 and PosX(w) = 7 and PosZ(w) = 0
        expect: {do: Flee}
      - {given: not Attacking(s) and not Attacking(w) and PosX(SELF) = -5, expect: {do: Flee}}
      - {given: PosX(SELF) = -15, expect: {not: Flee}}

  dresses for the hounds, and stands since he cannot outrun them:
    given: [*morning, World(HoundsBaying) and CanBuild(armorgrass)]
    expect: {do: Build(armorgrass)}
    then:
      - given: InInventory(suit) and Entity(suit) = armorgrass and Quantity(suit) = 1 and Protection(suit) = 0.6
        expect: {do: Equip(suit)}
      - {given: IsEquipped(suit), expect: {do: Wait, holds: Why(SELF) = bracing}}
      - {given: [*spider, Health(SELF) = 20 and Speed(s) = 10], expect: {do: Fight}}

  runs on past a tentacle, but does not stay near one:
    given: *morning
    expect: {do: Explore(*)}
    then:
      - given:
          - InSight(t) and IsHostile(t) and Attacking(t) = SELF and Damage(t) = 34 and Health(t) = 500 and Speed(t) = 0
          - PosX(t) = 4 and PosZ(t) = 0
        expect: {do: Explore(*)}
      - {result: succeeded, expect: {do: Flee}}

  gathers for a project, and makes its parts at the machine:
    given:
      - *morning
      - *stocked
      - *camp
      - &lab IsMachine(lab) and Entity(lab) = researchlab and PosX(lab) = 50 and PosZ(lab) = 0
      - World(Day) = 9 and TopRank(SELF) = 7 and Carried(pickaxe) = 1
      - IsMineable(r) and Entity(r) = rock2 and PosX(r) = 0 and PosZ(r) = 300
    expect:
      do: "GoTo(0, 300)"
      holds: Project(researchlab2) and Needed(rocks) = 12 and Needed(goldnugget) = 4 and Needed(log) = 16
    then:
      - {given: Carried(rocks) = 12 and Carried(goldnugget) = 4 and Carried(log) = 21, expect: {do: "GoTo(50, 0)"}}
      - {given: InSight(lab) and PosX(SELF) = 48 and CanBuild(cutstone), expect: {do: Build(cutstone)}}
      - {given: Carried(cutstone) = 4 and Carried(rocks) = 0, expect: {not: Build(cutstone), holds: Needed(rocks) = 0}}

  does not keep going back to where there is nothing to be done:
    given: [*morning, *stocked, Gives(log1) = log and PosX(log1) = 40 and PosZ(log1) = 0 and Carried(log) = 0]
    expect: {do: "GoTo(40, 0)"}
    then:
      - {given: InSight(log1), expect: {do: Explore(*)}}
      - {given: not InSight(log1), expect: {do: Explore(*)}}
      - {wait: 91, expect: {do: "GoTo(40, 0)"}}

  one builds the camp, and the other comes to see it:
    minds: {first: walter, second: wilma}
    given: [*morning, *stocked, World(Day) = 9 and Carried(rocks) = 12 and CanBuild(firepit) and PosX(SELF) = 70]
    expect: {do: Build(firepit)}
    then:
      - mind: second
        given: [*morning, *stocked, World(Day) = 9 and Carried(rocks) = 12 and CanBuild(firepit)]
        expect: {not: Build(firepit)}
      - {mind: first, result: succeeded}
      - {mind: second, expect: {do: "GoTo(70, 0)"}}

  warms his stone before it is spent:
    given:
      - *morning
      - World(Season) = winter and World(Temperature) = -20 and CanBuild(campfire)
      - &stone InInventory(st) and Entity(st) = heatrock and Quantity(st) = 1 and Temperature(st) = 0
    expect: {not: Build(campfire)}
    then:
      - {given: Temperature(st) = -8, expect: {do: Build(campfire)}}
      - {given: [*fire, Flames(fire) = 3 and Temperature(SELF) = 40], expect: {do: Wait}}
      - {given: Temperature(st) = 30, expect: {not: Wait}}

  cools off by a cold fire, or else in the shade:
    given:
      - *morning
      - *fire
      - World(Season) = summer and World(Temperature) = 90 and Temperature(SELF) = 66 and CanBuild(campfire)
      - InSight(tree) and IsShelter(tree) and PosX(tree) = 9 and PosZ(tree) = 0
    expect: {not: GoTo(1.2)}  # It is too near the fire.
    then:
      - {given: PosX(tree) = 14, expect: {do: GoTo(1.2), target: tree}}
      - {given: IsSheltered(SELF), expect: {do: Wait, holds: Why(SELF) = heat}}
      - {given: CanBuild(coldfire), expect: {do: Build(coldfire)}}
      - {given: [*stone, IsCold(fire) and Temperature(SELF) = 40 and Temperature(st) = 70], expect: {do: Wait}}
      - {given: Temperature(st) = 42, expect: {not: Wait}}

  goes to his endothermic pit when he is short of nitre or grass, or it is near:
    given:
      - *morning
      - World(Season) = summer and World(Temperature) = 90 and Temperature(SELF) = 69
      - Carried(log) = 9 and Carried(cutgrass) = 30
      - IsFireplace(pit) and IsCold(pit) and Entity(pit) = coldfirepit and FuelLeft(pit) = 0
      - PosX(pit) = 200 and PosZ(pit) = 0
    expect: {do: "GoTo(200, 0)", holds: Why(SELF) = heat}
    then:
      - {given: CanBuild(coldfire), expect: {do: Build(coldfire)}}
      - {given: PosX(SELF) = 150, expect: {do: "GoTo(200, 0)"}}
      - {given: PosX(SELF) = 50 and Carried(cutgrass) = 9, expect: {do: "GoTo(200, 0)"}}
      # The air's temperature wavers, and he does not turn back for that.
      - {given: World(Temperature) = 50 and World(UntilNight) = 0 and CanBuild(campfire), expect: {do: "GoTo(200, 0)"}}
      - {given: PosX(SELF) = 190 and InSight(pit), expect: {do: AddFuel(log), target: pit}}

  does not turn for home each time that hot air cools for a moment:
    given:
      - *morning
      - World(Season) = summer and World(Temperature) = 64 and World(UntilNight) = 25 and Carried(log) = 9
      - IsFireplace(pit) and Entity(pit) = firepit and FuelLeft(pit) = 0 and PosX(pit) = 70 and PosZ(pit) = 0
    expect: {not: "GoTo(70, 0)"}
    then:
      - {given: World(Temperature) = 58, wait: 4, expect: {not: "GoTo(70, 0)"}}
      - {wait: 30, expect: {do: "GoTo(70, 0)"}}

  sets off for his endothermic pit the sooner, the further it is:
    given:
      - *morning
      - *stone
      - World(Season) = summer and World(Temperature) = 96 and Temperature(st) = 76 and Carried(log) = 9
      - IsFireplace(pit) and IsCold(pit) and Entity(pit) = coldfirepit and PosX(pit) = 100 and PosZ(pit) = 0
    expect: {not: "GoTo(100, 0)"}
    then:
      - {given: PosX(SELF) = -300, expect: {do: "GoTo(100, 0)", holds: Why(SELF) = heat}}

  leaves a fire that does him harm, for one of the other kind:
    given:
      - *morning
      - *fire
      - World(Temperature) = 60 and World(UntilNight) = 0 and IsCold(fire) and Entity(fire) = coldfire
      - CanBuild(campfire) and CanBuild(coldfire) and Temperature(SELF) = 12
    expect: {do: Wait}
    then:
      - {given: Temperature(SELF) = 3, expect: {do: Flee, target: fire}}
      - {given: PosX(SELF) = 10 and Temperature(SELF) = 6, expect: {do: Build(campfire)}}
      - given: not IsCold(fire) and Entity(fire) = campfire and PosX(SELF) = 0 and Temperature(SELF) = 69
        expect: {do: Flee, target: fire}
      - {given: PosX(SELF) = 10 and Temperature(SELF) = 63, expect: {do: Build(coldfire)}}

  wants no cold fire when he is soaked:
    given:
      - *morning
      - World(Temperature) = 68 and World(UntilNight) = 0 and Moisture(SELF) = 80 and CanBuild(campfire) and CanBuild(coldfire)
    expect: {do: Build(campfire)}

  puts up a parasol in the rain:
    given: [*morning, *stocked, World(Season) = spring and World(IsRaining) and CanBuild(grass_umbrella)]
    expect: {do: Build(grass_umbrella)}
    then:
      - {given: Carried(grass_umbrella) = 1, expect: {do: Equip(grass_umbrella)}}

  puts out a wildfire in camp, and leaves a fire that the forest has joined:
    given: [*morning, *camp, IsSmouldering(g) and InSight(g) and PosX(g) = 50 and PosZ(g) = 0]
    expect: {do: Smother, target: g}
    then:
      - {given: [*fire, World(UntilNight) = 0], expect: {do: Wait}}
      - {given: InSight(t) and IsBurning(t) and PosX(t) = 8 and PosZ(t) = 0, expect: {not: Wait}}

  does not go back for what lies by a fire as soon as the flames are out of sight:
    given:
      - *morning
      - *bush
      - InSight(t) and IsBurning(t) and PosX(t) = 0 and PosZ(t) = 16
    expect: {not: Pick}
    then:
      - {given: not InSight(t), wait: 5, expect: {not: Pick}}
      - {wait: 60, expect: {do: Pick, target: bush}}

  makes a fire among frogs once he can bear no more cold:
    given:
      - *morning
      - Temperature(SELF) = -1 and CanBuild(campfire) and Carried(torch) = 1
      - InSight(frog) and IsHostile(frog) and Speed(frog) = 4 and PosX(frog) = 12 and PosZ(frog) = 0
    expect: {not: Build(campfire)}
    then:
      - {given: Health(SELF) = 80, expect: {do: Build(campfire)}}

  keeps clear of a giant, however fast it is, and comes back when it has moved on:
    given:
      - *morning
      - *bush
      - InSight(goose) and IsHostile(goose) and IsGiant(goose) and Speed(goose) = 12 and Attacking(goose) = SELF
      - Damage(goose) = 150 and Health(goose) = 6000 and PosX(goose) = 0 and PosZ(goose) = 9 and SeenAt(goose) = 0
    expect: {do: Flee}
    then:
      - {result: succeeded, given: not InSight(goose), expect: {not: Pick}}
      - {given: World(Day) = 3, expect: {do: Pick, target: bush}}

  drops his backpack for a fight with what he cannot outrun, and picks it up after:
    given:
      - *morning
      - *spider
      - BestDamage(SELF) = 34 and IsEquipped(bag) and Entity(bag) = backpack and InInventory(suit) and Protection(suit) = 0.8
    expect: {do: Fight}
    then:
      - {given: Health(SELF) = 100, expect: {do: Flee}}
      - {given: Speed(s) = 10, expect: {do: Equip(suit)}}
      - given: IsEquipped(suit) and not IsEquipped(bag) and InSight(bag) and IsPickable(bag) and PosX(bag) = 0 and PosZ(bag) = 0
        expect: {do: Fight}
      - {given: not InSight(s) and not IsHostile(s), expect: {do: Wait}}
      - {wait: 7, expect: {do: PickUp, target: bag}}

  takes from his chest no more than he put in:
    given:
      - *morning
      - *stocked
      - InSight(box) and IsContainer(box) and Entity(box) = treasurechest and PosX(box) = 3 and PosZ(box) = 0
      - InInventory(n) and Entity(n) = nitre and Quantity(n) = 5
    expect: {do: Store(n), target: box}
    then:
      - {result: succeeded, given: not InInventory(n), expect: {not: "Take(*, *)"}}
      - {given: World(Season) = summer, expect: {do: "Take(nitre, 5)"}}
      - {result: succeeded, expect: {not: "Take(*, *)"}}

  does not take his torch for a weapon:
    given:
      - *morning
      - *spider
      - InInventory(t) and Entity(t) = torch and Damage(t) = 17 and Speed(s) = 10
    expect: {do: Fight}

  shuns a lair, and does not fight on its doorstep:
    given: [*morning, InSight(den) and IsHome(den) and Entity(den) = spiderden and PosX(den) = 15 and PosZ(den) = 0]
    expect: {do: Shun(16), target: den}
    then:
      - {result: succeeded, expect: {do: Explore(*)}}
      - {given: [*spider, BestDamage(SELF) = 34], expect: {do: Flee}}

  does not stop to fight in a marsh:
    given: [*morning, *spider, BestDamage(SELF) = 34]
    expect: {do: Fight}
    then:
      - {given: Ground(SELF) = marsh, expect: {do: Flee}}

  keeps to his ground and to one hound, once he has begun:
    given:
      - *morning
      - *spider
      - Speed(s) = 10 and Ground(SELF) = marsh
    expect: {do: Flee}
    then:
      - {given: Ground(SELF) = grass, expect: {do: Fight, target: s}}
      - given:
          - InSight(h) and IsHostile(h) and Attacking(h) = SELF and Speed(h) = 10 and Damage(h) = 20 and Health(h) = 100
          - PosX(h) = 2 and PosZ(h) = 0 and Ground(SELF) = marsh
        expect: {do: Fight, target: s}
      - {given: not Attacking(s) and not Attacking(h), expect: {do: Fight, target: s}}
      - given: InSight(p) and Entity(p) = spear and IsPickable(p) and PosX(p) = 0 and PosZ(p) = 3
        expect: {do: PickUp, target: p}

  does not strike a bee, or run through eyeplants:
    given: [*morning, *spider, BestDamage(SELF) = 34 and Entity(s) = bee]
    expect: {do: Flee}
    then:
      - {result: succeeded, given: not InSight(s) and World(Day) = 3, expect: {do: Explore(*)}}
      - {given: InSight(s) and Entity(s) = eyeplant and Speed(s) = 0, expect: {do: Flee}}

  keeps away from dens and flames:
    given: [*morning, *bush, IsHome(den) and Entity(den) = spiderden and PosX(den) = 0 and PosZ(den) = 20]
    expect: {not: Pick}
    then:
      - {given: InSight(t) and IsBurning(t) and PosX(t) = 2 and PosZ(t) = 0, expect: {do: Flee}}

  does not light a pit that eyeplants have come up by:
    given: [*morning, *camp, InSight(pit) and PosX(SELF) = 50 and Carried(log) = 9 and World(UntilNight) = 0]
    expect: {do: AddFuel(log)}
    then:
      - given: InSight(eye) and IsHostile(eye) and Speed(eye) = 0 and PosX(eye) = 66 and PosZ(eye) = 0
        expect: {not: AddFuel(log)}

  leaves what grows by a pond to the frogs:
    given: [*morning, *bush, IsHome(pond) and Entity(pond) = pond and PosX(pond) = 0 and PosZ(pond) = 18]
    expect: {not: Pick}
    then:
      - {given: PosZ(pond) = 25, expect: {do: Pick, target: bush}}

  walks on by torchlight rather than spend the night in a marsh:
    given:
      - *morning
      - World(UntilNight) = 0 and CanBuild(campfire) and Ground(SELF) = marsh and Carried(torch) = 1
    expect: {do: Explore(*)}
    then:
      - {given: Ground(SELF) = grass, expect: {do: Build(campfire)}}
      - {given: Ground(SELF) = marsh, expect: {do: Build(campfire)}}

  makes a fire even in a marsh if he has no torch:
    given: [*morning, World(UntilNight) = 0 and CanBuild(campfire) and Ground(SELF) = marsh]
    expect: {do: Build(campfire)}

  makes a fire even in a marsh if he is freezing:
    given: [*morning, Temperature(SELF) = 2 and CanBuild(campfire) and Ground(SELF) = marsh and Carried(torch) = 1]
    expect: {not: Build(campfire)}
    then:
      - {given: Temperature(SELF) = -4, expect: {do: Build(campfire)}}

  runs from what shoots, until he is out of its range:
    given: [*morning, *spider, BestDamage(SELF) = 34, Shoots(s) and PosX(s) = 22]
    expect: {do: Flee}
    then:
      - {given: not InSight(s), expect: {do: Flee}}
      - {wait: 3, given: PosX(SELF) = -20, expect: {not: Flee}}

  steps away from what is rooted to the spot:
    given: [*morning, *spider, BestDamage(SELF) = 34, Speed(s) = 0]
    expect: {do: Flee}

  keeps his torch lit by the last embers, and feeds them:
    given:
      - *morning
      - *fire
      - World(Phase) = night and World(UntilNight) = 0 and World(UntilDay) = 60
      - Holding(SELF) = torch and Carried(torch) = 1 and Carried(log) = 3 and FuelLeft(fire) = 20
      - NeedsLight(SELF)
    expect: {do: AddFuel(log)}
    then:
      - {given: FuelLeft(fire) = 110 and not NeedsLight(SELF), expect: {do: Unequip(torch)}}

  does not fight one of a crowd:
    given: [*morning, *spider, BestDamage(SELF) = 34]
    expect: {do: Fight}
    then:
      - given:
          - InSight(a) and IsHostile(a) and Speed(a) = 5 and PosX(a) = 20 and PosZ(a) = 0
          - InSight(b) and IsHostile(b) and Speed(b) = 5 and PosX(b) = 20 and PosZ(b) = 1
          - InSight(c) and IsHostile(c) and Speed(c) = 5 and PosX(c) = 20 and PosZ(c) = 2
        expect: {do: Flee}
      # Three would not have made him run, but now that he runs they keep him from turning back.
      - {given: not InSight(c), expect: {do: Flee}}
      - {given: not InSight(a) and not InSight(b), expect: {do: Fight}}

  walks round a treeguard, and goes far from one that is after him:
    given:
      - *morning
      - InSight(guard) and IsHostile(guard) and IsGiant(guard) and Speed(guard) = 2 and SeenAt(guard) = 0
      - PosX(guard) = 0 and PosZ(guard) = 15
      - Gives(bush) = berries and PosX(bush) = 60 and PosZ(bush) = 0
    expect: {do: "GoTo(60, 0)"}
    then:
      - {given: Attacking(guard) = SELF, expect: {do: Explore(*)}}
      - {given: PosZ(guard) = 7, expect: {do: Flee}}

  does not go back to a fire that frogs have driven him from, or make another among them:
    given: [*morning, *fire, World(UntilNight) = 0 and CanBuild(campfire) and Carried(torch) = 1]
    expect: {do: Wait}
    then:
      - {given: InSight(f) and IsHostile(f) and Speed(f) = 8 and PosX(f) = 0 and PosZ(f) = 5, expect: {do: Flee}}
      - {result: succeeded, given: PosZ(SELF) = -8, expect: {not: GoTo}}
      - {expect: {not: Build(campfire)}}
      - {given: not InSight(f), expect: {do: Build(campfire)}}

  walks round beefalo only when they are in heat:
    given: [*morning, InSight(b) and Entity(b) = beefalo and PosX(b) = 20 and PosZ(b) = 0]
    expect: {do: Explore(*)}
    then:
      - {given: IsHostile(b), expect: {do: Shun(14), target: b}}

  does not stop to eat with a foe at his heels:
    given: [*morning, *berries, *spider, Health(SELF) = 10 and Hunger(SELF) = 40]
    expect: {do: Flee}
    then:
      - {expect: {do: Flee}}
      - {result: succeeded, given: not InSight(s), expect: {not: Eat(b)}}
      - {wait: 10, expect: {do: Eat(b)}}

  gives up exploring for a while when it has made him run:
    given: [*morning]
    expect: {do: Explore(*)}
    then:
      - {given: [*spider, Health(SELF) = 10], expect: {do: Flee}}
      - {result: succeeded, given: not InSight(s), expect: {not: Explore(*)}}
      - {given: World(CurrentSegment) = 4, expect: {do: Explore(*)}}

  makes the next torch in good time:
    given:
      - *morning
      - World(Phase) = night and NeedsLight(SELF) and Holding(SELF) = torch and CanBuild(torch)
      - InInventory(t) and IsEquipped(t) and Entity(t) = torch and Quantity(t) = 1 and FuelLeft(t) = 60
    expect: {not: Build(torch)}
    then:
      - {given: FuelLeft(t) = 20, expect: {do: Build(torch)}}

  does not pick up what he has just dropped for want of room:
    given: [*morning, InInventory(s) and Entity(s) = spear and Quantity(s) = 1 and FreeSlots(SELF) = 0]
    expect: {do: Drop(s)}
    then:
      - result: succeeded
        given:
          - not InInventory(s) and InSight(s) and IsPickable(s) and PosX(s) = 0 and PosZ(s) = 0 and FreeSlots(SELF) = 1
          - InInventory(p) and Entity(p) = pinecone and Quantity(p) = 1
        expect: {not: PickUp}
      - {given: FreeSlots(SELF) = 2, expect: {do: PickUp, target: s}}

  makes room for a torch in the dark, and with no torch puts on armour:
    given: [*morning, *berries, World(Phase) = night and not InLight(SELF) and CanBuild(torch) and FreeSlots(SELF) = -1]
    expect: {do: Drop(b)}
    then:
      - {given: FreeSlots(SELF) = 0, expect: {do: Build(torch)}}
      - {given: not CanBuild(torch) and InInventory(suit) and Protection(suit) = 0.8, expect: {do: Equip(suit)}}

  gets clear of a foe before he makes a torch in the dark:
    given:
      - *morning
      - *spider
      - World(Phase) = night and World(UntilNight) = 0 and CanBuild(torch) and BestDamage(SELF) = 34
    expect: {do: Fight}
    then:
      - {given: not InLight(SELF) and PosX(s) = 2, expect: {do: Flee}}
      - {given: PosX(SELF) = -5, expect: {do: Flee}}
      - {given: PosX(SELF) = -9, expect: {do: Build(torch)}}

  arms himself when hounds bay, and with no backpack keeps his armour on:
    given: [*morning, InInventory(suit) and Protection(suit) = 0.8 and InInventory(sp) and Damage(sp) = 34]
    expect: {do: Equip(suit), holds: Why(SELF) = clothes}
    then:
      - {given: IsEquipped(suit) and World(HoundsBaying), expect: {do: Equip(sp), holds: Why(SELF) = bracing}}

  eats what mends a little when he is badly hurt, and throws out rot:
    given:
      - *morning
      - InInventory(c) and HungerValue(c) = 13 and HealthValue(c) = 3 and SanityValue(c) = 0 and Hunger(SELF) = 100
      - Carried(spoiled_food) = 2
    expect: {do: Drop(spoiled_food)}
    then:
      - {given: Health(SELF) = 90, expect: {do: Eat(c)}}

  cooks by day in the heat, since his night's fire is cold:
    given: [*morning, *fire, *morsel, World(Temperature) = 64 and Hunger(SELF) = 100]
    expect: {do: Cook(m), target: fire}

  steps up to a machine, and builds there if there is no pit in sight:
    given: [*morning, *stocked, *lab, World(Day) = 9 and TopRank(SELF) = 12 and InSight(lab) and PosX(SELF) = 40]
    expect: {do: GoTo(1.5), target: lab}
    then:
      - {given: PosX(SELF) = 48 and CanBuild(backpack), expect: {do: Build(backpack)}}
      - {given: TopRank(SELF) = 6 and CanBuild(treasurechest), expect: {do: Build(treasurechest)}}

  gets charcoal from his pit, and from burnt trees:
    given:
      - *morning
      - *stocked
      - *camp
      - World(Day) = 9 and TopRank(SELF) = 4 and World(Temperature) = 10 and InSight(pit) and Flames(pit) = 3
      - Carried(axe) = 1 and IsBurnt(t) and IsChoppable(t) and InSight(t) and PosX(t) = 5 and PosZ(t) = 0
    expect: {do: AddFuel(log), target: pit}
    then:
      - {given: Flames(pit) = 4, expect: {do: Chop, target: t}}
      - {given: Flames(pit) = 3, expect: {do: Chop}}

  makes meatballs and jam, and leaves a player's meal in the pot:
    given:
      - *morning
      - *stocked
      - InSight(pot) and IsStewer(pot) and Entity(pot) = cookpot and FreeSlots(pot) = 4 and IsHarvestable(pot)
      - Carried(monstermeat) = 1 and Carried(smallmeat) = 1 and Carried(berries) = 19
    expect: {not: Harvest}
    then:
      - {given: not IsHarvestable(pot), expect: {do: "Stew(monstermeat, berries, berries, berries)"}}
      - given: Carried(monstermeat) = 0 and FreeSlots(pot) = 3
        expect: {do: "Stew(monstermeat, berries, berries, berries)"}
      - {result: succeeded, given: IsCooking(pot), expect: {do: Wait(3)}}
      - {given: not IsCooking(pot) and IsHarvestable(pot), expect: {do: Harvest}}
      - result: succeeded
        given: not IsHarvestable(pot) and FreeSlots(pot) = 4 and Carried(smallmeat) = 0
        expect: {do: "Stew(berries, berries, berries, berries)"}

  dries meat on his own rack:
    given: [*morning, *stocked, InSight(rack) and IsRack(rack) and FreeSlots(rack) = 2 and Carried(smallmeat) = 1]
    expect: {do: Store(smallmeat), target: rack}
    then:
      - {given: Dried(rack) = meat_dried and Carried(smallmeat) = 0, expect: {do: Take(meat_dried)}}
      - {given: IsOwned(rack), expect: {not: Take(*)}}

  goes back to a tree that he remembers for shade, and makes a torch under it:
    given:
      - *morning
      - World(Temperature) = 85 and Temperature(SELF) = 63 and IsShelter(tree) and PosX(tree) = 40 and PosZ(tree) = 0
    expect: {do: "GoTo(40, 0)"}
    then:
      - {given: IsSheltered(SELF) and CanBuild(torch), expect: {do: Build(torch)}}

  plants a cone for a tree that he has felled:
    given:
      - *morning
      - *stocked
      - InSight(cone) and IsPickable(cone) and Gives(cone) = pinecone and PosX(cone) = 2 and PosZ(cone) = 0
    expect: {not: PickUp}
    then:
      - {given: Felled(SELF) = 1, expect: {do: PickUp, target: cone}}
      - {given: Carried(pinecone) = 1, expect: {do: Plant(pinecone)}}
      - {result: succeeded, expect: {not: Plant(*)}}

  moves his grass from his backpack to a pocket:
    given:
      - *morning
      - *berries
      - InInventory(g) and Entity(g) = cutgrass and Quantity(g) = 30 and IsInBag(g)
    expect: {do: "Swap(g, b)"}
    then:
      - {result: succeeded, given: IsInBag(b) and not IsInBag(g), expect: {not: "Swap(*, *)"}}

  picks up his axe and fetches his backpack, but not a player's:
    given:
      - *morning
      - *stocked
      - InSight(a) and IsPickable(a) and Entity(a) = axe and PosX(a) = 1 and PosZ(a) = 0
      - IsPickable(bag) and Entity(bag) = backpack and IsOwned(bag) and PosX(bag) = 90 and PosZ(bag) = 0
    expect: {do: PickUp, target: a}
    then:
      - {given: IsOwned(a), expect: {do: Explore(*)}}
      - {given: not IsOwned(bag), expect: {do: "GoTo(90, 0)"}}
