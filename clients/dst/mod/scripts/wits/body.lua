-- A companion's body: one of the game's player characters, with no player in it.
local body = {}

-- A character that is not listed here looks like Wilson.
local PREFABS = { wilma = "wendy" }

-- A ghost would drain everyone's sanity and, as the only player, have the world deleted. So a companion dies as players
-- do in a world without ghosts: it drops its things, and leaves a skeleton.
local function forbid_ghost(inst)
    if not inst.ghostenabled then return end
    inst.ghostenabled = false
    inst:ListenForEvent("playerdied", require("prefabs/player_common_extensions").OnPlayerDied)
end

local function prepare(inst, name)
    -- A plain `name` stays on the server. This component sends it to the players, who need no mod for that.
    if not inst.components.named then inst:AddComponent("named") end
    inst.components.named:SetName(name)
    inst.entity:SetCanSleep(false)
    forbid_ghost(inst)
    -- The stock remarks know nothing of the mind, its language or the option "talk". Talker:IgnoreAll will not do,
    -- since it also has the players' computers ignore the companion's own lines.
    inst.components.talker.Say = function() end
    return inst
end

function body.spawn(character, name)
    local inst = SpawnPrefab(PREFABS[character] or "wilson")
    inst.Transform:SetPosition(TheWorld.components.playerspawner:GetAnySpawnPoint())
    return prepare(inst, name)
end

function body.load(record, name)
    local inst = SpawnSaveRecord(record)
    return inst and prepare(inst, name)
end

function body.say(inst, text, seconds) getmetatable(inst.components.talker).Say(inst.components.talker, text, seconds) end

-- An action pushed on a dying body crashes the game, and a ghost's health says that it is alive.
function body.is_alive(inst)
    return inst ~= nil and inst:IsValid() and not inst.components.health:IsDead() and not inst:HasTag("playerghost")
end

-- Nothing hurts it, and hunger, sanity and warmth stand still.
function body.shelter(inst, is_sheltered)
    inst.components.health:SetInvincible(is_sheltered)
    if is_sheltered then inst:AddTag("notarget") else inst:RemoveTag("notarget") end
end

return body
