-- The first player arrives on rough land. Can one walk from the crossroads to every place?
local stage = ...
local player = stage.join("first", minetest.string_to_pos(minetest.settings:get("onlooker.at")))
local centre = stage.enter_village()
local seen = { crossroads = centre, player = player:get_pos(), places = 0, unreached = {}, flooded = 0, roofed = 0 }

local function walks_to(id)
    local walker, task = { pos = centre, face = function() end }, { decision = { target = id } }
    for _ = 1, 100 do
        local status = wits.actions.WalkTo(walker, task, 1)
        if status then return status == "succeeded" end
    end
end

for id in pairs(wits.places) do
    seen.places = seen.places + 1
    if not walks_to(id) then table.insert(seen.unreached, id) end
end
for x = -34, 34 do
    local street = vector.offset(centre, x, 0, 0)
    if minetest.get_node(street).name ~= "air" then seen.flooded = seen.flooded + 1 end
    if minetest.get_node_light(street, 0.5) < 15 then seen.roofed = seen.roofed + 1 end
end
return seen
