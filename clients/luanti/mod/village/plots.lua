-- Turns the layout into places, residents and property, in the world's own coordinates.
local import = ...
local layout, places, property = import("village/layout"), import("villager/places"), import("core/property")

local plots = {}

local function add(fields, spots, zone, origin)
    fields = table.copy(fields)
    fields.Zone, fields.settlement = zone, origin
    places.add(fields, spots)
end

-- A resident's home is the floor beside its bed.
local function resident(name, plot, x, z, origin)
    local foot, to_floor = vector.offset(origin, x, 1, z), layout.toward(plot, x, z, ".")
    local bedside = { pos = vector.add(foot, to_floor), yaw = minetest.dir_to_yaw(to_floor) }
    add({ id = "bed-" .. name, Kind = "bed" }, { bedside }, plot.Zone, origin)
    return {
        id = name, name = name, character = name, pos = bedside.pos, bed = places.bed(foot, layout.toward(plot, x, z, "B")),
    }
end

local function add_plot(plot, origin, residents)
    local spots, beds = {}, 0
    layout.each_cell(plot, function(sign, x, z)
        local pos, place = vector.offset(origin, x, 1, z), (plot.places or {})[tonumber(sign)]
        if place then
            spots[place] = spots[place] or {}
            local yaw = minetest.dir_to_yaw(layout.facing(plot, place, x, z))
            table.insert(spots[place], { pos = pos, yaw = yaw, seat = place.seat })
        elseif sign == "b" then
            beds = beds + 1
            table.insert(residents, resident(plot.residents[beds], plot, x, z, origin))
        elseif sign:find("[cwk]") then
            property.assign(pos, plot.owner or (plot.residents or {})[1])
        end
    end)
    for _, place in ipairs(plot.places or {}) do add(place, spots[place], plot.Zone, origin) end
end

-- `origin` is the ground at the crossroads. Returns the residents.
function plots.locate(origin)
    local residents = {}
    for _, plot in ipairs(layout.plots) do add_plot(plot, origin, residents) end
    for _, waypoint in ipairs(layout.waypoints) do
        local pos = vector.offset(origin, waypoint.at[1], 1, waypoint.at[2])
        add({ id = waypoint.id, Kind = "waypoint", Road = waypoint.Road }, { { pos = pos } }, waypoint.Zone, origin)
    end
    return residents
end

return plots
