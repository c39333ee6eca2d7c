-- Doors, gates and trapdoors, which each game makes in its own way.
local doors = {}

local UPPER_HALF, CLEARANCE = "doors:hidden", 1.6
local opened = {} -- by one of ours, under the hash of their position
local jammed = {} -- likewise, the names of those that would not open

local function of_minetest_game()
    local api = rawget(_G, "doors")
    return api and api.get and api.registered_trapdoors and api
end

-- "door", "hatch", or nil for all that cannot be opened by hand.
function doors.kind(name, def)
    local api = of_minetest_game()
    if name == UPPER_HALF then return "door" end
    if not def.on_rightclick then return nil end
    if def.groups.trapdoor or api and api.registered_trapdoors[name] then return "hatch" end
    return (def.groups.door or def.groups.fence_gate or def._gate) and "door" or nil
end

-- A door with a lock lets in its owner's companions and villagers. One that would not open is a wall until it changes.
function doors.admits(pos, has_lock, player_name)
    local name = jammed[minetest.hash_node_position(pos)]
    if name and name == minetest.get_node(pos).name then return false end
    return not has_lock or minetest.get_meta(pos):get_string("owner") == player_name
end

function doors.is_open(pos)
    local name, api = minetest.get_node(pos).name, of_minetest_game()
    if name == UPPER_HALF then return doors.is_open(vector.offset(pos, 0, -1, 0)) end
    local def, door = minetest.registered_nodes[name], api and api.get(pos)
    if door then return door:state() end
    if not def or not def.walkable then return true end
    if def._gate then return name:find("_open$") ~= nil end
    return def.groups.trapdoor == 2 or minetest.get_meta(pos):get_int("is_open") == 1
end

local function toggle(pos)
    local node, api = minetest.get_node(pos), of_minetest_game()
    local def, door = minetest.registered_nodes[node.name], api and api.get(pos)
    if door then return door:toggle() end
    -- Another mod's door may insist on a real player. It then stays shut.
    if def and def.on_rightclick and doors.kind(node.name, def) then
        pcall(def.on_rightclick, pos, node, nil, ItemStack())
    end
end

-- Returns whether it is open. Where a mod keeps its door's state in a way of its own, any change of the node counts.
function doors.open(pos)
    if doors.is_open(pos) then return true end
    local key, before = minetest.hash_node_position(pos), minetest.get_node(pos)
    toggle(pos)
    local after = minetest.get_node(pos)
    local has_opened = after.name ~= before.name or after.param2 ~= before.param2 or doors.is_open(pos)
    opened[key], jammed[key] = has_opened and pos or nil, not has_opened and before.name or nil
    return has_opened
end

-- Shuts those that were opened here, once nobody is in them. near(pos, range) gives the NPCs that may be.
function doors.close_behind(near)
    for key, pos in pairs(opened) do
        local in_use = false
        for _, npc in ipairs(near(pos, CLEARANCE)) do in_use = in_use or vector.distance(npc.pos, pos) < CLEARANCE end
        if not in_use then
            opened[key] = nil
            if doors.is_open(pos) then toggle(pos) end
        end
    end
end

return doors
