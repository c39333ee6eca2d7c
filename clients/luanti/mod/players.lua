-- What players do that villagers can notice: chat, theft, gifts and blows.
local import = ...
local people, deeds, places, body = import("people"), import("deeds"), import("village/places"), import("villager/body")

local EARSHOT, EARSHOT_BY_NAME = 6, 16

local function name_pattern(villager) return "%f[%w]" .. villager.name:lower() .. "%f[%W]" end

-- A villager who is named, or else the nearest that the player can see.
local function addressee(speaker, text)
    local nearest, least = nil, EARSHOT
    for _, villager in ipairs(people.villagers) do
        local distance = vector.distance(villager.pos, speaker.pos)
        if distance <= EARSHOT_BY_NAME and text:lower():find(name_pattern(villager)) then return villager end
        if distance <= least and people.see_each_other(villager, speaker) then nearest, least = villager, distance end
    end
    return nearest
end

minetest.register_on_chat_message(function(name, text)
    local player = minetest.get_player_by_name(name)
    if not player or text:sub(1, 1) == "/" or not minetest.check_player_privs(name, "shout") then return end
    local speaker = people.of_player(player)
    local villager = addressee(speaker, text)
    if villager then villager.mind:hear(speaker.id, text) end
end)

local function is_gift(item)
    for group in pairs(item:get_definition().groups or {}) do
        if group == "flower" or group:find("^food_") then return true end
    end
    return false
end

function body.on_rightclick(villager, player)
    local item = player:get_wielded_item()
    if not is_gift(item) then return villager.mind:hear(people.of_player(player).id, "hello") end
    deeds.report(player, "Give", villager.id, deeds.word_for(item:take_item():get_name()))
    player:set_wielded_item(item)
end

function body.on_punch(villager, player) deeds.report(player, "Attack", villager.id) end

local function taken(player, pos, item)
    local owner = places.owner_of(pos)
    if owner then deeds.report(player, "Steal", owner, deeds.word_for(item)) end
end

for _, chest in ipairs({ "default:chest", "default:chest_open" }) do
    local before = minetest.registered_nodes[chest].on_metadata_inventory_take
    minetest.override_item(chest, {
        on_metadata_inventory_take = function(pos, list, index, stack, player)
            if before then before(pos, list, index, stack, player) end
            taken(player, pos, stack:get_name())
        end,
    })
end

minetest.register_on_dignode(function(pos, node, digger)
    if minetest.get_item_group(node.name, "plant") > 0 then taken(digger, pos, node.name) end
end)
