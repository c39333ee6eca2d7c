-- Notices a walk that is getting nowhere, and remembers for a day what could not be reached.
local reach = {}

local STILL_SECONDS = 1.5 -- without moving a step
local DETOUR_SECONDS = 45 -- without coming any nearer

local given_up = setmetatable({}, { __mode = "k" }) -- entity -> the time until which it counts as out of reach

function reach.give_up(entity) given_up[entity] = GetTime() + TUNING.TOTAL_DAY_TIME end

function reach.is_hopeless(entity)
    if (given_up[entity] or 0) > GetTime() then return true end
    return entity.components.inventoryitem ~= nil and not entity:IsOnValidGround()
end

-- Returns a function to call during the walk. That returns "blocked", "lost" or nil.
function reach.watch(inst)
    local place, moved_at, nearest, gained_at = inst:GetPosition(), GetTime(), math.huge, GetTime()
    return function(goal)
        local now, here = GetTime(), inst:GetPosition()
        if here:DistSq(place) > 1 or inst.sg:HasStateTag("busy") then place, moved_at = here, now end
        if here:Dist(goal) < nearest - 1 then nearest, gained_at = here:Dist(goal), now end
        if now - gained_at > DETOUR_SECONDS then return "lost" end
        if now - moved_at <= STILL_SECONDS then return nil end
        moved_at = now
        return "blocked"
    end
end

return reach
