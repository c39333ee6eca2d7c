-- Keeps people from walking through each other: who is in the way, how to get round them, and where they can step aside.
local import = ...
local paths, people = import("core/paths"), import("core/people")

local crowd = {}

local ROOM = 0.8 -- that a detour leaves between two people
local TALL, MOST_CELLS = 1.7, 50

local function is_within(pos, x, y, z, gap)
    local dx, dy, dz = pos.x - x, pos.y - y, pos.z - z
    return dx * dx + dz * dz < gap * gap and dy * dy < TALL * TALL
end

-- Whoever is within `gap` of that point, and nearer to it than to `from`. Sitters and sleepers are out of the way.
function crowd.blocker(neighbours, from, x, y, z, gap)
    for i = 1, #neighbours do
        local other = neighbours[i]
        local pos = other.pos
        if is_within(pos, x, y, z, gap) and not other.perch then
            local is_parting = (pos.x - x) ^ 2 + (pos.z - z) ^ 2 > (pos.x - from.x) ^ 2 + (pos.z - from.z) ^ 2
            if not is_parting then return other end
        end
    end
end

-- Returns a test of whether someone other than `npc` stands at a cell nearby.
local function taken_near(npc)
    local near = {}
    for _, other in ipairs(people.near(npc.pos, 6, npc)) do
        if not other.perch then near[#near + 1] = other.pos end
    end
    return function(x, y, z)
        local west, east = x - ROOM, x + ROOM
        for i = 1, #near do
            local pos = near[i]
            if pos.x > west and pos.x < east and is_within(pos, x, y, z, ROOM) then return true end
        end
        return false
    end
end

local function no_distance() return 0 end

local function search(npc, is_taken, is_goal, distance)
    return paths.find(npc.pos, {
        is_goal = function(x, y, z) return is_goal(x, y, z) and not is_taken(x, y, z) end,
        distance = distance or no_distance, avoids = is_taken, most_cells = MOST_CELLS, owner = npc.owner,
    })
end

local function route_along(way, is_taken)
    local route, start = paths.route_along(way), way[#way]
    if is_taken(start.x, start.y, start.z) or not paths.can_stand(start) then table.remove(route) end
    return route
end

-- On open ground, a way to the cell `to` needs no search: one keeps a step to the side, first the side that one is on.
local function next_lane(pos, to, is_taken)
    local from = vector.round(pos)
    local runs_east = math.abs(to.x - from.x) >= math.abs(to.z - from.z)
    local first = (runs_east and pos.z - to.z or pos.x - to.x) < 0 and -1 or 1
    for side = first, -first, -2 * first do
        local dx, dz = runs_east and 0 or side, runs_east and side or 0
        local last = { x = to.x + dx, y = to.y, z = to.z + dz }
        local function is_last(x, y, z) return x == last.x and y == last.y and z == last.z end
        local way = paths.straight({ x = from.x + dx, y = from.y, z = from.z + dz }, last, is_last, is_taken)
        if way then
            table.insert(way, 1, to)
            table.insert(way, from)
            return way
        end
    end
end

-- `route` with its start replaced by a way round `other`, or nil.
function crowd.detour(npc, route, other)
    local is_taken, rejoin = taken_near(npc), nil
    for i = #route, 1, -1 do
        local cell = not route[i].is_between and route[i]
        local is_past = cell and people.distance(cell, npc.pos) > people.distance(other.pos, npc.pos)
        if cell and (is_past or i == 1) and not is_taken(cell.x, cell.y, cell.z) then
            rejoin = i
            break
        end
    end
    if not rejoin then return nil end
    local to = vector.round(route[rejoin])
    local function is_there(x, y, z) return x == to.x and y == to.y and z == to.z end
    local way = next_lane(npc.pos, to, is_taken)
        or search(npc, is_taken, is_there, function(x, _, z) return math.sqrt((x - to.x) ^ 2 + (z - to.z) ^ 2) end)
    if not way then return nil end
    local whole, round = { unpack(route, 1, rejoin) }, route_along(way, is_taken)
    for i = 2, #round do table.insert(whole, round[i]) end
    return whole
end

-- A route that takes `npc` off the route of another, or nil.
function crowd.way_aside(npc, others_route)
    local is_taken = taken_near(npc)
    local way = search(npc, is_taken, function(x, y, z)
        for _, point in ipairs(others_route) do
            if is_within(point, x, y, z, ROOM) then return false end
        end
        return paths.can_stand(vector.new(x, y, z))
    end)
    return way and route_along(way, is_taken)
end

-- For one who arrives or gets up: moves it to the nearest free cell, if someone stands where it is.
function crowd.find_room(npc)
    local is_taken = taken_near(npc)
    if not is_taken(npc.pos.x, npc.pos.y, npc.pos.z) then return end
    local way = paths.find(npc.pos, {
        is_goal = function(x, y, z) return not is_taken(x, y, z) end,
        distance = no_distance, most_cells = MOST_CELLS, owner = npc.owner,
    })
    npc.pos = way and vector.copy(way[1]) or npc.pos
    people.has_moved(npc)
end

return crowd
