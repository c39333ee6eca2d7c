-- Tells what grew or was generated from what a player built. Logs and stone that are placed while the mod runs are marked.
-- In older buildings they are known by their shape and their neighbours. In doubt, a thing is left standing.
local import = ...
local items, nodes = import("core/items"), import("core/nodes")

local MARK = "wits_placed"
local MOST_LOGS = 48 -- in one tree
local SIDES = { { 0, 1, 0 }, { 1, 0, 0 }, { -1, 0, 0 }, { 0, 0, 1 }, { 0, 0, -1 } }

local wild = {}

local function group_at(pos, group) return minetest.get_item_group(nodes.name_at(pos.x, pos.y, pos.z), group) end

local function is_bedrock(name)
    local aliases = minetest.registered_aliases
    for _, biome in pairs(minetest.registered_biomes) do
        if biome.node_stone == name then return true end
    end
    return name == aliases.mapgen_stone or name == aliases.mapgen_desert_stone
end

-- What the land is made of, if it gives stone. Groups cannot tell: many mods leave their bricks marked as ground.
function wild.is_rock(name, def)
    local drop = type(def.drop) == "string" and ItemStack(def.drop):get_name() or name
    return is_bedrock(name) and items.word(drop) == "stone"
end

minetest.register_on_placenode(function(pos, node)
    local def = minetest.registered_nodes[node.name]
    local looks_wild = def and (def.groups.tree or def.groups.stone and def.is_ground_content or is_bedrock(node.name))
    if not looks_wild then return end
    minetest.get_meta(pos):set_int(MARK, 1)
    minetest.get_meta(pos):mark_as_private(MARK)
end)

function wild.was_placed(pos) return minetest.get_meta(pos):get_int(MARK) == 1 end

local function has_built_near(pos, radius)
    local low, high = vector.subtract(pos, radius), vector.add(pos, radius)
    for x = low.x, high.x do
        for y = low.y, high.y do
            for z = low.z, high.z do
                if not nodes.read(x, y, z).wild then return true end
            end
        end
    end
    for _, marked in ipairs(minetest.find_nodes_with_meta(low, high)) do
        if wild.was_placed(marked) then return true end
    end
    return false
end

-- The logs that touch each other from `base` on, or nil if there are more than a tree has.
local function logs_from(base)
    local name = nodes.name_at(base.x, base.y, base.z)
    local logs, seen = { base }, { [minetest.hash_node_position(base)] = true }
    for _, log in ipairs(logs) do
        for _, pos in ipairs(minetest.find_nodes_in_area(vector.subtract(log, 1), vector.add(log, 1), name)) do
            local key = minetest.hash_node_position(pos)
            if not seen[key] then seen[key], logs[#logs + 1] = true, pos end
        end
        if #logs > MOST_LOGS then return nil end
    end
    table.sort(logs, function(one, other) return one.y > other.y end)
    return logs
end

-- Minetest Game marks the leaves that a player has placed in param2, and VoxeLibre in their metadata.
local function has_crown(top)
    local count = 0
    for _, pos in ipairs(minetest.find_nodes_in_area(vector.subtract(top, 1), vector.add(top, 1), "group:leaves")) do
        local node = minetest.get_node(pos)
        local is_placed = node.param2 == 1 and minetest.registered_nodes[node.name].paramtype2 == "none"
        if not is_placed and minetest.get_meta(pos):get_int("player_leaves") == 0 then count = count + 1 end
    end
    return count >= 4
end

-- The logs of the tree that stands at `base`, from the top down, or nil if it may not be a tree. A tree has leaves round
-- its top, is at most three wide near the ground, and has nothing built beside it.
function wild.tree_at(base)
    local logs = logs_from(base)
    if not logs or not has_crown(logs[1]) then return nil end
    local low, high = vector.copy(base), vector.copy(base)
    for _, log in ipairs(logs) do
        local is_low = log.y <= base.y + 1
        if is_low then low, high = vector.sort(vector.sort(low, log), (select(2, vector.sort(high, log)))) end
        if has_built_near(log, is_low and 2 or 1) then return nil end
    end
    return high.x - low.x <= 2 and high.z - low.z <= 2 and logs or nil
end

function wild.is_on_soil(pos)
    local below = vector.offset(pos, 0, -1, 0)
    return group_at(below, "soil") > 0 or group_at(below, "dirt") > 0 or group_at(below, "snowy") > 0
end

local function is_native_rock(x, y, z)
    local def = minetest.registered_nodes[nodes.name_at(x, y, z)]
    return def and def.is_ground_content and (def.groups.cracky or def.groups.pickaxey)
end

-- Rock all round the node that lies two behind the face.
local function is_thick_behind(pos, side)
    local x, y, z = pos.x - 2 * side[1], pos.y - 2 * side[2], pos.z - 2 * side[3]
    for _, other in ipairs(SIDES) do
        if not is_native_rock(x + other[1], y + other[2], z + other[3]) then return false end
    end
    return is_native_rock(x, y, z) and is_native_rock(x, y - 1, z)
end

-- Whether this is the face of a mass of rock, thicker than any wall or floor, that lets nothing in when it is dug.
function wild.is_rock_face(pos)
    local is_face = false
    for _, side in ipairs(SIDES) do
        local x, y, z = pos.x + side[1], pos.y + side[2], pos.z + side[3]
        local def = minetest.registered_nodes[nodes.name_at(x, y, z)]
        if not def or def.liquidtype ~= "none" or side[2] == 1 and def.walkable and def.groups.falling_node then
            return false
        end
        is_face = is_face or nodes.read(x, y, z).passable and is_thick_behind(pos, side)
    end
    return is_face and not has_built_near(pos, 2)
end

return wild
