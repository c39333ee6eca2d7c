-- Villagers whom a player has placed, and the yards in which they meet.
local import = ...
local figurines, folk, link = import("core/figurines"), import("villager/folk"), import("core/link")
local paths, people, places = import("core/paths"), import("core/people"), import("villager/places")
local storage = import("storage")

local ITEM = "wits:settler"
local NAMES = { "Agnes", "Bertram", "Cecily", "Dorian", "Elsa", "Godwin", "Hilda", "Ivo", "Jutta", "Leof", "Maud", "Osric" }

local settlers = {}
local saved = minetest.deserialize(storage:get_string("settlers")) or { count = 0, by_id = {}, yards = {} }

local function save() storage:set_string("settlers", minetest.serialize(saved)) end

local function add_yard(number, spots)
    places.add({ id = "yard-" .. number, Kind = "meeting_place", Name = "The yard", settlement = spots[1].pos }, spots)
end

-- So that people who live far from any village have somewhere to pass the time.
function settlers.provide_yard(centre)
    if places.has_meeting_place_near(centre) then return end
    local spots = {}
    for _, offset in ipairs({ { 0, 0 }, { 2, 0 }, { 0, 2 }, { -2, 0 }, { 0, -2 } }) do
        local cell = paths.footing(vector.offset(centre, offset[1], 0, offset[2]), 1, 2)
        spots[#spots + 1] = cell and { pos = cell }
    end
    if not spots[1] then return end
    table.insert(saved.yards, spots)
    add_yard(#saved.yards, spots)
    save()
end

local function settle(id)
    local record = saved.by_id[id]
    return folk.settle({ id = id, name = record.name, character = "resident", pos = record.pos, owner = record.by })
end

local function place(player_name, cell)
    local count = 0
    for _, record in pairs(saved.by_id) do count = count + (record.by == player_name and 1 or 0) end
    if count >= (tonumber(link.setting("villagers_per_player")) or 12) then
        return nil, ("You have placed %d villagers, and wits.villagers_per_player allows no more."):format(count)
    end
    saved.count = saved.count + 1
    local id = "settler-" .. saved.count
    saved.by_id[id] = { name = people.free_name(NAMES), pos = cell, by = player_name }
    settlers.provide_yard(cell)
    save()
    return settle(id)
end

function settlers.has(villager) return saved.by_id[villager.id] ~= nil end

function settlers.dismiss(villager)
    saved.by_id[villager.id] = nil
    save()
    storage:set_string("ledger:" .. villager.id, "")
    folk.dismiss(villager)
end

figurines.register(ITEM, "Villager", "#4f8a45", {
    { "", "group:wood", "" }, { "group:stick", "group:sapling", "group:stick" }, { "group:stick", "", "group:stick" },
}, place)

minetest.after(0, function()
    for number, spots in ipairs(saved.yards) do add_yard(number, spots) end
    for id in pairs(saved.by_id) do settle(id) end
end)

return settlers
