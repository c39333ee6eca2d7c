-- For the inspector to watch. One villager is there from the start. Once the test says so, five minutes pass and another
-- comes. Then time stands still, until the test stops the server.
local stage, set = ...
set.ground(12)
local player = stage.join("ann", vector.new(0, 0.5, -10))
stage.frame, stage.hour = 2, 6
stage.pass(2)
player:set_down("wits:settler", vector.new(-3, 1, 0))
stage.pass(6)

stage.frame = 0
stage.wait(function() return table.indexof(minetest.get_dir_list(minetest.get_worldpath()), "go-on") > 0 end)
stage.frame = 10
stage.pass(300)
stage.frame = 2
player:set_down("wits:settler", vector.new(3, 1, 0))
stage.pass(20)

stage.frame = 0
minetest.log("action", "[onlooker] standing still")
stage.wait(function() end)
