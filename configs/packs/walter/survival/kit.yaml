# What he carries and wears. There are fifteen pockets, and eight more in a backpack.
define:
  Worth($kind): >
    Max(If(Goal($kind) > 0 or $kind = pickaxe and Quarrying(SELF), 85, 0),
        Default(Precious($kind), Min(Default(Feeds($kind), 0) * Max(Carried($kind), 5), 88)))
  Packed($item): InInventory($item) and not IsEquipped($item)
  LeastWorth(SELF): min(Worth($kind) where Packed($item) and Entity($item) = $kind)
  Trifle($item): Packed($item) and Entity($item) = $kind and Worth($kind) = LeastWorth(SELF)
  # One pocket stays free, for what he picks up next. He does not take back what he has just had to drop.
  Fits($kind): >
    FreeSlots(SELF) > 1 or InInventory($item) and Entity($item) = $kind and StackRoom($item) > 0
    or Carried($kind) = 0 and Worth($kind) > LeastWorth(SELF) and not Time(SELF) - Discarded($kind) < 240

  # He may have to drop his backpack, and fight on far from it.
  Essential($kind): Precious($kind) >= 90
  AtHand($kind): InInventory($item) and Entity($item) = $kind and not IsInBag($item)

  WearingOut($kind): InInventory($tool) and Entity($tool) = $kind and UsesLeft($tool) <= 25
  Wearing($kind): IsEquipped($item) and Entity($item) = $kind
  # Armour and the backpack go in one place, so he drops the pack for a fight.
  Satchel($bag): Entity($bag) = backpack and IsPickable($bag) and not IsOwned($bag) and not Wearing(backpack)
  WantsParasol(SELF): World(IsRaining) and not Winter(SELF)
  HandsFree(SELF): >
    not Dark(SELF) and not Doing(Behaviour) = Chop and not Doing(Behaviour) = Mine and not Doing(Behaviour) = Fight
  # Earmuffs keep him warm and a garland keeps him sane, but he has only one head.
  Hat(SELF): >
    If(Winter(SELF) and Carried(earmuffshat) > 0 and (Sanity(SELF) > 150 or Carried(flowerhat) = 0),
       earmuffshat, flowerhat)
  WantsEarmuffs(SELF): >
    World(RemainingDaysInSeason) > 2 and Winter(SELF) and Carried(earmuffshat) = 0 and DaysOfFood(SELF) > 4

deciders:
  keep_kit:
    rules:
      - name: kill a caught rabbit
        when: Carried(rabbit) > 0 and MayKill(SELF) and not WantsEarmuffs(SELF)
        do: Murder(rabbit)
        post: {note: Killed(rabbit), add: 1, at: success}
        priority: 4
        remember: {Why(SELF): food}
      - name: sew earmuffs
        when: WantsEarmuffs(SELF) and CanBuild(earmuffshat)
        do: Build(earmuffshat)
        priority: 4
        remember: {Why(SELF): winter}
      - name: throw out what has rotted
        when: Carried(spoiled_food) > 0
        do: Drop(spoiled_food)
        priority: 3
        remember: {Why(SELF): room}
      - name: make room
        when: FreeSlots(SELF) < 1 and Trifle($item)
        use: part_with
        with: [$item]
        least: Quantity($item)
        priority: 2.9
        remember: {Why(SELF): room}
      - name: keep in his pockets what he cannot do without
        when:
          - IsInBag($item) and InInventory($item) and Entity($item) = $kind and Essential($kind) and not AtHand($kind)
          - Packed($other) and not IsInBag($other) and Entity($other) = $lesser and not Essential($lesser)
        do: Swap($item, $other)
        priority: 2.5
        remember: {Why(SELF): gear}
      - name: have a torch ready
        when: CanBuild(torch) and (Carried(torch) = 0 or Carried(torch) = 1 and World(HoundsBaying) and FreeSlots(SELF) > 1)
        do: Build(torch)
        priority: 2
        remember: {Why(SELF): light}
      - name: have an axe
        when:
          - CanBuild(axe) and Carried(torch) > 0
          - (Carried(axe) = 0 or Carried(axe) = 1 and WearingOut(axe) and FreeSlots(SELF) > 1)
        do: Build(axe)
        priority: 1
        remember: {Why(SELF): wood}
      - name: have a pickaxe
        when: Quarrying(SELF) and Carried(pickaxe) = 0 and Carried(axe) > 0 and Spare(twigs) >= 2 and CanBuild(pickaxe)
        do: Build(pickaxe)
        remember: {Why(SELF): camp}
      - name: make a parasol
        when: WantsParasol(SELF) and Carried(grass_umbrella) = 0 and CanBuild(grass_umbrella) and Spare(twigs) >= 4
        do: Build(grass_umbrella)
        priority: 0.5
        remember: {Why(SELF): rain}
      - name: put up the parasol
        when: WantsParasol(SELF) and Carried(grass_umbrella) > 0 and Holding(SELF) != grass_umbrella and HandsFree(SELF)
        do: Equip(grass_umbrella)
        cooldown: 20
        remember: {Why(SELF): rain}
      - name: weave a garland
        when: Carried(flowerhat) = 0 and CanBuild(flowerhat)
        do: Build(flowerhat)
        remember: {Why(SELF): sanity}
      - name: put on a hat
        when: Hat(SELF) = $hat and Carried($hat) > 0 and not Wearing($hat)
        do: Equip($hat)
        remember: {Why(SELF): clothes}
      - name: put on armour
        when: not Wearing(backpack) and Unworn($suit)
        do: Equip($suit)
        remember: {Why(SELF): clothes}

  shoulder_pack:
    rules:
      - name: pick the backpack up again
        when:
          - Satchel($bag) and InSight($bag) and InLight(SELF)
          - not Braced(SELF) and not Risky($bag) and not Threat($foe)
        do: PickUp
        target: $bag
        backoff: 10

  part_with:
    rules:
      - {name: eat it, when: Wholesome($item) and RoomFor($item), do: Eat($item), priority: 1}
      - {name: drop it, when: Entity($item) = $kind, do: Drop($item), remember: {Discarded($kind): Time(SELF)}}
