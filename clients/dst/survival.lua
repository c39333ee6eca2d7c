-- Watches one run of the survival table (see survive.py), and writes what it finds on stderr.
local IDLE_LIMIT = 60 -- seconds
local MOST_REDOINGS = 3
local HANDLING = { Equip = true, Unequip = true, Drop = true, PickUp = true, Store = true, Take = true }
local DIARY = os.getenv("WITS_DIARY")

local function note(format, ...)
    local state = TheWorld.state
    io.stderr:write(("[day %.2f %s] "):format(state.cycles + 1 + state.time, state.phase), format:format(...), "\n")
end

local function describe(decision)
    local target = decision and decision.target and require("wits/ids").entity(decision.target)
    local item = decision and decision.args[1] and require("wits/ids").entity(decision.args[1])
    return decision and table.concat({ decision.action, item and item.prefab or "", target and target.prefab or "" }, " ")
end

local function vitals(inst)
    local parts, things = inst.components, {}
    parts.inventory:ForEachItem(function(item)
        local stack = item.components.stackable
        table.insert(things, item.prefab .. (stack and "*" .. stack:StackSize() or ""))
    end)
    local x, _, z = inst.Transform:GetWorldPosition()
    return ("at %d,%d health %d hunger %d sanity %d temperature %d in %d wet %d: %s"):format(x, z,
        parts.health.currenthealth, parts.hunger.current, parts.sanity.current, parts.temperature:GetCurrent(),
        TheWorld.state.temperature, parts.moisture:GetMoisture(), table.concat(things, " "))
end

-- What could keep a body from walking.
local function footing(inst)
    local x, _, z = inst.Transform:GetWorldPosition()
    local near = {}
    for _, thing in ipairs(TheSim:FindEntities(x, 0, z, 3, nil, { "INLIMBO" })) do
        if thing ~= inst and thing.Physics then table.insert(near, thing.prefab) end
    end
    return ("in state %s at %.1f,%.1f with speed %.1f of %.1f, beside: %s"):format(inst.sg.currentstate.name, x, z,
        inst.Physics:GetMotorSpeed(), inst.components.locomotor:GetRunSpeed(), table.concat(near, " "))
end

local function foes(inst)
    local x, _, z = inst.Transform:GetWorldPosition()
    local near = {}
    for _, thing in ipairs(TheSim:FindEntities(x, 0, z, 35, nil, { "INLIMBO", "campfire" }, { "_combat", "fire" })) do
        if thing:HasTag("fire") or require("wits/senses/creatures").is_hostile(thing) then
            table.insert(near, ("%s:%d"):format(thing.prefab, math.sqrt(inst:GetDistanceSqToInst(thing))))
        end
    end
    return near[1] and ("at %d,%d near %s"):format(x, z, table.concat(near, " ", 1, math.min(#near, 8))) or ""
end

local function keep_diary(companion)
    local finish, perform = companion.mind.finish, companion.Perform
    function companion.mind.finish(mind, decision, status)
        if status == "failed" then note("FAILED %s, %s", describe(decision), footing(companion.inst)) end
        return finish(mind, decision, status)
    end
    function companion.Perform(self, layer, decision)
        if layer == "Behaviour" then note("%s %s", describe(decision) or "nothing", foes(companion.inst)) end
        return perform(self, layer, decision)
    end
    companion.inst:DoPeriodicTask(30, function(inst) note("STATE %s", vitals(inst)) end)
    companion.inst:ListenForEvent("attacked", function(_, data)
        note("HIT by %s, %s", tostring(data.attacker), footing(companion.inst))
    end)
end

-- Idle is staying within a few steps of one place and getting nothing done. Only a Wait with a reason excuses it.
local function watch_for_idleness(companion, t)
    local inst = companion.inst
    local place, since = inst:GetPosition(), t.now()
    local function reset() place, since = inst:GetPosition(), t.now() end
    for _, event in ipairs({ "builditem", "buildstructure", "oneat", "itemget", "working", "onhitother" }) do
        inst:ListenForEvent(event, reset)
    end
    inst:DoPeriodicTask(1, function()
        local running = companion.running.Behaviour
        local is_excused = running and running.decision.name == "Wait" and running.decision.data.why
        if is_excused or TheWorld.state.isnight or inst:GetDistanceSqToPoint(place) > 8 ^ 2 then return reset() end
        if t.now() - since < IDLE_LIMIT then return end
        note("IDLE for a minute: %s, %s", running and describe(running.decision) or "no decision", vitals(inst))
        reset()
    end)
end

-- Dithering is two actions by turns, of which one is broken off each time, or which only move a thing to and fro.
local function watch_for_dithering(companion)
    local perform, recent = companion.Perform, {}
    local function undo_each_other(a, b)
        if a.name == "Fight" and b.name == "Fight" then return false end
        return a.was_broken_off or b.was_broken_off or HANDLING[a.name] and HANDLING[b.name] and a.name ~= b.name
            or a.name == "Equip" and b.name == "Equip"
    end
    local function is_dithering()
        for i = 3, #recent do
            if recent[i].key ~= recent[i - 2].key or recent[i].key == recent[i - 1].key then return false end
            if not undo_each_other(recent[i - 2], recent[i - 1]) then return false end
        end
        return true
    end
    function companion.Perform(self, layer, decision)
        local running = layer == "Behaviour" and self.running.Behaviour
        if running and recent[1] and running.decision.name ~= "Wait" then recent[#recent].was_broken_off = true end
        if layer == "Behaviour" and decision and decision.name ~= "Wait" then
            table.insert(recent, { name = decision.name, key = decision.action .. " " .. tostring(decision.target) })
            if #recent > 2 * (MOST_REDOINGS + 1) + 1 then table.remove(recent, 1) end
            if #recent > 2 * (MOST_REDOINGS + 1) and is_dithering() then
                note("DITHERS between %s and %s", recent[1].key, recent[2].key)
                recent = {}
            end
        end
        return perform(self, layer, decision)
    end
end

return function(t)
    local companion = TheWorld.components.witsparty.companions[1]
    watch_for_idleness(companion, t)
    watch_for_dithering(companion)
    if DIARY then keep_diary(companion) end
end
