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

-- Whoever is within `gap` of that point, and nearer to it than to where `npc` is now.
-- Sitters and sleepers are out of the way.
function crowd.blocker(npc, neighbours, to, gap)
    local from, west, east = npc.pos, to.x - gap, to.x + gap
    for _, other in ipairs(neighbours) do
        local pos = other.pos
        if pos.x > west and pos.x < east and is_within(pos, to.x, to.y, to.z, gap) and other ~= npc and not other.perch then
            local is_parting = (pos.x - to.x) ^ 2 + (pos.z - to.z) ^ 2 > (pos.x - from.x) ^ 2 + (pos.z - from.z) ^ 2
            if not is_parting then return other end
        end
    end
end

-- Returns a test of whether someone other than `npc` stands at a cell nearby.
local function taken_near(npc)
    local near = {}
    for _, other in ipairs(people.npcs) do
        if other ~= npc and not other.perch and people.distance(other.pos, npc.pos) < 6 then
            table.insert(near, other.pos)
        end
    end
    return function(x, y, z)
        for _, pos in ipairs(near) do
            if is_within(pos, x, y, z, ROOM) then return true end
        end
        return false
    end
end

local function no_distance() return 0 end

local function route_to(npc, is_goal, distance)
    local is_taken = taken_near(npc)
    local way = paths.find(npc.pos, {
        is_goal = function(x, y, z) return not is_taken(x, y, z) and is_goal(x, y, z) end,
        distance = distance or no_distance, avoids = is_taken, most_cells = MOST_CELLS, owner = npc.owner,
    })
    if not way then return nil end
    local route, start = paths.route_along(way), way[#way]
    if is_taken(start.x, start.y, start.z) or not paths.can_stand(start) then table.remove(route) end
    return route
end

-- `route` with its start replaced by a way round `other`, or nil.
function crowd.detour(npc, route, other)
    local is_taken, rejoin = taken_near(npc), nil
    for i = #route, 1, -1 do
        local cell = route[i].cell
        local is_past = cell and people.distance(cell, npc.pos) > people.distance(other.pos, npc.pos)
        if cell and (is_past or i == 1) and not is_taken(cell.x, cell.y, cell.z) then
            rejoin = i
            break
        end
    end
    if not rejoin then return nil end
    local to = route[rejoin].cell
    local round = route_to(npc, function(x, y, z) return x == to.x and y == to.y and z == to.z end,
                           function(x, _, z) return math.sqrt((x - to.x) ^ 2 + (z - to.z) ^ 2) end)
    if not round then return nil end
    local whole = { unpack(route, 1, rejoin) }
    for i = 2, #round do table.insert(whole, round[i]) end
    return whole
end

-- A route that takes `npc` off the route of another, or nil.
function crowd.way_aside(npc, others_route)
    return route_to(npc, function(x, y, z)
        for _, point in ipairs(others_route) do
            if is_within(point.pos, x, y, z, ROOM) then return false end
        end
        return paths.can_stand(vector.new(x, y, z))
    end)
end

-- For one who arrives or gets up: moves it to the nearest free cell, if someone stands where it is.
function crowd.find_room(npc)
    local is_taken = taken_near(npc)
    if not is_taken(npc.pos.x, npc.pos.y, npc.pos.z) then return end
    local way = paths.find(npc.pos, {
        is_goal = function(x, y, z) return not is_taken(x, y, z) end,
        distance = no_distance, most_cells = MOST_CELLS, owner = npc.owner,
    })
    if way then npc.pos = way[1] end
end

return crowd
