-- The places that villagers use: beds, stations, benches and so on, in the village and in what players have built.
local places = {
    by_id = {}, -- { id, spots, told }, where a spot is { pos, yaw, seat }, and `told` is what a mind perceives of the place
    version = 0,
}

local NEAR = 72 -- from a villager's home to the middle of a settlement whose places it uses

-- Those of `fields` that begin with a capital go to the minds. With no `settlement`, only its `user` knows the place.
function places.add(fields, spots)
    local told = { id = fields.id, PosX = 0, PosZ = 0, Room = #spots > 1 and #spots or nil }
    for key, value in pairs(fields) do
        if key:find("^%u") then told[key] = value end
    end
    for _, spot in ipairs(spots) do
        told.PosX, told.PosZ = told.PosX + spot.pos.x / #spots, told.PosZ + spot.pos.z / #spots
    end
    places.by_id[fields.id] = {
        id = fields.id, spots = spots, told = told, settlement = fields.settlement, user = fields.user,
    }
    places.version = places.version + 1
end

function places.remove(id) places.by_id[id], places.version = nil, places.version + 1 end

-- What a mind perceives of the places that it uses, if it lives at `home`.
function places.known_to(npc_id, home)
    local known = {}
    for _, place in pairs(places.by_id) do
        if place.user == npc_id or place.settlement and vector.distance(place.settlement, home) <= NEAR then
            table.insert(known, place.told)
        end
    end
    table.sort(known, function(one, other) return one.id < other.id end)
    return known
end

function places.has_meeting_place_near(pos)
    for _, place in pairs(places.by_id) do
        if place.told.Kind == "meeting_place" and vector.distance(place.settlement, pos) <= NEAR * 0.75 then return true end
    end
    return false
end

-- How one lies in the bed whose foot is at `foot`.
function places.bed(foot, to_head)
    return {
        foot = foot, pos = vector.add(foot, vector.multiply(to_head, 0.5)), yaw = minetest.dir_to_yaw(to_head) + math.pi,
    }
end

return places
