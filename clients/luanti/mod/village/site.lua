-- Where and when the village is built: once, and unasked only in a world where nobody has yet built anything.
local import = ...
local build, plots, terrain = import("village/build"), import("village/plots"), import("village/terrain")
local folk, storage, welcome = import("villager/folk"), import("storage"), import("core/welcome")
local nodes = import("core/nodes")
import("village/theft")

local NEW_FOR = 2 -- seconds of play

local origin, surveying, is_new

local function move_in(ground)
    origin = ground
    for _, resident in ipairs(plots.locate(origin)) do folk.settle(resident) end
end

local function to_crossroads(player) player:set_pos(vector.offset(origin, 0, 0.5, 0)) end

-- `objection(survey)` may give a reason not to build, and `tell` gets the outcome in words.
local function found(centre, objection, tell)
    surveying = true
    terrain.survey(vector.round(centre), function(survey)
        surveying = false
        if not survey then return tell("There is no open land here. Use /village build somewhere else.") end
        local reason = objection(survey)
        if reason then return tell(reason .. " Go somewhere wilder, or use /village build anyway.") end
        local ground = survey:flatten()
        build(ground)
        nodes.forget()
        storage:set_string("origin", minetest.pos_to_string(ground))
        move_in(ground)
        for _, player in ipairs(minetest.get_connected_players()) do
            if survey:covers(player:get_pos()) then to_crossroads(player) end
        end
        tell("The village stands at " .. minetest.pos_to_string(ground) .. ".")
    end)
end

-- If the game was stopped before the village stood, someone may have built here since.
local function found_at_spawn(pos)
    found(pos, function(survey) return not is_new and survey:obstacle("") end, function(text)
        storage:set_string("wanted", "")
        minetest.log("action", "[wits] " .. text)
    end)
end

minetest.after(0, function()
    local saved = minetest.string_to_pos(storage:get_string("origin"))
    if saved then return move_in(saved) end
    if not minetest.settings:get_bool("wits.build_in_new_worlds", true) then return end
    is_new = (minetest.get_gametime() or 0) <= NEW_FOR
    if is_new then storage:set_string("wanted", "yes") end
    local spawn = minetest.string_to_pos(minetest.settings:get("static_spawnpoint") or "")
    if spawn and storage:contains("wanted") then found_at_spawn(spawn) end
end)

-- The game's spawn point is at the height that the land once had.
local function set_down(player)
    minetest.after(0, function()
        local pos = origin and player:get_pos()
        if pos and math.abs(pos.x - origin.x) <= 1 and math.abs(pos.z - origin.z) <= 1 then to_crossroads(player) end
    end)
end
minetest.register_on_newplayer(set_down)
minetest.register_on_respawnplayer(set_down)

local function is_wanted()
    return storage:contains("wanted") and minetest.settings:get_bool("wits.build_in_new_worlds", true)
end

minetest.register_on_joinplayer(function(player)
    minetest.after(0, function()
        if origin or surveying or not player:get_pos() or not is_wanted() then return end
        minetest.chat_send_player(player:get_player_name(), "[wits] A village is about to be built here.")
        found_at_spawn(player:get_pos())
    end)
end)

welcome.add(function(name)
    if origin or surveying or is_wanted() or not minetest.check_player_privs(name, "server") then return nil end
    return "To found a village, stand on open land and use /village build."
end)

minetest.register_chatcommand("village", {
    params = "[build [anyway]]",
    description = "Say where the village is, or build it where you stand",
    func = function(name, words)
        if origin then return words == "", "The village stands at " .. minetest.pos_to_string(origin) .. "." end
        if surveying then return false, "The village is being built." end
        if words ~= "build" and words ~= "build anyway" then return false, "There is no village yet: use /village build." end
        local player = minetest.get_player_by_name(name)
        if not (player and minetest.check_player_privs(name, "server")) then
            return false, "To build it you must be in the game, and have the privilege server."
        end
        found(player:get_pos(), function(survey) return words == "build" and survey:obstacle(name) end,
              function(text) minetest.chat_send_player(name, "[wits] " .. text) end)
        return true, "Surveying the land..."
    end,
})
