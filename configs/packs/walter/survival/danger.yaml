# Fight or flee, by the odds.
define:
  Threat($foe): >
    IsHostile($foe) and InSight($foe) and not Harmless($foe) and not Plods($foe)
    and (Attacking($foe) = SELF or Distance($foe) < 7 and not IsAsleep($foe))
  # A tentacle cannot hit someone who keeps running. An eyeplant can.
  Harmless($foe): Speed($foe) = 0 and (Distance($foe) > 7 or Travelling(SELF) and not Entity($foe) = eyeplant)
  Travelling(SELF): BusyWith(Explore) or BusyWith(GoTo)

  Weapon($item): InInventory($item) and Damage($item) > 0 and not Entity($item) = torch
  BestDamage(SELF): Default(max(Damage($item) where Weapon($item)), 10)
  Armed(SELF): IsEquipped($held) and Damage($held) = BestDamage(SELF)
  Armour(SELF): Default(max(Protection($item) where InInventory($item)), 0)
  Unworn($suit): InInventory($suit) and Protection($suit) > 0 and not (IsEquipped($worn) and Protection($worn) > 0)
  # The health that a fight would cost, if he takes one blow for every five that he deals.
  Toll(SELF): sum(Damage($foe) * Health($foe) where Threat($foe)) / BestDamage(SELF) / 5 * (1 - Armour(SELF))
  # What guards a lair gets help, and gives up a chase. In a marsh, whoever stands still meets a tentacle.
  Trespassing(SELF): IsHome($lair) and Entity($lair) = $kind and Berth($kind) + 5 > Distance($lair)
  BadPlaceToStop(SELF): Ground(SELF) = marsh or Trespassing(SELF) or Menaced(SELF)
  # Giants and hunters. He runs at the sight of one, and on until it is further off than he can see. But he walks round a
  # treeguard, which would otherwise drive him before it all day.
  Dreaded($foe): (IsGiant($foe) or Shoots($foe)) and not IsAsleep($foe)
  Plods($foe): IsGiant($foe) and Speed($foe) <= 2 and not Entity($foe) = spiderqueen
  Wariness($foe): If(Plods($foe), If(Doing(Behaviour) = Flee, 20, 10), 30)
  Looms($foe): Dreaded($foe) and InSight($foe) and Distance($foe) < Wariness($foe)
  Hunted(SELF): Looms($foe) or Doing(Behaviour) = Flee and Time(SELF) - Spooked(SELF) < 3
  Blaze($it): IsBurning($it) and InSight($it) and not IsFireplace($it)
  # A fire does not go out because he has walked a few steps from it.
  Ablaze($it): IsBurning($it) and not IsFireplace($it) and (InSight($it) or Time(SELF) - SawFlames(SELF) < 60)
  # What he saw a day ago has moved on.
  Lurks($foe): IsHostile($foe) and not SeenAt($foe) + 1 < Today(SELF)
  Menaced($place): >
    Ablaze($blaze) and Distance($place, $blaze) < 9 or Speed($foe) = 0 and Lurks($foe) and Distance($place, $foe) < 10
    or Dreaded($foe) and Lurks($foe) and Distance($place, $foe) < If(Plods($foe), 22, 35)
  # A giant that is after him stops only when it is so far off that the world sleeps.
  Stalked($place): IsGiant($foe) and Attacking($foe) = SELF and Lurks($foe) and Distance($place, $foe) < 85
  Beset(SELF): IsHostile($foe) and InSight($foe) and not IsAsleep($foe) and not Relentless($foe) and Distance($foe) < 15
  # The last hound of a wave comes a good while after the baying, and a foe that backs off comes again.
  Braced(SELF): Time(SELF) - Bayed(SELF) < 40 or Time(SELF) - Fought(SELF) < 6
  # What he has just run from may be only a few steps behind.
  Shaken(SELF): Time(SELF) - Fled(SELF) < 10
  # Once he has turned to run, it takes better odds to turn him back.
  Nerve(SELF): If(Shaken(SELF), 0.6, 1)
  # A blow at one brings the rest, and then he reels from one blow into the next.
  Outnumbered(SELF): count($foe where IsHostile($foe) and InSight($foe) and Speed($foe) > 0) > 3 * Nerve(SELF)
  # Armour would cost him his backpack, so for what he can outrun he does not change, and takes on only a trifle.
  Affordable(SELF): Toll(SELF) < Nerve(SELF) * Health(SELF) * If(Wearing(backpack), (1 - Armour(SELF)) / 10, 1 / 4)
  Relentless($foe): Speed($foe) > 8 or Entity($foe) = terrorbeak or Entity($foe) = crawlinghorror
  # A hound breaks off to bark, and comes again.
  AfterHim($foe): Attacking($foe) = SELF or Relentless($foe) and Braced(SELF)
  # He chooses his ground before he takes on what he cannot shake off, and keeps it. A bee would bring the hive.
  WorthFighting($foe): >
    AfterHim($foe) and Speed($foe) > 0 and not Entity($foe) = bee and not Hunted(SELF)
    and (Relentless($foe) and (Time(SELF) - Fought(SELF) < 3 or not BadPlaceToStop(SELF))
         or Affordable(SELF) and not Outnumbered(SELF) and not BadPlaceToStop(SELF))

  # He has had to run on the way there. Twice running would be once too often.
  Daunted($errand): ScaredOff($errand) + If($errand = wilds or IsFireplace($errand), 0.1, 0.5) > Today(SELF)
  # Where he does not go for anything.
  Risky($thing): >
    InMarsh($thing) or Daunted($thing) or Stalked($thing)
    or Lurks($foe) and Distance($thing, $foe) < 14 or Menaced($thing)
    or CrossWith($who) and InSight($who) and Distance($thing, $who) < 14
    or IsHome($lair) and Entity($lair) = $kind and Berth($kind) > Distance($thing, $lair)

