-- Standing, walking and following.
local body = require("wits/actions/body")
local route = require("wits/actions/route")
local sight = require("wits/senses/sight")

local moving = {}

local ARRIVED = 2
local HEEL, LEASH = 3, 6 -- a follower stops at the first distance, and sets off again at the second

local function catch_up(inst, target, distance)
    local is_near = sight.reaches(inst, target) or route.walk_to(inst, target:GetPosition(), sight.RANGE / 2)
    return is_near and target:IsValid() and body.walk(inst, target, distance)
end

-- Wait, or Wait(seconds).
function moving.wait(_, order)
    body.wait(tonumber(order.args[1]) or 10)
    return true
end

-- GoTo(x, z), or with a target GoTo or GoTo(distance). A remembered thing is looked for where it was: it may be gone.
function moving.go_to(inst, order)
    local x, z, target = tonumber(order.args[1]), tonumber(order.args[2]), order.target
    if x and z then return route.walk_to(inst, Vector3(x, 0, z), ARRIVED) end
    if not (target and (target:HasTag("player") or sight.reaches(inst, target))) then return false end
    return catch_up(inst, target, x or ARRIVED)
end

-- It ends only by failing.
function moving.follow(inst, order)
    local leader = order.target
    while leader and leader:IsValid() and (leader:HasTag("player") or sight.reaches(inst, leader)) do
        if not inst:IsNear(leader, LEASH) and not catch_up(inst, leader, HEEL) then body.wait(2) end
        body.wait(0.2)
    end
    return false
end

return moving
