-- The same world after the game and wits have both been restarted.
local stage = ...
stage.enter_village(7.5)
local seen = { positions = {}, chest = stage.chest_near(wits.places.oven.spots[1].pos) ~= nil }
for name, object in pairs(stage.npcs()) do seen.positions[name] = object:get_pos() end

stage.pass(50)
seen.to_rob, seen.to_ann = stage.ask("rob", "Mara", "hello"), stage.ask("ann", "Mara", "hello")

local function touch(player_name, name, how, wielded)
    local object = stage.npcs()[name]
    local player = stage.join(player_name, object:get_pos())
    player:set_wielded_item(wielded)
    object:get_luaentity()[how](object:get_luaentity(), player)
    player:leave()
    stage.pass(3)
    return player:get_wielded_item():to_string()
end
seen.left_in_hand = touch("kit", "Hob", "on_rightclick", "default:apple 3")
touch("max", "Hob", "on_punch")

local field = wits.places.field.spots[1].pos
stage.wait(function() return #minetest.get_objects_inside_radius(field, 1) > 0 end, 100)
local crop = minetest.find_node_near(field, 2, "farming:wheat_8")
stage.join("eve", crop):dig(crop)
stage.pass(4)

minetest.clear_objects({ mode = "quick" })
stage.pass(2)
seen.after_clearing = select(2, stage.npcs())
return seen
