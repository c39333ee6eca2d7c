-- What befalls players and companions, told to the companions who are there to see it.
local guard = require("wits/guard")
local ids = require("wits/ids")

local witness = {}

local RANGE = 20

local function tell(companions, inst, subject, action, target, argument)
    local event = { subject = ids.of(subject), action = action, args = { argument }, target = target and ids.of(target) }
    for _, companion in ipairs(companions) do
        if companion.inst == inst or companion:IsAlive() and companion.inst:IsNear(inst, RANGE) then
            if ids.is_human(subject) then companion:Meet(event.subject, subject.name) end
            companion.mind:event(event)
        end
    end
end

local function watch(companions, inst)
    local function on_gift(giver, item)
        if giver and giver ~= inst and item then tell(companions, inst, giver, "Give", inst, item.prefab) end
    end
    guard.listen(inst, "trade", function(data) on_gift(data.giver, data.item) end)
    guard.listen(inst, "oneat", function(data) on_gift(data.feeder, data.food) end)
    guard.listen(inst, "attacked", function(data)
        if data.attacker then tell(companions, inst, data.attacker, "Attack", inst) end
    end)
    guard.listen(inst, "death", function(data) tell(companions, inst, inst, "Die", data.afflicter) end)
end

-- A player's leaving and coming are announced to all.
local function tell_whereabouts(companions, player, is_in_caves)
    if not ids.is_human(player) then return end
    for _, companion in ipairs(companions) do
        companion.mind:event({ property = "InCaves", args = { ids.of(player) }, value = is_in_caves })
    end
end

-- Call it before any player or companion is in the world.
function witness.start(world, companions)
    guard.listen(world, "ms_playerjoined", function(inst)
        watch(companions, inst)
        tell_whereabouts(companions, inst, false)
    end)
    guard.listen(world, "ms_playerdespawnandmigrate", function(data) tell_whereabouts(companions, data.player, true) end)
end

return witness
