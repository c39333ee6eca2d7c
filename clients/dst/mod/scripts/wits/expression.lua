-- Speech and gestures. Like an action, each gives a handle whose update() returns nil until it is over.
local body = require("wits/body")

local expression = {}

local BUBBLE_RANGE = 20    -- beyond this a bubble may be off the listener's screen
local GESTURE_PATIENCE = 3 -- seconds to wait for a moment of standing still

local EMOTES = {
    wave = "emoteXL_waving1", cheer = "emoteXL_happycheer", rage = "emoteXL_angry", cry = "emoteXL_sad",
    shrug = "emoteXL_annoyed", facepalm = "emoteXL_facepalm",
}

local function handle(update) return { update = update, cancel = function() end } end
local function failed() return "failed" end

function expression.speak(inst, decision, ids)
    local text = decision.utterance
    if not text then return handle(failed) end
    local seconds = math.max(2.5, math.min(#text / 15, 6))
    body.say(inst, text, seconds)
    -- A player who is in the caves has no entity here.
    local listener = decision.target and ids.entity(decision.target)
    local is_far = listener and ids.is_human(listener) and not inst:IsNear(listener, BUBBLE_RANGE)
    if is_far or decision.is_answer and decision.target and not listener then TheNet:Announce(inst.name .. ": " .. text) end
    local ends = GetTime() + seconds
    return handle(function() return GetTime() >= ends and "succeeded" or nil end)
end

-- Emote(wave). It never interrupts what the body is doing: a gesture that finds no free moment is left out.
function expression.gesture(inst, decision, ids)
    local anim = decision.name == "Emote" and EMOTES[decision.args[1]]
    if not anim then return handle(failed) end
    local deadline = GetTime() + GESTURE_PATIENCE
    return handle(function()
        if not inst.sg:HasStateTag("idle") or inst:GetBufferedAction() or inst.components.locomotor.dest then
            return GetTime() > deadline and "failed" or nil
        end
        local audience = decision.target and ids.entity(decision.target)
        if audience then inst:ForceFacePoint(audience.Transform:GetWorldPosition()) end
        inst:PushEvent("emote", { anim = anim })
        return "succeeded"
    end)
end

return expression
