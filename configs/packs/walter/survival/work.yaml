# The day's work. Each thing that he has seen is scored by how much he wants it and how far away it is.
define:
  # Wants are weights. 4 sends him across the map, and 0.3 a few steps out of his way.
  Goal($kind): Max(If(Needed($kind) > 0, Needed($kind) + Default(Reserve($kind), 0), 0), InStock($kind))
  InStock($kind): >
    Max(Default(If(WinterNear(SELF), WinterStock($kind), Stock($kind)), 0),
        If(SummerNear(SELF), Default(SummerStock($kind), 0), 0))
  Quarried($kind): Ore($rock, $kind) and Carried($kind) < Goal($kind) and ($kind != flint or Short(flint))
  Quarrying(SELF): Quarried($kind)
  # Unless he is hungry he will go a long way for stone. In summer his life hangs on it, but first on grass.
  Zeal($kind): >
    If(Summer(SELF) and Spare(cutgrass) >= 0 and (Carried($kind) < Goal($kind) / 3 or Short($kind)), 6,
    If(DaysOfFood(SELF) < 1.5, 0.3, If(Short($kind) or Carried($kind) < Goal($kind) / 2, 1.2, 0.6)))
  Want($kind): If(Spare($kind) < 0, 4, If(Carried($kind) < Goal($kind), 1.3 - Carried($kind) / Goal($kind), 0))
  Unease(SELF): Clamp((MaxSanity(SELF) - 10 - Sanity(SELF)) / If(WinterNear(SELF), 15, 30), 0, 4)
  Lacking(SELF): >
    Reserve($kind) > 0 and Want($kind) > 0.7 or Appetite(SELF) > 1 or Unease(SELF) > 1.5
    or Quarried($material) and (Short($material) or $material = nitre and CanBuild(coldfire))
  Nearness($thing): 12 / (12 + Distance($thing))

  # What he last saw bare has grown back after four days, except in winter.
  Offers($thing, $kind): >
    Gives($thing) = $kind
    or Grows($thing) = $kind and BareOnDay($thing) + 4 < World(Day) and not Winter(SELF)
  # Carrots keep in the ground and never grow back, so he leaves them for the winter if he can.
  Nourishes($kind): Feeds($kind) > 0 and ($kind != carrot or WinterNear(SELF) or Hungry(SELF)) and Fits($kind)
  OwesATree(SELF): Felled(SELF) > 0 and not Doing(Behaviour) = Chop
  IsTimber($tree): Entity($tree) = $kind and Timber($kind) and not IsBurning($tree) and not IsBurnt($tree)

