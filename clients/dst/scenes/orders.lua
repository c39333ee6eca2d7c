-- Each order and question, typed into the chat.
return function(t)
    local walter, ada = t.npc(), t.add_player("Ada")
    -- With any of the wordings that the pack has for it.
    local function answers(line, wording, other)
        t.wait(0.1)
        local since = t.now()
        t.say(ada, line)
        local function has_answered() return t.heard(walter, wording, since) or other and t.heard(walter, other, since) end
        return t.check(t.wait_until(has_answered, 5), "he answers " .. line)
    end
    local function soon(condition, seconds, what) return t.check(t.wait_until(condition, seconds), what) end
    local function is_close() return walter:IsNear(ada, 6.5) end

    t.clear(walter, 40)
    soon(function() return t.heard(walter, "Hello, Ada") or t.heard(walter, "friendly") end, 5, "he greets a player")
    answers("Walter, follow me!", "behind you", "Lead the way")
    for _, step in ipairs({ { 12, 0 }, { 0, -12 }, { -12, 0 } }) do
        t.place(ada, walter, step[1], step[2])
        soon(is_close, 8, "he follows")
    end
    t.wait(4)
    t.check(is_close(), "and stays at heel")
    answers("what are you doing?", "following Ada")
    answers("why?", "asked")
    answers("how are you", "^Fine")
    answers("the moon is made of cheese", "%a")

    answers("stay here", "wait here", "budge")
    t.wait(1)
    local post = walter:GetPosition()
    t.place(ada, walter, 0, 30)
    t.wait(8)
    t.check(walter:GetPosition():Dist(post) < 1, "he stays")
    answers("come here", "Coming", "On my way")
    t.check(t.heard(nil, "^Walter: ", t.now() - 1), "an answer from afar is also in the chat")
    soon(function() return walter:IsNear(ada, 3.5) end, 12, "he comes")

    t.place(ada, walter, 0, -3)
    for i = 1, 4 do t.spawn("sapling", walter, -6, 2 * i - 8) end
    answers("get me 3 twigs", "twigs", "Leave it to me")
    soon(function() return t.count(ada, "twigs") == 3 end, 45, "he gathers, and brings it")

    t.give(walter, "goldnugget", 3)
    answers("give me two gold", "Here you are", "yours")
    soon(function() return t.count(ada, "goldnugget") == 2 end, 15, "he gives")
    t.wait(2)
    t.check(t.count(ada, "goldnugget") == 2, "and no more than was asked")
    answers("give me a spear", "haven't")

    t.give(walter, "axe")
    t.spawn("evergreen_normal", walter, 6, -6)
    for i = 1, 3 do t.spawn("grass", walter, 2 * i, 6) end
    answers("build a fire", "see to it", "Gladly")
    soon(function() return FindEntity(ada, 14, nil, { "campfire" }) end, 90, "he finds what a fire takes, and builds it")

    answers("stay", "wait here", "budge")
    answers("stop", "own affairs")
    post = walter:GetPosition()
    soon(function() return walter:GetPosition():Dist(post) > 5 end, 15, "he goes back to work")
    t.finish()
end
