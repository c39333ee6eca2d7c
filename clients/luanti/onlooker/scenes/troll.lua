-- The entity of the example mod gets a mind, keeps it over a restart, and loses it when it is removed.
local stage, set = ...
local function find()
    for _, entity in pairs(minetest.luaentities) do
        if entity.name == "troll:troll" then return entity.object end
    end
end
set.ground(12)
stage.frame = 0.5
local player = stage.join("ann", vector.new(0, 0.5, 0))

if minetest.settings:get_bool("onlooker.again") then
    local troll = stage.wait(find)
    player.pos = troll:get_pos()
    local seen = { name = player:orders("Grok, who am I?", "<Grok>") }
    troll:remove()
    stage.pass(2)
    return seen
end

local troll = minetest.add_entity(vector.new(2, 1, 0), "troll:troll")
local seen = { answer = player:orders("follow me", "<Grok>") }
player:orders("my name is Annabel", "<Grok>")
player.pos = vector.new(-10, 0.5, 8)
seen.has_followed = stage.wait(function() return vector.distance(troll:get_pos(), player.pos) < 3 end, 20)
seen.height = troll:get_pos().y
troll:set_hp(2)
seen.has_healed = stage.wait(function() return troll:get_hp() == 10 end, 10)
return seen