deciders:
  work:
    utility:
      inertia: 0.3
      options:
        gather materials:
          when: Reserve($kind) > 0 and $want = Want($kind) and $want > 0 and Fits($kind) and Offers($thing, $kind)
          use: collect
          with: [$thing]
          weight: $want * If(IsPickable($thing), 1.5, 1)
          consider: &near
            near: Nearness($thing)
          remember: {Why(SELF): supplies}

        fell a tree:
          when:
            - $want = Want(log) and $want > 0 and Carried(axe) > 0
            - not Dark(SELF) and IsChoppable($thing) and IsTimber($thing)
          use: collect
          with: [$thing]
          weight: $want * 0.7
          consider: *near
          remember: {Why(SELF): wood}

        forage:
          when:
            - $want = Appetite(SELF) and $want > 0 and Offers($thing, $kind)
            - Nourishes($kind) and (NeedsCooking($kind) or not IsSpoiled($thing))
          use: collect
          with: [$thing]
          weight: $want * Feeds($kind) / 12
          consider: *near
          remember: {Why(SELF): food}

        catch a butterfly:
          when: InSight($thing) and Entity($thing) = butterfly and Distance($thing) < 12 and Fits(butterflywings)
          do: Fight
          target: $thing
          timeout: 8
          weight: Max(Appetite(SELF) / 2, If(Health(SELF) < MaxHealth(SELF) - 30, 1.5, 0))
          consider: *near
          remember: {Why(SELF): food}

        check a trap:
          when: $want = Max(Appetite(SELF), 0.5) and Trap($thing) and WorthChecking($thing)
          use: collect
          with: [$thing]
          weight: $want * If(NeedsAHand($thing), 1.5, 1)
          consider: *near
          remember: {Why(SELF): food}

        lay a trap:
          when:
            - TrappingSeason(SELF) and (World(Day) > 7 or DaysOfFood(SELF) < 1) and Traps(SELF) < 30
            - Carried(trap) > 0 or Spare(cutgrass) >= If(Summer(SELF), 45, 6) and Spare(twigs) >= 2
            - $want = Max(Appetite(SELF), 1)
            - RabbitHole($thing) and not (Trap($trap) and Distance($thing, $trap) < 2)
          use: collect
          with: [$thing]
          weight: $want
          consider: *near
          remember: {Why(SELF): trapping}

        pick flowers:
          when: $want = Unease(SELF) and $want > 0 and Gives($thing) = petals and IsCollectable($thing)
          use: collect
          with: [$thing]
          weight: $want
          consider: *near
          remember: {Why(SELF): sanity}

        pick green caps:
          when:
            - $want = Unease(SELF) and $want > 0.5 and Fits(green_cap)
            - InSight($thing) and Gives($thing) = green_cap
          use: collect
          with: [$thing]
          weight: $want * 2
          consider: *near
          remember: {Why(SELF): sanity}

        replant:
          when: OwesATree(SELF) and Cone($kind) and Carried($kind) > 0 and not InCamp(SELF)
          do: Plant($kind)
          weight: 1
          remember: {Why(SELF): replanting, Felled(SELF): {add: -1, at: success}}

        find a cone:
          when:
            - OwesATree(SELF) and Cone($kind) and Carried($kind) = 0 and Fits($kind)
            - Gives($thing) = $kind and Distance($thing) < 8
          use: collect
          with: [$thing]
          weight: 1
          consider: *near
          remember: {Why(SELF): replanting}

        salvage:
          when:
            - InSight($thing) and IsPickable($thing) and Entity($thing) = $kind
            - Salvage($kind) > Carried($kind) and Fits($kind)
          use: collect
          with: [$thing]
          weight: 1.5
          consider: *near
          remember: {Why(SELF): supplies}

        go back for the backpack:
          when: Satchel($thing) and not InSight($thing) and InLight(SELF)
          use: collect
          with: [$thing]
          weight: 4
          consider: &anywhere
            near: {input: Nearness($thing), floor: 0.2}
          remember: {Why(SELF): gear}

        gather stone or charcoal:
          when: (Quarried($kind) or $kind = charcoal and Short($kind)) and Fits($kind) and Gives($thing) = $kind
          use: collect
          with: [$thing]
          weight: Zeal($kind) * If(InSight($thing), 2, 1)
          consider: *near
          remember: {Why(SELF): camp}

        break a boulder:
          when:
            - Carried(pickaxe) > 0 and not Dark(SELF) and Quarried($kind) and Fits($kind)
            - Ore($rock, $kind) and Entity($thing) = $rock and IsMineable($thing)
          use: collect
          with: [$thing]
          weight: Zeal($kind) * 0.8
          consider: *anywhere
          remember: {Why(SELF): camp}

        fell a burnt tree:
          when: Short(charcoal) and Carried(axe) > 0 and IsBurnt($thing) and IsChoppable($thing)
          use: collect
          with: [$thing]
          weight: Zeal(charcoal)
          consider: *near
          remember: {Why(SELF): camp}

        finish a project:
          when: Project($recipe) and (CanBuild($recipe) or not Short($kind))
          use: finish_project
          with: [$recipe]
          weight: If($recipe = heatrock or $recipe = coldfire, 3, If(DaysOfFood(SELF) < 1, 0.2, 0.8))
          remember: {Why(SELF): camp}

        keep house:
          use: keep_house
          weight: 1.5

        visit the camp:
          use: visit_camp
          weight: 0.3
          remember: {Why(SELF): camp}

        # What he lacks and knows no source of, he looks for.
        explore:
          when: (Lacking(SELF) or not HasCamp(SELF) or World(Day) < 8) and not Daunted(wilds)
          do: Explore(marsh)
          weight: If(World(Day) < 8 or Summer(SELF) and Spare(cutgrass) < 0, 0.15, 0.02)
          inertia: 0
          backoff: 1
          remember: {Why(SELF): exploring, Errand(SELF): wilds}

        take it easy:
          use: rest_at_camp
          weight: 0.012
          inertia: 0
          remember: {Why(SELF): rest}
