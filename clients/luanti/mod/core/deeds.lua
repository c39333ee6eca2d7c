-- Tells wits what a player did, where, and whose view was blocked. wits works out who noticed.
local import = ...
local people = import("core/people")

local FARTHEST = 64 -- beyond this, the game does not trouble to look

local deeds = {}

-- As in report(player, "Steal", "Mara", "bread"). `target` is the id of a mind. It and `thing` may be nil.
function deeds.report(player, action, target, thing)
    if not (player and player:is_player()) then return end
    local doer, blocked = people.of_player(player), {}
    for _, npc in ipairs(people.npcs) do
        local client = npc.mind.client
        blocked[client] = blocked[client] or {}
        if vector.distance(npc.pos, doer.pos) > FARTHEST or not people.see_each_other(npc, doer) then
            table.insert(blocked[client], npc.id)
        end
    end
    for client, ids in pairs(blocked) do
        client:event({
            subject = doer.id, action = action, args = { thing }, target = target, blocked = ids,
            at = { doer.pos.x, doer.pos.z }, light = (minetest.get_node_light(people.eyes(doer)) or 15) / 15,
        })
    end
end

return deeds
