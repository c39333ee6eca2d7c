-- Takes someone to a goal: plans a way, plans a bolder one if that fails, and gets past the others on it.
--
-- A goal has a `pos`, which may move, and perhaps:
--   reach       how near is near enough, with nothing solid between. Without it, one goes to that very point if possible.
--   any_height  only x and z count
--   unseen      something may lie between
--   is_own      whoever stands there is asked to move
local import = ...
local crowd, doors, nodes, paths = import("core/crowd"), import("core/doors"), import("core/nodes"), import("core/paths")
local people = import("core/people")

local SPEED = 2.6
local FIRST_STRIDE = 0.2 -- seconds; the rest of the time since the last update was spent standing
local CELLS_A_SECOND = 6000              -- for all searches together
local FIRST_TRY, SECOND_TRY = 2500, 12000 -- cells
local FAR = 40                           -- a goal beyond this is approached in stages
local STRIDE, GAP, SQUEEZE = 0.45, 0.7, 0.55
local HOP = 2                            -- a step up or down is a hop, and so many times as quick as a walk
local MOST_WAITING = 12                  -- seconds

local walking, distance = {}, people.distance
local searches, searches_before = 0, 0

function walking.update()
    searches_before, searches = searches, 0
    doors.close_behind(people.near)
end

--------------------------------------------------------------------------------------------------------------- planning

local function wish_for(npc, goal, is_bold)
    local to, cell = goal.pos, vector.round(goal.pos)
    local reach = goal.reach or not paths.can_stand(cell) and 1.5
    local function is_goal(x, y, z)
        if not reach then return x == cell.x and y == cell.y and z == cell.z end
        if (x - cell.x) ^ 2 + (z - cell.z) ^ 2 > reach ^ 2 then return false end
        if goal.any_height then return true end
        return math.abs(y - cell.y) <= 2 and (goal.unseen or nodes.is_clear({ x = x, y = y + 1, z = z }, cell, "solid"))
    end
    local function how_far(x, y, z)
        return math.sqrt((x - to.x) ^ 2 + (z - to.z) ^ 2 + (goal.any_height and 0 or (y - to.y) ^ 2))
    end
    return {
        is_goal = is_goal, distance = how_far, is_exact = not reach, owner = npc.owner, is_bold = is_bold,
        most_cells = is_bold and SECOND_TRY or FIRST_TRY,
    }
end

local function take_way(walk, way, is_whole)
    local route = paths.route_along(way)
    if is_whole and walk.wish.is_exact then
        route[1] = { x = walk.aim.x, y = way[1].y, z = walk.aim.z }
    elseif #route == 1 then
        route = {}
    end
    if #route > 1 then table.remove(route) end
    walk.route, walk.is_whole, walk.search = route, is_whole, nil
end

local function begin(npc, goal, is_bold)
    local wish = wish_for(npc, goal, is_bold)
    local is_far = wish.distance(npc.pos.x, npc.pos.y, npc.pos.z) >= FAR
    npc.walk = { wish = wish, aim = goal.pos, is_bold = is_bold, is_far = is_far, owed = 0, waited = 0, pause = 0 }
    local way = paths.straight(npc.pos, goal.pos, wish.is_goal)
    if way then
        npc.walk.is_bold = false
        return take_way(npc.walk, way, true)
    end
    npc.walk.search = paths.search(npc.pos, wish)
end

-- Returns "failed", or else goes on until the walk has a route.
local function plan(npc, goal, dtime)
    local walk = npc.walk
    searches, walk.owed = searches + 1, walk.owed + 2 * dtime
    local way, is_whole, gain = walk.search:run(math.ceil(CELLS_A_SECOND * dtime / math.max(searches_before, 1)))
    if not way then return nil end
    if is_whole or gain >= 2 and (walk.is_bold or walk.is_far) then return take_way(walk, way, is_whole) end
    if walk.is_bold then return "failed" end
    nodes.forget() -- a way may have opened
    begin(npc, goal, true)
