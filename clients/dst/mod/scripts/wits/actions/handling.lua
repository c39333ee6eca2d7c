-- Doing things to things, by the players' rules: only what the game would offer on a click.
local body = require("wits/actions/body")
local escape = require("wits/actions/escape")

local handling = {}

local SWING_TAGS = { "prechop", "premine", "predig", "prehammer" }
local PLANTING_RANGE = 5
local SPARKS, FIRE_TAGS = 4.2, { "campfire", "fire" }

-- The server itself would let a bare hand fell a tree, since it trusts the user interface to offer no such thing.
local function is_offered(inst, action, target, item, point)
    if action == ACTIONS.DROP then return item ~= nil end
    local offers = {}
    for _, right_click in ipairs({ false, true }) do
        if item and target then
            local is_held = item == inst.components.inventory:GetEquippedItem(EQUIPSLOTS.HANDS)
            item:CollectActions(is_held and "EQUIPPED" or "USEITEM", inst, target, offers, right_click)
        elseif item and point then
            item:CollectActions("POINT", inst, point, offers, right_click)
        elseif item then
            item:CollectActions("INVENTORY", inst, offers, right_click)
        elseif target then
            target:CollectActions("SCENE", inst, offers, right_click)
        end
    end
    return table.contains(offers, action)
end

local function act_fairly(inst, action, target, item, point)
    return body.perform(inst, function()
        if target and not (target:IsValid() and CanEntitySeeTarget(inst, target)) then return nil end
        if item and not item:IsValid() or not is_offered(inst, action, target, item, point) then return nil end
        local buffered = BufferedAction(inst, target, action, item, point)
        buffered.options.wholestack = true
        return buffered
    end)
end

local function is_worn(item) return item.components.equippable ~= nil and item.components.equippable:IsEquipped() end

-- Armour takes the place of a backpack, which falls where he stands, and would catch fire there.
local function step_clear_of_fires(inst, item)
    local slot = item.components.equippable and item.components.equippable.equipslot
    if slot ~= EQUIPSLOTS.BODY or not inst.components.inventory:GetOverflowContainer() then return end
    body.wait(1, function()
        local x, y, z = inst.Transform:GetWorldPosition()
        local fires = TheSim:FindEntities(x, y, z, SPARKS, FIRE_TAGS)
        if fires[1] then escape.dodge(inst, fires) end
        return not fires[1]
    end)
    body.stop(inst)
end

-- Any action of the game: Name, Name(item) or Name(item, x, z), with or without a target.
function handling.plain(inst, order)
    local action, args, target = ACTIONS[order.name], order.args, order.target
    local item = args[1] and body.item(inst, args[1], order.ids, action == ACTIONS.UNEQUIP and is_worn)
    if not action or args[1] and not item then return false end
    local point = tonumber(args[2]) and tonumber(args[3]) and Vector3(tonumber(args[2]), 0, tonumber(args[3])) or nil
    if action == ACTIONS.DROP then target, point = nil, point or (target or inst):GetPosition() end
    if action == ACTIONS.ADDFUEL and item and item:GetIsWet() then action = ACTIONS.ADDWETFUEL end
    if action == ACTIONS.EQUIP and item then step_clear_of_fires(inst, item) end
    return act_fairly(inst, action, target, item, point)
end

local function take_up_tool(inst, action)
    local inventory = inst.components.inventory
    local function fits(item) return item.components.tool ~= nil and item.components.tool:CanDoAction(action) end
    local held = inventory:GetEquippedItem(EQUIPSLOTS.HANDS)
    if held and fits(held) then return held end
    local tool = inventory:FindItem(fits)
    return tool and act_fairly(inst, ACTIONS.EQUIP, nil, tool) and tool
end

