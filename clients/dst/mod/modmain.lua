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

AddSimPostInit(function()
    local world = GLOBAL.TheWorld
    if world.ismastersim and not world:HasTag("cave") then world.components.witsparty:Start(settings) end
end)
