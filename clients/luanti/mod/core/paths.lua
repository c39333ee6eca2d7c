-- Finds a way on foot, by ladder and through water. The game's own find_path takes a door for a wall, climbs fences and
-- squeezes through gaps that are one node high, so this is A* over the cells where a person's legs can be. A search runs a
-- slice at a time, so that a long one holds up no step of the server.
local import = ...
local nodes, doors = import("core/nodes"), import("core/doors")

local paths = {}

local OFF_THE_ROAD, SWIMMING, LADDER = 1.3, 4, 2
local SLOPE, STAIR, FURNITURE = 0.5, 3, 12 -- to step up, so that nobody walks over a table to save a few steps
local SAFE_DROP, BOLD_DROP, BOLD_CLIMB = 3, 8, 3
local SIDES = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } }
local MOST_STRAIGHT = 20
local BARRED = {}

local function can_stand(at, x, y, z)
    local legs = at(x, y, z)
    if not legs.passable then return false end
    local head = at(x, y + 1, z)
    if not head.passable or head.water then return false end
    local below = at(x, y - 1, z)
    return below.floor or legs.water or legs.holds or below.holds or false
end

-- From the map as it is now. It is "in the open" where there is only air, as there mostly is, above a floor.
local function can_stand_now(x, y, z)
    return nodes.is_headroom(x, y, z) and nodes.read(x, y - 1, z).floor and "in the open" or can_stand(nodes.read, x, y, z)
end

function paths.can_stand(cell) return can_stand_now(cell.x, cell.y, cell.z) end

-- The nearest cell above or below `pos` where one can stand, or nil.
function paths.footing(pos, up, down)
    local x, y, z = math.floor(pos.x + 0.5), math.floor(pos.y + 0.5), math.floor(pos.z + 0.5)
    for distance = 0, math.max(up, down) do
        if distance <= down and can_stand_now(x, y - distance, z) then return vector.new(x, y - distance, z) end
        if distance <= up and can_stand_now(x, y + distance, z) then return vector.new(x, y + distance, z) end
    end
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

-- What a step of one node costs there.
local function rate_of(at, x, y, z) return at(x, y, z).water and SWIMMING or at(x, y - 1, z).road and 1 or OFF_THE_ROAD end

local Search = {}
Search.__index = Search

-- `wish` has:
--   is_goal(x, y, z), distance(x, y, z)  where to get to, and about how far that is
--   most_cells                           when to give up
--   owner                                whose locked doors may be used
--   is_bold                              whether to scramble up rocks, and jump down where there is no way back
--   avoids(x, y, z)                      cells that are taken, if any
function paths.search(from, wish)
    local start = vector.round(from)
    local function key(x, y, z) return ((x - start.x) * 1024 + y - start.y) * 1024 + z - start.z end
    local function at(x, y, z)
        local node = nodes.at(x, y, z)
        return node.door and not doors.admits(vector.new(x, y, z), node.lock, wish.owner) and BARRED or node
    end
    local rates, avoids = {}, wish.avoids
    local function rate(x, y, z)
        local index = key(x, y, z)
        local known = rates[index]
        if known ~= nil then return known, index end
        rates[index] = can_stand(at, x, y, z) and not (avoids and avoids(x, y, z)) and rate_of(at, x, y, z)
        return rates[index], index
    end
    local first = { x = start.x, y = start.y, z = start.z, cost = 0, estimate = 0 }
    first.distance = wish.distance(start.x, start.y, start.z)
    return setmetatable({
        wish = wish, at = at, rate = rate, key = key, heap = { first }, costs = { [0] = 0 }, count = 0,
        first = first, nearest = first,
    }, Search)
end

-- Returns whether one can stand there. With a `rate`, one need not.
function Search:_offer(from, x, y, z, length, extra, rate)
    local own_rate, key = self.rate(x, y, z)
    if not (own_rate or rate) then return false end
    local cost = from.cost + length * (own_rate or rate) + extra
    if cost >= (self.costs[key] or math.huge) - 0.01 then return true end
    self.costs[key] = cost
    local distance = self.wish.distance(x, y, z)
    push(self.heap, {
        x = x, y = y, z = z, cost = cost, distance = distance, estimate = cost + distance * OFF_THE_ROAD * 1.1,
        before = from, is_one_way = from.is_one_way or from.y - y > SAFE_DROP,
    })
    return true
end

function Search:_drop(from, x, z)
    for depth = 1, self.wish.is_bold and BOLD_DROP or SAFE_DROP do
        local y = from.y - depth
        if not self.at(x, y, z).passable then return end
        if self:_offer(from, x, y, z, 1, depth * depth * SLOPE) then return end
    end
end

function Search:_climb(from, x, z)
    for height = 1, self.wish.is_bold and BOLD_CLIMB or 1 do
        local y = from.y + height
        local ledge = self.at(x, y - 1, z)
        if not self.at(from.x, y + 1, from.z).passable then return end
        local extra = ledge.wild and SLOPE * height ^ 3 or ledge.stair and STAIR or FURNITURE
        if (height == 1 or ledge.wild) and self:_offer(from, x, y, z, 1, extra) then return end
    end
