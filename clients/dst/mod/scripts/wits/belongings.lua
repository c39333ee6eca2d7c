-- What players have planted, built or put down. The game keeps no such record. A plant is replaced as it grows, and
-- all things at a load, so they are known by their place.
local guard = require("wits/guard")
local ids = require("wits/ids")

local belongings = {}

local SAME_PLACE = 0.15

local places = {}                                    -- "x z" -> true
local put_down = setmetatable({}, { __mode = "k" })  -- items, which may still roll

local function place_of(x, _, z) return ("%.1f %.1f"):format(x, z) end

function belongings.is_owned(entity)
    return put_down[entity] or next(places) ~= nil and places[place_of(entity.Transform:GetWorldPosition())] or false
end

local function note_item(item)
    if put_down[item] == nil then guard.listen(item, "onputininventory", function() put_down[item] = false end) end
    put_down[item] = true
end

local function watch(player)
    guard.listen(player, "buildstructure", function(data)
        if ids.is_human(player) then places[place_of(data.item.Transform:GetWorldPosition())] = true end
    end)
    guard.listen(player, "dropitem", function(data)
        if ids.is_human(player) and data.item then note_item(data.item) end
    end)
end

function belongings.start(world, saved)
    places = saved or {}
    guard.listen(world, "ms_playerjoined", watch)
    guard.listen(world, "itemplanted", function(data)
        if data.doer and ids.is_human(data.doer) then places[place_of(data.pos:Get())] = true end
    end)
end

local function is_taken(place)
    local x, z = place:match("^(%S+) (%S+)$")
    return #TheSim:FindEntities(tonumber(x), 0, tonumber(z), SAME_PLACE, nil, { "INLIMBO" }) > 0
end

function belongings.save()
    local saved = {}
    for place in pairs(places) do
        if is_taken(place) then saved[place] = true else places[place] = nil end
    end
    for item, is_down in pairs(put_down) do
        if is_down and item:IsValid() then saved[place_of(item.Transform:GetWorldPosition())] = true end
    end
    return saved
end

return belongings
