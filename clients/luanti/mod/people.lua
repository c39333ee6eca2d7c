-- Villagers and players as the minds know them: each has an `id`, a `name`, and as `pos` the middle of its legs.
local people = { villagers = {} }

local PLAYER = "player-" -- so that a player called Mara is not the baker
local EYES = 1

function people.of_player(player)
    local name = player:get_player_name()
    return { id = PLAYER .. name, name = name, pos = vector.offset(player:get_pos(), 0, 0.5, 0) }
end

function people.players()
    local players = {}
    for i, player in ipairs(minetest.get_connected_players()) do players[i] = people.of_player(player) end
    return players
end

function people.find(id)
    for _, group in ipairs({ people.villagers, people.players() }) do
        for _, person in ipairs(group) do
            if person.id == id then return person end
        end
    end
end

-- Windows, fences and plants hide nothing.
local function is_opaque(pos)
    local node = minetest.registered_nodes[minetest.get_node(pos).name]
    return not node or node.walkable and (not node.sunlight_propagates or node.groups.door)
end

function people.see_each_other(one, other)
    for hit in minetest.raycast(vector.offset(one.pos, 0, EYES, 0), vector.offset(other.pos, 0, EYES, 0), false) do
        if is_opaque(hit.under) then return false end
    end
    return true
end

return people
