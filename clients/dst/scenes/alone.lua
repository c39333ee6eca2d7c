-- With no human, all round the companion is asleep.
return function(t)
    local walter = t.npc()
    t.clear(walter, 30)
    local tree = t.spawn("evergreen_normal", walter, 6, 0)
    for i = 1, 3 do
        t.spawn("grass", walter, -5, 2 * i)
        t.spawn("sapling", walter, -5, -2 * i)
    end
    t.spawn("flint", walter, 0, 5)
    t.wait(1)
    t.check(tree:IsAsleep() and not walter:IsAsleep(), "the world sleeps, and he does not")
    local function has(prefab) return function() return t.count(walter, prefab) > 0 end end
    t.check(t.wait_until(has("torch"), 60), "he gathers and crafts")
    t.check(t.wait_until(has("log"), 240), "and fells a tree")
    t.finish()
end
