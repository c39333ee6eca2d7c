# What he makes, one project at a time. To add one, give it a Rank, its Needs, and a clause of Wanted.
characters:
  builder:
    beliefs:
      # Of those that he wants, the highest comes first.
      Rank(firepit): 14
      Rank(researchlab): 13
      Rank(backpack): 12
      Rank(coldfire): 11
      Rank(heatrock): 10
      Rank(spear): 9
      Rank(armorwood): 8
      Rank(coldfirepit): 7.5
      Rank(researchlab2): 7
      Rank(treasurechest): 6
      Rank(lightning_rod): 5
      Rank(cookpot): 4
      Rank(meatrack): 3

      Needs(firepit, rocks): 12
      Needs(firepit, log): 2
      Needs(researchlab, rocks): 4
      Needs(researchlab, log): 4
      Needs(researchlab, goldnugget): 1
      Needs(backpack, cutgrass): 4
      Needs(backpack, twigs): 4
      Needs(coldfire, cutgrass): 3
      Needs(coldfire, nitre): 2
      Needs(coldfirepit, nitre): 2
      Needs(coldfirepit, cutstone): 4
      Needs(coldfirepit, transistor): 2
      Needs(heatrock, rocks): 10
      Needs(heatrock, flint): 3
      Needs(heatrock, pickaxe): 1
      Needs(spear, twigs): 2
      Needs(spear, flint): 1
      Needs(spear, rope): 1
      Needs(armorwood, log): 8
      Needs(armorwood, rope): 2
      Needs(researchlab2, boards): 4
      Needs(researchlab2, cutstone): 2
      Needs(researchlab2, transistor): 2
      Needs(cookpot, cutstone): 3
      Needs(cookpot, charcoal): 6
      Needs(cookpot, twigs): 6
      Needs(treasurechest, boards): 3
      Needs(meatrack, twigs): 3
      Needs(meatrack, charcoal): 2
      Needs(meatrack, rope): 3
      Needs(lightning_rod, goldnugget): 4
      Needs(lightning_rod, cutstone): 1

      # The parts that he makes on the way.
      Uses(rope, cutgrass): 3
      Uses(boards, log): 4
      Uses(cutstone, rocks): 3
      Uses(transistor, goldnugget): 2
      Uses(transistor, cutstone): 1
      Uses(pickaxe, twigs): 2
      Uses(pickaxe, flint): 2

      # Where each structure stands, as an angle round the fire pit.
      Plot(researchlab): 0
      Plot(researchlab2): 0.8
      Plot(treasurechest): 1.7
      Plot(cookpot): 2.6
      Plot(meatrack): 3.5
      Plot(lightning_rod): 4.4
      Plot(coldfire): 5.3
      Plot(coldfirepit): 5.3

define:
  # Of several companions, one builds the camp, and the others are free to do the rest.
  MayBuild(SELF): not Claimed(Role(builder)) and not CampNews(SELF)
  AtLeisure(SELF): MayBuild(SELF) and HasMachine(SELF) and not WinterNear(SELF) and not Summer(SELF)
  Has($kind): Standing($it, $kind)
  HasOwn($kind): Standing($it, $kind) and not IsOwned($it)
  # He begins early, since a giant may have wrecked his machines, and lureplants may yet keep him from them.
  HeatAhead(SELF): SummerNear(SELF) or World(Season) = spring and World(RemainingDaysInSeason) <= 16
  NeedsAColdPit(SELF): HeatAhead(SELF) and not Has(coldfirepit)

  Wanted(firepit): MayBuild(SELF) and not HasCamp(SELF)
  Wanted(researchlab): MayBuild(SELF) and HasCamp(SELF) and not HasMachine(SELF)
  Wanted(backpack): >
    HasMachine(SELF) and not Wearing(backpack)
    and not (Satchel($bag) and (Available($bag) or Time(SELF) - Fought(SELF) < 240))
  Wanted(coldfire): HasMachine(SELF) and HeatAhead(SELF) and not Knows(coldfire)
  Wanted(coldfirepit): MayBuild(SELF) and Has(researchlab2) and NeedsAColdPit(SELF)
  Wanted(heatrock): (Knows(heatrock) or Has(researchlab2)) and NeedsAStone(SELF)
  Wanted(spear): HasMachine(SELF) and Carried(spear) = 0
  # The later packs of hounds wear out a whole suit.
  Wanted(armorwood): >
    HasMachine(SELF) and sum(UsesLeft($suit) where InInventory($suit) and Entity($suit) = armorwood)
    < If(World(Day) > 22 and Carried(armorwood) < 2, 300, 150)
  Wanted(researchlab2): >
    MayBuild(SELF) and HasMachine(SELF) and not Has(researchlab2) and (not Knows(heatrock) or NeedsAColdPit(SELF))
  Wanted(cookpot): AtLeisure(SELF) and not Has(cookpot)
  Wanted(treasurechest): AtLeisure(SELF) and not HasOwn(treasurechest)
  Wanted(meatrack): AtLeisure(SELF) and not HasOwn(meatrack)
  Wanted(lightning_rod): AtLeisure(SELF) and not Has(lightning_rod)

  TopRank(SELF): Default(max(Rank($recipe) where Rank($recipe) > 0 and Wanted($recipe)), 0)
  Project($recipe): World(Day) > 1 and Rank($recipe) = TopRank(SELF)

  # How many the project takes, with those that go into the parts that he has yet to make.
  Needed($kind): >
    sum(Needs($recipe, $kind) where Needs($recipe, $kind) > 0 and Project($recipe))
    + sum(Uses($part, $kind) * Max(Needed($part) - Carried($part), 0) where Uses($part, $kind) > 0)
  IsPart($kind): Uses($kind, $material) > 0
  Short($kind): >
    (Needs($recipe, $kind) > 0 or Uses($part, $kind) > 0) and not IsPart($kind)
    and Needed($kind) > 0 and Carried($kind) < Needed($kind) + Default(Reserve($kind), 0)
  # Two things take the better machine.
  Bench($machine): >
    Machine($machine) and (Entity($machine) = researchlab2 or not Project(heatrock) and not Project(coldfirepit))

deciders:
  finish_project:
    rules:
      - name: dig a fire pit
        when: $recipe = firepit and CanBuild(firepit) and GoodSite(SELF)
        do: Build(firepit)
        post: &camp
          - {note: Camp(x), value: PosX(SELF), at: success}
          - {note: Camp(z), value: PosZ(SELF), at: success}
        priority: 3
      - name: put up a structure
        when: CanBuild($recipe) and Plot($recipe) = $angle and FirePit($pit) and InSight($pit) and not Risky($pit)
        do: Build($recipe, PosX($pit) + 6 * Cos($angle), PosZ($pit) + 6 * Sin($angle))
        post: *camp
        backoff: 120
        priority: 3
      - name: put it up by a machine that is far from any pit
        when: CanBuild($recipe) and Plot($recipe) >= 0 and Machine($machine) and Distance($machine) < 4
        do: Build($recipe)
        priority: 2.5
      - name: make a thing
        when: CanBuild($recipe) and $recipe != firepit and not Plot($recipe) >= 0
        do: Build($recipe)
        priority: 3
      - name: make a part
        when: not CanBuild($recipe) and CanBuild($part) and IsPart($part) and Carried($part) < Needed($part)
        do: Build($part)
        priority: 2
      - name: go to the machine
        when: Bench($place) and not Risky($place)
        use: step_up
        with: [$place]
        least: Distance($place)
        priority: 1
      - name: go back to the pit
        when: $recipe = researchlab and FirePit($place)
        use: approach
        with: [$place]
        least: Distance($place)
