-- Companions and villagers who get their minds from wits. The mod is their bodies and senses: a pack makes every choice.
-- core/ needs no particular game, and companion/ and villager/ need only core/. village/ needs Minetest Game.

-- The game grants this only to the top level of init.lua.
local http = minetest.request_http_api()

-- Most of this code branches much and calls the engine often, and LuaJIT spends more on compiling it, time and again, than
-- it saves. These two have short loops over numbers.
local COMPILED = table.key_value_swap({ "core/nodes", "core/people" })

-- Mods have no `require`. Each file gets this function as its `...`, and is run once.
local folder, loaded = minetest.get_modpath("wits"), { storage = minetest.get_mod_storage() }
local function import(name)
    if loaded[name] then return loaded[name] end
    local chunk = assert(loadfile(folder .. "/" .. name .. ".lua"))
    if rawget(_G, "jit") and not COMPILED[name] then jit.off(chunk, true) end
    loaded[name] = chunk(import) or true
    return loaded[name]
end

if not table.key_value_swap(minetest.get_dir_list(folder, false))["wits.lua"] then
    error("This copy of the mod lacks wits.lua. Install it with `wits install-mod luanti`, or from wits-luanti.zip.", 0)
end

local link, nodes, walking = import("core/link"), import("core/nodes"), import("core/walking")
local people, welcome = import("core/people"), import("core/welcome")
link.use(http)
import("core/chat")

-- For other mods: see docs/luanti-api.md.
wits = {
    give_mind = import("core/entities").give_mind, report = import("core/deeds").report, actions = import("core/actions"),
    places = import("villager/places").by_id, clients = link.clients,
}

import("companion/roster")
import("villager/settlers")
import("villager/card")

local VILLAGE_NEEDS = { "beds", "default", "doors", "farming", "flowers", "stairs", "vessels", "walls", "wool", "xpanes" }
local function has_all(mods)
    for _, mod in ipairs(mods) do
        if not minetest.get_modpath(mod) then return false end
    end
    return true
end

if has_all(VILLAGE_NEEDS) then
    import("village/site")
else
    local instead = "The ready-made village needs Minetest Game. Here, craft villagers and house them yourself."
    welcome.add(function() return instead end)
    minetest.register_chatcommand("village", { description = instead, func = function() return false, instead end })
end

minetest.register_globalstep(function(dtime)
    nodes.update(dtime)
    people.update(dtime)
    walking.update()
    link.update(dtime)
end)
