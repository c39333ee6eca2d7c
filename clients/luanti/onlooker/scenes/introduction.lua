-- A villager says what it calls the player, and is then told the name `onlooker.name`. With `onlooker.backup`, the test
-- copies the folder first, and five minutes pass after that.
local stage, set = ...
set.ground(3)
stage.frame = 2
local player = stage.join("ann", vector.new(0, 0.5, 0))
stage.pass(2)
if not stage.npcs().Agnes then player:set_down("wits:settler", vector.new(1, 1, 0)) end
local seen = { known_as = player:orders("Agnes, who am I?", "<Agnes> You"):match("(%w+)%.$") }

if minetest.settings:get_bool("onlooker.backup") then
    stage.pass(70)
    local gametime = minetest.get_gametime()
    stage.frame = 0
    stage.wait(function() return minetest.get_gametime() > gametime + 1 end) -- the game has saved by then
    minetest.log("action", "[onlooker] back up")
    stage.wait(function() return table.indexof(minetest.get_dir_list(minetest.get_worldpath()), "backed-up") > 0 end)
    stage.frame = 10
    stage.pass(300)
    stage.frame = 2
end
local name = minetest.settings:get("onlooker.name")
if name then player:orders("Agnes, my name is " .. name, "Good to meet you") end
return seen
