-- Puts up the layout on level ground, from the nodes of Minetest Game.
local import = ...
local layout = import("village/layout")

local FLOWERS = { "rose", "tulip", "dandelion_yellow", "geranium", "viola", "dandelion_white" }
local FENCE, LAMP = "default:fence_wood", "default:mese_post_light"

-- What stands on a sign of a plan, from the floor up. [0] replaces the ground.
local STACKS = {
    T = { "default:pine_wood" }, t = { "default:pine_wood", "default:torch" }, A = { "default:steelblock" },
    H = { "farming:straw" }, L = { "default:tree" }, W = { "wool:red", FENCE }, n = { "stairs:slab_wood" },
    U = { "walls:cobble" }, G = { "default:stonebrick", "default:stonebrick", "default:stonebrick", LAMP },
    ["+"] = { FENCE }, ["%"] = { "default:bush_leaves" }, ["~"] = { [0] = "default:water_source" },
    p = { [0] = "default:water_source", "flowers:waterlily" },
    w = { [0] = "farming:soil_wet", "farming:wheat_8" }, k = { [0] = "farming:soil_wet", "farming:cotton_8" },
}
local AGAINST_A_WALL = { c = "default:chest", F = "default:furnace", S = "default:bookshelf", V = "vessels:shelf" }
local PARAM2 = { ["default:torch"] = 1, ["farming:wheat_8"] = 3, ["default:bush_leaves"] = 1 }

local origin, random

local function put(x, y, z, name, param2)
    minetest.set_node(vector.offset(origin, x, y, z), { name = name, param2 = param2 or PARAM2[name] })
end

local function fill(west, south, east, north, bottom, top, name)
    for x = west, east do
        for z = south, north do
            for y = bottom, top do put(x, y, z, name) end
        end
    end
end

