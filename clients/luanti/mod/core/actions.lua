-- What anyone can do on the layer Behaviour, by the name that the pack gives it. Each is called every frame as
-- action(npc, task, dtime), until it returns "succeeded" or "failed". `task.decision` is the decision.
local import = ...
local paths, people, walking = import("core/paths"), import("core/people"), import("core/walking")

local PACE, RUN = 4.4, 6.5 -- a player walks at 4, and sprints at 5.6 where the game has that
local NEAR, LAGGING, BEHIND = 2.3, 4, 8
local RETRY = 5            -- seconds

local actions = {}

-- Under one who flies, and above one who dives.
local function beside(other) return { pos = paths.footing(other.pos, 12, 24) or other.pos, reach = NEAR } end

local function speed(npc, goal)
    return npc.is_brisk and (people.distance(npc.pos, goal.pos) > BEHIND and RUN or PACE) or nil
end

-- `WalkTo(x, y, z)`, `WalkTo(x, z)`, or to the target.
local function spot_of(npc, args)
    local x, y, z = tonumber(args[1]), tonumber(args[2]), tonumber(args[3])
    if not (x and y) then return nil end
    if z then return { pos = vector.new(x, y, z), reach = 1.5, unseen = true } end
    local level = paths.footing(vector.new(x, npc.pos.y, y), 0, 1)
    return {
        pos = vector.new(x, level and level.y or npc.pos.y, y), any_height = not level, reach = not level and 1.5 or nil,
    }
end

function actions.WalkTo(npc, task, dtime)
    task.spot = task.spot or spot_of(npc, task.decision.args)
    local other = not task.spot and people.find(task.decision.target)
    local goal = task.spot or other and beside(other)
    if not goal then return npc:fail("away") end
    local status = walking.advance(npc, goal, dtime, speed(npc, goal))
    return status == "failed" and npc:fail("no_way") or status
end

-- It never ends. While there is no way, the mind perceives IsStuck.
function actions.Follow(npc, task, dtime)
    local other = people.find(task.decision.target)
    task.rest = (task.rest or 0) - dtime
    if not other or task.rest > 0 then
        npc.walk, npc.animation = nil, "stand"
        return nil
    end
    task.seconds = task.seconds - dtime
    if task.seconds <= 0 then task.goal, task.seconds = beside(other), 0.5 end
    local goal = task.goal
    if not npc.walk and people.distance(npc.pos, goal.pos) < LAGGING and people.see_each_other(npc, other) then
        npc.animation, npc.is_stuck, task.rest = "stand", false, 0.3
        return npc:face(other.pos)
    end
    local status = walking.advance(npc, goal, dtime, speed(npc, goal))
    if status == "failed" then task.rest = RETRY end
    if status or npc.walk and npc.walk.is_whole then npc.is_stuck = status == "failed" end
end

-- Faces the target, if there is one, and ends after `data.seconds`, if there are those.
function actions.Idle(npc, task, dtime)
    local decision = task.decision
    local other = people.find(decision.target)
    if other then npc:face(other.pos, tonumber(decision.data.turn)) end
    task.seconds = task.seconds + dtime
    return task.seconds >= (tonumber(decision.data.seconds) or math.huge) and "succeeded" or nil
end

for _, name in ipairs({ "Await", "Converse", "Part" }) do actions[name] = actions.Idle end

return actions
