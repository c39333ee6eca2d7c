-- wits is absent at the start, appears, is killed in mid-game, and is started again.
return function(t)
    local function notices(pattern)
        local count = 0
        for _, line in ipairs(t.speech) do
            if line.kind == "announce" and line.text:find(pattern) then count = count + 1 end
        end
        return count
    end
    local walter = t.npc()
    local start = walter:GetPosition()
    t.wait(5)
    local ada = t.add_player("Ada")
    t.wait(5)
    local hunger = walter.components.hunger.current
    t.say(ada, "stay here")
    walter.components.combat:GetAttacked(t.spawn("spider", walter, 60, 0), 200)
    t.wait(20)
    t.check(notices("wits serve %-%-port 8080") == 1, "one message says how to start wits")
    t.check(walter.components.health:GetPercent() == 1 and walter.components.hunger.current == hunger, "he sleeps safely")

    t.ask("start wits")
    t.check(t.wait_until(function() return walter:GetPosition():Dist(start) > 8 end, 20), "he wakes, to no stale order")
    t.check(notices("awake") == 1 and not walter.components.health:IsInvincible(), "and is mortal again")
    t.say(ada, "follow me")
    t.check(t.wait_until(function() return walter:IsNear(ada, 6) end, 15), "he follows")

    t.ask("kill wits")
    t.wait(15)
    t.check(notices("wits serve") == 2, "a second absence has its own message")
    t.ask("start wits")
    t.wait(8)
    t.say(ada, "what are you doing")
    t.check(t.wait_until(function() return t.heard(walter, "following Ada") end, 3), "he has not forgotten his order")
    t.clear(walter, 15)
    t.spawn("flint", walter, 4, 0)
    local before = t.count(walter, "flint")
    t.say(ada, "get me a flint")
    t.check(t.wait_until(function() return t.count(ada, "flint") == 1 end, 15), "and still sees the world")
    t.check(t.count(walter, "flint") == before, "he has given the one that he found")
    t.finish()
end
