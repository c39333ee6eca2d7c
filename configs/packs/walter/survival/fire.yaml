# Light, and fires. Two blows in the dark kill.
define:
  Dark(SELF): World(Phase) = night and World(MoonPhase) != full
  # The seconds until he needs a fire for light.
  LightLeft(SELF): If(World(MoonPhase) = full, 480, World(UntilNight))
  # The seconds that he allows for getting settled. On his way home he gains on the dark, and must not turn back for that.
  Margin(SELF): If(Why(SELF) = night, 35, 15)

  # In the heat he sits by an endothermic fire, which lights and cools.
  # The air's temperature wavers, so he goes by its latest peak, and keeps to the kind that he has begun with.
  Begun($kind): >
    BusyWith($kind)
    or Entity($fire) = $kind and (InSight($fire) and FuelLeft($fire) > 0 or BusyWith(GoTo) and Errand(SELF) = $fire)
  Sultry(SELF): Felt(SELF) > If(CanBuild(coldfire) and not Begun(campfire), 58, 62)
  WantsCold(SELF): >
    Felt(SELF) > 42
    and (Scorched(SELF)
         or not Numb(SELF) and (Sultry(SELF) or Time(SELF) - Sweated(SELF) < 30 or Begun(coldfire) or Begun(coldfirepit)))
  FireKind(SELF): If(WantsCold(SELF), coldfire, campfire)
  # A fire of that kind that burns, or a pit that he can light.
  Hearth($fire): >
    IsFireplace($fire) and not IsUnreachable($fire) and If(IsCold($fire), coldfire, campfire) = FireKind(SELF)
    and (InSight($fire) and FuelLeft($fire) > 0 or Pit($fire) and Carried(log) > 0)
    and not Menaced($fire) and not (Daunted($fire) and Carried(torch) > 0)
  ByFire(SELF): Hearth($fire) and InSight($fire) and FuelLeft($fire) > 0 and Distance($fire) < 4
  Settled(SELF): LightLeft(SELF) <= Margin(SELF) + 5 and Hearth($fire) and Distance($fire) < 20

  # A low fire is light enough. To warm up he wants a blaze, and for a fight or a winter morning something between.
  FlamesWanted(SELF): >
    If(Why(SELF) = cold, 3,
    If(Why(SELF) = heat or World(HoundsBaying) or Winter(SELF) and World(UntilDay) > 0 and World(UntilDay) <= 25, 2, 0))
  WillNotLast($fire): FuelLeft($fire) <= 40 and FuelLeft($fire) <= World(UntilDay) + 25 and LightLeft(SELF) <= 10
  RunsLow($fire): Flames($fire) < FlamesWanted(SELF) or FuelLeft($fire) = 0 or WillNotLast($fire)
  BetterFire($fire): Hearth($other) and Distance($other) < 20 and FuelLeft($other) > FuelLeft($fire)
  # To a better place for a fire. One that he has begun he finishes, though its site be a step over the line.
  CanWalkOn(SELF): >
    Carried(torch) > 0 and Temperature(SELF) > If(Health(SELF) > 100, -3, 2) and Temperature(SELF) < 70
    and not BusyWith(FireKind(SELF))

