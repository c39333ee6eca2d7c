-- The creatures of other mods: seeing them, and the action Attack, which is only ever done to a hostile one.
local import = ...
local nodes, people, walking = import("core/nodes"), import("core/people"), import("core/walking")

local SIGHT, REACH, SPEED = 16, 2.5, 5
local RUN = minetest.sha1(tostring(minetest.get_us_time() + os.time())):sub(1, 6) -- so that no id is used twice

local mobs = {}
local ids, count = setmetatable({}, { __mode = "k" }), 0

-- VoxeLibre's mobs and those of Mobs Redo have a `type`.
local KINDS = { monster = true, animal = true, npc = true }

local function is_alive(entity) return entity.object:get_pos() and (tonumber(entity.health) or 1) > 0 end

local function is_hostile(entity)
    return entity.type == "monster" and not entity.tamed and entity.spawn_class ~= "passive"
end

local function middle_of(entity) return vector.offset(entity.object:get_pos(), 0, 0.5, 0) end

-- Adds those in sight to the list. The companion keeps them in `mobs`, by their ids.
function mobs.observe(companion, in_sight)
    for id, entity in pairs(companion.mobs) do
        if not is_alive(entity) then
            companion.mobs[id] = nil
            companion.mind:gone(id)
        end
    end
    for _, object in ipairs(minetest.get_objects_inside_radius(companion.pos, SIGHT)) do
        local entity = object:get_luaentity()
        if entity and KINDS[entity.type or ""] and is_alive(entity)
            and nodes.is_clear(people.eyes(companion), middle_of(entity), "opaque") then
            if not ids[entity] then count, ids[entity] = count + 1, ("mob-%s-%d"):format(RUN, count + 1) end
            companion.mobs[ids[entity]] = entity
            local fields = {
                id = ids[entity], Entity = entity.name:match("[^:]*$"):gsub("_", " "), IsHostile = is_hostile(entity),
            }
            table.insert(in_sight, companion:locate(fields, middle_of(entity)))
        end
    end
end

local function damage(stack) return (stack:get_tool_capabilities().damage_groups or {}).fleshy or 0 end

-- The slot is nil for bare hands.
local function best_weapon(bag)
    local best, slot = ItemStack(), nil
    for i, stack in ipairs(bag:stacks()) do
        if damage(stack) > damage(best) then best, slot = stack, i end
    end
    return best, slot
end

local function strike(companion, entity)
    local weapon, slot = best_weapon(companion.bag)
    local capabilities = weapon:get_tool_capabilities()
    companion.item = slot and weapon:get_name()
    entity.object:punch(companion.puppet.object, capabilities.full_punch_interval, capabilities,
                        vector.direction(companion.pos, middle_of(entity)))
    if slot and (capabilities.punch_attack_uses or 0) > 0 then
        weapon:add_wear(math.ceil(65535 / capabilities.punch_attack_uses))
        companion.bag:set(slot, weapon)
    end
    return math.max(capabilities.full_punch_interval, 0.6)
end

function mobs.Attack(companion, task, dtime)
    local entity = companion.mobs[task.decision.target]
    if not entity or not is_alive(entity) then return "succeeded" end
    if not is_hostile(entity) or not (companion.puppet and companion.puppet.object:get_pos()) then
        return companion:fail("unable")
    end
    local at = middle_of(entity)
    task.seconds = task.seconds - dtime
    if vector.distance(companion.pos, at) > REACH + 0.7 or not nodes.is_clear(people.eyes(companion), at, "solid") then
        local status = walking.advance(companion, { pos = at, reach = REACH - 1 }, dtime, SPEED)
        return status == "failed" and companion:fail("no_way") or nil
    end
    companion.walk, companion.animation = nil, "mine"
    companion:face(at)
    if task.seconds <= 0 then task.seconds = strike(companion, entity) end
end

return mobs
