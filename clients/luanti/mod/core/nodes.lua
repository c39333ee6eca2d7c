-- What a node is to one who walks or looks, from its definition alone, so that it holds in any game.
local import = ...
local doors = import("core/doors")

local floor, abs = math.floor, math.abs

local TOO_HIGH = { "fence", "wall", "pane", "door", "fence_gate", "cactus" }
local WILD = {
    "tree", "leaves", "leafdecay", "liquid", "snowy", "snow_cover", "slippery", "flora", "flower", "mushroom", "cocoa",
    "vines", "dirt",
}
local KEPT_FOR = 20 -- seconds

local nodes = {}

function nodes.has_group(def, groups)
    for _, group in ipairs(groups) do
        if (def.groups[group] or 0) ~= 0 then return true end
    end
    return false
end

-- From -0.5 to 0.5 for all that fits in its cell.
local function top_of(def)
    local box = def.collision_box or def.drawtype == "nodebox" and def.node_box
    if not box or box.type ~= "fixed" or not box.fixed then return 0.5 end
    local top = -0.5
    for _, part in ipairs(type(box.fixed[1]) == "table" and box.fixed or { box.fixed }) do
        top = math.max(top, part[2] or top, part[5] or top)
    end
    return top
end

local function is_wild(name, def)
    if def.groups.torch or def.groups.field or (def.groups.soil or 0) > 1 then return false end
    return name == "air" or def.is_ground_content or nodes.has_group(def, WILD) or def.climbable and name:find("vine") ~= nil
end

-- passable  a body fits in it        floor   one can stand on it      holds  one can climb in it
-- water     one swims in it          door    "door" or "hatch"        lock   only its owner may open it
-- airy      it is passable, and neither water nor a door
-- solid     it stops a hand          opaque  it stops the eye         wild   the map generator could have put it there
local function describe(name)
    local def = minetest.registered_nodes[name]
    if not def or name == "ignore" then return { solid = true, opaque = true, unknown = true, wild = name == "ignore" } end
    local door, top, hurts = doors.kind(name, def), top_of(def), def.damage_per_second > 0
    local solid = def.walkable and not def.climbable and not door and top > -0.25
    return {
        passable = not solid and not hurts, solid = solid, opaque = solid and not def.sunlight_propagates,
        floor = solid and not hurts and top <= 0.5 and not nodes.has_group(def, TOO_HIGH), top = top,
        holds = def.climbable or door == "hatch", water = def.liquidtype ~= "none" and not hurts,
        airy = not def.walkable and not hurts and not door and def.liquidtype == "none",
        door = door, lock = door and def.protected, wild = is_wild(name, def), stair = def.groups.stair or def.groups.slab,
        road = name:find("gravel") or name:find("cobble") or name:find("path"),
    }
end

nodes.traits = setmetatable({}, {
    __index = function(described, name)
        described[name] = describe(name)
        return described[name]
    end,
})

local traits, probe, known, tried, age = nodes.traits, { x = 0, y = 0, z = 0 }, {}, {}, 0

-- Loads the map if it must, since people go on living when no player is near.
function nodes.name_at(x, y, z)
    probe.x, probe.y, probe.z = x, y, z
    local name = minetest.get_node(probe).name
    if name ~= "ignore" then return name end
    local block = (floor(x / 16) * 4096 + floor(y / 16)) * 4096 + floor(z / 16)
    if tried[block] then return name end
    minetest.load_area(probe)
    name = minetest.get_node(probe).name
    tried[block] = name == "ignore"
    return name
end

-- To ask the engine takes many times as long as to look in a table, so what was read is kept for some seconds.
local function key_of(x, y, z) return (x * 65536 + y) * 65536 + z end

function nodes.read(x, y, z)
    local node = traits[nodes.name_at(x, y, z)]
    known[key_of(x, y, z)] = not node.unknown and node or nil
    return node
end

-- As `read`, but perhaps from a little earlier. Read afresh before anything is done that depends on it.
local function at(x, y, z) return known[key_of(x, y, z)] or nodes.read(x, y, z) end
nodes.at = at

local legs, head = { x = 0, y = 0, z = 0 }, { x = 0, y = 0, z = 0 }

-- Whether this node and the one above it are air just now. It takes far less than to read both.
function nodes.is_headroom(x, y, z)
    legs.x, legs.y, legs.z, head.x, head.y, head.z = x, y, z, x, y + 1, z
    if not minetest.line_of_sight(legs, head) then return false end
    known[key_of(x, y, z)], known[key_of(x, y + 1, z)] = traits.air, traits.air
    return true
end

-- For a search or a mod for protection, which take the map that is not loaded for empty. A player always has this much.
function nodes.load_round(pos) minetest.load_area(vector.subtract(pos, 16), vector.add(pos, 16)) end

function nodes.forget() known, tried, age = {}, {}, 0 end

function nodes.changed(pos) known[key_of(pos.x, pos.y, pos.z)] = nil end
minetest.register_on_placenode(nodes.changed)
minetest.register_on_dignode(nodes.changed)

function nodes.update(dtime)
    age = age + dtime
    if age >= KEPT_FOR then nodes.forget() end
end

-- Along one axis of a line: the first cell, the step, the share of the line at which it is left, and that of each cell.
local function axis(from, to)
    local cell, length = floor(from + 0.5), to - from
    if cell == floor(to + 0.5) then return cell, 0, math.huge, 0 end
    local step = length > 0 and 1 or -1
    return cell, step, (cell + step / 2 - from) / length, 1 / abs(length)
end

-- Whether no shut door, and no node with that trait, lies between the cells of two points, each raised by `lift`.
function nodes.is_clear(from, to, trait, lift)
    local from_y, to_y = from.y + (lift or 0), to.y + (lift or 0)
    local x, step_x, next_x, each_x = axis(from.x, to.x)
    local y, step_y, next_y, each_y = axis(from_y, to_y)
    local z, step_z, next_z, each_z = axis(from.z, to.z)
    for _ = 2, abs(floor(to.x + 0.5) - x) + abs(floor(to_y + 0.5) - y) + abs(floor(to.z + 0.5) - z) do
        if next_x <= next_y and next_x <= next_z then
            x, next_x = x + step_x, next_x + each_x
        elseif next_z <= next_y then
            z, next_z = z + step_z, next_z + each_z
        else
            y, next_y = y + step_y, next_y + each_y
        end
        local node = at(x, y, z)
        if node[trait] or node.door and not doors.is_open(vector.new(x, y, z)) then return false end
    end
    return true
end

function nodes.sort_by_distance(positions, centre)
    local distances = {}
    for _, pos in ipairs(positions) do
        distances[pos] = (pos.x - centre.x) ^ 2 + (2 * (pos.y - centre.y)) ^ 2 + (pos.z - centre.z) ^ 2
    end
    table.sort(positions, function(one, other) return distances[one] < distances[other] end)
    return positions
end

-- The names of the nodes for which test(name, def) holds. Call it only once all mods have loaded.
function nodes.names_where(test)
    local names = {}
    for name, def in pairs(minetest.registered_nodes) do
        if test(name, def) then table.insert(names, name) end
    end
    table.sort(names)
    return names
end

return nodes
