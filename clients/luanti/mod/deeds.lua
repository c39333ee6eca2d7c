-- Tells wits what a player did, where, and whose view was blocked. wits works out who noticed.
local import = ...
local people = import("people")

local FARTHEST = 64 -- beyond this, the game does not trouble to look

local deeds = {}

-- As in report(player, "Steal", "Mara", "bread"). `target` is a villager's name. It and `thing` may be nil.
function deeds.report(player, action, target, thing)
    if not (wits.client and player and player:is_player()) then return end
    local doer, blocked = people.of_player(player), {}
    for _, villager in ipairs(people.villagers) do
        if vector.distance(villager.pos, doer.pos) > FARTHEST or not people.see_each_other(villager, doer) then
            table.insert(blocked, villager.id)
        end
    end
    wits.client:event({
        subject = doer.id, action = action, args = { thing }, target = target, blocked = blocked,
        at = { doer.pos.x, doer.pos.z }, light = (minetest.get_node_light(vector.offset(doer.pos, 0, 1, 0)) or 15) / 15,
    })
end

-- "farming:wheat_8" is wheat.
function deeds.word_for(item) return item:match(":(.-)_?%d*$") or item end

return deeds