-- Chop, Mine, Dig or Hammer, swing after swing until the work is done.
function handling.work(inst, order)
    local action, target = ACTIONS[order.name], order.target
    local function is_undone() return target:IsValid() and target:HasTag(action.id .. "_workable") end
    if not (target and is_undone()) then return false end
    repeat
        local tool = take_up_tool(inst, action)
        if not (tool and act_fairly(inst, action, target, tool)) then return not is_undone() end
        body.wait(2, function() return not inst.sg:HasAnyStateTag(unpack(SWING_TAGS)) end)
    until not is_undone()
    body.wait(0.7) -- for the loot to fall
    return true
end

-- Give(item) or Give(item, count), to a player or to anything else that trades.
function handling.give(inst, order)
    local target, given = order.target, 0
    local action = target and target:HasTag("player") and ACTIONS.GIVETOPLAYER or ACTIONS.GIVE
    while target and given < (tonumber(order.args[2]) or 1) do
        local item = body.item(inst, order.args[1], order.ids)
        if not (item and body.act(inst, action, target, item)) then break end
        given = given + 1
    end
    return given > 0
end

-- Take(kind) takes one stack out of a chest or off a rack, and Take(kind, count) no more than that of it.
function handling.take(inst, order)
    local container = order.target and order.target.components.container
    if not container then return false end
    if not container:IsOpenedBy(inst) and not act_fairly(inst, ACTIONS.RUMMAGE, order.target) then return false end
    local item = container:IsOpenedBy(inst) and container:FindItem(function(it) return it.prefab == order.args[1] end)
    if not item or inst.components.inventory:CanAcceptCount(item, 1) == 0 then return false end
    local stack, most = item.components.stackable, tonumber(order.args[2])
    local is_split = stack and most and stack:StackSize() > most
    item = is_split and stack:Get(math.max(most, 1)) or container:RemoveItem(item, true)
    item.prevcontainer, item.prevslot = nil, nil -- or it would go straight back
    inst.components.inventory:GiveItem(item)
    return true
end

-- Stew(a, b, c, d) puts one of each into a crock pot, as far as there is room, and starts it.
function handling.stew(inst, order)
    local pot = order.target
    local container = pot and pot.components.stewer and pot.components.container
    if not container then return false end
    for _, name in ipairs(order.args) do
        if container:IsFull() then break end
        local item = body.item(inst, name, order.ids)
        if not (item and act_fairly(inst, ACTIONS.STORE, pot, item)) then return false end
    end
    return act_fairly(inst, ACTIONS.COOK, pot)
end

-- Swap(a, b) moves a from the backpack to the pocket that holds b, and b to the backpack, as a player would by dragging.
function handling.swap(inst, order)
    local inventory = inst.components.inventory
    local bag = inventory:GetOverflowContainer()
    local a, b = body.item(inst, order.args[1], order.ids), body.item(inst, order.args[2], order.ids)
    local bag_slot, pocket = a and bag and bag:GetItemSlot(a), b and inventory:GetItemSlot(b)
    if not (bag_slot and pocket and bag:CanTakeItemInSlot(b, bag_slot)) then return false end
    bag:RemoveItemBySlot(bag_slot)
    inventory:RemoveItemBySlot(pocket)
    a.prevcontainer, a.prevslot, b.prevcontainer, b.prevslot = nil, nil, nil, nil -- or they would go straight back
    inventory:GiveItem(a, pocket)
    bag:GiveItem(b, bag_slot)
    return true
end

-- Plant(item) puts a cone or the like into the nearest free ground.
function handling.plant(inst, order)
    local item, centre = body.item(inst, order.args[1], order.ids), inst:GetPosition()
    local seed = item and item.components.deployable
    local function is_free(offset) return seed:CanDeploy(centre + offset, nil, inst) end
    for radius = 1, seed and PLANTING_RANGE or 0 do
        local offset = FindValidPositionByFan(0, radius, 8, is_free)
        if offset then return act_fairly(inst, ACTIONS.DEPLOY, nil, item, centre + offset) end
    end
    return false
end

return handling
