-- Digs a node as a player would: with the best tool at hand, in the game's own time, and with wear. The game's node_dig
-- needs a player, and other mods break on a stand-in for one.
local import = ...
local nodes, property = import("core/nodes"), import("core/property")

local digging = {}

-- VoxeLibre gives bare hands their powers through a node for each skin.
local bare_hands
minetest.register_on_mods_loaded(function()
    bare_hands = nodes.names_where(function(name) return name:find("^mcl_meshhand:.*_surv$") end)[1] or ""
end)

-- VoxeLibre lets any pickaxe break what only a better one can harvest.
local function yields(node_name, tool)
    local rules = rawget(_G, "mcl_autogroup")
    return not rules or minetest.get_item_group(node_name, "handy") > 0 or rules.can_harvest(node_name, tool:get_name())
end

-- The quickest way to dig such a node, as { time, wear, item }, with no item for bare hands. Nil if there is none.
function digging.best_way(bag, node_name)
    local groups, best = minetest.registered_nodes[node_name].groups, nil
    local tools = bag:stacks()
    table.insert(tools, 1, ItemStack(bare_hands))
    for i, tool in ipairs(tools) do
        if i == 1 or minetest.registered_tools[tool:get_name()] then
            local way = minetest.get_dig_params(groups, tool:get_tool_capabilities(), tool:get_wear())
            if way.diggable and (groups.dig_immediate or yields(node_name, tool)) and (not best or way.time < best.time) then
                best = { time = way.time, wear = way.wear, item = i > 1 and tool:get_name() or nil, slot = i > 1 and i - 1 }
            end
        end
    end
    return best
end

function digging.is_allowed(companion, pos)
    local def = minetest.registered_nodes[nodes.name_at(pos.x, pos.y, pos.z)]
    return def and def.diggable and not def.can_dig and property.is_free_to(companion.owner, pos)
end

local function wear_out(bag, way)
    local tool = way.slot and bag:stacks()[way.slot]
    if not tool then return end
    tool:add_wear(way.wear)
    bag:set(way.slot, tool)
end

-- Returns "full", and leaves the node, if its drops would not fit in the bag.
function digging.dig(companion, pos, way)
    local node, bag = minetest.get_node(pos), companion.bag
    local def, drops = minetest.registered_nodes[node.name], minetest.get_node_drops(node, way.item or "")
    if drops[1] and not bag:has_room(drops[1]) then return "full" end
    minetest.log("action", ("%s's companion digs %s at %s"):format(companion.owner, node.name, minetest.pos_to_string(pos)))
    minetest.remove_node(pos)
    nodes.changed(pos)
    wear_out(bag, way)
    for _, drop in ipairs(drops) do
        local left = bag:add(drop)
        if not left:is_empty() then minetest.add_item(pos, left) end
    end
    if def.sounds and def.sounds.dug then minetest.sound_play(def.sounds.dug, { pos = pos }, true) end
    minetest.check_for_falling(pos)
end

return digging
