-- The save of after_load.lua.
return function(t)
    t.check(t.npc("Wilma") == nil, "a load does not bring back the dead")
    t.wait(12)
    local gems = { greengem = 0, purplegem = 0 }
    for _, thing in pairs(Ents) do
        if gems[thing.prefab] and not thing:IsInLimbo() then gems[thing.prefab] = gems[thing.prefab] + 1 end
    end
    t.check(#AllPlayers == 0, "or the dying")
    t.check(gems.greengem == 1 and gems.purplegem == 1, "their things are neither lost nor doubled")
    TheWorld:PushEvent("ms_nextcycle")
    t.check(t.wait_until(function() return #AllPlayers == 2 end, 5), "both are back the next morning")
    t.finish()
end
