-- The layout as villagers use it, in the world's own coordinates: places, beds and what belongs to whom.
local import = ...
local layout = import("village/layout")

local places = {
    by_id = {},     -- { id, spots }, where a spot is { pos, yaw, seat }
    perceived = {}, -- the same as the minds are told of them
    residents = {}, -- { name, home, bed, start }
}
local owners = {}

local function add(fields, spots, zone)
    local told = { PosX = 0, PosZ = 0, Zone = zone, Room = #spots > 1 and #spots or nil }
    for key, value in pairs(fields) do
        if key == "id" or key:find("^%u") then told[key] = value end
    end
    for _, spot in ipairs(spots) do
        told.PosX, told.PosZ = told.PosX + spot.pos.x / #spots, told.PosZ + spot.pos.z / #spots
    end
    places.by_id[fields.id] = { id = fields.id, spots = spots }
    table.insert(places.perceived, told)
end

-- A resident's home is the floor beside its bed.
local function add_resident(name, plot, x, z, foot)
    local to_head, to_floor = layout.toward(plot, x, z, "B"), layout.toward(plot, x, z, ".")
    local home, bedside = "bed-" .. name, { pos = vector.add(foot, to_floor), yaw = minetest.dir_to_yaw(to_floor) }
    local bed = {
        foot = foot, pos = vector.add(foot, vector.multiply(to_head, 0.5)), yaw = minetest.dir_to_yaw(to_head) + math.pi,
    }
    add({ id = home, Kind = "bed" }, { bedside }, plot.Zone)
    table.insert(places.residents, { name = name, home = home, bed = bed, start = bedside.pos })
end

local function add_plot(plot, origin)
    local spots, beds = {}, 0
    layout.each_cell(plot, function(sign, x, z)
        local pos, place = vector.offset(origin, x, 1, z), (plot.places or {})[tonumber(sign)]
        if place then
            spots[place] = spots[place] or {}
            local yaw = minetest.dir_to_yaw(layout.facing(plot, place, x, z))
            table.insert(spots[place], { pos = pos, yaw = yaw, seat = place.seat })
        elseif sign == "b" then
            beds = beds + 1
            add_resident(plot.residents[beds], plot, x, z, pos)
        elseif sign:find("[cwk]") then
            owners[minetest.hash_node_position(pos)] = plot.owner or (plot.residents or {})[1]
        end
    end)
    for _, place in ipairs(plot.places or {}) do add(place, spots[place], plot.Zone) end
end

-- `origin` is the ground at the crossroads.
function places.locate(origin)
    for _, plot in ipairs(layout.plots) do add_plot(plot, origin) end
    for _, waypoint in ipairs(layout.waypoints) do
        local pos = vector.offset(origin, waypoint.at[1], 1, waypoint.at[2])
        add({ id = waypoint.id, Kind = "waypoint", Road = waypoint.Road }, { { pos = pos } }, waypoint.Zone)
    end
end

-- The villager whose chest or crop is here, or nil.
function places.owner_of(pos) return owners[minetest.hash_node_position(pos)] end

return places
