-- One message, at a player's first visit, on what this game has of the mod.
local import = ...
local storage = import("storage")

local welcome = {}
local parts = {}

-- `part(player_name)` returns a sentence or nil.
function welcome.add(part) table.insert(parts, part) end

minetest.register_on_joinplayer(function(player)
    local name = player:get_player_name()
    minetest.after(0, function()
        if storage:contains("welcomed:" .. name) or not minetest.get_player_by_name(name) then return end
        storage:set_string("welcomed:" .. name, "yes")
        local sentences = { "[wits] Welcome." }
        for _, part in ipairs(parts) do sentences[#sentences + 1] = part(name) end
        minetest.chat_send_player(name, table.concat(sentences, " "))
    end)
end)

return welcome
