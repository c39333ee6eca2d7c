-- What he does for a player unasked, and "feed the fire".
local t, walter, ada

local function soon(condition, seconds, what) return t.check(t.wait_until(condition, seconds), what) end

local function says(pattern, since)
    return soon(function() return t.heard(walter, pattern, since) end, 10, "he says " .. pattern)
end

local function fires() return #TheSim:FindEntities(ada:GetPosition().x, 0, ada:GetPosition().z, 40, { "campfire" }) end

local function brings_food()
    t.give(walter, "carrot", 5)
    ada.components.hunger:SetPercent(0.1)
    soon(function() return t.count(ada, "carrot") == 3 end, 15, "a starving player gets a meal")
    says("starving")
    ada.components.hunger:SetPercent(1)
end

local function feeds_the_fire_when_asked()
    t.give(walter, "log", 12)
    t.give(walter, "cutgrass", 9)
    local pit = t.spawn("firepit", ada, 4, 0)
    local fuel = pit.components.fueled
    for _, line in ipairs({ "get the fire going", "feed the fire", "light a fire", "Walter, alimenta a fogueira" }) do
        fuel:MakeEmpty()
        t.wait(1.5)
        t.say(ada, line)
        soon(function() return not fuel:IsEmpty() end, 15, "he fuels the pit on " .. line)
    end
    t.check(fires() == 1, "and builds no other")
    pit:Remove()
    t.wait(1.5)
    t.say(ada, "get the fire going")
    soon(function() return fires() == 1 end, 15, "unless there is none")
end

local function revives_a_ghost()
    local since = t.now()
    ada.components.health:Kill()
    soon(function() return ada:HasTag("playerghost") end, 10, "Ada is a ghost")
    says("spider gland", since)
    t.spawn("spidergland", walter, 3, 0)
    soon(function() return not ada:HasTag("playerghost") end, 40, "he makes a heart, and revives her")
    t.check(walter.components.health.currenthealth <= 115, "with his own blood")
    t.wait(6)
    local function is_carrot(item) return item.prefab == "carrot" end
    t.check(FindEntity(ada, 40, is_carrot, nil, { "INLIMBO" }), "and leaves her things")
end

local function warns()
    t.say(ada, "follow me")
    local since = t.now()
    TheWorld:PushEvent("ms_setseasonlength", { season = "autumn", length = 3 })
    says("Winter is nearly here", since)
    TheWorld:PushEvent("ms_setclocksegs", { day = 12, dusk = 1, night = 3 })
    TheWorld:PushEvent("ms_setphase", "dusk")
    says("dark soon", since)
    t.say(ada, "stop")
end

local function keeps_her_fire_going()
    t.clear(ada, 30)
    t.spawn("campfire", t.place(walter, ada, 6, 0), 0, 2)
    local hers = t.spawn("campfire", ada, -1, 0)
    t.give(walter, "log", 3)
    TheWorld:PushEvent("ms_setphase", "night")
    hers.components.fueled:SetPercent(0.12)
    soon(function() return hers.components.fueled:GetPercent() > 0.2 end, 15, "he feeds her fire, though he has his own")
end

return function(scenario)
    t, walter, ada = scenario, scenario.npc(), scenario.add_player("Ada")
    t.clear(walter, 40)
    t.wait(4)
    t.place(ada, walter, 8, 0)
    brings_food()
    feeds_the_fire_when_asked()
    revives_a_ghost()
    warns()
    keeps_her_fire_going()
    t.finish()
end