deciders:
  hold_light:
    rules:
      - name: light a torch
        when: not InLight(SELF) and Holding(SELF) != torch and Carried(torch) > 0
        do: Equip(torch)
        backoff: 1
      # Each blow would spoil the work.
      - name: get clear before making a torch
        when:
          - not InLight(SELF) and Carried(torch) = 0 and not BusyWith(torch)
          - Threat($foe) and Distance($foe) < If(Doing(Behaviour) = Flee, 9, 5)
        do: Flee
        priority: 2
        backoff: 0
      - name: make room for a torch
        when: not InLight(SELF) and Carried(torch) = 0 and FreeSlots(SELF) < 0 and Trifle($item)
        do: Drop($item)
        priority: 1
      - name: make a torch in the dark
        when: not InLight(SELF) and Carried(torch) = 0 and CanBuild(torch)
        do: Build(torch)
        backoff: 0
      - name: put on armour against the dark
        when: not InLight(SELF) and Carried(torch) = 0 and not CanBuild(torch) and Unworn($suit)
        do: Equip($suit)
      - name: make the next torch before this one is out
        when:
          - NeedsLight(SELF) and Carried(torch) = 1 and CanBuild(torch) and FreeSlots(SELF) >= 0
          - IsEquipped($torch) and Entity($torch) = torch and FuelLeft($torch) <= 25
          - not (Threat($foe) and Distance($foe) < 9) or BusyWith(torch)
        do: Build(torch)
        backoff: 2
      - name: spare the torch
        when: Holding(SELF) = torch and not NeedsLight(SELF)
        do: Unequip(torch)
        backoff: 1

  spend_the_night:
    rules:
      - name: be home by nightfall
        when:
          - Pit($pit) and Hearth($pit) and $away = Distance($pit)
          - $away >= 20 and $away < If(Summer(SELF) and Spare(cutgrass) < 0, 400, 80)
          - LightLeft(SELF) > 0 and LightLeft(SELF) <= $away / 5 + Margin(SELF)
          - not Settled(SELF)
        do: GoTo(PosX($pit), PosZ($pit))
        least: $away
        priority: 1
        remember: {Errand(SELF): $pit}
      - name: settle down
        when: LightLeft(SELF) <= 5 or Settled(SELF)
        use: fireside

  # With no fire, and no way or no place to make one, this has nothing to offer, and he works on.
  fireside:
    rules:
      - name: note the fire, so as not to keep coming back if he is driven from it
        when: Hearth($fire) and Distance($fire) < 20 and not BetterFire($fire)
        remember: {Errand(SELF): $fire}
        priority: 6
      - name: feed the fire
        when: Hearth($fire) and Distance($fire) < 20 and RunsLow($fire) and not BetterFire($fire)
        use: stoke
        with: [$fire]
        least: Distance($fire)
        priority: 5
      # Nitre and grass run out, and logs do not.
      - name: go to a pit
        when:
          - Pit($pit) and Hearth($pit) and $away = Distance($pit) and not (Hearth($fire) and Distance($fire) < 20)
          - not CanBuild(FireKind(SELF)) or IsCold($pit) and not Dark(SELF) and $away < If(Spare(cutgrass) < 0, 180, 60)
        do: GoTo(PosX($pit), PosZ($pit))
        least: $away
        timeout: 150
        priority: 4.5
        remember: {Errand(SELF): $pit}
      - name: make a fire
        when:
          - $kind = FireKind(SELF) and CanBuild($kind) and not (Hearth($fire) and Distance($fire) < 20)
          - not ((BadPlaceToStop(SELF) or Beset(SELF) or Shaken(SELF) or Stalked(SELF)) and CanWalkOn(SELF))
          - not Menaced(SELF) or BusyWith($kind)
        do: Build($kind)
        priority: 4
        backoff: 2
      - name: draw near
        when: Hearth($fire) and Distance($fire) < 20 and not ByFire(SELF) and not BetterFire($fire)
        do: GoTo
        target: $fire
        least: Distance($fire)
        priority: 2.9
        backoff: 2
      - name: have supper
        when: Hearth($fire) and Distance($fire) < 4
        use: sup
        with: [$fire]
        priority: 2
      - name: see to his kit
        when: ByFire(SELF)
        use: keep_kit
        priority: 1
      - name: sit
        when: ByFire(SELF)
        do: Wait
        backoff: 0
        data: {why: he needs the fire}

  stoke:
    rules:
      - name: add fuel
        when: Kindling($fuel) = $rank and Carried($fuel) > 0
        do: AddFuel($fuel)
        target: $fire
        claim: Stoking($fire)
        priority: $rank
        backoff: 2
