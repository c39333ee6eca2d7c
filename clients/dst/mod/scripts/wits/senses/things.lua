-- What can be told of an item, a plant or a structure by looking at it. A flag that is not true is left out.
local belongings = require("wits/belongings")
local reach = require("wits/actions/reach")
local round = require("wits/senses/round")
local state = require("wits/senses/state")

local things = {}

local COMPONENT_FLAGS = {
    cooker = "IsCooker", cookable = "IsCookable", equippable = "IsEquippable", fueled = "IsFueled", grower = "IsGrower",
    stewer = "IsStewer", container = "IsContainer", prototyper = "IsMachine",
    spawner = "IsHome", childspawner = "IsHome", minionspawner = "IsHome", dryingrack = "IsRack",
}
local TAG_FLAGS = {
    CHOP_workable = "IsChoppable", DIG_workable = "IsDiggable", HAMMER_workable = "IsHammerable",
    MINE_workable = "IsMineable", BURNABLE_fuel = "IsFuel", campfire = "IsFireplace", fire = "IsBurning",
    burnt = "IsBurnt", thorny = "IsThorny", trapsprung = "IsSprung", readyforharvest = "IsHarvestable",
    harvestable = "IsHarvestable", donecooking = "IsHarvestable", dried = "IsHarvestable", blueflame = "IsCold",
    smolder = "IsSmouldering", shelter = "IsShelter",
}

local function describe(entity, inst, ids)
    local parts, fields = entity.components, { id = ids.of(entity), Entity = entity.prefab }
    local engine = entity.entity -- to ask it directly halves the calls, and there are thousands a second
    for name, flag in pairs(COMPONENT_FLAGS) do
        if parts[name] then fields[flag] = true end
    end
    for tag, flag in pairs(TAG_FLAGS) do
        if engine:HasTag(tag) then fields[flag] = true end
    end
    if parts.inventoryitem then fields.Quantity = parts.stackable and parts.stackable:StackSize() or 1 end
    if parts.edible and inst.components.eater:CanEat(entity) then fields.IsEdible = true end
    if parts.perishable and entity:HasTag("spoiled") then fields.IsSpoiled = true end
    if parts.fueled then
        fields.FuelLeft = math.ceil(parts.fueled.currentfuel / math.max(parts.fueled.rate, 1) / 5) * 5
    end
    return fields
end

local function describe_food(fields, item, inst)
    local edible = item.components.edible
    fields.HungerValue, fields.HealthValue = round(edible:GetHunger(inst)), round(edible:GetHealth(inst))
    fields.SanityValue = round(edible:GetSanity(inst))
end

function things.held(item, inst, ids)
    local parts, fields = item.components, describe(item, inst, ids)
    if fields.IsEdible then describe_food(fields, item, inst) end
    if fields.IsFuel then fields.FuelValue = round(parts.fuel.fuelvalue) end
    if parts.inventoryitem.owner ~= inst then fields.IsInBag = true end
    if parts.stackable then fields.StackRoom = parts.stackable:RoomLeft() end
    if parts.perishable and parts.perishable.perishremainingtime then
        fields.DaysLeft = round(parts.perishable.perishremainingtime / TUNING.TOTAL_DAY_TIME, 0.5)
    end
    if parts.finiteuses then fields.UsesLeft = math.ceil(parts.finiteuses:GetUses() / 5) * 5 end
    if parts.weapon and type(parts.weapon.damage) == "number" then fields.Damage = round(parts.weapon.damage) end
    if parts.armor then
        fields.Protection, fields.UsesLeft = round(parts.armor.absorb_percent, 0.05), round(parts.armor.condition, 5)
    end
    if parts.temperature then fields.Temperature = round(parts.temperature:GetCurrent(), 2) end
    if parts.insulator then fields.Insulation = round((parts.insulator:GetInsulation())) end
    return fields
end

-- As for a player, what is in a chest is known only while it is open.
local function describe_contents(fields, container)
    for _, item in pairs(container.slots) do
        local key = "Holds_" .. item.prefab
        fields[key] = (fields[key] or 0) + (item.components.stackable and item.components.stackable:StackSize() or 1)
    end
end

-- What hangs on a rack is there for all to see.
local function describe_rack(fields, container)
    fields.FreeSlots = container:GetNumSlots() - container:NumItems()
    local ready = container:FindItem(function(item) return not item.components.dryable end)
    fields.Dried = ready and ready.prefab
end

local function describe_pot(fields, stewer, container)
    fields.FreeSlots, fields.IsCooking = container:GetNumSlots() - container:NumItems(), stewer:IsCooking() or nil
end

local function can_be_picked_up(entity)
    local item = entity.components.inventoryitem
    return item and item.canbepickedup and not entity:HasTag("fire") and not entity:HasTag("heavy")
end

function things.in_world(entity, inst, ids)
    local parts, fields = entity.components, describe(entity, inst, ids)
    local x, _, z = entity.Transform:GetWorldPosition()
    fields.PosX, fields.PosZ = round(x), round(z)
    if parts.pickable and entity:HasTag("pickable") and not fields.IsBurning then
        fields.IsCollectable, fields.Gives = true, parts.pickable.product
    elseif parts.pickable and parts.pickable.product then
        fields.Grows, fields.BareOnDay = parts.pickable.product, TheWorld.state.cycles + 1
    elseif can_be_picked_up(entity) then
        fields.IsPickable, fields.Gives = true, entity.prefab
    end
    if fields.IsFireplace and parts.fueled then fields.Flames = parts.fueled:GetCurrentSection() end
    if parts.trap then
        fields.SeenAt = state.days()
        fields.HasCatch = parts.trap:HasLoot() or nil
    end
    if parts.container and parts.container:IsOpenedBy(inst) then describe_contents(fields, parts.container) end
    if fields.IsRack and parts.container then describe_rack(fields, parts.container) end
    if parts.stewer and parts.container then describe_pot(fields, parts.stewer, parts.container) end
    if belongings.is_owned(entity) then fields.IsOwned = true end
    if state.ground_at(x, z) == "marsh" then fields.InMarsh = true end
    if reach.is_hopeless(entity) then fields.IsUnreachable = true end
    return fields
end

return things
