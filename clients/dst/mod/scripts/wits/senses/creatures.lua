-- What can be told of players and creatures, beyond what goes for any thing.
local round = require("wits/senses/round")
local state = require("wits/senses/state")

local creatures = {}

local LONG_RANGE = 10
local STARVING = 0.2
local GRUDGE = 30 -- seconds. What gives up a chase takes it up again if he turns back.

local angry_until = setmetatable({}, { __mode = "k" })

local function victim_of(entity)
    local target = entity.components.combat and entity.components.combat.target
    return target and target:IsValid() and target:HasTag("player") and target or nil
end

function creatures.is_alive(entity)
    return entity:IsValid() and entity.components.health ~= nil and not entity.components.health:IsDead()
end

function creatures.is_giant(entity) return entity:HasTag("epic") end

-- These deal no blows, but must not be neared. A poison birchnut tree strikes through its roots. The Rabbit King, even in
-- disguise, turns for good on whoever brings meat near him.
local function is_untouchable(entity)
    return entity:HasTag("rabbitking") or entity.components.deciduoustreeupdater ~= nil and entity:HasTag("monster")
end

-- Its rump is red, and it charges whoever comes near.
local function is_in_heat(entity) return entity:HasTag("beefalo") and entity:HasTag("scarytoprey") end

-- A monster, a giant, a hunter, or anything else that has lately turned on a player.
function creatures.is_hostile(entity)
    local combat = entity.components.combat
    if not combat or entity:HasTag("player") then return false end
    if not (combat.defaultdamage > 0 and creatures.is_alive(entity)) then return is_untouchable(entity) end
    if victim_of(entity) then angry_until[entity] = GetTime() + GRUDGE end
    return entity:HasAnyTag("hostile", "monster", "epic", "walrus", "tallbird") or is_in_heat(entity)
        or (angry_until[entity] or 0) > GetTime()
end

-- It strikes from afar, and so it keeps up a chase from further off too.
function creatures.shoots(entity) return entity.components.combat.attackrange >= LONG_RANGE or is_untouchable(entity) end

-- One that only walks is left with the game's default speed of running.
function creatures.speed(creature)
    local legs = creature.components.locomotor
    if not legs then return 0 end
    local runs = legs.runspeed ~= TUNING.WILSON_RUN_SPEED or creature.sg and creature.sg:HasState("run")
    return runs and math.max(legs.runspeed, legs.walkspeed) or legs.walkspeed
end

local function describe_player(fields, player)
    fields.IsPlayer, fields.Name = true, player.name
    fields.IsCompanion, fields.IsGhost = player.userid == "" or nil, player:HasTag("playerghost") or nil
    -- The game shows it: a starving player clutches their belly, and says so.
    fields.IsStarving = not fields.IsGhost and player.components.hunger:GetPercent() < STARVING or nil
    fields.SeenAt = state.days()
end

local function describe_foe(fields, foe, ids)
    local victim = victim_of(foe)
    fields.IsHostile, fields.Damage = true, round(foe.components.combat.defaultdamage)
    fields.Speed = math.ceil(creatures.speed(foe))
    fields.Attacking, fields.Shoots = victim and ids.of(victim), creatures.shoots(foe) or nil
    fields.IsGiant, fields.SeenAt = creatures.is_giant(foe) or nil, state.days()
    fields.IsAsleep = foe.sg and foe.sg:HasStateTag("sleeping") or nil
end

function creatures.describe(fields, entity, ids)
    if entity:HasTag("player") then describe_player(fields, entity) end
    if creatures.is_hostile(entity) then describe_foe(fields, entity, ids) end
    if creatures.is_alive(entity) then fields.Health = math.ceil(entity.components.health.currenthealth / 5) * 5 end
end

return creatures
