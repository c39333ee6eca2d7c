# Cold, heat and rain. Below 0 degrees or above 70 he dies in two minutes.
define:
  # A thermal stone carries a fire's heat or cold for some minutes. It wears each time that it comes within 10 degrees of
  # the air, so he goes back to a fire before then.
  Stone($stone): InInventory($stone) and Entity($stone) = heatrock
  WarmestStone(SELF): max(Temperature($stone) where Stone($stone))
  ColdestStone(SELF): min(Temperature($stone) where Stone($stone))
  NeedsAStone(SELF): >
    (WinterNear(SELF) or SummerNear(SELF) and (Summer(SELF) or World(RemainingDaysInSeason) <= 3))
    and sum(FuelLeft($stone) where Stone($stone)) <= 25

  Felt(SELF): World(Temperature) - 0.3 * Default(Moisture(SELF), 0)
  # Either kind of fire can overdo it, as a cold one does in the rain. For a minute he then wants the other kind.
  Numb(SELF): Time(SELF) - Numbed(SELF) < 60
  Scorched(SELF): Time(SELF) - Singed(SELF) < 60
  TooClose($fire): IsFireplace($fire) and InSight($fire) and FuelLeft($fire) > 0 and Distance($fire) < 7

  # A pack of hounds will keep him from a fire for a minute or more.
  Leeway(SELF): If(World(HoundsBaying), 25, 13)

  Frost(SELF): World(Temperature) < -2
  Chilled(SELF): >
    Temperature(SELF) < If(World(HoundsBaying) and Felt(SELF) < 2, 21, 4)
    or Frost(SELF) and WarmestStone(SELF) < World(Temperature) + Leeway(SELF)
  Warmed(SELF): >
    Temperature(SELF) >= If(Winter(SELF) and LightLeft(SELF) > 100, 35, 22)
    and not (World(Temperature) < 10 and WarmestStone(SELF) < World(Temperature) / 2 + 40)

  Heatwave(SELF): Felt(SELF) > 68
  WayToColdFire(SELF): If(CanBuild(coldfire), 0, Default(min(Distance($pit) where Pit($pit) and IsCold($pit)), 0))
  # With no stone a cold fire buys him half a minute, so he saves his last nitre for when shade is not enough.
  Flushed(SELF): >
    Heatwave(SELF) and not Numb(SELF)
    and (ColdestStone(SELF) > World(Temperature) - Leeway(SELF) - WayToColdFire(SELF) / 40
         or Temperature(SELF) > If(Carried(nitre) >= 10 or Hungry(SELF), 61, 68))
  Cooled(SELF): Temperature(SELF) < 48 and not ColdestStone(SELF) > World(Temperature) / 2 - 2

  Shade($tree): >
    IsShelter($tree) and not IsBurning($tree) and not IsSmouldering($tree) and not Risky($tree)
    and not (IsFireplace($fire) and not IsCold($fire) and FuelLeft($fire) > 0 and Distance($tree, $fire) < 10)

deciders:
  warm_up:
    rules:
      - {name: notice the cold, when: Temperature(SELF) < 4, remember: {Numbed(SELF): Time(SELF), Singed(SELF): "-"}}
      - name: get away from a cold fire
        when: Numb(SELF) and Temperature(SELF) < 10 and IsCold($fire) and TooClose($fire)
        do: Flee
        target: $fire
        backoff: 0
        priority: 1
      - {name: by a fire, use: thaw}

  thaw:
    tree: {name: sit by a fire until warm, when: Chilled(SELF), until: Warmed(SELF), timeout: 50, use: fireside}

  cool_down:
    rules:
      - {name: notice the heat, when: Temperature(SELF) > 68, remember: {Singed(SELF): Time(SELF), Numbed(SELF): "-"}}
      - {name: notice sultry air, when: Sultry(SELF), remember: {Sweated(SELF): Time(SELF)}}
      - {name: notice a heatwave, when: Heatwave(SELF), remember: {Baked(SELF): Time(SELF)}}
      - name: get away from a hot fire
        when: Scorched(SELF) and Temperature(SELF) > 66 and TooClose($fire) and not IsCold($fire)
        do: Flee
        target: $fire
        backoff: 0
        priority: 2
      - {name: by a cold fire, use: chill, priority: 1}
      # Shade alone keeps him under 70 on all but the hottest noons.
      - name: in the shade
        when:
          - Heatwave(SELF) or Time(SELF) - Baked(SELF) < 15 or IsSheltered(SELF) and Felt(SELF) > 62
          - Temperature(SELF) > 61 and DaysOfFood(SELF) > 0
        use: shelter

  chill:
    tree: {name: sit by a cold fire until cool, when: Flushed(SELF), until: Cooled(SELF), timeout: 60, use: fireside}

  shelter:
    rules:
      - {name: see to his kit, when: IsSheltered(SELF), use: keep_kit, priority: 2}
      - {name: stay under it, when: IsSheltered(SELF), do: Wait, data: {why: he needs the shade}, priority: 1}
      - {name: find a tree, when: IsShelter($place), use: go_to_shade, with: [$place], least: Distance($place)}

  # The check is here so that it is made for the nearest trees, and not for all the hundreds that he remembers.
  go_to_shade:
    rules:
      - {name: get under it, when: InSight($place) and Shade($place), do: GoTo(1.2), target: $place}
      - {name: walk there, when: not InSight($place) and Shade($place), use: approach, with: [$place]}
