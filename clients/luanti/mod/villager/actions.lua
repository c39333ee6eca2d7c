-- What villagers can do on the layer Behaviour, by the name that the pack gives it. Each is called every frame as
-- action(villager, task, dtime), until it returns "succeeded" or "failed". `task.decision` is the decision.
local import = ...
local people, places, walking = import("people"), import("village/places"), import("villager/walking")

local TOOLS = {
    hammer = "default:pick_steel", peel = "default:shovel_wood", scales = "farming:bread", saw = "default:axe_steel",
    tankard = "vessels:drinking_glass", ladle = "default:shovel_steel", sack = "farming:flour", hoe = "farming:hoe_steel",
    crook = "default:stick", churn = "vessels:steel_bottle", shuttle = "farming:string", book = "default:book",
    trowel = "default:shovel_stone", lantern = "default:torch", shears = "default:sword_steel",
    bellows = "default:coal_lump",
}

-- The nearest of a place's spots, of those that the fewest others have taken.
local function best_spot(villager, place)
    local best, least
    for _, spot in ipairs(place.spots) do
        local cost = vector.distance(villager.pos, spot.pos)
        for _, other in ipairs(people.villagers) do
            if other.spot == spot then cost = cost + 1000 end
        end
        if not best or cost < least then best, least = spot, cost end
    end
    return best
end

-- Returns "succeeded" once the villager is at the decision's place, or if it names none.
local function reach_place(villager, task, dtime)
    local place = places.by_id[task.decision.target]
    if not place or task.arrived then return "succeeded" end
    if villager.place ~= place.id then villager.place, villager.spot = place.id, best_spot(villager, place) end
    local status = walking.advance(villager, villager.spot.pos, dtime)
    task.arrived = status == "succeeded"
    if task.arrived then villager.yaw = villager.spot.yaw or villager.yaw end
    return status
end

-- An action that is done at its place, if it has one, and ends after `data.seconds`, if it has those.
local function stay(show)
    return function(villager, task, dtime)
        local status = reach_place(villager, task, dtime)
        if status ~= "succeeded" then return status end
        local decision = task.decision
        villager.perch = villager.spot and villager.spot.seat and villager.spot
        villager.animation = villager.perch and "sit" or "stand"
        local other = decision.target and not villager.spot and people.find(decision.target)
        if other then villager:face(other.pos, tonumber(decision.data.turn)) end
        if show then show(villager, decision) end
        task.seconds = task.seconds + dtime
        return task.seconds >= (tonumber(decision.data.seconds) or math.huge) and "succeeded" or nil
    end
end

local actions = {}

for _, name in ipairs({ "Idle", "Sit", "Admire", "Mingle", "Await", "Converse", "Part" }) do actions[name] = stay() end

actions.Eat = stay(function(villager) villager.item = "farming:bread" end)

actions.Work = stay(function(villager, decision)
    local tool = decision.args[1]
    villager.item = TOOLS[tool]
    villager.animation = (tool == "lantern" or tool == "book" or tool == "crook") and "stand" or "mine"
end)

function actions.WalkTo(villager, task, dtime)
    local decision = task.decision
    if places.by_id[decision.target] then return reach_place(villager, task, dtime) end
    local x, z, other = tonumber(decision.args[1]), tonumber(decision.args[2]), people.find(decision.target)
    task.goal = task.goal or x and z and vector.new(x, villager.pos.y, z) or other and vector.copy(other.pos)
    return not task.goal and "failed" or walking.advance(villager, task.goal, dtime)
end

-- With its bed gone, a villager sleeps on the floor.
actions.Sleep = stay(function(villager)
    local bed = villager.bed
    villager.animation, villager.yaw = "lay", bed.yaw
    local has_bed = villager.place == villager.home and minetest.get_item_group(minetest.get_node(bed.foot).name, "bed") > 0
    villager.perch = has_bed and bed or nil
end)

return actions
