-- What players type, and which companions it is meant for.
local guard = require("wits/guard")
local ids = require("wits/ids")

local chat = {}

-- The text without the name, or nil if the name is not in it as a whole word.
local function without(name, text)
    local first, last = text:lower():find("%f[%w]" .. name:lower():gsub("%p", "%%%0") .. "%f[^%w]")
    return first and text:sub(1, first - 1) .. text:sub(last + 1)
end

-- The companions that a line names, and the rest of it. Longer names go first, so "Walter 2" is not taken for "Walter".
function chat.addressed(companions, line)
    local by_length, named, text = { unpack(companions) }, {}, line
    table.sort(by_length, function(a, b) return #a.name > #b.name end)
    for _, companion in ipairs(by_length) do
        local rest = without(companion.name, text)
        if rest then text, named[#named + 1] = rest, companion end
    end
    text = text:match("^[%s,:]*(.-)[%s,]*$")
    return named, text:find("[^%s%p]") and text or line
end

-- A line that names companions is for those alone, and any other is for all. But it may be meant for another player, so
-- only a player who is alone is told that it was not understood, and only by one companion.
local function deliver(companions, said)
    local named, text = chat.addressed(companions, said.text)
    local may_ask = #named > 0 or TheNet:GetPlayerCount() <= 1
    for _, companion in ipairs(#named > 0 and named or companions) do
        local in_earshot = companion:IsAwake()
            and (not said.is_whisper or said.speaker and companion.inst:IsNear(said.speaker, PLAYER_CAMERA_SEE_DISTANCE))
        if in_earshot then
            companion:Meet(said.from, said.name)
            companion:Hear(said.from, text, may_ask)
            may_ask = #named > 0
        end
    end
end

-- `take_command(text)` returns whether the line was for the mod itself.
function chat.listen(companions, take_command)
    local say = Networking_Say
    Networking_Say = function(guid, userid, name, prefab, message, colour, whisper, is_emote, ...)
        guard.call(function()
            if is_emote or not userid or userid == "" or not message then return end
            if message:utf8len() > MAX_CHAT_INPUT_LENGTH then return end -- the game shows no such line
            if take_command(message) then return end
            local speaker = Ents[guid] -- a line from the caves comes with a GUID from there
            deliver(companions, {
                from = ids.from_text(userid), name = name, text = message:gsub("[%z\1-\31]", " "), is_whisper = whisper,
                speaker = speaker and speaker.userid == userid and speaker,
            })
        end)
        return say(guid, userid, name, prefab, message, colour, whisper, is_emote, ...)
    end
end

return chat
