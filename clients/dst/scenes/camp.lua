-- Two companions (--config count=2) with all the materials: one builds the camp, and they use it.
local t

local function soon(condition, seconds, what) return t.check(t.wait_until(condition, seconds), what) end

local function all(prefab)
    local found = {}
    for _, thing in pairs(Ents) do
        if thing.prefab == prefab then table.insert(found, thing) end
    end
    return found
end

local function stock(npc, things)
    for prefab, count in pairs(things) do t.give(npc, prefab, count - t.count(npc, prefab)) end
end

return function(scenario)
    t = scenario
    local walter, wilma = t.npc("Walter"), t.npc("Wilma")
    for _ = 1, 8 do
        TheWorld:PushEvent("ms_nextcycle")
        t.wait(0.2)
    end
    TheWorld:PushEvent("ms_setclocksegs", { day = 16, dusk = 0, night = 0 })
    t.clear(walter, 45)
    for _, npc in ipairs({ walter, wilma }) do stock(npc, { rocks = 40, goldnugget = 9, charcoal = 8 }) end
    local staples = { cutgrass = 30, twigs = 20, log = 22, flint = 6, seeds = 40 }
    local supplies = TheWorld:DoPeriodicTask(1, function()
        for _, npc in ipairs({ walter, wilma }) do stock(npc, staples) end
    end)
    local structures = { "firepit", "researchlab", "researchlab2", "cookpot", "treasurechest", "meatrack", "lightning_rod" }
    for _, prefab in ipairs(structures) do soon(function() return all(prefab)[1] end, 90, "there is a " .. prefab) end
    supplies:Cancel()
    for _, prefab in ipairs(structures) do t.check(#all(prefab) == 1, "and only one " .. prefab) end
    t.check(walter.components.inventory:GetOverflowContainer(), "Walter has a backpack")
    soon(function() return wilma.components.inventory:GetOverflowContainer() end, 60, "and so has Wilma")

    wilma:Remove()
    t.place(walter, all("firepit")[1], 2, 2)
    stock(walter, { monstermeat = 1, berries = 3, spoiled_food = 2 })
    soon(function() return t.count(walter, "meatballs") == 1 end, 60, "he makes meatballs")
    t.check(t.count(walter, "spoiled_food") == 0, "and has thrown out the rot")
    t.place(walter, all("firepit")[1], 2, 2)
    stock(walter, { smallmeat = 1, nitre = 3 })
    local rack, chest = all("meatrack")[1].components.container, all("treasurechest")[1].components.container
    soon(function() return rack:Has("smallmeat", 1) end, 20, "he hangs up meat")
    soon(function() return chest:Has("nitre", 3) end, 20, "and puts away what he does not need yet")
    rack:GiveItem(SpawnPrefab("smallmeat_dried"))
    soon(function() return not rack:Has("smallmeat_dried", 1) end, 20, "and takes down jerky")
    t.finish()
end