end

-- A route that took long to find is followed for a while, or one would never leave the spot.
local function is_outdated(walk, goal)
    return walk.route and walk.owed <= 0 and distance(walk.aim, goal.pos) > math.max(2.5, #walk.route / 3)
end

----------------------------------------------------------------------------------------------------------------- moving

-- Returns whether all are open.
local function open_doors(npc, from, cell)
    local is_vertical = math.abs(cell.y - from.y) > 0.5
    for dy = 0, 1 do
        local node = nodes.at(cell.x, cell.y + dy, cell.z)
        if node.door == "door" and dy == 0 or node.door == "hatch" and (is_vertical or dy == 1) then
            local pos = vector.offset(cell, 0, dy, 0)
            if not (doors.admits(pos, node.lock, npc.owner) and doors.open(pos)) then return false end
        end
    end
    return true
end

-- Someone may have built or dug here since the way was found. Under water, one only swims up.
local function may_enter(npc, from, route)
    local point = route[#route]
    if rawequal(route.checked, point) or point.is_between then return true end
    local cell = point.x % 1 == 0 and point.z % 1 == 0 and point or vector.round(point)
    local has_room = paths.can_stand(cell) or nodes.at(cell.x, cell.y, cell.z).water
        and nodes.at(cell.x, cell.y + 1, cell.z).water
    route.checked = (has_room == "in the open" or has_room and open_doors(npc, from, cell)) and point
    return route.checked
end

-- Moves `at` along the route. Returns as `follow` does, and second whether it has moved.
local function stride_along(npc, at, route, length, gap)
    local neighbours, has_moved = people.near(at, HOP * length + gap, npc), false
    while route[1] do
        local point = route[#route]
        local left = distance(at, point)
        if left > 0.001 then
            if length <= 0 then return nil, has_moved end
            if not may_enter(npc, at, route) then return "barred", has_moved end
            local is_ladder = point.x == at.x and point.z == at.z
            local haste = point.y ~= at.y and not is_ladder and HOP or 1
            local share = math.min(STRIDE, length * haste, left) / left
            local dx, dy, dz = (point.x - at.x) * share, (point.y - at.y) * share, (point.z - at.z) * share
            local other = crowd.blocker(neighbours, at, at.x + dx, at.y + dy, at.z + dz, gap)
            if other then return other, has_moved end
            if not is_ladder then npc.yaw = -math.atan2(point.x - at.x, point.z - at.z) end
            at.x, at.y, at.z = at.x + dx, at.y + dy, at.z + dz
            has_moved, length = true, length - share * left / haste - 1e-6
        else
            at.x, at.y, at.z, route[#route] = point.x, point.y, point.z, nil
        end
    end
    return "arrived", has_moved
end

-- Goes `length` along the route. Returns "arrived", "barred", whoever is in the way, or nothing.
local function follow(npc, route, length, gap)
    if npc.perch and length > 0 and route[1] and distance(npc.pos, route[1]) > 0.001 then npc:get_up() end
    local at = vector.new(npc.pos.x, npc.pos.y, npc.pos.z)
    local outcome, has_moved = stride_along(npc, at, route, length, gap)
    if has_moved then npc.pos, npc.animation = at, "walk" end
    return outcome
end

local function step_aside(npc, for_route)
    local route = not npc.aside and not npc.is_fixed and crowd.way_aside(npc, for_route)
    if route then npc.aside, npc.walk = { route = route, seconds = 0, standing = 0 }, nil end
    return route
end

-- Returns "succeeded", "failed", "again" if there is a new route, or nothing while one must wait.
local function meet(npc, goal, other, dtime)
    local walk = npc.walk
    local is_moving = other.aside or other.walk and other.walk.route
    if not is_moving and not goal.is_own and distance(other.pos, goal.pos) < (goal.reach or 0) + 1.2
        and distance(npc.pos, goal.pos) < (goal.reach or 0) + 2 then
        return "succeeded"
    end
    walk.waited = walk.waited + dtime
    if walk.waited > MOST_WAITING then return "failed" end
    local is_ahead = math.cos(other.yaw - npc.yaw) > 0.5 -- and going the same way
    local patience = is_moving and (is_ahead and 2 or 0.3) or 0
    if other.aside and other.aside.route[1] or walk.waited < patience then return nil end
    local is_new_place = not walk.met_at or distance(walk.met_at, npc.pos) > 0.5
    local detour = is_new_place and crowd.detour(npc, walk.route, other)
    if detour then
        walk.route, walk.met_at = detour, npc.pos
        if other.walk then other.walk.pause = 0.5 end -- or both would dodge to the same side
        return "again"
    end
    if not step_aside(other, walk.route) and other.walk and other.walk.route then step_aside(npc, other.walk.route) end
end

local function move(npc, goal, dtime, speed)
    local walk = npc.walk
    local pause = math.min(walk.pause, dtime)
    walk.pause, walk.owed = walk.pause - pause, walk.owed - dtime
    local length, start = speed * (dtime - pause), npc.pos
    for try = 1, 3 do
        local is_squeezing = walk.met_at and distance(walk.met_at, npc.pos) < 2.5
        local outcome = follow(npc, walk.route, length - distance(start, npc.pos), is_squeezing and SQUEEZE or GAP)
        if outcome == "arrived" and walk.is_whole then return "succeeded" end
        if outcome == "arrived" and walk.is_bold and not walk.is_far then return "failed" end
        if outcome == "arrived" or outcome == "barred" then
            begin(npc, goal, false)
            return nil
        end
        if not is_squeezing and not rawequal(npc.pos, start) then walk.waited = 0 end
        local status = outcome and meet(npc, goal, outcome, try == 1 and dtime or 0)
        if status ~= "again" then return status end
    end
end

-- Call it every frame. Returns "succeeded" on arrival, "failed" if there is no way, and nothing meanwhile.
function walking.advance(npc, goal, dtime, speed)
    if dtime == 0 then return nil end
    if not npc.walk then dtime = math.min(dtime, math.max(people.step, FIRST_STRIDE)) end
    if not npc.walk or is_outdated(npc.walk, goal) then begin(npc, goal, npc.walk and npc.walk.is_bold) end
    local start = npc.pos
    local status = npc.walk.search and plan(npc, goal, dtime)
    if not status and npc.walk.route then status = move(npc, goal, dtime, speed or SPEED) end
    if status then npc.walk = nil end
    if rawequal(npc.pos, start) and not npc.perch then npc.animation = "stand" end
    return status or nil
end

-- For one who was asked to make way, in place of whatever it was doing. Returns whether it is done with that.
function walking.make_way(npc, dtime)
    local aside = npc.aside
    aside.seconds = aside.seconds + dtime
    if follow(npc, aside.route, SPEED * dtime, SQUEEZE) then
        npc.animation, aside.standing = "stand", aside.standing + dtime
    end
    return aside.standing > 1.5 or aside.seconds > 8
end

-- One who stands falls when the ground is dug away, floats up in water, and climbs out when buried.
-- Returns whether it moved.
function walking.keep_footing(npc)
    local cell = vector.round(npc.pos)
    local is_firm = paths.can_stand(cell)
    if is_firm and npc.pos.y == cell.y then return false end
    local legs, head = nodes.at(cell.x, cell.y, cell.z), nodes.at(cell.x, cell.y + 1, cell.z)
    local below = nodes.at(cell.x, cell.y - 1, cell.z)
    local is_sunk, is_in_the_air = not legs.passable or head.water, below.passable and not legs.water
    local dy = (is_firm or legs.unknown) and 0 or is_sunk and 1 or is_in_the_air and -1 or 0
    if npc.pos.y == cell.y + dy then return false end
    npc.pos = vector.new(npc.pos.x, cell.y + dy, npc.pos.z)
    return true
end

return walking
