-- What players type, and which companions it is meant for.
local ids = require("wits/ids")

local chat = {}

local WHISPER_RADIUS = 34

-- The text without the name, or nil if the name is not in it as a whole word.
local function without(name, text)
    local first, last = text:lower():find("%f[%w]" .. name:lower():gsub("%p", "%%%0") .. "%f[%W]")
    return first and text:sub(1, first - 1) .. text:sub(last + 1)
end

-- A line that names companions is for those alone. Longer names go first, so "Walter 2" is not taken for "Walter".
local function addressed(companions, text)
    local by_length, named = shallowcopy(companions), {}
    table.sort(by_length, function(a, b) return #a.name > #b.name end)
    for _, companion in ipairs(by_length) do
        local rest = without(companion.name, text)
        if rest then text, named[#named + 1] = rest, companion end
    end
    return #named > 0 and named or companions, text
end

local function deliver(companions, speaker, userid, message, whisper)
    local listeners, text = addressed(companions, (message:gsub("%c", " ")))
    text = text:match("^[%s,:]*(.-)[%s,]*$")
    for _, companion in ipairs(listeners) do
        local in_earshot = companion:IsAlive()
            and (not whisper or speaker ~= nil and companion.inst:IsNear(speaker, WHISPER_RADIUS))
        if in_earshot then companion.mind:hear(ids.of_user(userid), text ~= "" and text or message) end
    end
end

function chat.listen(companions)
    local say = Networking_Say
    Networking_Say = function(guid, userid, name, prefab, message, colour, whisper, is_emote, ...)
        if type(userid) == "string" and userid ~= "" and type(message) == "string" and not is_emote then
            deliver(companions, Ents[guid], userid, message, whisper)
        end
        return say(guid, userid, name, prefab, message, colour, whisper, is_emote, ...)
    end
end

return chat
