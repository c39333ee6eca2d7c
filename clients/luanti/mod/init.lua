-- A village whose people get their minds from wits. The mod is their bodies and their senses: the pack makes every choice.

-- The game grants this only to the top level of init.lua.
local http = minetest.request_http_api()

-- Mods have no `require`. Each file gets this function as its `...`, and is run once.
local folder, loaded = minetest.get_modpath("wits"), { storage = minetest.get_mod_storage() }
local function import(name)
    loaded[name] = loaded[name] or assert(loadfile(folder .. "/" .. name .. ".lua"))(import) or true
    return loaded[name]
end

local link, site, folk = import("link"), import("village/site"), import("folk")
import("players")

-- For other mods.
wits = { actions = import("villager/actions"), report = import("deeds").report, places = import("village/places").by_id }

site.on_ready(function()
    wits.client = link.open(http)
    folk.settle(wits.client)
end)

minetest.register_globalstep(function(dtime)
    if not wits.client then return end
    site.keep_loaded()
    folk.update(dtime)
    link.update(dtime)
end)
