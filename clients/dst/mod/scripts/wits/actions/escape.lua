-- Which way to run. Each way is judged by where he would be over the next seconds, and how near the foes could have come
-- by then. So he passes a slow foe while there is room, and does not wait for it at the end of the land.
local creatures = require("wits/senses/creatures")
local route = require("wits/actions/route")

local escape = {}

local DIRECTIONS = 16
local STRIDE, PACE = 2, 6  -- units, and units a second
local CHASE = 4.5          -- no foe keeps up more, since each stops to strike
local FORESIGHT = 0.9      -- each stride counts this much of the one before
local FADING = 4           -- danger falls to a third over this many units
local BAD_GROUND = 0.08    -- a stride in a marsh or by a lair is as bad as one 10 units from a foe
local BLOCKED = 1.3        -- he slides round a tree, but loses time
local STEADINESS = 0.0003  -- for each degree that he would turn. It settles ties.
local FIRELIGHT = 5        -- a fight at night is best kept this near a fire
local BLOCKER_TAGS, FIRE_TAGS = { "blocker" }, { "campfire", "fire" }

local function describe(foe, is_chase)
    local x, _, z = foe.Transform:GetWorldPosition()
    local speed, combat = is_chase and math.min(creatures.speed(foe), CHASE) or 0, foe.components.combat
    return { x = x, z = z, speed = speed, reach = combat and combat.attackrange or 0 }
end

local function danger_at(x, z, seconds, threats)
    local danger = 0
    for _, threat in ipairs(threats) do
        local lead = math.sqrt(distsq(x, z, threat.x, threat.z)) - threat.speed * seconds - threat.reach
        danger = danger + (lead > 0 and math.exp(-lead / FADING) or 1 - lead / FADING)
    end
    return danger
end

-- At the shore he is taken to stand still. Returns nil if he could not take a step.
local function danger_along(inst, dx, dz, strides, threats)
    local x, _, z = inst.Transform:GetWorldPosition()
    local danger, is_stopped = 0, false
    for stride = 1, strides do
        is_stopped = is_stopped or not TheWorld.Pathfinder:IsClear(x, 0, z, x + dx * STRIDE, 0, z + dz * STRIDE)
        if is_stopped and stride == 1 then return nil end
        if not is_stopped then x, z = x + dx * STRIDE, z + dz * STRIDE end
        local ground = route.is_bad_ground(inst, x, z) and BAD_GROUND or 0
        danger = danger + (danger_at(x, z, stride * STRIDE / PACE, threats) + ground) * FORESIGHT ^ stride
    end
    return danger
end

local function is_blocked(x, z, blockers)
    for _, blocker in ipairs(blockers) do
        if blocker:GetDistanceSqToPoint(x, 0, z) < (blocker:GetPhysicsRadius(0) + 0.5) ^ 2 then return true end
    end
    return false
end

local function straying(fire, x, z)
    return fire and math.max(math.sqrt(fire:GetDistanceSqToPoint(x, 0, z)) / FIRELIGHT, 1) or 1
end

local function run(inst, foes, strides, is_chase)
    if inst.sg:HasStateTag("busy") then return end
    local x, y, z = inst.Transform:GetWorldPosition()
    local threats, blockers, best, least = {}, TheSim:FindEntities(x, y, z, 4, BLOCKER_TAGS), nil, math.huge
    local fire = not is_chase and TheWorld.state.isnight and TheSim:FindEntities(x, y, z, 3 * FIRELIGHT, FIRE_TAGS)[1]
    for i, foe in ipairs(foes) do threats[i] = describe(foe, is_chase) end
    for i = 1, DIRECTIONS do
        local heading = i * 360 / DIRECTIONS
        local dx, dz = math.cos(heading * DEGREES), -math.sin(heading * DEGREES)
        local danger = (danger_along(inst, dx, dz, strides, threats) or math.huge)
            * (is_blocked(x + dx, z + dz, blockers) and BLOCKED or 1)
            * straying(fire, x + dx * strides * STRIDE, z + dz * strides * STRIDE)
            * (1 + STEADINESS * math.abs(anglediff(inst.Transform:GetRotation(), heading)))
        if danger < least then best, least = heading, danger end
    end
    if not best then return end
    inst:ClearBufferedAction()
    inst.components.locomotor:RunInDirection(best)
end

function escape.run_from(inst, foes) run(inst, foes, 15, true) end

-- Out of the reach of a blow or a flame.
function escape.dodge(inst, foes) run(inst, foes, 2, false) end

return escape
