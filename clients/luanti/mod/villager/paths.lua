-- Finds a way on foot. The game's own find_path takes a door for a wall, climbs fences and squeezes through gaps that are
-- one node high, so this is A* over the cells where a person's legs can be.
local paths = {}

local MOST_CELLS = 6000 -- more than the village has, so a search that needs more has no answer
local NEAR_ENOUGH = 1.5
local CLIMB = 12        -- so that nobody walks over a table to save a few steps
local OFF_THE_ROAD = 1.3
local ROAD = { ["default:gravel"] = true, ["default:cobble"] = true, ["default:mossycobble"] = true }
local STEPS = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 }, { 1, 1 }, { 1, -1 }, { -1, 1 }, { -1, -1 } }

-- What a node is to a walker: "open", "door", "floor" or "barred".
local kinds = setmetatable({}, {
    __index = function(known, name)
        local node, kind = minetest.registered_nodes[name], "barred"
        if name == "doors:hidden" or doors.registered_doors[name] and not node.protected then
            kind = "door"
        elseif node and name ~= "ignore" and node.liquidtype == "none" and node.damage_per_second <= 0 then
            local is_flat = node.drawtype == "normal" or node.groups.stair or node.groups.slab or node.groups.soil
            kind = (not node.walkable or name == "default:snow") and "open" or is_flat and "floor" or kind
        end
        known[name] = kind
        return kind
    end,
})

local function name_at(x, y, z) return minetest.get_node({ x = x, y = y, z = z }).name end

function paths.kind_at(pos) return kinds[minetest.get_node(pos).name] end

local function is_passable(x, y, z)
    local kind = kinds[name_at(x, y, z)]
    return kind == "open" or kind == "door"
end

local function can_stand(x, y, z)
    return is_passable(x, y, z) and kinds[name_at(x, y - 1, z)] == "floor" and is_passable(x, y + 1, z)
end

function paths.can_stand(cell) return can_stand(cell.x, cell.y, cell.z) end

-- The height at which a step from `cell` lands, or nil.
local function landing(cell, dx, dz)
    local x, y, z = cell.x + dx, cell.y, cell.z + dz
    if dx ~= 0 and dz ~= 0 then
        return can_stand(x, y, z) and can_stand(x, y, cell.z) and can_stand(cell.x, y, z) and y or nil
    end
    if can_stand(x, y, z) then return y end
    if can_stand(x, y + 1, z) and is_passable(cell.x, y + 2, cell.z) then return y + 1 end
    if can_stand(x, y - 1, z) and is_passable(x, y + 1, z) then return y - 1 end
end

local function push(heap, cell)
    local i = #heap + 1
    while i > 1 and heap[math.floor(i / 2)].estimate > cell.estimate do
        heap[i], i = heap[math.floor(i / 2)], math.floor(i / 2)
    end
    heap[i] = cell
end

local function pop(heap)
    local first, last, i = heap[1], table.remove(heap), 1
    while heap[i] do
        local child = 2 * i
        if heap[child + 1] and heap[child + 1].estimate < heap[child].estimate then child = child + 1 end
        if not heap[child] or heap[child].estimate >= last.estimate then
            heap[i] = last
            break
        end
        heap[i], i = heap[child], child
    end
    return first
end

local function way_to(cell)
    local way = {}
    while cell do way[#way + 1], cell = vector.new(cell.x, cell.y, cell.z), cell.before end
    return way
end

-- The cells from `to` back to `from`, or nil. If nobody can stand at `to`, as on a bench, the way ends beside it.
function paths.find(from, to)
    local start, goal = vector.round(from), vector.round(to)
    local reach = paths.can_stand(goal) and 0 or NEAR_ENOUGH
    local function distance(x, z) return math.sqrt((x - goal.x) ^ 2 + (z - goal.z) ^ 2) end
    local heap, done, count = { { x = start.x, y = start.y, z = start.z, cost = 0, estimate = 0 } }, {}, 0
    while heap[1] and count < MOST_CELLS do
        local cell = pop(heap)
        local key = minetest.hash_node_position(cell)
        if not done[key] then
            if distance(cell.x, cell.z) <= reach and math.abs(cell.y - goal.y) <= 2 then return way_to(cell) end
            done[key], count = true, count + 1
            for _, step in ipairs(STEPS) do
                local x, y, z = cell.x + step[1], landing(cell, step[1], step[2]), cell.z + step[2]
                if y then
                    local length = math.sqrt(step[1] ^ 2 + step[2] ^ 2) * (ROAD[name_at(x, y - 1, z)] and 1 or OFF_THE_ROAD)
                    local cost = cell.cost + length + (y > cell.y and CLIMB or 0)
                    push(heap, { x = x, y = y, z = z, cost = cost, estimate = cost + distance(x, z), before = cell })
                end
            end
        end
    end
end

return paths
