-- The game runs this file with no library at all, not even ipairs.
name = "wits companions"
description = "Companions who survive beside you, have feelings, and listen to the chat. "
    .. "The host must have the program wits running on the same computer."
author = "wits"
version = "1.0"
api_version = 10

dst_compatible = true
server_only_mod = true
all_clients_require_mod = false

-- `choices` is a flat list: a description, its value, the next description...
local function option(key, label, hover, default, choices)
    local options = {}
    for i = 1, #choices, 2 do options[#options + 1] = { description = choices[i], data = choices[i + 1] } end
    return { name = key, label = label, hover = hover, default = default, options = options }
end

local function character(number, default)
    return option("character" .. number, "Companion " .. number, "Who this companion is.", default,
        { "Walter, who helps", "walter", "Wilma, who would rather not", "wilma" })
end

configuration_options = {
    option("count", "Companions", "How many there are.", 1, { "0", 0, "1", 1, "2", 2, "3", 3, "4", 4 }),
    character(1, "walter"),
    character(2, "wilma"),
    character(3, "walter"),
    character(4, "wilma"),
    option("language", "Language", "What they speak and understand.", "en", { "English", "en", "Português", "pt" }),
    option("talk", "Talk", "How much they say unasked.", 2,
        { "Only answers", 0, "Little", 1, "Normal", 2, "Chatty", 3 }),
    option("port", "Port", "Where wits listens: wits serve --port ...", 8080,
        { "8080", 8080, "8081", 8081, "8090", 8090, "9000", 9000, "18080", 18080 }),
    option("pack", "Pack", "Authors can name their own in modoverrides.lua.", "walter", { "walter", "walter" }),
}
