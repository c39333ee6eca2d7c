-- Whether a companion needs a light of its own. The engine's IsInLight() cannot say so while a torch is lit, and is
-- reported to be true in the dark for a body with no player. So this reckons it from the sky and the fires, and gives
-- way to the engine only where that says that it is darker.
local light = {
    -- For the self-check: how often, by night and with no torch, the engine has agreed and disagreed.
    tally = { agreed = 0, lighter = 0, darker = 0 },
}

local SEARCH = 10
local KEEP, REGAIN = 0.7, 0.5 -- shares of a fire's reach. They differ, so that its flicker changes nothing.
local DOUBT = 0.9             -- seconds for which the engine may lag
local TWILIGHT = 10           -- seconds of night before all light is gone
local FIRE_TAGS = { "campfire", "fire" }

local failed_on = setmetatable({}, { __mode = "k" })   -- a fire, or the world for its moon -> the night it gave no light
local doubted_at = setmetatable({}, { __mode = "k" })  -- body -> since when the engine has said that it is dark

local function holds_a_light(inst)
    local held = inst.components.inventory:GetEquippedItem(EQUIPSLOTS.HANDS)
    return held ~= nil and (held:HasTag("lighter") or held:HasTag("light"))
end

local function is_trusted(source) return failed_on[source] ~= TheWorld.state.cycles end

local function source_of_light(inst, share)
    if TheWorld.state.isfullmoon and is_trusted(TheWorld) then return TheWorld end
    local x, y, z = inst.Transform:GetWorldPosition()
    for _, fire in ipairs(TheSim:FindEntities(x, y, z, SEARCH, FIRE_TAGS)) do
        local reach = fire.components.burnable and fire.components.burnable:GetLargestLightRadius() or 0
        if is_trusted(fire) and inst:IsNear(fire, reach * share) then return fire end
    end
end

local function count(verdict) light.tally[verdict] = light.tally[verdict] + 1 end

local function is_past_twilight()
    local state = TheWorld.state
    local left = TheWorld.net.components.clock:GetTimeUntilPhase("day")
    return left / math.max(1 - state.timeinphase, 0.001) - left > TWILIGHT
end

-- Returns whether the source still counts.
local function ask_the_engine(inst, source)
    local is_lit = inst:IsInLight()
    doubted_at[inst] = source and not is_lit and (doubted_at[inst] or GetTime()) or nil
    if doubted_at[inst] and GetTime() - doubted_at[inst] >= DOUBT then
        failed_on[source], doubted_at[inst] = TheWorld.state.cycles, nil
        count("darker")
        return false
    end
    if is_past_twilight() and not doubted_at[inst] then count(is_lit and not source and "lighter" or "agreed") end
    return source ~= nil
end

-- Returns whether it would be in the dark without what it holds, and whether it is in light as it is.
function light.judge(inst)
    if not TheWorld.state.isnight or CanEntitySeeInDark(inst) then return false, true end
    if holds_a_light(inst) then return source_of_light(inst, REGAIN) == nil, true end
    local is_lit = ask_the_engine(inst, source_of_light(inst, KEEP))
    return not is_lit, is_lit
end

return light
