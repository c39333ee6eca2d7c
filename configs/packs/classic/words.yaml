# The words that Walter's rules are written in.
define:
  # What he has
  Sees($thing, $kind): InSight($thing) and Entity($thing) = $kind
  InBag($item, $kind): InInventory($item) and Entity($item) = $kind
  InUse($item, $kind): IsEquipped($item) and Entity($item) = $kind
  Carried($kind): sum(Quantity($item) where InInventory($item) and Entity($item) = $kind)
  Has($kind): InBag(*, $kind) or InUse(*, $kind)
  Larder(SELF): sum(Quantity($item) * Fills($kind) where InInventory($item) and Entity($item) = $kind)
  CanMake(torch): Carried(cutgrass) >= 2 and Carried(twigs) >= 2
  CanMake(axe): Carried(twigs) >= 3 and Carried(flint) >= 1        # two twigs are kept for a torch
  CanMake(campfire): Carried(cutgrass) >= 3 and Carried(log) >= 2

  # How badly he wants more of something, from 0 to 1
  Lack($kind): 1 - Carried($kind) / Enough($kind)
  FoodLack(SELF): 1 - (Larder(SELF) + Hunger(SELF) - 100) / Enough(food)
  LogsWanted(SELF): If(ColdIsNear(SELF), 20, 2)

  # The time of day and of year
  SegmentsToNight(SELF): World(PhaseLenght, day) + World(PhaseLenght, dusk) - World(CurrentSegment)
  NightIsNear(SELF): World(Phase) = night or SegmentsToNight(SELF) <= 1
  IsDark(SELF): World(Phase) = night and not (World(MoonPhase) = full and InLight(SELF))
  ColdIsNear(SELF): World(Season) = winter or (World(Season) = autumn and World(RemainingDaysInSeason) <= 4)

  # Fire and wood
  IsFire($fire): InSight($fire) and IsFueled($fire) and IsCooker($fire)
  ByFire(SELF): IsFire($fire) and Distance($fire) < 4
  CanFell($tree): >-
    not NightIsNear(SELF) and InSight($tree) and IsChoppable($tree) and Entity($tree) = $sort and IsTimber($sort)
    and not JustTried($tree)

  # The mod does not say whether an action worked, so he leaves what he has just tried alone for 40 perceptions (30 s).
  JustTried($thing): Tick(SELF) - Tried($thing) < 40
  # If a gobbler or a player gets to his bush or tree first, the mod stays busy and tries again for ever.
  WorkIsGone(SELF): >-
    Work(SELF) = $thing and Tried($thing) = LastOrder(SELF)
    and not (IsCollectable($thing) or IsChoppable($thing))

  # He counts his visits to each square of 24 by 24 units, and heads for the least visited.
  Column($thing): Floor(PosX($thing) / 24)
  Row($thing): Floor(PosZ($thing) / 24)
  VisitsTo($thing): Default(Visits(Column($thing), Row($thing)), 0)
  # His trail is a point that drags behind him. Walking away from it keeps him from doubling back.
  Onward($thing): Default(Distance(trail, $thing), Distance($thing))
