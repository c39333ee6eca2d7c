-- Speech and gestures. Like an action, each gives a handle whose update() returns nil until it is over.
local expression = {}

local BUBBLE_RANGE = 25   -- beyond this a bubble is off the listener's screen
local GESTURE_PATIENCE = 3 -- seconds to wait for a moment of standing still

local EMOTES = {
    wave = "emoteXL_waving1", cheer = "emoteXL_happycheer", rage = "emoteXL_angry", cry = "emoteXL_sad",
    shrug = "emoteXL_annoyed", facepalm = "emoteXL_facepalm",
}

local function handle(update) return { update = update, cancel = function() end } end
local function failed() return "failed" end

-- Silences the body's stock remarks, which know nothing of the mind, its language or the option "talk".
function expression.hush(inst) inst.components.talker:IgnoreAll("wits") end

function expression.speak(inst, decision, ids)
    local text, talker = decision.utterance, inst.components.talker
    if not text then return handle(failed) end
    local seconds = math.clamp(#text / 15, 2.5, 6)
    talker:StopIgnoringAll("wits")
    talker:Say(text, seconds, true)
    expression.hush(inst)
    local listener = decision.target and ids.entity(decision.target)
    if listener and listener:HasTag("player") and not inst:IsNear(listener, BUBBLE_RANGE) then
        TheNet:Announce(inst.name .. ": " .. text)
    end
    local ends = GetTime() + seconds
    return handle(function() return GetTime() >= ends and "succeeded" or nil end)
end

-- Emote(wave). It never interrupts what the body is doing.
function expression.gesture(inst, decision, ids)
    local anim = decision.name == "Emote" and EMOTES[decision.args[1]]
    if not anim then return handle(failed) end
    local deadline = GetTime() + GESTURE_PATIENCE
    return handle(function()
        if not inst.sg:HasStateTag("idle") or inst:GetBufferedAction() then
            return GetTime() > deadline and "failed" or nil
        end
        local audience = decision.target and ids.entity(decision.target)
        if audience then inst:ForceFacePoint(audience.Transform:GetWorldPosition()) end
        inst:PushEvent("emote", { anim = anim })
        return "succeeded"
    end)
end

return expression
