-- The names by which minds know things. The game's GUIDs will not do, since it hands them out afresh on every load.
local ids = {}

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

function ids.of_user(userid) return (userid:gsub("[^%w_-]", "_")) end

function ids.of(entity)
    if entity.userid and entity.userid ~= "" then return ids.assign(entity, ids.of_user(entity.userid)) end
    if id_of[entity] then return id_of[entity] end
    count = count + 1
    return ids.assign(entity, prefix .. count)
end

-- Nil if the thing no longer exists, or was last seen before the game was loaded.
function ids.entity(id)
    local entity = entity_of[id]
    if entity and entity:IsValid() then return entity end
    for _, player in ipairs(AllPlayers) do
        if player.userid ~= "" and ids.of(player) == id then return player end
    end
end

return ids
