-- A companion: an NPC with an owner, a bag, and an eye for the land.
local import = ...
local Bag, Npc, deeds = import("companion/bag"), import("core/npc"), import("core/deeds")
local errands, gathering, link = import("companion/errands"), import("companion/gathering"), import("core/link")
local mobs, people, sights = import("companion/mobs"), import("core/people"), import("companion/sights")

-- card.lua adds on_rightclick.
local Companion = Npc.kind({
    sight = 24, sight_of_npcs = 8, knows_height = true, is_brisk = true, actions = table.copy(errands),
})
Companion.actions.Gather, Companion.actions.Attack = gathering.Gather, mobs.Attack

function Companion.new(id, record)
    local self = setmetatable({
        id = id, name = record.name, looks = record.looks, owner = record.owner, obeys = record.owner, mobs = {},
        pos = vector.copy(record.pos), last_chest = record.last_chest and vector.copy(record.last_chest),
    }, Companion)
    self.bag, self.sights = Bag.of(self), sights.none(self)
    return self:arrive(link.setting("companion_pack", "companion"), "companion")
end

function Companion:observe(perception)
    local own, groups = perception.self, perception.groups
    own.Master, own.Trouble, own.Moved = people.id_of(self.owner), self.trouble, self.moved
    groups.InInventory, groups.InChest = self.bag:perceived(), self.sights.stored
    table.insert_all(groups.InSight, self.sights.things)
    mobs.observe(self, groups.InSight)
    perception.range = 3 -- so that it forgets a tree when it stands where that was
end

function Companion:hear(player_name, said)
    sights.refresh(self)
    Npc.hear(self, player_name, said)
end

function Companion:update(dtime)
    sights.update(self)
    return Npc.update(self, dtime)
end

function Companion:on_punch(player) deeds.report(player, "Attack", self.id) end

return Companion
