tests:
  takes the ways to ask for the fire to be fed:
    given: &by-a-fire
      - World(Phase) = day and World(Day) = 1 and World(CurrentSegment) = 2 and World(MoonPhase) = new
      - World(UntilNight) = 360 and World(UntilDay) = 0 and World(Season) = autumn and World(RemainingDaysInSeason) = 20
      - Health(SELF) = 150 and Hunger(SELF) = 140 and Sanity(SELF) = 200 and Temperature(SELF) = 30 and InLight(SELF)
      - MaxHealth(SELF) = 150 and MaxHunger(SELF) = 150 and MaxSanity(SELF) = 200 and PosX(SELF) = 0 and PosZ(SELF) = 0
      - InSight(player) and IsPlayer(player) and IsHuman(player) and PosX(player) = 4 and PosZ(player) = 0
      - InSight(f) and IsFireplace(f) and FuelLeft(f) = 30 and Flames(f) = 1 and PosX(f) = 6 and PosZ(f) = 0
      - Carried(log) = 9 and CanBuild(campfire) and FreeSlots(SELF) = 9
    hear: get the fire going
    expect: &feeds-it [{intent: TendFire}, {do: AddFuel(log), target: f}]
    then:
      - {result: succeeded, hear: feed the fire, expect: *feeds-it}
      - {result: succeeded, hear: can you keep the fire going please, expect: *feeds-it}
      - {result: succeeded, hear: put some wood on the fire, expect: *feeds-it}
      - {result: succeeded, hear: throw a log on the campfire, expect: *feeds-it}
      - {result: succeeded, hear: the fire is dying, expect: *feeds-it}
      - {result: succeeded, hear: dont let the fire go out, expect: *feeds-it}
      - {result: succeeded, hear: alimenta a fogueira, expect: *feeds-it}
      - {result: succeeded, hear: põe lenha na fogueira, expect: *feeds-it}
      - {result: succeeded, hear: build a fire, expect: {do: Build(campfire)}}
      - {result: succeeded, given: not InSight(f), hear: feed the fire, expect: {do: Build(campfire), target: player}}

  feeds a player's fire at night, and not by day:
    given: *by-a-fire
    expect: {not: AddFuel(*)}
    then:
      - given: World(Phase) = night and World(UntilNight) = 0 and World(UntilDay) = 60
        expect: {do: AddFuel(log), holds: Why(SELF) = stoking}

  finds food for a starving player, unless he is starving too:
    given: *by-a-fire
    then:
      - given:
          - IsStarving(player) and SeenAt(player) = 0.125
          - InSight(bush) and IsCollectable(bush) and Gives(bush) = berries and PosX(bush) = 0 and PosZ(bush) = 20
        expect: {do: Pick, holds: Why(SELF) = feeding}
      - given: InInventory(b) and HungerValue(b) = 9 and HealthValue(b) = 0 and SanityValue(b) = 0 and not InSight(player)
        expect: {do: GoTo, target: player}
      - {given: InSight(player), expect: {do: "Give(b, 4)"}}
      - {given: Hunger(SELF) = 30, expect: {do: Eat(b)}}

  hunts for a gland, and gives no blood that he cannot spare:
    given: *by-a-fire
    then:
      - given:
          - Fallen(player) and BestDamage(SELF) = 34
          - InSight(s) and Entity(s) = spider and Damage(s) = 20 and Health(s) = 100 and PosX(s) = 0 and PosZ(s) = 15
        expect: {do: Fight, target: s}
      - {given: Carried(spidergland) = 1 and CanBuild(reviver) and Health(SELF) = 60, expect: {not: Build(reviver)}}
      - {given: Health(SELF) = 100, expect: {do: Build(reviver)}}
      - {given: Carried(reviver) = 1 and not InSight(player), expect: {do: GoTo, target: player}}

  goes to whoever wants the fire fed, with wood:
    given: *by-a-fire
    then:
      - {given: not InSight(player), hear: feed the fire, expect: {do: GoTo, target: player}}
      - given: Carried(log) = 0 and InSight(l) and IsPickable(l) and Gives(l) = log and PosX(l) = 3 and PosZ(l) = 3
        expect: {do: PickUp, target: l}

  tells a ghost what he lacks, and revives it:
    given: *by-a-fire
    then:
      - {given: Fallen(player) and Talk(SELF) = 2, expect: {layer: Dialogue, words: spider gland}}
      - given: InSight(g) and IsPickable(g) and Gives(g) = spidergland and PosX(g) = 3 and PosZ(g) = 3
        expect: {do: PickUp, target: g}
      - {given: Carried(reviver) = 1, expect: {do: Give(reviver), target: player}}

  says why he hands over food, once:
    given: *by-a-fire
    then:
      - {given: Talk(SELF) = 2 and Fed(player) = 0, expect: {layer: Dialogue, say: OfferFood}}
      - {result: succeeded, expect: {layer: Dialogue, not: "Speak(*, *, OfferFood, *)"}}

  warns of the night and of the coming season:
    given: *by-a-fire
    then:
      - given: Talk(SELF) = 2 and World(Season) = spring and World(RemainingDaysInSeason) = 3
        expect: {layer: Dialogue, words: Summer is nearly here}
      - {result: succeeded, given: World(Phase) = dusk and World(UntilNight) = 40, expect: {layer: Dialogue, words: dark soon}}

  meets a player who is back from the caves:
    given: *by-a-fire
    then:
      - {given: Talk(SELF) = 2 and InCaves(player) and not InSight(player), expect: {not: GoTo}}
      - {given: not InCaves(player), expect: {layer: Dialogue, say: WelcomeBack}}
      - expect: {do: GoTo, target: player}
      - {result: succeeded, expect: {not: GoTo}}
