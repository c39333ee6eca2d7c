-- What a companion knows of the world, of itself, and of what it sees and carries. See docs/dst-reference.md.
local creatures = require("wits/senses/creatures")
local explore = require("wits/actions/explore")
local recipes = require("wits/senses/recipes")
local sight = require("wits/senses/sight")
local state = require("wits/senses/state")
local things = require("wits/senses/things")

local senses = { world = state.of_world }

local function describe(entity, inst, ids)
    local fields = things.in_world(entity, inst, ids)
    creatures.describe(fields, entity, ids)
    return fields
end

local function in_sight(inst, ids)
    local list = {}
    for i, entity in ipairs(sight.visible(inst)) do list[i] = describe(entity, inst, ids) end
    return list
end

-- The game announces a death to all, and shows the ghost on the map.
local function ghosts(inst, ids)
    local list = {}
    for _, player in ipairs(AllPlayers) do
        if ids.is_human(player) and player:HasTag("playerghost") then table.insert(list, describe(player, inst, ids)) end
    end
    return list
end

local function carried(inst, ids)
    local all, equipped = {}, {}
    inst.components.inventory:ForEachItem(function(item)
        local fields = things.held(item, inst, ids)
        table.insert(all, fields)
        if item.components.equippable and item.components.equippable:IsEquipped() then table.insert(equipped, fields) end
    end)
    return all, equipped
end

function senses.perceive(inst, ids)
    explore.look_around(inst)
    local groups = { InSight = in_sight(inst, ids), CanBuild = recipes.affordable(inst), Knows = recipes.learned(inst) }
    groups.Fallen = ghosts(inst, ids)
    groups.InInventory, groups.IsEquipped = carried(inst, ids)
    return { self = state.of_body(inst), groups = groups, range = sight.certain_range(inst) }
end

return senses
