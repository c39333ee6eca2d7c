-- Long walks. The game's pathfinder gives up on them and heads straight into the sea, so the way is found here, tile
-- by tile, and handed to it in short legs.
local body = require("wits/actions/body")
local heap = require("wits/actions/heap")

local route = {}

local TILE = 4
local LEG = 10             -- tiles
local MARSH_COST = 5       -- what lurks there cannot be seen
local SHUNNED_COST = 15
local TILES_A_FRAME = 3000 -- so that a long search does not stall the server
local STEPS = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } }

local function key(x, z) return x * 100000 + z end

-- By body and tile, the time until which it keeps off the tile if it can. The inner part of each circle is worse than
-- its rim, so that one who is inside already does not cut across the middle.
local rims, cores = setmetatable({}, { __mode = "k" }), setmetatable({}, { __mode = "k" })

local function is_marked(marks, inst, x, z) return (marks[inst] and marks[inst][key(x, z)] or 0) > GetTime() end

function route.is_shunned(inst, x, z) return is_marked(rims, inst, x, z) end

local function mark(marks, inst, thing, radius, until_time)
    local tiles, span = marks[inst] or {}, math.ceil(math.min(radius, 100) / TILE) * TILE
    local x, _, z = TheWorld.Map:GetTileCenterPoint(thing.Transform:GetWorldPosition())
    for dx = -span, span, TILE do
        for dz = -span, span, TILE do
            local tile = key(x + dx, z + dz)
            if dx * dx + dz * dz <= radius * radius then tiles[tile] = math.max(tiles[tile] or 0, until_time) end
        end
    end
    marks[inst] = tiles
end

-- A creature moves on, and a fire goes out, but a lair stays.
function route.keep_off(inst, thing, radius)
    local passes = thing.components.locomotor or thing:HasTag("fire")
    local until_time = passes and GetTime() + TUNING.TOTAL_DAY_TIME or math.huge
    mark(rims, inst, thing, radius, until_time)
    mark(cores, inst, thing, radius * 0.6, until_time)
end

-- Shun(radius), with a target.
function route.shun(inst, order)
    local radius = tonumber(order.args[1])
    if not (radius and order.target) then return false end
    route.keep_off(inst, order.target, radius)
    return true
end

local function cost_of(inst, x, z)
    if is_marked(rims, inst, x, z) then return is_marked(cores, inst, x, z) and 4 * SHUNNED_COST or SHUNNED_COST end
    return TheWorld.Map:GetTileAtPoint(x, 0, z) == WORLD_TILES.MARSH and MARSH_COST or 1
end

local function cost_at_point(inst, x, z)
    local tile_x, _, tile_z = TheWorld.Map:GetTileCenterPoint(x, 0, z)
    return cost_of(inst, tile_x, tile_z)
end

function route.is_bad_ground(inst, x, z) return cost_at_point(inst, x, z) > 1 end

local function add_neighbours(inst, open, costs, tile, estimate)
    for _, step in ipairs(STEPS) do
        local x, z = tile.x + step[1] * TILE, tile.z + step[2] * TILE
        if not costs[key(x, z)] and TheWorld.Map:IsAboveGroundAtPoint(x, 0, z) then
            local cost = tile.cost + TILE * cost_of(inst, x, z)
            costs[key(x, z)] = cost
            heap.push(open, { x = x, z = z, cost = cost, from = tile }, cost + estimate(x, z))
        end
    end
end

-- The centres of the tiles from the body to a tile that `is_goal`, or nil if there is no way.
-- `estimate(x, z)` steers the search: the lower, the sooner a tile is tried.
function route.find(inst, is_goal, estimate)
    local x, _, z = TheWorld.Map:GetTileCenterPoint(inst.Transform:GetWorldPosition())
    local open, costs, tile, tried = {}, { [key(x, z)] = 0 }, { x = x, z = z, cost = 0 }, 0
    while tile and not is_goal(tile.x, tile.z) do
        add_neighbours(inst, open, costs, tile, estimate)
        tile, tried = heap.pop(open), tried + 1
        if tried % TILES_A_FRAME == 0 then coroutine.yield() end
    end
    local backward = {}
    while tile do
        table.insert(backward, tile)
        tile = tile.from
    end
    return backward[1] and table.reverse(backward)
end

-- Whether the straight way is over land, and no worse than the ground at its two ends.
local function is_clear(inst, point)
    local x, _, z = inst.Transform:GetWorldPosition()
    local function cost_at(share) return cost_at_point(inst, Lerp(x, point.x, share), Lerp(z, point.z, share)) end
    local worst, samples = math.max(cost_at(0), cost_at(1)), math.ceil(math.sqrt(distsq(x, z, point.x, point.z)) / TILE / 2)
    for sample = 1, samples - 1 do
        if cost_at(sample / samples) > worst then return false end
    end
    return TheWorld.Pathfinder:IsClear(x, 0, z, point.x, 0, point.z)
end

-- Walks until it is within `distance` of the last tile.
function route.follow(inst, tiles, distance)
    local reached = 1
    while reached < #tiles do
        local ahead = math.min(reached + LEG, #tiles)
        while ahead > reached + 1 and not is_clear(inst, tiles[ahead]) do ahead = ahead - 1 end
        local point = Vector3(tiles[ahead].x, 0, tiles[ahead].z)
        if not body.walk(inst, point, ahead == #tiles and distance or 2.5) then return false end
        reached = ahead
    end
    return true
end

-- The estimate is too high on purpose: it finds a good way quickly, and prefers a straight one.
function route.walk_to(inst, point, distance)
    local function away(x, z) return math.sqrt(distsq(x, z, point.x, point.z)) end
    if inst:GetDistanceSqToPoint(point) > (LEG * TILE / 2) ^ 2 or not is_clear(inst, point) then
        local tiles = route.find(inst, function(x, z) return away(x, z) < TILE end, function(x, z) return 2 * away(x, z) end)
        if not (tiles and route.follow(inst, tiles, TILE)) then return false end
    end
    return body.walk(inst, point, distance)
end

return route
