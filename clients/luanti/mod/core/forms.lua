-- The windows in which a player deals with one NPC. What a client sends counts only for the window that it was shown, and
-- only while the player is near.
local import = ...
local people = import("core/people")

local NAME, REACH = "wits:npc", 10

local forms = {}
local open = {}

function forms.is_in_reach(npc, player)
    return people.find(npc.id) == npc and vector.distance(npc.pos, player:get_pos()) <= REACH
        and minetest.check_player_privs(player:get_player_name(), "interact")
end

function forms.label(x, y, text) return ("label[%g,%g;%s]"):format(x, y, minetest.formspec_escape(text)) end

function forms.button(x, y, width, name, text, stays_open)
    return ("%s[%g,%g;%g,0.8;%s;%s]"):format(stays_open and "button" or "button_exit", x, y, width, name,
                                            minetest.formspec_escape(text))
end

-- `on_fields(fields)` gets what the player presses.
function forms.show(npc, player, width, height, parts, on_fields)
    local name = player:get_player_name()
    open[name] = { npc = npc, on_fields = on_fields }
    minetest.show_formspec(name, NAME, ("formspec_version[4]size[%g,%g]"):format(width, height) .. table.concat(parts))
end

function forms.tell(player_name, text) minetest.chat_send_player(player_name, "[wits] " .. text) end

minetest.register_on_player_receive_fields(function(player, form_name, fields)
    local name = player:get_player_name()
    local form = form_name == NAME and open[name]
    if not form then return end
    if fields.quit then open[name] = nil end
    if forms.is_in_reach(form.npc, player) then
        form.on_fields(fields)
    elseif not fields.quit or next(fields, next(fields)) then
        forms.tell(name, form.npc.name .. " is too far away.")
    end
    return true
end)

minetest.register_on_leaveplayer(function(player) open[player:get_player_name()] = nil end)

return forms
