-- A companion among the odd nodes of other mods, and at work where no player keeps the map loaded.
local stage, set = ...
set.ground(14)
local player, seen = stage.join("ann", vector.new(0, 0.5, 0)), {}

-- Nearest are a floor of bricks that lies on rock, a hopper, and a node with a box that has no parts.
set.fill(-4, -5, -4, 4, -1, 4, set.stone)
set.fill(-4, 0, -4, 4, 0, 4, "onlooker:brick")
set.fill(-14, -4, -14, -9, 0, -9, set.stone)
set.put(1, 1, 1, "onlooker:hopper")
set.put(0, 1, 1, "onlooker:tuft")
local hopper, chest = minetest.get_meta(vector.new(1, 1, 1)):get_inventory(), set.chest_at(-8, 1, 8)
hopper:set_size("main", 5)

stage.frame = 1
player:set_down("wits:companion", vector.new(0, 1, 2))
player:hears("I am Rowan")
local companion = stage.wait(function() return stage.npcs().Rowan end):get_luaentity().npc
player:set_wielded_item(set.pick)
player:orders("take this", "Thank you")
player:orders("mine 2 stone and put it in the chest", "I have put")
seen.stone = {
    bricks = set.count(-4, 0, -4, 4, 0, 4, "onlooker:brick"), chest = stage.count(chest, set.cobble),
    hopper = stage.count(hopper, set.cobble),
}

set.house(7, 6, 13, 13, set.planks)
set.fill(10, 1, 6, 10, 2, 6, "onlooker:door")
function stage.watch()
    local is_inside = math.abs(companion.pos.x - 10) < 3 and math.abs(companion.pos.z - 9.5) < 3.5
    seen.has_passed_the_door = seen.has_passed_the_door or is_inside
end
companion.pos, player.pos = vector.new(10, 1, 0), vector.new(10, 0.5, 12)
player:hears("cannot find a way", 40)
stage.watch = nil

-- Two trees far from the active blocks. The second is protected by a node in another block, as the mod Protector has it.
local first, ward = vector.new(98, 1, 2), vector.new(117, 1, 2)
local function load() minetest.load_area(vector.new(90, 0, -6), vector.new(120, 8, 10)) end
local function is_unloaded(pos) return minetest.get_node(pos).name == "ignore" end
stage.generate(vector.new(90, 0, -6), vector.new(120, 8, 10))
load()
set.fill(90, 0, -6, 112, 0, 10, set.grass)
set.tree(first.x, first.z)
set.tree(107, 2)
set.put(ward.x, ward.y, ward.z, set.furnace)
rawset(minetest, "is_protected", function(pos) return minetest.find_node_near(pos, 12, set.furnace) ~= nil end)
companion.pos, player.pos = vector.new(95, 1, 2), vector.new(94, 0.5, 2)
player:say("get 10 wood")
assert(stage.wait(function() return companion.bag:count("wood") > 0 end, 60))
stage.frame = 0
stage.wait(function() return is_unloaded(first) and is_unloaded(ward) end)
stage.frame = 1
player:hears("someone else's")
load()
seen.logs_left = { set.count(98, 1, 2, 98, 5, 2, set.log), set.count(107, 1, 2, 107, 5, 2, set.log) }

-- Its colour is in the high bits of param2.
player.pos = vector.new(-8, 0.5, 0)
set.put(-8, 1, 3, "onlooker:bed", 28)
player:set_down("wits:settler", vector.new(-8, 1, 0))
player:click(stage.wait(function() return stage.npcs().Agnes end))
player:press({ bed = "" })
player:punch(vector.new(-8, 1, 3))
player:hears("bed of my own")

local json = dofile(minetest.get_modpath("wits") .. "/core/json.lua")
seen.json = json.encode({
    texts = { "", "plain", 'a "b" \\ \n\1', "Zoë 森" }, numbers = { -4.3, 708337656200, 1e-7, 0 / 0, math.huge },
    ['a "key"'] = { yes = true, no = false, none = {} },
})
return seen
