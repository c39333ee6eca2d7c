-- Carries out a decision. See docs/dst-reference.md.
-- Each action is a function(inst, order) that runs as a coroutine, and returns whether it succeeded.
local body = require("wits/actions/body")
local combat = require("wits/actions/combat")
local crafting = require("wits/actions/crafting")
local explore = require("wits/actions/explore")
local handling = require("wits/actions/handling")
local moving = require("wits/actions/moving")
local route = require("wits/actions/route")
local sight = require("wits/senses/sight")

local actions = {}

-- Any other name is one of the game's own actions.
local COMPOSED = {
    WAIT = moving.wait, GOTO = moving.go_to, WALKTO = moving.go_to, FOLLOW = moving.follow,
    EXPLORE = explore.run, WANDER = explore.run, FLEE = combat.flee, FIGHT = combat.fight, BUILD = crafting.build,
    CHOP = handling.work, MINE = handling.work, DIG = handling.work, HAMMER = handling.work,
    SHUN = route.shun, GIVE = handling.give, TAKE = handling.take, STEW = handling.stew, PLANT = handling.plant,
    SWAP = handling.swap,
}
-- A companion can walk to a player or to a place from any distance. All else needs its target in sight.
local FROM_AFAR = { GOTO = true, WALKTO = true, FOLLOW = true, FLEE = true, WAIT = true, EXPLORE = true }

local function run(inst, decision, ids)
    local order = { name = decision.name:upper(), args = decision.args, ids = ids }
    order.target = decision.target and ids.entity(decision.target)
    if decision.target and not FROM_AFAR[order.name] and not (order.target and sight.reaches(inst, order.target)) then
        return false
    end
    body.empty_cursor(inst)
    return (COMPOSED[order.name] or handling.plain)(inst, order)
end

-- The handle's update() returns nil until the action is over, and then "succeeded" or "failed".
function actions.start(inst, decision, ids)
    local thread = coroutine.create(run)
    local function update()
        local ok, result = coroutine.resume(thread, inst, decision, ids)
        if not ok then error(debug.traceback(thread, tostring(result)), 0) end
        if coroutine.status(thread) ~= "dead" then return nil end
        body.stop(inst)
        return result and "succeeded" or "failed"
    end
    return { update = update, cancel = function() body.stop(inst) end }
end

return actions
