-- Moves a villager along a path, and minds the doors.
local import = ...
local paths = import("villager/paths")

local SPEED = 2.2

local walking = {}
local opened = {} -- doors that a villager opened, by the hash of their position

local function open_door(cell)
    local door = paths.kind_at(cell) == "door" and doors.get(cell)
    if door and door:open() then opened[minetest.hash_node_position(cell)] = cell end
end

function walking.close_doors(villagers)
    for key, cell in pairs(opened) do
        local in_use = false
        for _, villager in ipairs(villagers) do in_use = in_use or vector.distance(villager.pos, cell) < 1.6 end
        local door = not in_use and doors.get(cell)
        if door then door:close() end
        opened[key] = in_use and cell or nil
    end
end

-- The points still to pass, the next one last.
local function plan(from, goal)
    local route = paths.find(from, goal)
    if not route then return nil end
    local last = route[1]
    if #route > 1 then table.remove(route) end
    if math.abs(last.x - goal.x) <= 0.5 and math.abs(last.z - goal.z) <= 0.5 then
        route[1] = vector.new(goal.x, last.y, goal.z)
    else
        route[1] = #route == 1 and vector.equals(last, vector.round(from)) and vector.copy(from) or last
    end
    return route
end

-- Returns "succeeded" on arrival, "failed" if there is no way, and nothing meanwhile.
function walking.advance(villager, goal, dtime)
    local route, stride = villager.route or plan(villager.pos, goal), SPEED * dtime
    villager.route = nil
    if not route then return "failed" end
    while route[1] do
        local point = route[#route]
        local gap = vector.distance(villager.pos, point)
        if gap > 0 then
            local cell = vector.round(point)
            if not paths.can_stand(cell) then return nil end -- someone has built or dug here: look again next frame
            open_door(cell)
            villager:face(point)
            villager.animation, villager.perch = "walk", nil
        end
        if gap > stride then
            villager.pos = vector.add(villager.pos, vector.multiply(vector.subtract(point, villager.pos), stride / gap))
            villager.route = route
            return nil
        end
        villager.pos, stride = table.remove(route), stride - gap
    end
    return "succeeded"
end

-- One who stands falls when the ground is dug away, and climbs out when buried.
function walking.keep_footing(villager)
    local cell = vector.round(villager.pos)
    if paths.kind_at(cell) == "floor" then
        villager.pos = vector.new(villager.pos.x, cell.y + 1, villager.pos.z)
    elseif paths.kind_at(vector.offset(cell, 0, -1, 0)) == "open" then
        villager.pos = vector.new(villager.pos.x, cell.y - 1, villager.pos.z)
    end
end

return walking
