-- All the villagers: who they are, and where each stood when the game was last saved.
local import = ...
local Villager, places, people = import("villager/villager"), import("village/places"), import("people")
local storage, walking = import("storage"), import("villager/walking")

local SAVE_EVERY = 5

local folk = {}
local unsaved = 0

local function save()
    local positions = {}
    for _, villager in ipairs(people.villagers) do positions[villager.id] = villager.pos end
    if next(positions) then storage:set_string("positions", minetest.write_json(positions)) end
    unsaved = 0
end
minetest.register_on_shutdown(save)

function folk.settle(client)
    local saved = minetest.parse_json(storage:get("positions") or "{}") or {}
    for _, resident in ipairs(places.residents) do
        local pos = vector.copy(saved[resident.name] or resident.start)
        table.insert(people.villagers, Villager.new(client, resident, pos))
    end
end

function folk.update(dtime)
    for _, villager in ipairs(people.villagers) do villager:update(dtime) end
    walking.close_doors(people.villagers)
    unsaved = unsaved + dtime
    if unsaved >= SAVE_EVERY then save() end
end

return folk
