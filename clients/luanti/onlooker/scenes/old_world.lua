-- A player with a hut founds a village by command.
local stage = ...
local seen, hut = {}, vector.new(5, 9, 5)
local player = stage.join("owner", vector.new(0, 8.5, 0))

local function command(words)
    local count = #player.chat
    player:command("village", words)
    return stage.wait(function() return player.chat[count + 1] end)
end

seen.hint = stage.wait(function() return player.chat[1] end)
stage.generate(hut, hut)
minetest.set_node(hut, { name = "default:brick" })
seen.refusal = command("build")

player:set_pos(vector.new(150, 8.5, 0))
command("build")
seen.crossroads = stage.enter_village()
seen.again = player:command("village", "build")
minetest.load_area(hut)
seen.hut = minetest.get_node(hut).name
return seen
