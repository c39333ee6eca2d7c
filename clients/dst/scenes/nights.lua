-- A night by the fire with no human about, under each thing that the engine might make of light.
local t, walter

-- Returns how often he took out a torch, and whether he held one at the end.
local function spend_a_night(prepare)
    TheWorld:PushEvent("ms_nextcycle")
    t.wait(6)
    t.clear(walter, 25)
    t.give(walter, "torch")
    local lightings = 0
    local function count(_, data) lightings = lightings + (data.item.prefab == "torch" and 1 or 0) end
    walter:ListenForEvent("equip", count)
    prepare()
    TheWorld:PushEvent("ms_setphase", "night")
    t.wait(40)
    walter:RemoveEventCallback("equip", count)
    t.check(walter.components.health:GetPercent() == 1, "the dark does not get him")
    local held = walter.components.inventory:GetEquippedItem(EQUIPSLOTS.HANDS)
    return lightings, held ~= nil and held.prefab == "torch"
end

return function(scenario)
    t, walter = scenario, scenario.npc()
    local lightings, holds_torch = spend_a_night(function() t.spawn("campfire", walter, 2, 0) end)
    t.check(lightings == 0 and not holds_torch, "by a fire he needs no torch")

    lightings, holds_torch = spend_a_night(function() t.spawn("campfire", walter, 2, 0).entity:SetCanSleep(true) end)
    t.check(lightings == 1 and holds_torch, "by a fire that gives no light, he lights one torch and keeps it lit")

    lightings, holds_torch = spend_a_night(function()
        walter.components.inventory:ConsumeByName("log", 40)
        walter.IsInLight = function() return true end
    end)
    t.check(lightings >= 1 and holds_torch, "he does not believe an engine that says it is light")
    t.finish()
end
