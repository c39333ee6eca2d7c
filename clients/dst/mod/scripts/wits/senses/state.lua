-- The clock and the weather, and the companion's own body.
local light = require("wits/senses/light")
local round = require("wits/senses/round")

local state = {}

-- Since the world began.
function state.days() return round(TheWorld.state.cycles + TheWorld.state.time, 0.125) end

function state.of_world()
    local world, clock, hounds = TheWorld.state, TheWorld.net.components.clock, TheWorld.components.hounded
    return {
        Day = world.cycles + 1, Phase = world.phase, MoonPhase = world.moonphase,
        CurrentSegment = math.floor(world.time * 16),
        UntilNight = round(clock:GetTimeUntilPhase("night"), 5), UntilDay = round(clock:GetTimeUntilPhase("day"), 5),
        Season = world.season, RemainingDaysInSeason = world.remainingdaysinseason,
        Temperature = round(world.temperature, 2), IsRaining = world.israining, IsSnowing = world.issnowing,
        HoundsBaying = hounds ~= nil and hounds:GetWarning() == true,
    }
end

function state.ground_at(x, z) return (INVERTED_WORLD_TILES[TheWorld.Map:GetTileAtPoint(x, 0, z)] or "none"):lower() end

local function free_slots(inventory)
    local bag = inventory:GetOverflowContainer()
    local free = inventory:GetNumSlots() - inventory:NumItems() + (bag and bag:GetNumSlots() - bag:NumItems() or 0)
    return free - (inventory:GetActiveItem() and 1 or 0)
end

function state.of_body(inst)
    local parts, x, _, z = inst.components, inst.Transform:GetWorldPosition()
    local in_hand = parts.inventory:GetEquippedItem(EQUIPSLOTS.HANDS)
    local needs_light, in_light = light.judge(inst)
    return {
        PosX = round(x), PosZ = round(z), Ground = state.ground_at(x, z),
        Health = math.ceil(parts.health.currenthealth), MaxHealth = round(parts.health:GetMaxWithPenalty()),
        Hunger = round(parts.hunger.current), MaxHunger = parts.hunger.max,
        Sanity = round(parts.sanity.current), MaxSanity = parts.sanity.max,
        Temperature = round(parts.temperature:GetCurrent()), Moisture = round(parts.moisture:GetMoisture(), 5),
        Insulation = round((parts.temperature:GetInsulation())),
        IsFreezing = inst:IsFreezing(), IsOverheating = inst:IsOverheating(),
        NeedsLight = needs_light, InLight = in_light, IsSheltered = parts.sheltered.sheltered,
        IsBusy = inst.sg:HasStateTag("busy"), FreeSlots = free_slots(parts.inventory),
        Holding = in_hand and in_hand.prefab or "nothing",
    }
end

return state
