-- Builds the scenery for scenes that are played in an empty world, from the nodes of Minetest Game or of VoxeLibre.
-- The ground is at y = 0.
local stage = ...

local IN_EACH_GAME = {
    grass = { "default:dirt_with_grass", "mcl_core:dirt_with_grass" }, stone = { "default:stone", "mcl_core:stone" },
    log = { "default:tree", "mcl_core:tree" }, leaves = { "default:leaves", "mcl_core:leaves" },
    planks = { "default:wood", "mcl_core:wood" }, water = { "default:water_source", "mcl_core:water_source" },
    ladder = { "default:ladder_wood", "mcl_core:ladder" }, chest = { "default:chest", "mcl_chests:chest_small" },
    door = { "doors:door_wood_a", "mcl_doors:wooden_door_b_1" }, door_top = { "doors:hidden", "mcl_doors:wooden_door_t_1" },
    fence = { "default:fence_wood", "mcl_fences:fence" }, gate = { "doors:gate_wood_closed", "mcl_fences:fence_gate" },
    hatch = { "doors:trapdoor", "mcl_doors:trapdoor" }, soil = { "farming:soil_wet", "mcl_farming:soil_wet" },
    ripe = { "farming:wheat_8", "mcl_farming:wheat" }, unripe = { "farming:wheat_3", "mcl_farming:wheat_3" },
    seed = { "farming:seed_wheat", "mcl_farming:wheat_seeds" }, sown = { "farming:seed_wheat", "mcl_farming:wheat_1" },
    wheat = { "farming:wheat", "mcl_farming:wheat_item" }, bread = { "farming:bread", "mcl_farming:bread" },
    cobble = { "default:cobble", "mcl_core:cobble" }, ingot = { "default:steel_ingot", "mcl_core:iron_ingot" },
    pick = { "default:pick_stone", "mcl_tools:pick_stone" }, axe = { "default:axe_stone", "mcl_tools:axe_stone" },
    sword = { "default:sword_steel", "mcl_tools:sword_iron" }, furnace = { "default:furnace", "mcl_furnaces:furnace" },
    bed = { "beds:bed_bottom", "mcl_beds:bed_red_bottom" }, bed_top = { "beds:bed_top", "mcl_beds:bed_red_top" },
    air = { "air", "air" },
}

local set = { is_voxelibre = minetest.get_modpath("mcl_core") ~= nil }
for word, names in pairs(IN_EACH_GAME) do set[word] = names[set.is_voxelibre and 2 or 1] end

function set.put(x, y, z, name, param2) minetest.set_node(vector.new(x, y, z), { name = name, param2 = param2 }) end

function set.fill(x1, y1, z1, x2, y2, z2, name)
    for x = x1, x2 do
        for y = y1, y2 do
            for z = z1, z2 do set.put(x, y, z, name) end
        end
    end
end

function set.count(x1, y1, z1, x2, y2, z2, name)
    return #minetest.find_nodes_in_area(vector.new(x1, y1, z1), vector.new(x2, y2, z2), name)
end

function set.ground(radius)
    stage.activate(vector.new(-radius, -4, -radius), vector.new(radius, 12, radius))
    set.fill(-radius, 0, -radius, radius, 0, radius, set.grass)
    minetest.set_timeofday(0.5)
end

-- Walls and a roof, with a door in the middle of the south side.
function set.house(x1, z1, x2, z2, name)
    local middle = math.floor((x1 + x2) / 2)
    set.fill(x1, 1, z1, x2, 4, z2, name)
    set.fill(x1 + 1, 1, z1 + 1, x2 - 1, 3, z2 - 1, set.air)
    set.put(middle, 1, z1, set.door)
    set.put(middle, 2, z1, set.door_top)
end

-- Five logs.
function set.tree(x, z)
    set.fill(x - 1, 4, z - 1, x + 1, 6, z + 1, set.leaves)
    set.fill(x, 1, z, x, 5, z, set.log)
end

function set.chest_at(x, y, z)
    set.put(x, y, z, set.chest)
    return minetest.get_meta(vector.new(x, y, z)):get_inventory()
end

-- Creatures with the field by which mods for mobs tell foes from the rest.
for name, kind in pairs({ monster = "monster", sheep = "animal" }) do
    minetest.register_entity("onlooker:" .. name, { initial_properties = { hp_max = 20, static_save = false }, type = kind })
end

-- Nodes as other mods have them.
for name, def in pairs({
    brick = { groups = { stone = 1, cracky = 3, pickaxey = 1 }, drop = set.cobble },
    hopper = { groups = { container = 2 } },
    tuft = { drawtype = "nodebox", collision_box = { type = "fixed", fixed = {} } },
    door = { groups = { door = 1 }, on_rightclick = function(_, _, clicker) clicker:get_player_name() end },
    bed = { groups = { bed = 1 } },
}) do
    minetest.register_node("onlooker:" .. name, def)
end

return set
