-- Taking from the village's chests, and digging its crops, are deeds.
local import = ...
local deeds, items, property = import("core/deeds"), import("core/items"), import("core/property")

local function taken(player, pos, item)
    local owner = property.owner_of(pos)
    -- "farming:wheat_8" is wheat.
    if owner then deeds.report(player, "Steal", owner, item:match("^farming:(%a+)_%d$") or items.word(item)) end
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