local function name_at(x, y, z) return minetest.get_node(vector.offset(origin, x, y, z)).name end
local function height_of(plot) return plot.height or plot.residents and 4 or 3 end
local function flower() return "flowers:" .. FLOWERS[random:next(1, #FLOWERS)] end

local function wall(plot, sign, x, z)
    local west, south, east, north = layout.edges(plot)
    local is_corner = (x == west or x == east) and (z == south or z == north)
    local across = (x == west or x == east or layout.sign_at(plot, x, z + 1) == "#") and 1 or 0
    for y = 1, height_of(plot) do
        if is_corner then
            put(x, y, z, plot.wall == "default:stonebrick" and "default:stone_block" or "default:tree")
        elseif sign == "o" and (y % 3 == 2 or y == 3 and height_of(plot) < 6) then
            put(x, y, z, "xpanes:pane_flat", across)
        elseif y == 4 and height_of(plot) == 6 then
            put(x, y, z, "default:junglewood") -- the beam between two storeys
        else
            put(x, y, z, y == 1 and "default:cobble" or plot.wall)
        end
    end
    if sign ~= "D" then return end
    put(x, 1, z, "doors:door_wood_a", across)
    put(x, 2, z, "doors:hidden", across)
end

local function furnish(plot, sign, x, z)
    local place = (plot.places or {})[tonumber(sign)]
    if sign:find("[#oD]") then
        wall(plot, sign, x, z)
    elseif sign == "|" then
        fill(x, z, x, z, 1, height_of(plot), FENCE)
    elseif sign == "*" then
        put(x, 1, z, flower())
    elseif sign == "b" then
        local to_head = layout.toward(plot, x, z, "B")
        put(x, 1, z, "beds:bed_bottom", minetest.dir_to_facedir(to_head))
        put(x + to_head.x, 1, z + to_head.z, "beds:bed_top", minetest.dir_to_facedir(to_head))
    elseif place and place.seat then
        put(x, 1, z, "stairs:stair_wood", (minetest.dir_to_facedir(layout.facing(plot, place, x, z)) + 2) % 4)
    elseif AGAINST_A_WALL[sign] then
        put(x, 1, z, AGAINST_A_WALL[sign], minetest.dir_to_facedir(layout.toward(plot, x, z, "#o") or vector.new(0, 0, 1)))
    end
    if sign == "c" then minetest.get_meta(vector.offset(origin, x, 1, z)):get_inventory():add_item("main", plot.goods) end
    for y, name in pairs(STACKS[sign] or {}) do put(x, y, z, name) end
end

-- A gabled roof with eaves, whose ridge runs the long way. Returns the height of the ridge.
local function roof(west, south, east, north, eaves, material, gable)
    local along_x, top = east - west >= north - south, eaves
    for x = west - 1, east + 1 do
        for z = south - 1, north + 1 do
            local from_low, from_high = along_x and z - south or x - west, along_x and north - z or east - x
            local y = eaves + 1 + math.min(from_low, from_high)
            if from_low == from_high then
                put(x, y, z, "stairs:slab_" .. material)
            else
                put(x, y, z, "stairs:stair_" .. material, (along_x and 0 or 1) + (from_low < from_high and 0 or 2))
            end
            local is_gable = along_x and (x == west or x == east) or not along_x and (z == south or z == north)
            if is_gable then fill(x, z, x, z, eaves + 1, y - 1, gable) end
            if is_gable and from_low == from_high and y > eaves + 3 then
                put(x, eaves + 1, z, "xpanes:pane_flat", along_x and 1 or 0)
            end
            top = math.max(top, y)
        end
    end
    return top
end

local function steeple(x, z, base)
    fill(x - 1, z - 1, x + 1, z + 1, base, base + 9, "default:stonebrick")
    fill(x - 1, z, x + 1, z, base + 7, base + 8, "air")
    fill(x, z - 1, x, z + 1, base + 7, base + 8, "air")
    put(x, base + 8, z, "default:goldblock")
    fill(x, z - 1, x, z - 1, base, base + 1, "xpanes:pane_flat")
    local top = roof(x - 1, z - 1, x + 1, z + 1, base + 9, "junglewood", "default:stonebrick")
    put(x, top, z, "default:junglewood")
    fill(x, z, x, z, top + 1, top + 2, FENCE)
end

local function sails(x, y, z)
    fill(x, z, x, z + 1, y, y, "default:tree")
    for _, arm in ipairs({ { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } }) do
        for length = 1, 5 do
            put(x + arm[1] * length, y + arm[2] * length, z, "default:junglewood")
            if length > 1 then put(x + arm[1] * length - arm[2], y + arm[2] * length + arm[1], z, "wool:white") end
        end
    end
end

local function well(x, z)
    for _, side in ipairs({ -1, 1 }) do fill(x + side, z, x + side, z, 2, 3, FENCE) end
    fill(x - 1, z, x + 1, z, 4, 4, "default:brick")
    for dx = -1, 1 do
        put(x + dx, 4, z - 1, "stairs:slab_brick")
        put(x + dx, 4, z + 1, "stairs:slab_brick")
    end
end

-- A path from each outer door to the road that it faces, and flowers under the windows.
local function doorstep(plot, sign, x, z)
    local _, south, _, north = layout.edges(plot)
    local outward = z == south and -1 or z == north and 1
    if not outward then return end
    if sign == "o" and name_at(x, 0, z + outward) == "default:dirt_with_grass" then put(x, 1, z + outward, flower()) end
    for step = 1, sign == "D" and 5 or 0 do
        if name_at(x, 0, z + outward * step) ~= "default:dirt_with_grass" then return end
        put(x, 0, z + outward * step, "default:gravel")
    end
end

local function build_plot(plot)
    local west, south, east, north = layout.edges(plot)
    local middle_x, middle_z, height = math.floor((west + east) / 2), math.floor((south + north) / 2), height_of(plot)
    if plot.roof then fill(west, south, east, north, 0, 0, plot.floor or "default:wood") end
    layout.each_cell(plot, function(sign, x, z)
        furnish(plot, sign, x, z)
        doorstep(plot, sign, x, z)
    end)
    local ridge = plot.roof and roof(west, south, east, north, height, plot.roof, plot.wall)
    if plot.chimney then fill(west + 1, middle_z + 1, west + 1, middle_z + 1, height + 1, ridge + 1, "default:cobble") end
    if plot.steeple then steeple(middle_x, south + 1, height + 1) end
    if plot.sails then sails(middle_x, height - 1, south - 2) end
    if plot.well then well(middle_x, middle_z) end
    for x = west, plot.awning and east or west - 1 do
        fill(x, south, x, north, height + 1, height + 1, x % 2 == 0 and "wool:red" or "wool:white")
    end
end

local function lay_roads()
    local at = {}
    for _, waypoint in ipairs(layout.waypoints) do
        at[waypoint.id] = waypoint.at
        local from, to = waypoint.at, at[waypoint.Road or waypoint.id]
        fill(math.min(from[1], to[1]) - 1, math.min(from[2], to[2]) - 1,
             math.max(from[1], to[1]) + 1, math.max(from[2], to[2]) + 1, 0, 0, "default:gravel")
    end
    for _, name in ipairs({ "default:gravel", "default:cobble" }) do
        for _, area in ipairs(layout.paving[name]) do fill(area[1], area[2], area[3], area[4], 0, 0, name) end
    end
end

local function plant()
    for kind, spots in pairs(layout.trees) do
        local file = minetest.get_modpath("default") .. "/schematics/" .. kind .. ".mts"
        for _, at in ipairs(spots) do
            minetest.place_schematic(vector.offset(origin, at[1], 0, at[2]), file, "0", nil, false,
                                     "place_center_x, place_center_z")
        end
    end
    for _ = 1, 700 do
        local x = random:next(-layout.half_width, layout.half_width)
        local z = random:next(-layout.half_depth, layout.half_depth)
        if name_at(x, 0, z) == "default:dirt_with_grass" and name_at(x, 1, z) == "air" then
            put(x, 1, z, random:next(1, 6) == 1 and flower() or "default:grass_" .. random:next(1, 4))
        end
    end
end

-- `ground` is the node under the crossroads.
return function(ground)
    origin, random = ground, PcgRandom(1)
    lay_roads()
    for _, plot in ipairs(layout.plots) do build_plot(plot) end
    for _, at in ipairs(layout.lamps) do
        fill(at[1], at[2], at[1], at[2], 1, 2, FENCE)
        put(at[1], 3, at[2], LAMP)
    end
    plant()
end
