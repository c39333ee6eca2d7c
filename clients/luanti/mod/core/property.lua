-- Whose things are: the game's protection, and the chests and crops of villagers.
local import = ...
local nodes = import("core/nodes")

local property = {}

local owners = {}

function property.assign(pos, npc_id) owners[minetest.hash_node_position(pos)] = npc_id end

-- The villager whose chest or crop is here, or nil.
function property.owner_of(pos) return owners[minetest.hash_node_position(pos)] end

-- Whether this player, or someone who works for them, may dig or take here.
function property.is_free_to(player_name, pos)
    if property.owner_of(pos) then return false end
    nodes.load_round(pos)
    return not minetest.is_protected(pos, player_name)
end

return property
