-- Chests, which a companion uses with its owner's rights and no others.
local import = ...
local nodes, property = import("core/nodes"), import("core/property")

local RANGE, HEIGHT = 24, 12

local chests = { names = {} }

-- VoxeLibre's containers include hoppers, dispensers and furnaces.
local function is_chest(name, def)
    if def.groups.container then return def.groups.container == 2 and (name:find("chest") or name:find("barrel")) end
    return def.groups.chest or name:find(":chest%f[%A]")
end

minetest.register_on_mods_loaded(function() chests.names = nodes.names_where(is_chest) end)

local function inventory_at(pos)
    local name = nodes.name_at(pos.x, pos.y, pos.z)
    local inventory = table.indexof(chests.names, name) > 0 and minetest.get_meta(pos):get_inventory()
    return inventory and inventory:get_size("main") > 0 and inventory or nil
end

-- The inventory, or nil if there is none or it is not for this player.
function chests.open(pos, player_name)
    local inventory = inventory_at(pos)
    local lock = inventory and minetest.get_meta(pos):get_string("owner")
    return inventory and (lock == "" or lock == player_name) and property.is_free_to(player_name, pos) and inventory or nil
end

-- Those round any of `centres` that the player may use, the nearest to the first centre first. Second comes whether there
-- are others.
function chests.near(centres, player_name)
    local found, seen, has_others = {}, {}, false
    for _, centre in ipairs(centres) do
        local low, high = vector.offset(centre, -RANGE, -HEIGHT, -RANGE), vector.offset(centre, RANGE, HEIGHT, RANGE)
        minetest.load_area(low, high)
        for _, pos in ipairs(minetest.find_nodes_in_area(low, high, chests.names)) do
            local key = minetest.hash_node_position(pos)
            local is_open = chests.open(pos, player_name)
            if is_open and not seen[key] then table.insert(found, pos) end
            seen[key], has_others = true, has_others or not is_open
        end
    end
    return nodes.sort_by_distance(found, centres[1]), has_others
end

-- The chest's own rules are asked, and told, as if the player did it.
local function callback(pos, which, index, stack, player)
    local run = minetest.registered_nodes[minetest.get_node(pos).name][which]
    if not run then return stack:get_count() end
    return run(pos, "main", index, ItemStack(stack), player)
end

-- Returns how many went in.
function chests.put(pos, stack, player)
    local inventory, moved = chests.open(pos, player:get_player_name()), 0
    -- Stacks that are begun are filled first.
    for _, wants_empty in ipairs(inventory and { false, true } or {}) do
        for index = 1, inventory:get_size("main") do
            local slot, rest = inventory:get_stack("main", index), stack:peek_item(stack:get_count() - moved)
            local count = slot:is_empty() == wants_empty and rest:get_count() - ItemStack(slot):add_item(rest):get_count()
                or 0
            if count > 0 then count = math.min(count, callback(pos, "allow_metadata_inventory_put", index, rest, player)) end
            if count > 0 then
                slot:add_item(rest:peek_item(count))
                inventory:set_stack("main", index, slot)
                callback(pos, "on_metadata_inventory_put", index, rest:peek_item(count), player)
                moved = moved + count
                if moved == stack:get_count() then return moved end
            end
        end
    end
    return moved
end

-- Moves up to `most` items for which fits(name) holds into the bag. Returns how many.
function chests.take(pos, fits, most, bag, player)
    local inventory, moved = chests.open(pos, player:get_player_name()), 0
    for index = 1, inventory and inventory:get_size("main") or 0 do
        local slot = inventory:get_stack("main", index)
        local count = not slot:is_empty() and fits(slot:get_name()) and math.min(slot:get_count(), most - moved) or 0
        if count > 0 then count = math.min(count, callback(pos, "allow_metadata_inventory_take", index, slot, player)) end
        if count > 0 then count = count - bag:add(slot:peek_item(count)):get_count() end
        if count > 0 then
            local taken = slot:take_item(count)
            inventory:set_stack("main", index, slot)
            callback(pos, "on_metadata_inventory_take", index, taken, player)
            moved = moved + count
        end
    end
    return moved
end

return chests
