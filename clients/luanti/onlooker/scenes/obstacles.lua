-- A companion follows through a door, a gate and a lake, up a ladder and out of a pit, and says so when there is no way.
local stage, set = ...
set.ground(20)
set.house(4, 4, 10, 10, set.planks)
set.fill(9, 1, 9, 9, 3, 9, set.ladder)
set.put(9, 4, 9, set.hatch)
set.fill(-12, 1, 4, -6, 1, 10, set.fence)
set.fill(-11, 1, 5, -7, 1, 9, set.air)
set.put(-9, 1, 4, set.gate)
set.fill(-20, -3, -13, 20, -1, -5, set.stone)
set.fill(-19, -2, -12, 19, 0, -6, set.water)
set.fill(-20, 1, -12, -20, 4, -6, set.fence)
set.fill(20, 1, -12, 20, 4, -6, set.fence)
set.fill(13, -3, -1, 17, -1, 3, set.stone)
set.fill(14, -2, 0, 16, 0, 2, set.air)

local seen = { reached = {} }
local player = stage.join("ann", vector.new(0, 0.5, 0))
stage.frame = 0.5
player:command("companion", "")
seen.welcome, seen.greeting = player:hears("Welcome"), player:hears("<Rowan>")
local body = stage.wait(function() return stage.npcs().Rowan end)

local door, shut = vector.new(7, 1, 4), set.door
function stage.watch()
    local pos = body:get_pos()
    local name = minetest.get_node(vector.round(vector.offset(pos, 0, 0.6, 0))).name
    seen.has_swum = seen.has_swum or name == set.water
    seen.has_opened = seen.has_opened or minetest.get_node(door).name ~= shut
    if name == set.planks or name == set.fence or name == set.stone or name == shut or name == set.gate then
        seen.in_wall = name
    end
end

local function lead(place, x, y, z)
    player.pos = vector.new(x, y - 0.5, z)
    stage.pass(1)
    seen.reached[place] = stage.wait(function()
        return vector.distance(body:get_pos(), player.pos) < 3 and math.abs(body:get_pos().y - player.pos.y) < 0.6
    end, 30) or false
end

lead("house", 6, 1, 9)
lead("roof", 5, 5, 5)
lead("paddock", -9, 1, 9)
lead("far shore", 0, 1, -18)
seen.is_shut_again = minetest.get_node(door).name == shut and minetest.get_node(vector.new(-9, 1, 4)).name == set.gate
seen.water = player:orders("where is the lake?", "<Rowan>")

body:get_luaentity().npc.pos = vector.new(15, -2, 1)
lead("out of the pit", 0, 1, 0)

set.fill(-3, 1, 13, 3, 4, 19, set.planks)
set.fill(-2, 1, 14, 2, 3, 18, set.air)
player.pos = vector.new(0, 0.5, 18)
seen.stuck = player:hears("cannot find a way", 30)
seen.cannot_come = player:orders("come here", "cannot get there", 30)
set.fill(0, 1, 13, 0, 2, 13, set.air)
lead("once there is a gap", 0, 1, 18)

player:orders("stay here", "keep watch")
local post = body:get_pos()
player.pos = vector.new(0, 0.5, 0)
stage.pass(10)
seen.strayed = vector.distance(body:get_pos(), post)
stage.watch = nil
player:leave()
stage.pass(2)
seen.bodies_once_away = select(2, stage.npcs())
return seen
