-- The ripe crops of this game, and how each is sown again.
local import = ...
local items, nodes = import("core/items"), import("core/nodes")

local crops = { ripe = {} } -- by the name of the ripe node: { word, seed, sown }

-- In Minetest Game each stage names the next, and the first is the seed itself.
local function by_stages(name, def, before)
    if def.next_plant or not before[name] then return nil end
    local seed = name
    while before[seed] and before[seed] ~= name do seed = before[seed] end
    local produce = name:gsub("_%d+$", "")
    return minetest.registered_items[produce] and { word = items.word(produce), seed = seed, sown = seed }
end

-- In VoxeLibre the stages of "wheat" are "wheat_1" and so on, and each drops the seed.
local function by_number(name)
    local first = minetest.registered_nodes[name .. "_0"] or minetest.registered_nodes[name .. "_1"]
    return first and type(first.drop) == "string" and items.is_crop(name)
        and { word = items.word(name), seed = first.drop, sown = first.name }
end

minetest.register_on_mods_loaded(function()
    local before = {}
    for name, def in pairs(minetest.registered_nodes) do
        if def.next_plant then before[def.next_plant] = name end
    end
    for _, name in ipairs(nodes.names_where(function(_, def) return def.groups.plant end)) do
        crops.ripe[name] = by_stages(name, minetest.registered_nodes[name], before) or by_number(name) or nil
    end
end)

function crops.sow(pos, crop)
    local def = minetest.registered_nodes[crop.sown]
    minetest.set_node(pos, { name = crop.sown, param2 = def.paramtype2 == "wallmounted" and 1 or def.place_param2 })
    if def.on_timer then minetest.get_node_timer(pos):start(math.random(166, 286)) end
end

return crops
