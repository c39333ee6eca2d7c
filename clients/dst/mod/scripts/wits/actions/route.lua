-- Long walks. The game's pathfinder gives up on them and heads straight into the sea, so the way is found here, tile
-- by tile, and handed to it in short legs.
local body = require("wits/actions/body")
local heap = require("wits/actions/heap")

local route = {}

local TILE = 4
local LEG = 10             -- tiles
local MARSH_COST = 5       -- what lurks there cannot be seen
local TILES_A_FRAME = 3000 -- so that a long search does not stall the server
local STEPS = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } }

local function key(x, z) return x * 100000 + z end

local function add_neighbours(open, costs, tile, estimate)
    local map = TheWorld.Map
    for _, step in ipairs(STEPS) do
        local x, z = tile.x + step[1] * TILE, tile.z + step[2] * TILE
        if not costs[key(x, z)] and map:IsAboveGroundAtPoint(x, 0, z) then
            local cost = tile.cost + TILE * (map:GetTileAtPoint(x, 0, z) == WORLD_TILES.MARSH and MARSH_COST or 1)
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
        add_neighbours(open, costs, tile, estimate)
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

local function is_clear(inst, point)
    local x, _, z = inst.Transform:GetWorldPosition()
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
