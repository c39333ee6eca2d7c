-- Where entities are, by tag. Most searches are for one tag, and several run on every frame, so each tag that has been
-- searched for gets a grid of its own.
local grid = {}

local CELL, HALF = 16, 64  -- a grid reaches HALF cells each way, and its rim holds all that lies beyond
local SIDE = 2 * HALF + 1
local floor, min, max = math.floor, math.min, math.max

local function new_layer() return { cells = {}, count = 0 } end

grid.everything = new_layer()
local layers = {}  -- tag -> the layer of the entities that have it

local function line_of(coordinate) return min(max(floor(coordinate / CELL), -HALF), HALF) + HALF end
function grid.cell_at(x, z) return line_of(x) * SIDE + line_of(z) + 1 end

local function enter(layer, e)
    local list = layer.cells[e.cell] or {}
    layer.cells[e.cell], list[#list + 1], layer.count = list, e, layer.count + 1
end

local function leave(layer, e)
    local list, place = layer.cells[e.cell], 1
    while list[place] ~= e do place = place + 1 end
    list[place] = list[#list]
    list[#list], layer.count = nil, layer.count - 1
end

local function in_every_layer(change, e)
    change(grid.everything, e)
    for tag in pairs(e.tags) do
        if layers[tag] then change(layers[tag], e) end
    end
end

-- Puts an entity and its children in a cell, or with `false` in none.
function grid.put(e, cell)
    if cell == e.cell then return end
    if e.cell then in_every_layer(leave, e) end
    e.cell = cell
    if cell then in_every_layer(enter, e) end
    for i = 1, #e.children do grid.put(e.children[i], cell) end
end

function grid.set_tag(e, tag, has_it)
    if e.tags[tag] == has_it then return end
    e.tags[tag] = has_it
    if e.cell and layers[tag] then (has_it and enter or leave)(layers[tag], e) end
end

function grid.layer(tag)
    if layers[tag] then return layers[tag] end
    layers[tag] = new_layer()
    for _, list in pairs(grid.everything.cells) do
        for _, e in ipairs(list) do
            if e.tags[tag] then enter(layers[tag], e) end
        end
    end
    return layers[tag]
end

-- Writes what the layer has in the cells round (x, z) to `found`, after its first `count` items. Returns the new count.
function grid.near(layer, x, z, radius, found, count)
    if layer.count == 0 then return count end
    local cells, first_row, last_row = layer.cells, line_of(z - radius), line_of(z + radius)
    for column = line_of(x - radius), line_of(x + radius) do
        for row = first_row, last_row do
            local list = cells[column * SIDE + row + 1]
            if list then
                for i = 1, #list do found[count + i] = list[i] end
                count = count + #list
            end
        end
    end
    return count
end

return grid
