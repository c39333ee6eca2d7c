-- A companion gathers, carries and fights, beside things that it must leave alone.
local stage, set = ...
set.ground(20)
local player, stranger = stage.join("ann", vector.new(0, 0.5, 0)), stage.join("bo", vector.new(0, 0.5, -19))
local seen = {}

-- Nearer than any tree that it may fell: an old log cabin under a crown, a new pillar under another, and a protected tree.
set.house(3, 3, 7, 6, set.log)
set.fill(2, 5, 2, 8, 5, 7, set.leaves)
set.fill(3, 1, -4, 7, 4, -4, set.log)
set.fill(2, 5, -5, 8, 5, -3, set.leaves)
set.tree(-4, 3)
for y = 1, 5 do player:place(vector.new(-4, y, 3), set.log) end
set.tree(-5, -5)
set.tree(-14, 14)
set.tree(14, 14)
local is_protected = minetest.is_protected
rawset(minetest, "is_protected", function(pos, name)
    return name ~= "bo" and pos.x <= -2 and pos.x >= -8 and pos.z <= -2 and pos.z >= -8 or is_protected(pos, name)
end)
set.fill(0, 1, 8, 0, 3, 12, set.stone)
set.fill(12, -4, -16, 18, 0, -10, set.stone)
set.fill(-16, 0, -14, -13, 0, -14, set.soil)
set.fill(-16, 1, -14, -14, 1, -14, set.ripe)
set.put(-13, 1, -14, set.unripe)
local chest, guarded, locked = set.chest_at(-10, 1, 8), set.chest_at(-2, 1, -2), set.chest_at(1, 1, -1)
minetest.get_meta(vector.new(1, 1, -1)):set_string("owner", "bo")
guarded:add_item("main", set.bread .. " 5")
locked:add_item("main", set.bread .. " 5")
chest:add_item("main", set.ingot .. " 7")

stage.frame = 0.5
seen.figurine_is_used_up = player:set_down("wits:companion", vector.new(0, 1, 2))
player:hears("I am Rowan")
local function body() return stage.wait(function() return stage.npcs().Rowan end) end
local function bag(n) return minetest.get_inventory({ type = "detached", name = "wits_companion-" .. (n or 1) }) end
local function wear_of(item)
    for _, stack in ipairs(bag():get_list("main")) do
        if stack:get_name() == item then return stack:get_wear() end
    end
end
local function order(text, pattern) return player:orders("Rowan, " .. text, pattern) end
local function hand(item)
    player:set_wielded_item(item)
    return order("take this", "Thank you")
end

stage.frame = 1
seen.took = hand(set.axe)
local logs = set.count(-20, 1, -20, 20, 9, 20, set.log)
seen.stored = order("get 7 wood and put it in the chest", "I have put")
seen.no_more_trees = order("get 5 wood", "someone else's")
seen.wood = {
    felled = logs - set.count(-20, 1, -20, 20, 9, 20, set.log), far_trees = set.count(-20, 1, 13, 20, 9, 15, set.log),
    chest = stage.count(chest, set.log), bag = stage.count(bag(), set.log), is_axe_worn = wear_of(set.axe) > 0,
    other_chests = stage.count(guarded, set.log) + stage.count(locked, set.log),
}

seen.no_pickaxe = order("mine 3 stone", "pickaxe")
hand(set.pick)
order("mine 3 stone", "Here you are")
seen.stone = { given = stage.count(player.inventory, set.cobble), wall = set.count(0, 1, 8, 0, 3, 12, set.stone) }

hand(set.seed .. " 3")
order("harvest the wheat", "Here you are")
seen.crops = {
    has_wheat = stage.count(player.inventory, set.wheat) >= 3, sown = set.count(-16, 1, -14, -14, 1, -14, set.sown),
    unripe = set.count(-13, 1, -14, -13, 1, -14, "group:plant"),
}

player.pos = vector.new(-8, 0.5, 8)
stage.pass(8)
order(("get 2 %s ingots from the chest"):format(set.is_voxelibre and "iron" or "steel"), "Here you are")
seen.ingots = { stage.count(player.inventory, set.ingot), stage.count(chest, set.ingot) }
minetest.add_item(vector.new(-8, 1, 11), set.bread .. " 2")
order("pick that up", "picked up")
order("give me the bread", "Here you are")
seen.no_bread = order("get me some bread from the chest", "I find no")
seen.bread = { stage.count(player.inventory, set.bread), stage.count(guarded, set.bread), stage.count(locked, set.bread) }

for i = 1, chest:get_size("main") do chest:set_stack("main", i, set.sword) end
seen.chest_full = order("put the wood in the chest", "full")

stranger.pos = body():get_pos()
seen.to_a_stranger = stranger:orders("Rowan, give me the wood", "<Rowan> I am")
stranger:click(body())
seen.stranger_gets_a_form = stranger.form ~= nil
local rules = minetest.detached_inventories["wits_companion-1"]
local function may_take(who) return rules.allow_take(bag(), "main", 1, ItemStack(set.log), who) > 0 end
seen.may_take = { stranger = may_take(stranger), owner = may_take(player) }
stranger:leave()

hand(set.sword)
order("guard this place", "keep watch")
player.pos = vector.new(15, 0.5, 0)
seen.may_take.from_afar = may_take(player)
local post = body():get_pos()
local monster = minetest.add_entity(vector.new(-15, 0.5, 8), set.is_voxelibre and "mobs_mc:spider" or "onlooker:monster")
local sheep = minetest.add_entity(vector.new(-12, 0.5, 5), "onlooker:sheep")
if set.is_voxelibre then
    stage.is_real_time = true -- its mobs take no blow for half a real second after another
end
seen.alarm = player:hears("<Rowan> .*" .. monster:get_luaentity().name:match("[^:]*$"), 10)
seen.has_won = stage.wait(function() return not monster:get_pos() or (monster:get_luaentity().health or 1) <= 0 end, 40)
stage.is_real_time = false
stage.pass(8)
seen.after_the_fight = { sheep = sheep:get_hp(), is_back = vector.distance(body():get_pos(), post) <= 3 }

-- Two presses of the button, and two figurines, make one companion with one bag.
player.pos = body():get_pos()
player:click(body())
player:press({ pick_up = "" })
player:press({ pick_up = "" })
seen.picked_up = { figurines = stage.count(player.inventory, "wits:companion"), bodies = select(2, stage.npcs()) }
player:set_down("wits:companion", vector.new(0, 1, -12))
player:set_down("wits:companion", vector.new(2, 1, -12))
seen.back = player:hears("on my feet again")
seen.bags = { stage.count(bag(), set.log), stage.count(bag(2), set.log) }
player:set_down("wits:companion", vector.new(4, 1, -12))
seen.fourth = { player:set_down("wits:companion", vector.new(6, 1, -12)), player:hears("You have 3") }
order("my name is Annabel", "Annabel")
order("stay here", "keep watch")
seen.position = body():get_pos()
return seen
