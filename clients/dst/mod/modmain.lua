-- Companions live on the server, and on the surface. All else is in scripts/, where the game's globals are in reach.
local settings = { characters = {} }
for _, key in ipairs({ "language", "talk", "port", "pack" }) do settings[key] = GetModConfigData(key) end
for number = 1, GetModConfigData("count") do
    settings.characters[number] = GLOBAL.tostring(GetModConfigData("character" .. number) or "walter")
end

GLOBAL.assert(GLOBAL.kleifileexists(MODROOT .. "scripts/wits.lua"),
    "This mod lacks one file: copy clients/lua/wits.lua into " .. MODROOT .. "scripts")

AddPrefabPostInit("world", function(world)
    if world.ismastersim then world:AddComponent("witsparty") end
end)

-- The world sleeps where no player is, and a fire that sleeps may give no light. Only what is still awake can be kept so.
for _, fire in ipairs(#settings.characters > 0 and { "campfire", "firepit", "coldfire", "coldfirepit" } or {}) do
    AddPrefabPostInit(fire, function(inst)
        if GLOBAL.TheWorld.ismastersim and not GLOBAL.TheWorld:HasTag("cave") then inst.entity:SetCanSleep(false) end
    end)
end

AddSimPostInit(function()
    local world = GLOBAL.TheWorld
    if world.ismastersim and not world:HasTag("cave") then world.components.witsparty:Start(settings) end
end)
