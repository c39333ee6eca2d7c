-- Writes requests as JSON. With a crowd, the game's write_json was the dearest part of a step: it copies the whole table
-- into a tree of its own, and gives each number 17 digits. Text that needs escaping is still left to it.
local json = {}

local parts = {} -- used again for each request, so that it leaves no garbage
local write

local function quoted(text) return text:find('[%c"\\\128-\255]') and minetest.write_json(text) or '"' .. text .. '"' end

-- The same few keys and ids come again and again. Others, such as the ids of decisions, must not pile up.
local MOST_KNOWN = 2000
local known, count = {}, 0

local function learn(text)
    if count == MOST_KNOWN then known, count = {}, 0 end
    known[text], count = quoted(tostring(text)), count + 1
    return known[text]
end

-- Each of these appends to `parts` after the nth, and returns the new count.
local function write_list(list, n)
    for i = 1, #list do
        parts[n + 1] = i == 1 and "[" or ","
        n = write(list[i], n + 1)
    end
    parts[n + 1] = "]"
    return n + 1
end

local function write_fields(fields, n)
    local before = "{"
    for key, value in pairs(fields) do
        parts[n + 1], parts[n + 2], parts[n + 3], before = before, known[key] or learn(key), ":", ","
        n = write(value, n + 3)
    end
    parts[n + 1] = before == "{" and "null" or "}" -- as the game writes an empty table
    return n + 1
end

function write(value, n)
    local kind = type(value)
    if kind == "table" then return (#value > 0 and write_list or write_fields)(value, n) end
    parts[n + 1] = kind == "string" and (known[value] or learn(value)) or kind == "number" and value - value == 0 and value
        or value == true and "true" or value == false and "false" or "null"
    return n + 1
end

function json.encode(value) return table.concat(parts, "", 1, write(value, 0)) end

return json
