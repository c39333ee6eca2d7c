-- The steps that actions are made of. They run inside an action's coroutine, and return when they are over.
local reach = require("wits/actions/reach")

local body = {}

local SIDESTEPS = 3 -- tries at getting round an obstacle
local PATIENCE = 8  -- seconds for the hands to finish anything

-- Returns whether `condition` came true in time.
function body.wait(seconds, condition)
    local deadline = GetTime() + seconds
    while not (condition and condition()) do
        if GetTime() >= deadline then return false end
        coroutine.yield()
    end
    return true
end

function body.wait_until_free(inst)
    return body.wait(PATIENCE, function() return not inst.sg:HasStateTag("busy") end)
end

function body.stop(inst)
    inst.components.locomotor:Clear()
    inst.components.locomotor:Stop()
    inst:ClearBufferedAction()
end

-- What does not fit in a player's slots sticks to the cursor. It stays there until there is room, as it may be the torch
-- that he has just made, and it is for the mind to say what goes.
function body.empty_cursor(inst)
    local inventory = inst.components.inventory
    local item = inventory:GetActiveItem()
    if item and inventory:CanAcceptCount(item) >= GetStackSize(item) then inventory:ReturnActiveItem() end
end

-- The carried item with this id, or else one of this kind. Of two torches, only one `suits` being put away.
function body.item(inst, name, ids, suits)
    local named, found = ids.entity(name), nil
    inst.components.inventory:ForEachItem(function(item)
        if item == named or not found and item.prefab == name and (not suits or suits(item)) then found = item end
    end)
    return found
end

local function sidestep(inst)
    inst.components.locomotor:RunInDirection(inst.Transform:GetRotation() + (math.random() < 0.5 and 110 or -110))
    body.wait(0.5)
end

-- The game can drop an action without calling either callback, so this also watches that it is still under way.
-- Returns "done", "failed", "blocked" or "lost".
function body.see_through(inst, action, watch)
    local outcome
    local function is_walking() return inst.components.locomotor.bufferedaction == action end
    local function is_over() return outcome or inst.bufferedaction ~= action end
    action:AddSuccessAction(function() outcome = "done" end)
    action:AddFailAction(function() outcome = outcome or "failed" end)
    if not (is_walking() or inst.bufferedaction == action) then inst.components.locomotor:PushAction(action, true) end
    while not outcome and is_walking() and action:IsValid() do
        local trouble = watch(action.target and action.target:GetPosition() or action:GetActionPoint())
        if trouble then return trouble end
        coroutine.yield()
    end
    body.wait(PATIENCE, is_over)
    return outcome or "failed"
end

-- Walks to the action's target or point, and does it. An action can be pushed only once, hence `make_action`.
function body.perform(inst, make_action)
    local watch, action = reach.watch(inst), nil
    for _ = 0, SIDESTEPS do
        if not body.wait_until_free(inst) then return false end
        action = make_action()
        local outcome = action and body.see_through(inst, action, watch) or "failed"
        if outcome == "done" or outcome == "failed" then return outcome == "done" end
        if outcome == "lost" then break end
        sidestep(inst)
    end
    if action.target and not action.target.components.locomotor then reach.give_up(action.target) end
    return false
end

function body.act(inst, action, target, item, point)
    return body.perform(inst, function() return BufferedAction(inst, target, action, item, point) end)
end

-- `goal` is an entity or a point.
function body.walk(inst, goal, distance)
    local target, point = goal.GUID and goal or nil, not goal.GUID and goal or nil
    return body.perform(inst, function()
        return BufferedAction(inst, target, ACTIONS.WALKTO, nil, point, nil, distance, nil, nil, distance)
    end)
end

return body
