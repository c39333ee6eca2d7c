-- Explore: a walk to the nearest edge of the map that this body has uncovered.
local route = require("wits/actions/route")
local sight = require("wits/senses/sight")
local state = require("wits/senses/state")

local explore = {}

local CELL = 16

local maps = setmetatable({}, { __mode = "k" }) -- body -> the set of cells that it has seen

local function key(column, row) return column * 10000 + row end
local function nearest_cell(x, z) return math.floor(x / CELL + 0.5), math.floor(z / CELL + 0.5) end

-- Uncovers the map round the body. It is called on every perception.
function explore.look_around(inst)
    local x, _, z = inst.Transform:GetWorldPosition()
    local seen, column, row = maps[inst] or {}, nearest_cell(x, z)
    maps[inst] = seen
    for c = column - 1, column + 1 do
        for r = row - 1, row + 1 do
            if distsq(x, z, c * CELL, r * CELL) < (sight.RANGE - 4) ^ 2 then seen[key(c, r)] = true end
        end
    end
end

-- The way to the middle of an unseen cell. Of those that are about as near, the one most straight ahead wins.
local function find_frontier(inst, shunned)
    local seen, heading = maps[inst], inst.Transform:GetRotation()
    local function is_unseen(x, z)
        local column, row = nearest_cell(x, z)
        return not seen[key(column, row)] and distsq(x, z, column * CELL, row * CELL) <= 8
            and state.ground_at(x, z) ~= shunned and not route.is_shunned(inst, x, z)
    end
    local function turn(x, z) return math.abs(anglediff(heading, inst:GetAngleToPoint(x, 0, z))) / 90 * CELL end
    return route.find(inst, is_unseen, turn)
end

-- Explore, or Explore(ground) to leave that ground out. When all has been seen, it starts afresh.
function explore.run(inst, order)
    explore.look_around(inst)
    local tiles = find_frontier(inst, order.args[1])
    if not tiles then
        maps[inst] = nil
        explore.look_around(inst)
        tiles = find_frontier(inst)
    end
    if not tiles then return false end
    -- Crossed off already, so that a place that he is chased away from is tried only once.
    maps[inst][key(nearest_cell(tiles[#tiles].x, tiles[#tiles].z))] = true
    return route.follow(inst, tiles, CELL / 2)
end

return explore
