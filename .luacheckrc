std = "lua51"
max_line_length = 125
self = false

-- The core runs on any Lua from 5.1 on.
files["clients/lua/wits.lua"] = { std = "min" }
files["clients/lua/spec"] = { std = "max+busted" }

-- Don't Starve Together's globals are capitalised, but for these. The game stops at one that does not exist, and so
-- does the stand-in.
local dst = {
    ignore = { "113/%u.*", "112/%u.*" },
    read_globals = {
        "json", "deepcopy", "shallowcopy", "distsq", "anglediff", "math.clamp",
        "table.contains", "table.removearrayvalue", "table.reverse",
    },
}
files["clients/dst"] = dst
files["clients/dst/mod/scripts/wits/chat.lua"] = { globals = { "Networking_Say" } }
files["clients/dst/spec"] = { std = "+busted" }

-- A mod's description is a list of globals.
files["clients/dst/**/modinfo.lua"] = { allow_defined_top = true, ignore = { "131" } }

-- The stand-in is the engine: it defines the game's globals, and keeps the signatures of methods that do nothing.
files["clients/dst/headless"] = {
    std = "luajit", read_globals = { "kleiloadlua", "terrain" }, ignore = { "111", "112", "121", "122", "142", "212" },
}

-- Luanti's globals, and the one of Minetest Game that scenes use.
files["clients/luanti"] = {
    globals = { "wits" },
    read_globals = {
        "jit", "minetest", "vector", "ItemStack", "PcgRandom", "VoxelArea", "player_api", "table.copy", "table.indexof",
        "table.insert_all", "table.key_value_swap",
    },
}
files["clients/luanti/onlooker/stage.lua"] = { globals = { "minetest" } }
