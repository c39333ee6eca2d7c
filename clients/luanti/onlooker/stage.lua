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

-- Each frame is `stage.frame` game seconds, and none passes while a request is on its way. So a day takes about half a
-- minute, and a busy machine makes nobody late. With `stage.is_real_time`, the frames are the server's own.
local frames = from_wits(minetest.registered_globalsteps)
for i in pairs(frames) do minetest.registered_globalsteps[i] = function() end end

local function awaits_wits()
    for _, client in pairs(wits.clients) do
        local try = client.request and client.request.try
        if try and not try.status then return true end
    end
end

-- Returns whether a frame has passed.
function stage.step(real_dtime)
    if stage.is_real_time then
        for _, frame in pairs(frames) do frame(real_dtime) end
        stage.seconds = stage.seconds + real_dtime
        return true
    end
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

-- Returns the first true value of condition(), or nil after that many game seconds. `stage.watch` is called each frame.
function stage.wait(condition, seconds)
    local deadline = stage.seconds + (seconds or math.huge)
    while stage.seconds < deadline do
        local value = condition()
        if value then return value end
        coroutine.yield()
        if stage.watch then stage.watch() end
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
function Player:get_look_dir() return vector.new(0, 0, 1) end
function Player:get_player_control() return {} end
function Player:get_inventory() return self.inventory end
function Player:get_wield_index() return 1 end
function Player:get_wielded_item() return self.inventory:get_stack("main", 1) end
function Player:set_wielded_item(item) self.inventory:set_stack("main", 1, item) end
function Player:say(text) run(minetest.registered_on_chat_messages, self.name, text) end
function Player:dig(pos) run(minetest.registered_on_dignodes, pos, minetest.get_node(pos), self) end
function Player:punch(pos) run(minetest.registered_on_punchnodes, pos, minetest.get_node(pos), self) end
function Player:press(fields) run(minetest.registered_on_player_receive_fields, self, "wits:npc", fields) end
function Player:click(object) object:get_luaentity():on_rightclick(self) end
function Player:command(name, words) return select(2, minetest.registered_chatcommands[name].func(self.name, words)) end

function Player:leave()
    run(minetest.registered_on_leaveplayers, self)
    present[self.name] = nil
end

function Player:place(pos, name)
    minetest.set_node(pos, { name = name })
    run(minetest.registered_on_placenodes, pos, minetest.get_node(pos), self)
end

-- Puts a figurine on the ground under `cell`.
function Player:set_down(item, cell)
    local pointed = { type = "node", above = cell, under = vector.offset(cell, 0, -1, 0) }
    return minetest.registered_items[item].on_place(ItemStack(item), self, pointed):is_empty()
end

-- Waits for a line with this pattern, of those since the last that was waited for. Without one, the scene fails.
function Player:hears(pattern, seconds)
    return stage.wait(function()
        for i = self.read + 1, #self.chat do
            if self.chat[i]:find(pattern) then
                self.read = i
                return self.chat[i]
            end
        end
    end, seconds or 90) or error(("nobody said %q:\n%s"):format(pattern, table.concat(self.chat, "\n")), 2)
end

function Player:orders(text, pattern, seconds)
    self.read = #self.chat
    self:say(text)
    return self:hears(pattern, seconds)
end

function stage.join(name, pos)
    local player = setmetatable({ name = name, pos = pos, chat = {}, read = 0 }, Player)
    player.inventory = minetest.create_detached_inventory("onlooker_" .. name, {})
    player.inventory:set_size("main", 32)
    present[name] = player
    minetest.set_player_privs(name, { shout = true, interact = true, server = true })
    run(minetest.registered_on_joinplayers, player)
    return player
end

-- How many items of that name or "group:" name an inventory has.
function stage.count(inventory, wanted)
    local count, group = 0, wanted:match("^group:(.+)")
    for _, stack in ipairs(inventory:get_list("main")) do
        local fits = group and minetest.get_item_group(stack:get_name(), group) > 0 or stack:get_name() == wanted
        count = count + (fits and stack:get_count() or 0)
    end
    return count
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
for_wits("show_formspec", function(name, _, form) present[name].form = form end)
for_wits("get_connected_players", function()
    local players = {}
    for _, player in pairs(present) do table.insert(players, player) end
    return players
end)

------------------------------------------------------------------------------------------------------------- the world

function stage.generate(low, high)
    local is_done
    minetest.emerge_area(low, high, function(_, _, remaining) is_done = remaining == 0 end)
    local frame = stage.frame
    stage.frame = 0
    stage.wait(function() return is_done end)
    stage.frame = frame
end

-- Keeps the map active there, as a player's presence would.
function stage.activate(low, high)
    local blocks = {}
    for x = math.floor(low.x / 16), math.floor(high.x / 16) do
        for y = math.floor(low.y / 16), math.floor(high.y / 16) do
            for z = math.floor(low.z / 16), math.floor(high.z / 16) do table.insert(blocks, vector.new(x, y, z) * 16) end
        end
    end
    stage.generate(low, high)
    for _, pos in ipairs(blocks) do assert(minetest.forceload_block(pos, true)) end
    local frame = stage.frame
    stage.frame = 0
    for _, pos in ipairs(blocks) do stage.wait(function() return minetest.compare_block_status(pos, "active") end) end
    stage.frame = frame
end

-- The entities of companions and villagers, by name.
function stage.npcs()
    local found, count = {}, 0
    for _, entity in pairs(minetest.luaentities) do
        if entity.name == "wits:npc" and entity.object:get_pos() then
            local name = entity.object:get_properties().infotext
            assert(not found[name], name .. " is there twice")
            found[name], count = entity.object, count + 1
        end
    end
    return found, count
end

-- The least distance between two who are on their feet, and who they are.
function stage.closest_pair()
    local upright, least, who = {}, math.huge, nil
    for name, object in pairs(stage.npcs()) do
        local pos, animation = object:get_pos(), object:get_luaentity().npc.animation
        local is_upright = animation ~= "sit" and animation ~= "lay"
        for other, other_pos in pairs(is_upright and upright or {}) do
            if vector.distance(pos, other_pos) < least then
                least, who = vector.distance(pos, other_pos), name .. " " .. other
            end
        end
        if is_upright then upright[name] = pos end
    end
    return least, who
end

----------------------------------------------------------------------------------------------------------- the village

-- Waits for the village, and keeps it active. Returns the crossroads.
function stage.enter_village(hour)
    stage.hour = hour
    local centre = stage.wait(function() return wits.places.crossroads end).spots[1].pos
    stage.activate(vector.offset(centre, -40, -1, -30), vector.offset(centre, 40, 1, 30))
    stage.wait(function() return select(2, stage.npcs()) == 20 end)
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
    local player = stage.join(player_name, stage.npcs()[name]:get_pos())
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
