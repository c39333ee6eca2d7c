-- Makes level ground for the village out of whatever is there, with banks that run out into the land around.
local import = ...
local layout, nodes = import("village/layout"), import("core/nodes")

local BANK = 12                -- nodes over which the level ground meets the land
local BELOW, ABOVE = 32, 48    -- how far from the given point the surface is looked for
local HIGHEST = 400            -- and how far up that search is extended, on a mountain
local HEADROOM = 24            -- for the steeple

local terrain = {}

-- For each content id: `ground`, `liquid`, and `wild` if the map generator could have put it there.
local kinds = setmetatable({}, {
    __index = function(known, id)
        local name = minetest.get_name_from_content_id(id)
        local node = minetest.registered_nodes[name] or { groups = {} }
        known[id] = {
            name = name, wild = nodes.traits[name].wild, liquid = node.groups.liquid ~= nil,
            ground = node.walkable and node.drawtype == "normal" and not node.groups.tree and name ~= "default:cactus",
        }
        return known[id]
    end,
})

local Survey = {}
Survey.__index = Survey

local function survey(centre, low, high)
    local map = minetest.get_voxel_manip()
    local first, last = map:read_from_map(low, high)
    local self = setmetatable({
        centre = centre, low = low, high = high, map = map, data = map:get_data(), columns = {},
        area = VoxelArea:new({ MinEdge = first, MaxEdge = last }),
    }, Survey)
    local heights = {}
    for z = low.z, high.z do
        for x = low.x, high.x do
            local column = self:_column(x, z)
            if column.bank < 1 then table.insert(self.columns, column) end
            if column.bank == 0 then table.insert(heights, math.max(column.ground, column.water or column.ground)) end
            self.summit = math.max(self.summit or low.y, column.ground)
        end
    end
    table.sort(heights)
    self.level = heights[math.ceil(#heights / 2)]
    if self.level <= low.y then self.level = centre.y - 1 end -- in the sky
    self.level = math.max(self.level, tonumber(minetest.get_mapgen_setting("water_level")) + 1)
    return self
end

-- `bank` is 0 on the level ground, and 1 where the land stays as it is.
function Survey:_column(x, z)
    local beyond_x = math.max(0, math.abs(x - self.centre.x) - layout.half_width)
    local beyond_z = math.max(0, math.abs(z - self.centre.z) - layout.half_depth)
    local column = { x = x, z = z, ground = self.low.y, bank = math.sqrt(beyond_x ^ 2 + beyond_z ^ 2) / BANK }
    for y = self.high.y, self.low.y, -1 do
        local id = self.data[self.area:index(x, y, z)]
        if kinds[id].liquid then column.water = column.water or y end
        if kinds[id].ground then
            column.ground, column.top = y, id
            break
        end
    end
    return column
end

-- Calls change(index, id) for each node that levelling replaces, until it returns something.
function Survey:_each_change(change)
    local air, dirt, grass = minetest.CONTENT_AIR, minetest.get_content_id("default:dirt"),
        minetest.get_content_id("default:dirt_with_grass")
    for _, column in ipairs(self.columns) do
        local height = math.floor(self.level + (column.ground - self.level) * column.bank + 0.5)
        if not column.top and column.bank > 0 then height = self.low.y - 1 end
        local bottom = column.top and math.min(column.ground, height - 2) or height - 2
        local sea = column.bank > 0 and column.water or -math.huge
        for y = math.max(bottom, self.low.y), self.high.y do
            local index = self.area:index(column.x, y, column.z)
            local id = y < height and dirt or y == height and (column.bank > 0 and column.top or grass) or air
            local result = not (y > height and y <= sea and kinds[self.data[index]].liquid) and change(index, id)
            if result then return result end
        end
    end
end

function Survey:covers(pos) return VoxelArea:new({ MinEdge = self.low, MaxEdge = self.high }):containsp(pos) end

-- A sentence about the first thing in the way that a player made or has protected, or nil.
function Survey:obstacle(player_name)
    local guarded = minetest.is_area_protected(self.low, self.high, player_name, 8)
    if guarded then return "The land at " .. minetest.pos_to_string(guarded) .. " is protected." end
    return self:_each_change(function(index)
        local kind = kinds[self.data[index]]
        return not kind.wild and ("There is %s at %s."):format(kind.name, minetest.pos_to_string(self.area:position(index)))
    end)
end

-- Returns the ground at the centre.
function Survey:flatten()
    local leaves = {}
    self:_each_change(function(index, id) self.data[index] = id end)
    self.map:set_data(self.data)
    self.map:update_liquids()
    self.map:write_to_map()
    -- Crowns that hung over the edge have lost their trunks. The game's own leaf decay tells which.
    for y = self.low.y, self.high.y, 16 do
        local low, high = vector.new(self.low.x - 3, y, self.low.z - 3), vector.new(self.high.x + 3, y + 15, self.high.z + 3)
        table.insert_all(leaves, minetest.find_nodes_in_area(low, high, "group:leafdecay"))
    end
    for i, pos in ipairs(leaves) do minetest.get_node_timer(pos):start(1 + i % 10) end
    return vector.new(self.centre.x, self.level, self.centre.z)
end

-- Generates the land round `centre`, and calls done(survey), or done(nil) if no surface is to be had.
function terrain.survey(centre, done, above)
    above = above or ABOVE
    local low = vector.offset(centre, -layout.half_width - BANK, -BELOW, -layout.half_depth - BANK)
    local high = vector.offset(centre, layout.half_width + BANK, above, layout.half_depth + BANK)
    local failed = false
    local function look()
        if failed then return done(nil) end
        local found = survey(centre, low, high)
        if math.max(found.summit, found.level) + HEADROOM <= high.y then return done(found) end
        if above >= HIGHEST then return done(nil) end
        terrain.survey(centre, done, above + 80)
    end
    minetest.emerge_area(low, high, function(_, action, remaining)
        failed = failed or action == minetest.EMERGE_CANCELLED or action == minetest.EMERGE_ERRORED
        if remaining == 0 then minetest.after(0, look) end
    end)
end

return terrain
