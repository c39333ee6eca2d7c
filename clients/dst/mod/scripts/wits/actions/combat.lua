-- Fighting and running away. Both need reflexes that are quicker than a round trip to the mind.
local body = require("wits/actions/body")
local creatures = require("wits/senses/creatures")
local escape = require("wits/actions/escape")
local route = require("wits/actions/route")
local sight = require("wits/senses/sight")

local combat = {}

local SAFE_DISTANCE, OUT_OF_SHOT, OUT_OF_HEAT = 18, 35, 12
local SCORCHING = 3.5
local BERTH = 14      -- that later walks give to what he has run from
local AT_BAY = 10     -- seconds of running that have got him nowhere
local QUICK_FOE = 1.5 -- seconds between blows: dodging these would leave no time to strike
local AT_HAND, CLOSING, MELEE = 3.5, 6, 8
local IMPATIENCE, DESPAIR = 4, 15 -- seconds without landing a blow, after which he stops giving ground, and trades one
local COMBAT_TAGS, HELD_TAGS = { "_combat" }, { "INLIMBO" }
local BLAZE_TAGS, TAME_TAGS = { "fire" }, { "INLIMBO", "campfire" }

local function foes_near(inst, radius, is_foe)
    local x, y, z = inst.Transform:GetWorldPosition()
    local foes = {}
    for _, entity in ipairs(TheSim:FindEntities(x, y, z, radius, COMBAT_TAGS, HELD_TAGS)) do
        if entity ~= inst and is_foe(entity) then table.insert(foes, entity) end
    end
    return foes
end

local function add_blazes(foes, inst, radius)
    local x, y, z = inst.Transform:GetWorldPosition()
    for _, blaze in ipairs(TheSim:FindEntities(x, y, z, radius, BLAZE_TAGS, TAME_TAGS)) do table.insert(foes, blaze) end
    return foes
end

local function reaches_far(creature) return creatures.shoots(creature) or creatures.is_giant(creature) end

-- Off a headland, by the way that keeps furthest from the foes that bar it.
local function break_out(inst, foes)
    local function is_safe(x, z)
        for _, foe in ipairs(foes) do
            if foe:IsValid() and foe:GetDistanceSqToPoint(x, 0, z) < (OUT_OF_SHOT + BERTH) ^ 2 then return false end
        end
        return true
    end
    local tiles = route.find(inst, is_safe, function() return 0 end)
    return tiles and route.follow(inst, tiles, 2)
end

local function shun(inst, foes, shunned_at)
    for _, foe in ipairs(foes) do
        if not (foe:HasTag("campfire") or shunned_at[foe] and foe:GetDistanceSqToPoint(shunned_at[foe]) < 4 ^ 2) then
            route.keep_off(inst, foe, BERTH)
            shunned_at[foe] = foe:GetPosition()
        end
    end
end

-- Runs from every hostile creature, from wild fire, and from the target, until none is near.
function combat.flee(inst, order)
    local target, shunned_at, place, since = order.target, {}, inst:GetPosition(), GetTime()
    local function is_danger(entity)
        return creatures.is_hostile(entity) and (reaches_far(entity) or inst:IsNear(entity, SAFE_DISTANCE))
    end
    while true do
        local foes = foes_near(inst, OUT_OF_SHOT, is_danger)
        if target and target:IsValid() and inst:IsNear(target, SAFE_DISTANCE) then table.insert(foes, target) end
        add_blazes(foes, inst, OUT_OF_HEAT)
        if #foes == 0 then return true end
        shun(inst, foes, shunned_at)
        if inst:GetDistanceSqToPoint(place) > SAFE_DISTANCE ^ 2 then place, since = inst:GetPosition(), GetTime() end
        if GetTime() - since > AT_BAY then
            break_out(inst, foes)
            since = GetTime()
        end
        escape.run_from(inst, foes)
        body.wait(0.2)
    end
end

local function is_in_mid_swing(creature)
    local fighter = creature.components.combat
    return creature.sg ~= nil and creature.sg:HasStateTag("attack")
        and (fighter.lastdoattacktime or -1) < (fighter.laststartattacktime or 0)
end

-- Whether the foe has begun a blow that has yet to land, and that would reach.
local function is_about_to_hit(foe, inst)
    local fighter = foe.components.combat
    return fighter.target == inst and is_in_mid_swing(foe) and fighter.min_attack_period >= QUICK_FOE
        and inst:IsNear(foe, math.sqrt(fighter:CalcHitRangeSq(inst)) + 1)
end

-- Whether the foe is closing in, with its next blow ready.
local function is_about_to_strike(foe, inst)
    local fighter = foe.components.combat
    return fighter.target == inst and foe.sg ~= nil and not foe.sg:HasStateTag("busy")
        and fighter.min_attack_period >= QUICK_FOE and fighter:GetCooldown() < 0.4 and inst:IsNear(foe, CLOSING)
end

-- He gives ground until a pack is strung out, and turns on whichever of them is alone. As the seconds pass with no blow
-- landed, he grows bolder.
local function must_give_ground(inst, target, pack, seconds)
    if is_in_mid_swing(inst) then return false end
    for _, foe in ipairs(pack) do
        if seconds < DESPAIR and is_about_to_hit(foe, inst) then return true end
        if seconds < IMPATIENCE and foe ~= target and is_about_to_strike(foe, inst) then return true end
    end
    return false
end

local function strike(inst, target)
    local under_way = inst:GetBufferedAction()
    if under_way and under_way.target == target or inst.sg:HasAnyStateTag("busy", "attack") then return end
    inst.components.locomotor:PushAction(BufferedAction(inst, target, ACTIONS.ATTACK), true)
end

-- Strikes with whatever is in hand until the target is dead, and steps out of the way of each blow and flame.
function combat.fight(inst, order)
    local target = order.target
    if not (target and inst.components.combat:CanTarget(target)) then return false end
    local function is_in_the_fight(foe)
        return creatures.is_hostile(foe) and (foe.prefab == target.prefab or foe.components.combat.target == inst)
    end
    local began = GetTime()
    while creatures.is_alive(target) do
        if not sight.reaches(inst, target) then return false end
        local pack = foes_near(inst, MELEE, is_in_the_fight)
        local seconds = GetTime() - math.max(began, inst.components.combat.lastdoattacktime or 0)
        local dangers = add_blazes(must_give_ground(inst, target, pack, seconds) and pack or {}, inst, SCORCHING)
        if #dangers > 0 then
            escape.dodge(inst, dangers)
        else
            local is_another_at_hand = not inst:IsNear(target, AT_HAND) and pack[1] and inst:IsNear(pack[1], AT_HAND)
            strike(inst, is_another_at_hand and pack[1] or target)
        end
        coroutine.yield()
    end
    return true
end

return combat
