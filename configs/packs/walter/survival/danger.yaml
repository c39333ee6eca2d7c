# Fight or flee, by the odds.
define:
  Threat($foe): >
    IsHostile($foe) and InSight($foe) and not Harmless($foe)
    and (Attacking($foe) = SELF or Distance($foe) < 7 and not IsAsleep($foe))
  # What is rooted to the spot cannot hit someone who keeps running.
  Harmless($foe): Speed($foe) = 0 and (Distance($foe) > 7 or Travelling(SELF))
  Travelling(SELF): Doing(Behaviour) = $action and (HasLiteral(Explore, $action) or HasLiteral(GoTo, $action))

  Weapon($item): InInventory($item) and Damage($item) > 0 and not Entity($item) = torch
  BestDamage(SELF): Default(max(Damage($item) where Weapon($item)), 10)
  Armour(SELF): Default(max(Protection($item) where IsEquipped($item)), 0)
  # The health that a fight would cost, if he takes one blow for every five that he deals.
  Toll(SELF): sum(Damage($foe) * Health($foe) where Threat($foe)) / BestDamage(SELF) / 5 * (1 - Armour(SELF))
  # What guards a lair gets help, and gives up a chase. In a marsh, whoever stands still meets a tentacle.
  Trespassing(SELF): IsHome($lair) and Entity($lair) = $kind and Berth($kind) + 5 > Distance($lair)
  BadPlaceToStop(SELF): Ground(SELF) = marsh or Trespassing(SELF)
  # What shoots keeps its distance, and follows from further off than he can see.
  UnderFire(SELF): >
    Shoots($archer) and Attacking($archer) = SELF
    and (InSight($archer) or Doing(Behaviour) = Flee and Distance($archer) < 40)
  # A blow at one brings the rest, and then he reels from one blow into the next.
  Outnumbered(SELF): count($foe where IsHostile($foe) and InSight($foe) and Speed($foe) > 0) > 3
  WorthFighting($foe): >
    Attacking($foe) = SELF and Speed($foe) > 0
    and (Speed($foe) > 8 or Toll(SELF) < Health(SELF) / 4 and not Outnumbered(SELF))
    and not UnderFire(SELF) and not BadPlaceToStop(SELF)

  # Where he does not go for anything.
  Risky($thing): >
    InMarsh($thing) or ScaredOff($thing) + 1 > Today(SELF)
    or IsHostile($foe) and Distance($thing, $foe) < 14
    or CrossWith($who) and InSight($who) and Distance($thing, $who) < 14
    or IsHome($lair) and Entity($lair) = $kind and Berth($kind) > Distance($thing, $lair)

deciders:
  meet_danger:
    rules:
      - name: get away from flames
        when: IsBurning($blaze) and InSight($blaze) and not IsFireplace($blaze) and Distance($blaze) < 3
        do: Flee
        target: $blaze
        priority: 4
        timeout: 2
        backoff: 0
      - name: take up a weapon
        when:
          - Threat($foe) and WorthFighting($foe) and Holding(SELF) != torch
          - Weapon($weapon) and Damage($weapon) = BestDamage(SELF)
          - not (IsEquipped($held) and Damage($held) = BestDamage(SELF))
        do: Equip($weapon)
        priority: 3
        backoff: 1
      - name: stand and fight
        when: Threat($foe) and WorthFighting($foe) and Distance($foe) < 10
        do: Fight
        target: $foe
        priority: 2 - Health($foe) / 1000 - If(Distance($foe) > 5, 0.5, 0)
        backoff: 2
      - name: run
        when:
          - UnderFire(SELF) or Threat($foe) and not WorthFighting($foe) and Distance($foe) < 16
          - $errand = Default(Errand(SELF), none)
        do: Flee
        priority: 1
        backoff: 0
        remember: {ScaredOff($errand): Today(SELF)}
      - name: run until it is safe
        when:
          - Doing(Behaviour) = Flee and IsHostile($foe) and InSight($foe)
          - Speed($foe) > 0 and Distance($foe) < 16 and not WorthFighting($foe)
        do: Flee
        backoff: 0
      - name: give a lair a wide berth
        when:
          - InSight($lair) and Entity($lair) = $kind and Berth($kind) = $berth
          - not Shunned($lair) + 1 > Today(SELF)
        do: Shun($berth)
        target: $lair
        priority: -1
        remember: {Shunned($lair): Today(SELF)}
      - name: dress for the hounds
        when: World(HoundsBaying) and Armour(SELF) = 0 and Carried(armorgrass) = 0 and CanBuild(armorgrass)
        do: Build(armorgrass)
