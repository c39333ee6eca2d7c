-- A player places two villagers, houses and employs them in a building whose way in is one node wide, and trades.
local stage, set = ...
set.ground(20)
set.house(4, 8, 12, 14, set.planks)
set.fill(7, 1, 3, 7, 3, 7, set.planks)
set.fill(9, 1, 3, 9, 3, 7, set.planks)
for _, x in ipairs({ 5, 11 }) do
    set.put(x, 1, 12, set.bed)
    set.put(x, 1, 13, set.bed_top)
end
set.put(8, 1, 13, set.furnace)
set.put(-10, 1, 0, set.furnace)

local seen = { closest = 99 }
local player, stranger = stage.join("ann", vector.new(0, 0.5, 0)), stage.join("bo", vector.new(0, 0.5, -19))
stage.frame, stage.hour = 0.5, 6
player:set_down("wits:settler", vector.new(0, 1, 2))
player:set_down("wits:settler", vector.new(0, 1, 2))
local function body(name) return stage.wait(function() return stage.npcs()[name] end) end
function stage.watch() seen.closest = math.min(seen.closest, (stage.closest_pair())) end

local function choose(who, name, fields)
    who.pos = body(name):get_pos()
    who:click(body(name))
    stage.pass(1)
    who.form = nil
    who:press(fields)
end

local function give(name, fields, node, answer)
    choose(player, name, fields)
    player.pos = vector.offset(node, 0, -0.5, -2)
    player:punch(node)
    return player:hears(answer, 10)
end

seen.not_a_bed = give("Agnes", { bed = "" }, vector.new(8, 1, 13), "not a bed")
seen.bed = give("Agnes", { bed = "" }, vector.new(5, 1, 13), "bed of my own")
seen.taken = give("Bertram", { bed = "" }, vector.new(5, 1, 12), "Agnes's")
give("Bertram", { bed = "" }, vector.new(11, 1, 12), "bed of my own")
seen.job = give("Agnes", { work = "", job = "baker" }, vector.new(8, 1, 13), "I am the")
give("Bertram", { work = "", job = "smith" }, vector.new(-10, 1, 0), "I am the")
choose(stranger, "Agnes", { work = "", job = "priest" })
stranger:punch(vector.new(0, 0, 0))
player.pos, stranger.pos = vector.new(0, 0.5, -19), vector.new(0, 0.5, -19)

local function is_at(name, animation, x, z)
    local npc = body(name):get_luaentity().npc
    return npc.animation == animation and vector.distance(body(name):get_pos(), vector.new(x, 0.5, z)) < 1.2
end
local function are_at_work() return is_at("Agnes", "mine", 8, 12) and is_at("Bertram", "mine", -10, -1) end
stage.frame, stage.hour = 1, 8
seen.at_work = stage.wait(are_at_work, 90)

-- Each is put at the other's work, so that they meet in the passage.
stage.frame = 0.25
for name, pos in pairs({ Agnes = vector.new(8, 1, 0), Bertram = vector.new(8, 1, 10) }) do
    local npc = body(name):get_luaentity().npc
    npc.pos, npc.task.arrived = pos, nil
end
stage.pass(1)
seen.have_passed = stage.wait(are_at_work, 40)
stage.frame = 1

local function shop(who)
    choose(who, "Agnes", { trade = "" })
    return stage.wait(function() return who.form end, 6)
end
local function price(form) return tonumber(form:match("buy1;Buy for (%d+)")) end
local function holdings() return { stage.count(player.inventory, "wits:coin"), stage.count(player.inventory, set.bread) } end

player.inventory:set_stack("main", 5, set.wheat .. " 45")
seen.usual_price = price(shop(player))
player:press({ buy1 = "" })
seen.with_no_coins = holdings()
for _ = 1, 5 do player:press({ sell2 = "" }) end
player:press({ buy1 = "" })
seen.after_trading = { holdings(), stage.count(player.inventory, set.wheat) }
player.pos = vector.new(0, 0.5, -19)
player:press({ buy1 = "" })
seen.from_afar = holdings()

player.pos = body("Agnes"):get_pos()
player:set_wielded_item(set.bread .. " 2")
for _ = 1, 2 do
    player:click(body("Agnes"))
    stage.pass(2)
end
seen.friends_price = price(shop(player))
stranger.pos = body("Agnes"):get_pos()
stranger:orders("Agnes, you are an idiot", "<Agnes>")
seen.boors_price = price(shop(stranger))
body("Agnes"):get_luaentity():on_punch(stranger)
stage.pass(2)
seen.foe_is_served = shop(stranger) ~= nil
seen.who = player:orders("Agnes, what is your job?", "<Agnes> I am")
player.pos, stranger.pos = vector.new(0, 0.5, -19), vector.new(0, 0.5, -19)

stage.hour = 22
seen.in_bed = stage.wait(function() return is_at("Agnes", "lay", 5, 12.5) and is_at("Bertram", "lay", 11, 12.5) end, 90)
return seen
