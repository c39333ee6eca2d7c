-- All the villagers: where each stood when the game was last saved, and the bed and work that a player has given it.
local import = ...
local Villager, crowd, link = import("villager/villager"), import("core/crowd"), import("core/link")
local jobs, places, storage = import("villager/jobs"), import("villager/places"), import("storage")
local autosave = import("core/autosave")

local folk = { by_id = {} }
local positions = minetest.parse_json(storage:get("positions") or "{}") or {}
local given = minetest.deserialize(storage:get_string("given")) or {} -- by id: { by, home, work }

autosave(function()
    for id, villager in pairs(folk.by_id) do positions[id] = villager.pos end
    if next(positions) then storage:set_string("positions", minetest.write_json(positions)) end
end)

local function take_up(villager, record)
    local home, work = record.home, record.work
    villager.owner = record.by or villager.owner
    if home then
        villager.bed, villager.has_moved = places.bed(vector.copy(home.foot), home.to_head), true
        places.add({ id = villager.home, Kind = "bed", user = villager.id }, { home.spot })
    end
    if work then
        local job = jobs.by_name[work.job]
        villager.job, villager.workplace = work.job, "the new " .. job.workplace
        places.add({ id = "work-" .. villager.id, StationOf = villager.workplace, Tool = job.tool, user = villager.id },
                   { work.spot })
    end
end

-- `resident` has an `id`, a `name`, a `character` and a `pos`, and perhaps a `bed` and an `owner`.
function folk.settle(resident)
    local villager = setmetatable(resident, Villager)
    villager.pos, villager.home = vector.copy(positions[villager.id] or villager.pos), "bed-" .. villager.id
    folk.by_id[villager.id] = villager
    take_up(villager, given[villager.id] or {})
    crowd.find_room(villager)
    return villager:arrive(link.village_pack(), villager.character)
end

-- `what` is "home", with { foot, to_head, spot }, or "work", with { job, spot }.
function folk.give(villager, player_name, what, details)
    local record = given[villager.id] or {}
    given[villager.id], record.by, record[what] = record, player_name, details
    storage:set_string("given", minetest.serialize(given))
    take_up(villager, record)
    -- If it is on its way to the old place, or at it, it goes to the new one.
    villager.place, villager.spot, villager.walk = nil, nil, nil
    if villager.task then villager.task.arrived = nil end
    villager:get_up()
end

function folk.dismiss(villager)
    folk.by_id[villager.id], positions[villager.id], given[villager.id] = nil, nil, nil
    storage:set_string("given", minetest.serialize(given))
    places.remove(villager.home)
    places.remove("work-" .. villager.id)
    villager:leave(true)
end

return folk
