-- The items with which a player puts someone into the world.
local import = ...
local forms, paths, skins = import("core/forms"), import("core/paths"), import("core/skins")

local figurines = {}

-- Where someone can stand near `pos`, or else nil and why not.
function figurines.site(player_name, pos)
    local cell = paths.footing(pos, 2, 6)
    if not cell then return nil, "There is no room to stand there." end
    if minetest.is_protected(cell, player_name) then return nil, "That place is protected." end
    return cell
end

-- `place(player_name, cell)` returns the NPC, or else nil and why not.
function figurines.register(name, description, shirt, recipe, place)
    local function on_place(stack, player, pointed)
        if pointed.type ~= "node" or not (player and player:is_player()) then return stack end
        local node, player_name = minetest.get_node(pointed.under), player:get_player_name()
        local on_rightclick = (minetest.registered_nodes[node.name] or {}).on_rightclick
        if on_rightclick and not player:get_player_control().sneak then
            return on_rightclick(pointed.under, node, player, stack, pointed) or stack
        end
        local npc
        local cell, why_not = figurines.site(player_name, pointed.above)
        if cell then npc, why_not = place(player_name, cell) end
        if not npc then
            forms.tell(player_name, why_not)
            return stack
        end
        npc:face(player:get_pos())
        if not minetest.is_creative_enabled(player_name) then stack:take_item() end
        return stack
    end
    minetest.register_craftitem(name, {
        description = description, inventory_image = skins.figure(shirt), on_place = on_place,
    })
    minetest.register_craft({ output = name, recipe = recipe })
end

return figurines
