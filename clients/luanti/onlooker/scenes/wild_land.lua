-- The first player arrives on rough land. Can one walk from the crossroads to every place?
local stage = ...
local player = stage.join("first", minetest.string_to_pos(minetest.settings:get("onlooker.at")))
local centre = stage.enter_village()
-- The residents are in their bedrooms, and would be in the way.
for _, object in pairs(stage.npcs()) do object:get_luaentity().npc:leave() end
local seen = { crossroads = centre, player = player:get_pos(), places = 0, unreached = {}, flooded = 0, roofed = 0 }

-- `meanwhile` is called after the first second.
local function walks_to(id, meanwhile)
    local walker, task = { pos = centre, yaw = 0, face = function() end }, { decision = { target = id, args = {} } }
    for second = 1, 100 do
        local status = wits.actions.WalkTo(walker, task, 1)
        if status then return status == "succeeded" end
        if meanwhile and second == 1 then meanwhile() end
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

local function wall(x, z, height)
    for y = 0, height - 1 do minetest.set_node(vector.offset(centre, x, y, z), { name = "default:brick" }) end
end
seen.round_a_new_wall = walks_to("lectern", function() for x = -3, 3 do wall(x, 11, 3) end end)
seen.through_a_walled_up_door = walks_to("lectern", function() wall(0, 16, 3) end)
return seen
