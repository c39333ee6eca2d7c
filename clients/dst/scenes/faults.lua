-- What stopped the FAtiMA-DST mod. A Lua error fails the run by itself.
return function(t)
    local walter, ada = t.npc(), t.add_player("Ada")
    t.clear(walter, 40)

    t.place(ada, walter, 0, 30)
    t.say(ada, "come here")
    t.check(t.wait_until(function() return walter:IsNear(ada, 22) end, 8), "he is in mid-walk")
    local flint = t.spawn("flint", walter, 5, -8)
    t.say(ada, "get me a flint")
    t.check(t.wait_until(function() return flint:IsInLimbo() end, 6), "a new order turns him round")
    t.check(t.wait_until(function() return t.count(ada, "flint") == 1 end, 15), "and he sees it through")

    t.place(ada, walter, 0, -30)
    t.say(ada, "come here")
    t.wait_until(function() return walter:IsNear(ada, 3) end, 10)
    local walled_in = t.spawn("goldnugget", walter, 8, 0)
    for i = 1, 12 do t.spawn("rock_flintless", walled_in, 3.5 * math.cos(i * PI / 6), 3.5 * math.sin(i * PI / 6)) end
    t.spawn("goldnugget", walter, -16, 0)
    t.say(ada, "get me a gold nugget")
    local function goal() return walter:GetBufferedAction() and walter:GetBufferedAction().target end
    t.check(t.wait_until(function() return goal() == walled_in end, 5), "he makes for the nearer nugget")
    t.check(t.wait_until(function() return t.count(ada, "goldnugget") == 1 end, 70), "and gives it up for the other")
    t.check(not walled_in:IsInLimbo(), "since it is out of reach")

    t.leave(ada)
    t.wait_until(function() return #AllPlayers == 1 and walter.sg:HasStateTag("moving") end, 15)
    TheWorld:PushEvent("ms_setworldresettime", { instant = true })
    t.give(walter, "purplegem")
    walter.components.combat:GetAttacked(t.spawn("hound", walter, 40, 0), 500)
    t.check(walter.components.health:IsDead(), "a creature kills him as he acts")
    local grave = walter:GetPosition()
    t.check(t.wait_until(function() return not walter:IsValid() end, 15), "he leaves no ghost")
    local found = {}
    for _, thing in ipairs(TheSim:FindEntities(grave.x, 0, grave.z, 6)) do found[thing.prefab or ""] = true end
    t.check(found.purplegem and found.skeleton_player, "but his things and his bones")
    t.wait(5)
    t.check(#AllPlayers == 0, "he stays away that day")

    TheWorld:PushEvent("ms_nextcycle")
    t.check(t.wait_until(function() return t.npc("Walter") ~= walter end, 5), "and is back the next morning")
    local portal = t.npc("Walter"):GetPosition()
    t.check(t.wait_until(function() return t.npc("Walter"):GetPosition():Dist(portal) > 5 end, 20), "with his mind")
    t.finish()
end
