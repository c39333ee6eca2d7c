format: 1
description: Companions for Don't Starve Together, who survive the year and listen.

# What the mod in clients/dst sends. See docs/dst-reference.md.
game:
  beliefs: [
    World(*),
    InSight(*), InInventory(*), IsEquipped(*), CanBuild(*), Knows(*), Fallen(*), InCaves(*),

    Health(*), MaxHealth(SELF), Hunger(SELF), MaxHunger(SELF), Sanity(SELF), MaxSanity(SELF), Temperature(*),
    Moisture(SELF), Insulation(*), IsFreezing(SELF), IsOverheating(SELF), InLight(SELF), IsBusy(SELF), Ground(SELF),
    FreeSlots(*), Holding(SELF), NeedsLight(SELF), IsSheltered(SELF),

    Entity(*), Quantity(*), PosX(*), PosZ(*), Gives(*), Grows(*), BareOnDay(*), SeenAt(*), InMarsh(*), IsUnreachable(*),
    IsCollectable(*), IsPickable(*), IsHarvestable(*), IsChoppable(*), IsMineable(*), IsDiggable(*), IsHammerable(*),
    IsCooker(*), IsCookable(*), IsEdible(*), IsEquippable(*), IsFuel(*), IsFueled(*), IsGrower(*), IsStewer(*),
    IsContainer(*), IsMachine(*), IsHome(*), IsThorny(*), IsOwned(*), IsShelter(*),
    IsRack(*), Dried(*), IsCooking(*), IsCold(*), IsSmouldering(*),
    IsFireplace(*), IsBurning(*), IsBurnt(*), IsSprung(*), HasCatch(*), IsSpoiled(*), FuelLeft(*), Flames(*),

    HungerValue(*), HealthValue(*), SanityValue(*), DaysLeft(*), FuelValue(*), UsesLeft(*), StackRoom(*), Protection(*),
    IsInBag(*),

    IsPlayer(*), IsCompanion(*), IsGhost(*), Name(*), IsHostile(*), IsAsleep(*), Attacking(*), Damage(*), Speed(*),
    Shoots(*), IsGiant(*), IsStarving(*),
  ]
