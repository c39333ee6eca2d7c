-- He lives in a player's camp, and takes chained orders there.
local t, walter, ada

local function soon(condition, seconds, what) return t.check(t.wait_until(condition, seconds), what) end
local function holds(chest, prefab) return (select(2, chest.components.container:Has(prefab, 1))) end

local function carried(player, prefab)
    t.give(player, prefab)
    return player.components.inventory:FindItem(function(item) return item.prefab == prefab end)
end

local function plant_a_tree(point)
    SpawnPrefab("pinecone").components.deployable:Deploy(point, ada)
    local sapling = TheSim:FindEntities(point.x, 0, point.z, 0.5, nil, { "INLIMBO", "player" })[1]
    sapling:PushEvent("timerdone", { name = "grow" })
    return TheSim:FindEntities(point.x, 0, point.z, 0.5, { "tree" })[1]
end

local function leaves_what_is_hers(chest)
    local planted = plant_a_tree(walter:GetPosition() + Vector3(4, 0, 0))
    local hers = ada.components.inventory:DropItem(carried(ada, "log"))
    local wild = t.spawn("evergreen_tall", walter, -12, 0)
    for _ = 1, 5 do chest.components.container:GiveItem(SpawnPrefab("log")) end
    t.give(walter, "axe")
    t.give(walter, "pinecone")
    soon(function() return t.count(walter, "log") >= 3 end, 45, "he needs wood, and fells a wild tree")
    t.check(wild:HasTag("stump") and not planted:HasTag("stump"), "but not the nearer one, which Ada planted")
    t.check(not hers:IsInLimbo() and holds(chest, "log") == 5, "and leaves her log and her chest alone")
    local function finds_sapling() return FindEntity(wild, 12, function(it) return it.prefab == "pinecone_sapling" end) end
    soon(finds_sapling, 20, "he plants another")
end

local function takes_chains(chest)
    t.say(ada, "go to the chest")
    soon(function() return walter:IsNear(chest, 3) end, 20, "he goes to the chest")
    for i = 1, 2 do t.spawn("sapling", walter, 3 * i, 5) end
    t.say(ada, "get 2 twigs and put them in the chest")
    soon(function() return holds(chest, "twigs") >= 2 end, 30, "he gathers and stores")
    t.spawn("campfire", walter, 0, -6)
    t.give(walter, "smallmeat")
    t.wait(1.5)
    t.say(ada, "cook the meat and then drop it")
    local function lies_there()
        return FindEntity(walter, 15, function(it) return it.prefab == "cookedsmallmeat" end, nil, { "INLIMBO" })
    end
    soon(lies_there, 20, "he cooks and drops")
end

return function(scenario)
    t, walter, ada = scenario, scenario.npc(), scenario.add_player("Ada")
    t.clear(walter, 60)
    t.say(ada, "stay")
    t.wait(5)
    t.place(walter, ada, 0, 8)
    local chest = t.spawn("treasurechest", walter, 0, 7)
    t.say(ada, "stop")
    leaves_what_is_hers(chest)
    takes_chains(chest)
    t.finish()
end
