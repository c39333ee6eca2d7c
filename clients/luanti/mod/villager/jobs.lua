-- What each job is called and done with, and what it deals in. A ware is { items, count, coins }, where the first of the
-- items that the game has is taken, and the coins are a stranger's price for that many.
local jobs = {}

local BREAD, APPLES = { "farming:bread mcl_farming:bread", 2, 10 }, { "mapgen_apple default:apple", 4, 8 }
local WHEAT = { "farming:wheat mcl_farming:wheat_item", 8, 12 }
local SEEDS = { "farming:seed_wheat mcl_farming:wheat_seeds", 8, 8 }
local LOGS, PLANKS = { "mapgen_tree default:tree", 8, 16 }, { "default:wood mcl_core:wood group:wood", 32, 18 }
local COAL, IRON = { "default:coal_lump group:coal", 8, 16 }, { "default:steel_ingot mcl_core:iron_ingot", 2, 24 }
local COBBLE, TORCHES = { "mapgen_cobble default:cobble", 32, 10 }, { "default:torch mcl_torches:torch", 8, 10 }
local WOOL, STRING = { "wool:white mcl_wool:white", 2, 16 }, { "farming:string mcl_mobitems:string", 4, 10 }
local PICK, AXE = { "default:pick_steel mcl_tools:pick_iron", 1, 48 }, { "default:axe_steel mcl_tools:axe_iron", 1, 48 }
local SWORD, HOE = { "default:sword_steel mcl_tools:sword_iron", 1, 36 }, { "farming:hoe_steel mcl_farming:hoe_iron", 1, 32 }
local SAPLINGS, FLOWERS = { "default:sapling mcl_core:sapling", 2, 8 }, { "flowers:rose mcl_flowers:poppy", 2, 8 }
local LADDERS, BED = { "default:ladder_wood mcl_core:ladder", 10, 12 }, { "beds:bed mcl_beds:bed_red_bottom", 1, 36 }
local BOOK, PAPER = { "default:book mcl_books:book", 1, 20 }, { "default:paper mcl_core:paper", 3, 12 }

-- Those that a player can give, in the order in which they are offered.
jobs.offered = {
    { name = "farmer", workplace = "farm", tool = "hoe", wares = { WHEAT, SEEDS, APPLES, HOE } },
    { name = "baker", workplace = "bakery", tool = "peel", wares = { BREAD, WHEAT, COAL } },
    { name = "smith", workplace = "smithy", tool = "hammer", wares = { PICK, AXE, SWORD, IRON, COAL } },
    { name = "carpenter", workplace = "workshop", tool = "saw", wares = { LOGS, PLANKS, LADDERS, BED } },
    { name = "innkeeper", workplace = "inn", tool = "tankard", wares = { BREAD, APPLES, LOGS } },
    { name = "miller", workplace = "mill", tool = "sack", wares = { WHEAT, SEEDS, COBBLE } },
    { name = "weaver", workplace = "weavery", tool = "shuttle", wares = { WOOL, STRING, BED } },
    { name = "herbalist", workplace = "garden", tool = "trowel", wares = { FLOWERS, SAPLINGS, SEEDS } },
    { name = "priest", workplace = "chapel", tool = "book", wares = { BOOK, PAPER, TORCHES } },
    { name = "watchman", workplace = "watch", tool = "lantern", wares = { TORCHES, SWORD, COBBLE } },
}

jobs.by_name = {}
for _, job in ipairs(jobs.offered) do jobs.by_name[job.name] = job end

local DEALS_LIKE = {
    apprentice = "smith", assistant = "baker", cook = "innkeeper", dairymaid = "farmer", shepherd = "weaver",
    gardener = "herbalist",
}

-- A job from someone's own pack deals in a little of everything.
function jobs.wares_of(name)
    local job = jobs.by_name[DEALS_LIKE[name] or name]
    return job and job.wares or { BREAD, LOGS, COBBLE, TORCHES }
end

return jobs
