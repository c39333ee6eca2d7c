-- Explore: a walk to the nearest edge of the map that this body has uncovered.
local body = require("wits/actions/body")
local sight = require("wits/senses/sight")
local state = require("wits/senses/state")

local explore = {}

local CELL = 16
local SEARCH_LIMIT = 2500 -- cells
local STEPS = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 }, { 1, 1 }, { -1, 1 }, { -1, -1 }, { 1, -1 } }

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

local function is_passable(from, x, z, shunned)
    local map = TheWorld.Map
    return map:IsAboveGroundAtPoint(x, 0, z) and state.ground_at(x, z) ~= shunned
        and (from.is_start or map:IsAboveGroundAtPoint((from.x + x) / 2, 0, (from.z + z) / 2))
end

-- Breadth first over known land. Of the unseen cells that are about as near, the one most straight ahead wins.
local function frontier(inst, shunned)
    local x, _, z = inst.Transform:GetWorldPosition()
    local seen, column, row = maps[inst], nearest_cell(x, z)
    local queue = { { column = column, row = row, depth = 0, is_start = true } }
    local queued, best, best_cost = { [key(column, row)] = true }, nil, math.huge
    for head = 1, SEARCH_LIMIT do
        local cell = queue[head]
        if not cell or cell.depth > best_cost then break end
        if cell.is_start or seen[key(cell.column, cell.row)] then
            for _, step in ipairs(STEPS) do
                local c, r = cell.column + step[1], cell.row + step[2]
                if not queued[key(c, r)] and is_passable(cell, c * CELL, r * CELL, shunned) then
                    queued[key(c, r)] = true
                    table.insert(queue, { column = c, row = r, x = c * CELL, z = r * CELL, depth = cell.depth + 1 })
                end
            end
        else
            local turn = math.abs(anglediff(inst.Transform:GetRotation(), inst:GetAngleToPoint(cell.x, 0, cell.z)))
            if cell.depth + turn / 90 < best_cost then best, best_cost = cell, cell.depth + turn / 90 end
        end
    end
    return best
end

-- Explore, or Explore(ground) to keep off that ground. When all has been seen, it starts afresh.
function explore.run(inst, order)
    explore.look_around(inst)
    local cell = frontier(inst, order.args[1]) or frontier(inst)
    if not cell then
        maps[inst] = nil
        explore.look_around(inst)
        cell = frontier(inst)
    end
    if not cell then return false end
    maps[inst][key(cell.column, cell.row)] = true -- already, so that a place that cannot be reached is tried only once
    return body.walk(inst, Vector3(cell.x, 0, cell.z), CELL / 2)
end

return explore
