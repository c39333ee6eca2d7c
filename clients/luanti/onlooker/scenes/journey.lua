-- On generated land, a player walks until they are 200 nodes from where they set out, and then back to trees if there
-- are none. They never wait. Then they put down a chest and ask for wood.
-- The player's way is found here, and not by the mod.
local stage, set = ...
local SPEED, DISTANCE = 4, 200

local function def_at(pos) return minetest.registered_nodes[minetest.get_node(pos).name] end
local function level(pos) return vector.new(pos.x, 0, pos.z) end

-- The cell above the dry ground, under any trees.
local function surface(x, z, near_y)
    for y = near_y + 20, near_y - 20, -1 do
        local def = def_at(vector.new(x, y, z))
        if def.liquidtype ~= "none" then return nil end
        if def.walkable and not def.groups.leaves then
            local cell = vector.new(x, y + 1, z)
            local is_free = not def.groups.tree and not def_at(cell).walkable
                and not def_at(vector.offset(cell, 0, 1, 0)).walkable
            return is_free and cell or nil
        end
    end
end

local function generate_round(pos)
    stage.generate(vector.subtract(pos, vector.new(40, 24, 40)), vector.add(pos, vector.new(40, 24, 40)))
end

local function has_trees(pos)
    return #minetest.find_nodes_in_area(vector.subtract(pos, 16), vector.add(pos, 16), "group:tree") >= 40
end

local function is_free(pos)
    local def = def_at(pos)
    return def.name ~= "ignore" and def.damage_per_second == 0 and (not def.walkable or def.name == "default:snow")
end

-- Where a player gets to by one step: they jump up one node, drop three, and swim on top of water.
local function step_from(cell, side)
    local ahead = vector.add(cell, side)
    for dy = is_free(vector.offset(cell, 0, 2, 0)) and 1 or 0, -3, -1 do
        local to = vector.offset(ahead, 0, dy, 0)
        local fits = is_free(to) and is_free(vector.offset(to, 0, 1, 0))
        if fits and (def_at(to).liquidtype ~= "none" or not is_free(vector.offset(to, 0, -1, 0))) then return to end
        if not fits and dy < 1 then return nil end
    end
end

local visits = {}
local function square(pos) return minetest.hash_node_position(vector.floor(level(pos) / 12)) end

-- The nearest cells that one can get to, and for each the one before it.
local function flood(from, most)
    local cells, came_from = { from }, { [minetest.hash_node_position(from)] = from }
    for i, cell in ipairs(cells) do
        for side = 0, i < most and 3 or -1 do
            local to = step_from(cell, minetest.facedir_to_dir(side))
            if to and not came_from[minetest.hash_node_position(to)] then
                came_from[minetest.hash_node_position(to)], cells[#cells + 1] = cell, to
            end
        end
    end
    return cells, came_from
end

local function is_open(cell) return #flood(cell, 300) >= 300 end

-- One seed does not always give the very same map: a place that is open in one run may be shut in the next.
local function first_land()
    for i = 0, 400 do
        local x, z = math.floor(60 * math.sqrt(i) * math.cos(i * 2.4)), math.floor(60 * math.sqrt(i) * math.sin(i * 2.4))
        local y = minetest.get_spawn_level(x, z)
        local biome = y and y > 5 and minetest.get_biome_name(minetest.get_biome_data(vector.new(x, y, z)).biome):lower()
        if biome and (biome:find("forest") or biome:find("taiga")) then
            generate_round(vector.new(x, y, z))
            local cell = surface(x, z, y)
            if cell and is_open(cell) then return cell end
        end
    end
end

-- To dry land where worth_of(cell) is high, but not where the player has been, nor into a pit.
local function next_leg(from, worth_of)
    local worth, cells, came_from = {}, flood(from, 1500)
    table.remove(cells, 1)
    for i, cell in ipairs(cells) do
        local wet = def_at(cell).liquidtype == "none" and 0 or 40
        worth[cell] = worth_of(cell) - 15 * (visits[square(cell)] or 0) - wet + i / 1000
    end
    table.sort(cells, function(one, other) return worth[one] > worth[other] end)
    for _, cell in ipairs(cells) do
        if is_open(cell) then
            visits[square(cell)] = (visits[square(cell)] or 0) + 1
            local way = { cell }
            while way[1] ~= from do table.insert(way, 1, came_from[minetest.hash_node_position(way[1])]) end
            return way
        end
    end
    error("the player is stuck at " .. minetest.pos_to_string(from))
end

local start = first_land()
stage.activate(start, start)
stage.frame = 0.5
local player = stage.join("ann", vector.offset(start, 0, -0.5, 0))
assert(player:set_down("wits:companion", start))
local companion = stage.wait(function() return stage.npcs().Rowan end):get_luaentity().npc
player:hears("I am Rowan")
player:orders("follow me", "<Rowan>")

local seen = { walked = 0, climbed = 0, farthest_behind = 0, fastest = 0, in_walls = 0 }
local before = companion.pos
function stage.watch()
    local pos = companion.pos
    local def = def_at(vector.round(pos))
    seen.fastest = math.max(seen.fastest, vector.distance(level(pos), level(before)) / math.max(stage.frame, 0.5))
    if def.walkable and def.drawtype ~= "nodebox" then seen.in_walls = seen.in_walls + 1 end
    before = pos
end

local at, last_wood = start, start
local function walk_on(worth_of)
    assert(seen.walked < 2000, "the player gets nowhere")
    local way = next_leg(at, worth_of)
    for i = 2, #way do
        seen.walked, seen.climbed = seen.walked + 1, seen.climbed + math.abs(way[i].y - at.y)
        at, player.pos = way[i], vector.offset(way[i], 0, -0.5, 0)
        if seen.walked % (SPEED * stage.frame) == 0 then stage.pass(stage.frame) end
        seen.farthest_behind = math.max(seen.farthest_behind, vector.distance(companion.pos, at))
    end
    generate_round(at)
    last_wood = has_trees(at) and surface(at.x, at.z, at.y) == at and at or last_wood
end
local function from_the_start(cell) return vector.distance(level(cell), level(start)) end
while from_the_start(at) < DISTANCE do walk_on(from_the_start) end
seen.distance, visits = from_the_start(at), {}
while last_wood ~= at do walk_on(function(cell) return -vector.distance(cell, last_wood) end) end
seen.has_followed = stage.wait(function() return vector.distance(companion.pos, at) <= 5 end, 30) or false

local chest
for i = 0, 24 do
    local cell = not chest and i ~= 12 and surface(at.x + i % 5 - 2, at.z + math.floor(i / 5) - 2, at.y)
    if cell and math.abs(cell.y - at.y) <= 1 and vector.distance(cell, companion.pos) > 1.5 then
        chest = set.chest_at(cell.x, cell.y, cell.z)
    end
end
chest = chest or set.chest_at(at.x, at.y, at.z)
local asked_at = stage.seconds
stage.frame = 1
player:say("get 10 wood and put it in the chest")
stage.wait(function() return stage.count(chest, "group:tree") > 0 end, 300)
stage.pass(3)
seen.seconds, seen.in_chest, seen.chat = stage.seconds - asked_at, stage.count(chest, "group:tree"), player.chat
seen.ends_at = minetest.pos_to_string(at)
return seen
