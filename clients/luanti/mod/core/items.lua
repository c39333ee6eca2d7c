-- Items by group, alias and name, so that one word means the same in any game.
local items = {}

-- The first that fits gives an item its word. Each is a group, or a pattern for the name.
local WORDS = {
    { "wood", group = "tree" }, { "planks", group = "wood" }, { "twigs", group = "stick" },
    { "stone", name = "[:_]cobble$" }, { "stone", name = ":stone$" }, { "stone", name = ":desert_stone$" },
    { "pickaxe", group = "pickaxe" }, { "axe", group = "axe" }, { "sword", group = "sword" }, { "shovel", group = "shovel" },
    { "hoe", group = "hoe" }, { "torch", name = ":torch$" }, { "coal", name = ":coal_lump$" }, { "wool", group = "wool" },
    { "seeds", name = ":seed_" }, { "seeds", name = "_seeds$" }, { "sapling", group = "sapling" },
    { "wheat", name = ":wheat$" }, { "wheat", name = ":wheat_item$" }, { "cotton", name = ":cotton$" },
    { "carrots", name = ":carrot$" }, { "carrots", name = ":carrot_item$" },
    { "potatoes", name = ":potato$" }, { "potatoes", name = ":potato_item$" },
    { "beetroot", name = ":beetroot$" }, { "beetroot", name = ":beetroot_item$" },
}
local CROPS = { wheat = true, cotton = true, carrots = true, potatoes = true, beetroot = true }

-- In English, which is what is left without the marks for colours and translation.
function items.title(name)
    return (ItemStack(name):get_short_description():gsub("\27%b()", ""):gsub("\27.", ""))
end

local function word_for(name)
    for _, entry in ipairs(WORDS) do
        if entry.group and minetest.get_item_group(name, entry.group) > 0 or entry.name and name:find(entry.name) then
            return entry[1]
        end
    end
    return items.title(name):lower()
end

local words = {}

-- What people call it: "wood" for any log, or else its title, such as "steel ingot".
function items.word(name)
    words[name] = words[name] or word_for(name)
    return words[name]
end

function items.is_food(name)
    for group in pairs((minetest.registered_items[name] or {}).groups or {}) do
        if group == "food" or group:find("^food_") then return true end
    end
    return false
end

function items.is_crop(name) return CROPS[items.word(name)] or false end
function items.is_tool(name) return minetest.registered_tools[name] ~= nil end

local WIDER = { food = items.is_food, crops = items.is_crop, tools = items.is_tool, everything = function() return true end }

function items.matches(name, word)
    word = tostring(word):lower()
    return name ~= "" and (items.word(name) == word or WIDER[word] ~= nil and WIDER[word](name))
end

local function first_in(group)
    local first
    for name, def in pairs(minetest.registered_items) do
        local fits = (def.groups[group] or 0) > 0 and (def.groups.not_in_creative_inventory or 0) == 0
        if fits and (not first or name < first) then first = name end
    end
    return first
end

local found = {}

-- The first of these names, aliases or "group:" names that this game has, or nil. They are set apart by spaces.
function items.find(candidates)
    for candidate in candidates:gmatch("%S+") do
        local group = candidate:match("^group:(.+)")
        if found[candidate] == nil then
            local def = not group and minetest.registered_items[minetest.registered_aliases[candidate] or candidate]
            found[candidate] = group and first_in(group) or def and def.name or false
        end
        if found[candidate] then return found[candidate] end
    end
end

-- What does not fit is dropped at the player's feet.
function items.hand_to(player, stack)
    local left = player:get_inventory():add_item("main", stack)
    if not left:is_empty() then minetest.add_item(player:get_pos(), left) end
end

return items
