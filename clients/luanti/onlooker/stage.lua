-- What scenes are played with: a clock that waits for wits, stand-ins for players, and a view of the entities.
local stage = { seconds = 0, frame = 0 }

local function from_wits(callbacks)
    local found = {}
    for i, callback in ipairs(callbacks) do
        if minetest.callback_origins[callback].mod == "wits" then found[i] = callback end
    end
    return found
end

local function run(callbacks, ...)
    for _, callback in pairs(from_wits(callbacks)) do callback(...) end
end

------------------------------------------------------------------------------------------------------------- the clock

-- Each frame is two game seconds, and none passes while a request is on its way. So a day takes about half a minute, and a
-- busy machine makes nobody late.
local frames = from_wits(minetest.registered_globalsteps)
for i in pairs(frames) do minetest.registered_globalsteps[i] = function() end end

local function awaits_wits()
    local try = wits.client and wits.client.request and wits.client.request.try
    return try and not try.status
end

-- Returns whether a frame has passed.
function stage.step()
    if awaits_wits() then return false end
    for _, frame in pairs(frames) do frame(0) end -- the answer takes effect before time moves on
    if awaits_wits() then return false end
    local dtime = stage.frame
    stage.seconds = stage.seconds + dtime
    if stage.hour then
        stage.hour = stage.hour + dtime / 50
        minetest.set_timeofday(stage.hour / 24 % 1)
    end
    for _, frame in pairs(frames) do frame(dtime) end
    return true
end

-- Returns the first true value of condition(), or nil after that many game seconds.
function stage.wait(condition, seconds)
    local deadline = stage.seconds + (seconds or math.huge)
    while stage.seconds < deadline do
        local value = condition()
        if value then return value end
        coroutine.yield()
    end
end

function stage.pass(seconds) stage.wait(function() end, seconds) end

--------------------------------------------------------------------------------------------------------------- players

local Player, present = {}, {}
Player.__index = Player

function Player:is_player() return true end
function Player:get_player_name() return self.name end
function Player:get_pos() return self.pos end
function Player:set_pos(pos) self.pos = pos end
function Player:get_wielded_item() return ItemStack(self.wielded) end
function Player:set_wielded_item(item) self.wielded = item:to_string() end
function Player:say(text) run(minetest.registered_on_chat_messages, self.name, text) end
function Player:dig(pos) run(minetest.registered_on_dignodes, pos, minetest.get_node(pos), self) end
function Player:command(name, words) return select(2, minetest.registered_chatcommands[name].func(self.name, words)) end
function Player:leave() present[self.name] = nil end

function stage.join(name, pos)
    local player = setmetatable({ name = name, pos = pos, chat = {} }, Player)
    present[name] = player
    minetest.set_player_privs(name, { shout = true, interact = true, server = true })
    run(minetest.registered_on_joinplayers, player)
    return player
end

-- Only the mod under test gets to see the stand-ins.
local function for_wits(name, replacement)
    local original = minetest[name]
    minetest[name] = function(...)
        local caller = debug.getinfo(2, "S").source
        return (not stage.real_players and caller:find("worldmods/wits/", 1, true) and replacement or original)(...)
    end
end

for_wits("is_singleplayer", function() return minetest.settings:get_bool("onlooker.singleplayer") end)
for_wits("get_player_by_name", function(name) return present[name] end)
for_wits("chat_send_player", function(name, text) table.insert(present[name].chat, minetest.strip_colors(text)) end)
for_wits("get_connected_players", function()
    local players = {}
    for _, player in pairs(present) do table.insert(players, player) end
    return players
end)

----------------------------------------------------------------------------------------------------------- the village

-- The entities of the villagers, by name.
function stage.villagers()
    local found, count = {}, 0
    for _, entity in pairs(minetest.luaentities) do
        if entity.name == "wits:villager" and entity.object:get_pos() then
            local name = entity.object:get_properties().infotext
            assert(not found[name], name .. " is there twice")
            found[name], count = entity.object, count + 1
        end
    end
    return found, count
end

-- Waits for the village, and keeps it active as a player's presence would. Returns the crossroads.
function stage.enter_village(hour)
    stage.hour = hour
    local centre = stage.wait(function() return wits.places.crossroads end).spots[1].pos
    for x = -48, 48, 16 do
        for z = -32, 32, 16 do
            for y = -1, 1, 2 do assert(minetest.forceload_block(vector.offset(centre, x, y, z), true)) end
        end
    end
    stage.wait(function() return select(2, stage.villagers()) == 20 end)
    stage.frame = 2
    return centre
end

function stage.animation(object)
    for name, range in pairs(player_api.registered_models["character.b3d"].animations) do
        if range.x == object:get_animation().x then return name end
    end
end

-- A player steps up to a villager and speaks to it. Returns what it says in the next seconds.
function stage.ask(player_name, name, text)
    local player = stage.join(player_name, stage.villagers()[name]:get_pos())
    player:say(name .. ", " .. text)
    local function answer()
        for _, line in ipairs(player.chat) do
            if line:find("<" .. name .. "> ", 1, true) == 1 then return line:sub(#name + 4) end
        end
    end
    coroutine.yield()
    player:leave()
    -- Whatever it said before the words reached its mind is no answer.
    player.chat, present[player_name], player.pos = {}, player, vector.new(0, 1000, 0)
    local said = stage.wait(answer, 6)
    player:leave()
    return said or "(nothing)"
end

function stage.chest_near(pos) return minetest.find_node_near(pos, 4, "default:chest") end

-- What the engine does when a player moves something out of a chest.
function stage.steal(player_name, chest)
    local player, goods = stage.join(player_name, vector.offset(chest, 0, -0.5, 1)), minetest.get_meta(chest):get_inventory()
    if minetest.get_node(vector.offset(chest, 0, 0, 1)).name ~= "air" then player.pos.z = chest.z - 1 end
    local item = goods:remove_item("main", goods:get_stack("main", 1):get_name())
    minetest.registered_nodes["default:chest"].on_metadata_inventory_take(chest, "main", 1, item, player)
    player:leave()
    return item:get_name()
end

return stage
