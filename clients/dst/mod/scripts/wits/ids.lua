-- The names by which minds know things. The game's GUIDs will not do, since it hands them out afresh on every load.
local ids = {}

local SAME_PLACE = 0.05 -- a save rounds positions

local id_of = setmetatable({}, { __mode = "k" })
local entity_of = setmetatable({}, { __mode = "v" })
local count = 0

-- No two loads of a world share a prefix. The session's epoch makes a short one, and the date serves until there is one.
local prefix = "t" .. os.time() .. "-"

function ids.set_epoch(epoch) prefix = "e" .. epoch .. "-" end

-- Gives an entity an id that outlives it, as a companion's does.
function ids.assign(entity, id)
    id_of[entity], entity_of[id] = id, entity
    return id
end

-- Any text as an id.
function ids.from_text(text) return (tostring(text):gsub("[^A-Za-z0-9_-]", "_")) end

function ids.is_human(entity) return entity.userid ~= nil and entity.userid ~= "" and entity:HasTag("player") end

function ids.of(entity)
    if ids.is_human(entity) then return ids.assign(entity, ids.from_text(entity.userid)) end
    if id_of[entity] then return id_of[entity] end
    count = count + 1
    return ids.assign(entity, prefix .. count)
end

-- Nil if the thing no longer exists.
function ids.entity(id)
    local entity = entity_of[id]
    if entity and entity:IsValid() then return entity end
    for _, player in ipairs(AllPlayers) do
        if ids.is_human(player) and ids.of(player) == id then return player end
    end
end

-- What lies about in the world is known again by its kind and place, so a mind's memories hold after a load.
function ids.save()
    local things = {}
    for entity, id in pairs(id_of) do
        if entity:IsValid() and entity.persists and entity.prefab and not entity:IsInLimbo() then
            local x, _, z = entity.Transform:GetWorldPosition()
            things[id] = ("%s %.2f %.2f"):format(entity.prefab, x, z)
        end
    end
    return { count = count, things = things }
end

function ids.load(saved)
    count = saved.count
    for id, thing in pairs(saved.things) do
        local prefab, x, z = thing:match("^(.*) (%S+) (%S+)$")
        for _, entity in ipairs(TheSim:FindEntities(tonumber(x), 0, tonumber(z), SAME_PLACE, nil, { "INLIMBO" })) do
            if entity.prefab == prefab and not id_of[entity] then
                ids.assign(entity, id)
                break
            end
        end
    end
end

return ids
