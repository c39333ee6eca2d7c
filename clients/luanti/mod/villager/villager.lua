-- A villager: an NPC with a home, perhaps a job, and the places round them.
local import = ...
local Npc, deeds, places = import("core/npc"), import("core/deeds"), import("villager/places")
import("villager/actions")

-- trade.lua adds a command, and card.lua on_rightclick.
local Villager = Npc.kind({ is_local = true, commands = {} })

-- The places are many and seldom change, so they are sent only when they do.
function Villager:_observe_places(groups, in_full)
    if self.places_version == places.version and not in_full then return end
    local known, ids = places.known_to(self.id, self.bed and self.bed.foot or self.pos), {}
    for _, place in ipairs(known) do ids[place.id] = true end
    groups.Place, self.places_version = known, places.version
    -- It would remember them, and walk all the way back to a bench.
    for id in pairs(in_full and places.by_id or self.known_places or {}) do
        if not ids[id] and (self.has_moved or not in_full) then self.mind:gone(id) end
    end
    self.known_places = ids
end

function Villager:observe(perception, in_full)
    local own = perception.self
    own.Home, own.Job, own.Workplace = self.bed and self.home, self.job, self.workplace
    self:_observe_places(perception.groups, in_full)
end

function Villager:on_punch(player) deeds.report(player, "Attack", self.id) end

return Villager
