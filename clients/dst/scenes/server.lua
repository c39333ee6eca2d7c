-- Life on a server (--pause-when-empty): names, pauses, the caves, autosaves, and the self-check.
local t, walter, ada

local function soon(condition, seconds, what) return t.check(t.wait_until(condition, seconds), what) end

local function a_pause_is_no_outage()
    local sent = t.requests.sent
    t.wait_until(function() return t.requests.sent > sent end, 5)
    t.pause(30) -- with a request under way
    t.wait(5)
    t.check(t.requests.sent > sent + 2 and not t.heard(nil, "asleep"), "a pause is not taken for an outage")
end

local function he_meets_her_after_the_caves()
    local bo = t.add_player("Bo") -- or the server would pause
    t.say(ada, "Walter, follow me")
    t.wait(5)
    t.go_to_caves(ada)
    soon(function() return not ada:IsValid() end, 5, "Ada has gone below")
    soon(function() return not walter:IsNear(bo, 40) end, 90, "he gets on with his life")
    local since = t.now()
    ada = t.add_player("Ada")
    soon(function() return t.heard(nil, "^Walter: Back from the caves", since) end, 10, "he calls to her")
    soon(function() return walter:IsNear(ada, 7) end, 40, "and comes")
end

local function the_self_check_reports(expected)
    local since = t.now()
    t.say(ada, "wits check")
    t.wait(6)
    for name, verdict in pairs(expected) do
        t.check(t.heard(nil, "^" .. name .. ": " .. verdict, since), "the self-check says " .. name .. ": " .. verdict)
    end
end

return function(scenario)
    t = scenario
    t.wait(20)
    t.check(GetTime() == 0, "an empty server is paused")
    ada = t.add_player("Ada")
    t.wait(3)
    walter = t.npc()
    t.check(walter.replica.named._name:value() == "Walter" and walter:HasTag("_named"), "his name is sent to the players")
    a_pause_is_no_outage()
    he_meets_her_after_the_caves()
    the_self_check_reports({ light = "not known", saving = "not known" })

    t.wait_until(function() return GetTime() > 60 end, 60) -- the game saves no sooner
    t.give(ada, "torch")
    ada.components.inventory:Equip(ada.components.inventory:GetItemInSlot(1))
    t.spawn("campfire", walter, 2, 0)
    TheWorld:PushEvent("ms_setphase", "night")
    t.wait(15)
    TheWorld:PushEvent("ms_nextcycle")
    t.wait(4)
    the_self_check_reports({
        http = "ok", link = "ok", sleep = "ok", light = "ok", names = "ok", saving = "ok", errors = "ok",
    })

    t.ask("kill wits")
    t.wait(2)
    the_self_check_reports({ http = "FAILED", link = "FAILED" })
    t.finish()
end