deciders:
  meet_danger:
    rules:
      - {name: listen for hounds, when: World(HoundsBaying), remember: {Bayed(SELF): Time(SELF)}}
      - {name: keep his guard up, when: Threat($foe) and WorthFighting($foe), remember: {Fought(SELF): Time(SELF)}}
      - {name: note a giant, when: Looms($foe) and not Plods($foe), remember: {Spooked(SELF): Time(SELF)}}
      - {name: note a fire, when: Blaze($blaze), remember: {SawFlames(SELF): Time(SELF)}}
      - {name: note that he runs, when: Doing(Behaviour) = Flee, remember: {Fled(SELF): Time(SELF)}}
      - name: get away from flames
        when:
          # A fight steps round them by itself.
          - Blaze($blaze) and not (Doing(Behaviour) = Fight and Distance($blaze) > 1.5)
          - Distance($blaze) < If(Doing(Behaviour) = Flee or Temperature(SELF) > 60, 9, 4)
        use: run
        priority: 4
      - name: put on armour
        when: Threat($foe) and Relentless($foe) and Damage($foe) > 10 and WorthFighting($foe) and Unworn($suit)
        do: Equip($suit)
        least: Default(UsesLeft($suit), 0)
        priority: 3.5
        backoff: 1
      # A wet one slips from his hand.
      - name: snatch up his spear
        when:
          - Threat($foe) and WorthFighting($foe) and Carried(spear) = 0
          - Entity($spear) = spear and InSight($spear) and IsPickable($spear) and Distance($spear) < 12
        do: PickUp
        target: $spear
        priority: 3.2
        backoff: 2
      - name: take up a weapon
        when:
          - Threat($foe) and WorthFighting($foe) and Holding(SELF) != torch
          - Weapon($weapon) and Damage($weapon) = BestDamage(SELF) and not Armed(SELF)
        do: Equip($weapon)
        priority: 3
        backoff: 1
      - name: stand and fight
        when: Threat($foe) and WorthFighting($foe) and Distance($foe) < If(Doing(Behaviour) = Fight, 16, 10)
        do: Fight
        target: $foe
        priority: 2 - Health($foe) / 1000 - If(Distance($foe) > 5, 0.5, 0) + If(Opponent(SELF) = $foe, 0.55, 0)
        backoff: 2
        remember: {Opponent(SELF): $foe}
      - name: run
        when: Hunted(SELF) or Threat($foe) and not WorthFighting($foe) and Distance($foe) < 16
        use: run
        priority: 1
      - name: run until it is safe
        when:
          - Doing(Behaviour) = Flee and IsHostile($foe) and InSight($foe)
          - Speed($foe) > 0 and Distance($foe) < 16 and not WorthFighting($foe)
        do: Flee
        backoff: 0
      - name: give a lair a wide berth
        when:
          - InSight($lair) and Entity($lair) = $kind and Berth($kind) = $berth and ($kind != beefalo or IsHostile($lair))
          - not Shunned($lair) + 1 > Today(SELF)
        do: Shun($berth)
        target: $lair
        priority: If(Dreaded($lair) and Distance($lair) > 15, 1.2, -1)
        remember: {Shunned($lair): Today(SELF)}
      - name: make something to wear for the hounds
        when: World(HoundsBaying) and Armour(SELF) = 0 and CanBuild(armorgrass)
        do: Build(armorgrass)

  run:
    rules:
      - name: and give up the errand
        when: $errand = Default(Errand(SELF), none)
        do: Flee
        backoff: 0
        remember: {ScaredOff($errand): Today(SELF)}

  brace:
    rules:
      - name: put on armour
        when: Time(SELF) - Bayed(SELF) < 40 and Unworn($suit)
        do: Equip($suit)
        least: Default(UsesLeft($suit), 0)
        priority: 2
      - name: take up a weapon
        when: not Dark(SELF) and Weapon($weapon) and Damage($weapon) = BestDamage(SELF) and not Armed(SELF)
        do: Equip($weapon)
        priority: 1
      - {name: stand ready, do: Wait, backoff: 0, data: {why: a fight is coming}}
