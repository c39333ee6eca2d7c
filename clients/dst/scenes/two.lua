-- Walter and Wilma (--config count=2).
return function(t)
    local walter, wilma, ada = t.npc("Walter"), t.npc("Wilma"), t.add_player("Ada")
    t.clear(walter, 40)
    t.place(wilma, walter, 0, 1.5)
    local bushes = { t.spawn("berrybush", walter, 10, 0), t.spawn("berrybush", walter, -14, 0) }

    local shared = false
    local function goal(npc) return npc:GetBufferedAction() and npc:GetBufferedAction().target end
    t.wait_until(function()
        shared = shared or goal(walter) ~= nil and goal(walter) == goal(wilma)
        return not bushes[1]:HasTag("pickable") and not bushes[2]:HasTag("pickable")
    end, 20)
    t.check(not shared, "they never go for the same bush")
    t.check(t.count(walter, "berries") == 1 and t.count(wilma, "berries") == 1, "and each picks one")

    local since = t.now()
    t.say(ada, "follow me")
    t.wait(12)
    t.check(walter:IsNear(ada, 7), "Walter follows a stranger")
    t.check(t.heard(wilma, "^No%.", since) and not wilma:IsNear(ada, 15), "and Wilma will not")

    t.hand(ada, wilma, "flint")
    t.wait(4)
    since = t.now()
    t.say(ada, "Wilma, follow me")
    t.check(t.wait_until(function() return wilma:IsNear(ada, 7) end, 30), "until she has had a gift")
    t.check(not t.heard(walter, "behind you", since) and not t.heard(walter, "Lead", since), "a named line is for one")

    t.add_player("Bo")
    t.wait(12)
    since = t.now()
    t.say(ada, "did you see the match, Bo?")
    t.wait(2)
    t.check(not t.heard(walter, "follow", since) and not t.heard(wilma, "follow", since), "players can talk in peace")
    t.finish()
end
