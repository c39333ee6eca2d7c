format: 1
description: Companions for Don't Starve Together, who survive the winter and listen.

# What the mod in clients/dst sends. See docs/dst-reference.md.
game:
  beliefs: [
    World(*),
    InSight(*), InInventory(*), IsEquipped(*), CanBuild(*), Knows(*),

    Health(*), MaxHealth(SELF), Hunger(SELF), MaxHunger(SELF), Sanity(SELF), MaxSanity(SELF), Temperature(SELF),
    Moisture(SELF), Insulation(*), IsFreezing(SELF), IsOverheating(SELF), InLight(SELF), IsBusy(SELF), Ground(SELF),
    FreeSlots(SELF), Holding(SELF),

    Entity(*), Quantity(*), PosX(*), PosZ(*), Gives(*), Grows(*), BareOnDay(*), SeenAt(*), InMarsh(*), IsUnreachable(*),
    IsCollectable(*), IsPickable(*), IsHarvestable(*), IsChoppable(*), IsMineable(*), IsDiggable(*), IsHammerable(*),
    IsCooker(*), IsCookable(*), IsEdible(*), IsEquippable(*), IsFuel(*), IsFueled(*), IsGrower(*), IsStewer(*),
    IsContainer(*), IsMachine(*), IsHome(*), IsThorny(*),
    IsFireplace(*), IsBurning(*), IsBurnt(*), IsSprung(*), HasCatch(*), IsSpoiled(*), FuelLeft(*), Flames(*),

    HungerValue(*), HealthValue(*), SanityValue(*), DaysLeft(*), FuelValue(*), UsesLeft(*), StackRoom(*), Protection(*),

    IsPlayer(*), IsCompanion(*), IsGhost(*), Name(*), IsHostile(*), IsAsleep(*), Attacking(*), Damage(*), Speed(*),
    Shoots(*),
  ]
