-- Adds the actions that are done at a place: working, eating, sitting and sleeping.
local import = ...
local actions, items, nodes = import("core/actions"), import("core/items"), import("core/nodes")
local people, places, walking = import("core/people"), import("villager/places"), import("core/walking")

local BREAD = "farming:bread mcl_farming:bread group:food"
local TOOLS = {
    hammer = "default:pick_steel group:pickaxe", peel = "default:shovel_wood group:shovel", scales = BREAD,
    saw = "default:axe_steel group:axe", tankard = "vessels:drinking_glass mcl_potions:glass_bottle",
    ladle = "default:shovel_steel group:shovel", sack = "farming:flour mcl_farming:wheat_item",
    hoe = "farming:hoe_steel group:hoe", crook = "group:stick", churn = "vessels:steel_bottle mcl_buckets:bucket_empty",
    shuttle = "farming:string mcl_mobitems:string", book = "default:book group:book",
    trowel = "default:shovel_stone group:shovel", lantern = "default:torch group:torch",
    shears = "default:sword_steel group:shears", bellows = "default:coal_lump group:coal",
}

-- The nearest of a place's spots, of those that the fewest others have taken.
local function best_spot(villager, place)
    local best, least
    for _, spot in ipairs(place.spots) do
        local cost = vector.distance(villager.pos, spot.pos)
        for _, other in ipairs(people.npcs) do
            if other.spot == spot then cost = cost + 1000 end
        end
        if not best or cost < least then best, least = spot, cost end
    end
    return best
end

-- A player cannot be asked to make way, so a villager stops short of a spot that one stands on.
local function is_taken_by_a_player(villager)
    local left = people.distance(villager.pos, villager.spot.pos)
    for _, player in ipairs(left < 2.5 and left > 0.5 and people.players or {}) do
        if people.distance(player.pos, villager.spot.pos) < 1.2 then return true end
    end
    return false
end

-- Returns "succeeded" once the villager is at the place.
local function reach(place, villager, task, dtime)
    if villager.place ~= place.id then villager.place, villager.spot = place.id, best_spot(villager, place) end
    if task.arrived then return "succeeded" end
    local is_own = place.told.StationOf or place.told.Kind == "bed"
    if is_taken_by_a_player(villager) then
        villager.animation, task.arrived = "stand", not is_own
        return task.arrived and "succeeded" or nil
    end
    local status = walking.advance(villager, { pos = villager.spot.pos, is_own = is_own }, dtime)
    task.arrived = status == "succeeded"
    if task.arrived then villager.yaw = villager.spot.yaw or villager.yaw end
    return status
end

local walk_anywhere, idle = actions.WalkTo, actions.Idle

function actions.WalkTo(villager, task, dtime)
    local place = places.by_id[task.decision.target]
    if place then return reach(place, villager, task, dtime) end
    return walk_anywhere(villager, task, dtime)
end

local function is_taken(seat, villager)
    for _, other in ipairs(people.npcs) do
        if other.perch == seat and other ~= villager then return true end
    end
    return false
end

-- An action that is done at its place, if it has one.
local function stay(show)
    return function(villager, task, dtime)
        local place = places.by_id[task.decision.target]
        local status = not place and "succeeded" or reach(place, villager, task, dtime)
        if status ~= "succeeded" then return status end
        local spot = villager.spot
        if spot and spot.seat and not villager.perch and not is_taken(spot, villager) then villager.perch = spot end
        villager.animation = villager.perch and "sit" or "stand"
        if show then show(villager, task.decision) end
        return idle(villager, task, dtime)
    end
end

for _, name in ipairs({ "Idle", "Sit", "Admire", "Mingle" }) do actions[name] = stay() end

actions.Eat = stay(function(villager) villager.item = items.find(BREAD) end)

actions.Work = stay(function(villager, decision)
    local tool = decision.args[1]
    villager.item = items.find(TOOLS[tool] or "")
    villager.animation = (tool == "lantern" or tool == "book" or tool == "crook") and "stand" or "mine"
end)

-- With its bed gone, a villager sleeps on the floor.
actions.Sleep = stay(function(villager)
    local bed = villager.place == villager.home and villager.bed
    local is_there = bed and minetest.get_item_group(nodes.name_at(bed.foot.x, bed.foot.y, bed.foot.z), "bed") > 0
    villager.animation, villager.yaw, villager.perch = "lay", bed and bed.yaw or villager.yaw, is_there and bed or nil
end)