end

-- Returns whether the way to that side is level and wide, so that a corner can be cut there.
function Search:_step_aside(from, x, z)
    local at, y = self.at, from.y
    if self:_offer(from, x, y, z, 1, 0) then
        return not at(x, y, z).door
    elseif at(x, y, z).passable and at(x, y + 1, z).passable then
        self:_drop(from, x, z)
    else
        self:_climb(from, x, z)
    end
    return false
end

local is_level = {}

function Search:_expand(from)
    local at, x, y, z = self.at, from.x, from.y, from.z
    local legs, head = at(x, y, z), at(x, y + 1, z)
    for i = 1, 4 do is_level[i] = self:_step_aside(from, x + SIDES[i][1], z + SIDES[i][2]) end
    for i = 1, legs.door and 0 or 4 do
        local j = i % 4 + 1
        local corner_x, corner_z = x + SIDES[i][1] + SIDES[j][1], z + SIDES[i][2] + SIDES[j][2]
        if is_level[i] and is_level[j] and not at(corner_x, y, corner_z).door then
            self:_offer(from, corner_x, y, corner_z, 1.414, 0)
        end
    end
    if (legs.holds or head.holds or head.water) and at(x, y + 2, z).passable then
        local avoids = self.wish.avoids
        if not (avoids and avoids(x, y + 1, z)) then self:_offer(from, x, y + 1, z, 1, LADDER, rate_of(at, x, y + 1, z)) end
    end
    if not legs.water and not at(x, y - 1, z).solid then self:_drop(from, x, z) end
end

local function way_to(cell)
    local way = {}
    while cell do way[#way + 1], cell = { x = cell.x, y = cell.y, z = cell.z }, cell.before end
    return way
end

-- Looks at that many more cells. Returns nothing until the search is over. Then it returns a way, from its end back to the
-- start, and whether that reaches the goal. If not, it leads as near as one can get, and third comes how much nearer.
function Search:run(cells)
    local heap, wish = self.heap, self.wish
    for _ = 1, cells do
        if not heap[1] or self.count >= wish.most_cells then
            return way_to(self.nearest), false, self.first.distance - self.nearest.distance
        end
        local cell = pop(heap)
        if cell.cost <= self.costs[self.key(cell.x, cell.y, cell.z)] then
            if wish.is_goal(cell.x, cell.y, cell.z) then return way_to(cell), true end
            if cell.distance < self.nearest.distance and not cell.is_one_way then self.nearest = cell end
            self.count = self.count + 1
            self:_expand(cell)
        end
    end
end

local function is_plain_ground(x, y, z, avoids)
    local legs, head = nodes.at(x, y, z), nodes.at(x, y + 1, z)
    return legs.airy and head.airy and nodes.at(x, y - 1, z).floor and not (avoids and avoids(x, y, z))
end

-- Most walks are short, level and straight, and need no search. Returns such a way towards `to`, or nil.
function paths.straight(from, to, is_goal, avoids)
    local x, y, z = math.floor(from.x + 0.5), math.floor(from.y + 0.5), math.floor(from.z + 0.5)
    local start_x, start_z, dx, dz = x, z, to.x - x, to.z - z
    local steps, way = math.ceil(math.max(math.abs(dx), math.abs(dz))), {}
    if steps > MOST_STRAIGHT or not is_plain_ground(x, y, z, avoids) then return nil end
    for step = 1, steps + 1 do
        table.insert(way, 1, { x = x, y = y, z = z })
        if is_goal(x, y, z) then return way end
        local share = math.min(step / steps, 1)
        local next_x, next_z = math.floor(start_x + dx * share + 0.5), math.floor(start_z + dz * share + 0.5)
        local is_wide = next_x == x or next_z == z
            or is_plain_ground(next_x, y, z, avoids) and is_plain_ground(x, y, next_z, avoids)
        if steps == 0 or not (is_wide and is_plain_ground(next_x, y, next_z, avoids)) then return nil end
        x, z = next_x, next_z
    end
end

-- A short search, all at once. Returns the way, or nil.
function paths.find(from, wish)
    local way, is_whole = paths.search(from, wish):run(math.huge)
    return is_whole and way or nil
end

-- The points to pass, the next one last: the way's cells, and some that are between two. One rises before stepping onto a
-- ledge, and steps off it before falling.
function paths.route_along(way)
    local route = {}
    for i, cell in ipairs(way) do
        route[#route + 1] = cell
        local before = way[i + 1]
        if before and before.y ~= cell.y and (before.x ~= cell.x or before.z ~= cell.z) then
            local share = cell.y > before.y and 0.3 or 0.7
            local x, z = before.x + (cell.x - before.x) * share, before.z + (cell.z - before.z) * share
            route[#route + 1] = { x = x, y = math.max(before.y, cell.y), z = z, is_between = true }
        end
    end
    return route
end

return paths
