-- The CPU time of the whole server, over steps that it paces itself. With `onlooker.crowd` there are 50 NPCs: the village's
-- twenty, fifteen more villagers, and fifteen companions who follow five players up and down the street. Without it,
-- the same village is empty.
local stage = ...
local WARM_UP, SECONDS = 10, tonumber(minetest.settings:get("onlooker.seconds"))
local has_crowd = minetest.settings:get_bool("onlooker.crowd")

stage.enter_village()
for _, object in pairs(has_crowd and {} or stage.npcs()) do object:get_luaentity().npc:leave() end
minetest.set_timeofday(16.5 / 24)
local players = {}
for i = 1, 5 do
    players[i] = stage.join("player" .. i, vector.new(0, 8.5, 0))
    for j = 1, has_crowd and 3 or 0 do
        assert(players[i]:set_down("wits:companion", vector.new(10 * i - 30 + j, 9, 1)))
        assert(players[i]:set_down("wits:settler", vector.new(10 * i - 30 + j, 9, -1)))
    end
end

local steps, walking = 0, 0
function stage.watch()
    steps = steps + 1
    for i, player in ipairs(players) do
        player.pos = vector.new(math.abs((stage.seconds * 4 + 27 * i) % 136 - 68) - 34, 8.5, i % 3 - 1)
    end
    for _, entity in pairs(steps % 50 == 0 and minetest.luaentities or {}) do
        if entity.npc and entity.npc.animation == "walk" then walking = walking + 50 end
    end
end

stage.is_real_time = true
stage.pass(WARM_UP)
steps, walking = 0, 0
local started = os.clock()
stage.pass(SECONDS)
local ms_a_step = (os.clock() - started) * 1000 / steps
return { ms_a_step = ms_a_step, steps = steps, npcs = select(2, stage.npcs()), walking = walking / steps }
