-- Passes what a player says in the chat to whoever it is meant for.
local import = ...
local people = import("core/people")

local EARSHOT, EARSHOT_BY_NAME, EARSHOT_OF_OWN = 6, 16, 48
local OPENERS = table.key_value_swap({ "", "hey", "hi", "hello", "ok", "okay", "oi", "yo", "please", "thanks", "bye" })

-- "to" if the line is addressed to that name, "about" if it only has it, or nil.
local function naming(text, name)
    local first, last = text:find(name:lower(), 1, true)
    while first and (text:sub(first - 1, first - 1) .. text:sub(last + 1, last + 1)):find("%w") do
        first, last = text:find(name:lower(), last + 1, true)
    end
    if not first then return nil end
    local before, after = text:sub(1, first - 1), text:sub(last + 1)
    local is_called = OPENERS[before:match("^%W*(%w*)%W*$")] or before:find(",%s*$") and not after:find("%w")
    return is_called and "to" or "about"
end

local function is_faced(speaker, npc)
    local look, way = speaker.player:get_look_dir(), vector.subtract(npc.pos, speaker.pos)
    return look.x * way.x + look.z * way.z > 0.85 * math.sqrt((look.x ^ 2 + look.z ^ 2) * (way.x ^ 2 + way.z ^ 2))
end

-- The lower, the likelier it is that the line is for `npc`. Nil if it is out of earshot.
local function rank(npc, speaker, text)
    local distance, is_own = vector.distance(npc.pos, speaker.pos), npc.obeys == speaker.name
    local named = (is_own or distance <= EARSHOT_BY_NAME) and naming(text, npc.name)
    if named == "to" then return 1 end
    if distance <= EARSHOT and people.see_each_other(npc, speaker) then return is_faced(speaker, npc) and 2 or 3 end
    return named and 4 or is_own and distance <= EARSHOT_OF_OWN and 5 or nil
end

minetest.register_on_chat_message(function(name, text)
    local player = minetest.get_player_by_name(name)
    if not player or text:sub(1, 1) == "/" or not minetest.check_player_privs(name, "shout") then return end
    local speaker, hearer, least = people.of_player(player), nil, math.huge
    for _, npc in ipairs(people.npcs) do
        local score = (rank(npc, speaker, text:lower()) or math.huge) + vector.distance(npc.pos, speaker.pos) / 1e6
        if score < least then hearer, least = npc, score end
    end
    if not hearer then return end
    -- A companion is always near, so among other players it must not take every line as its own.
    local is_overheard = hearer.obeys and least >= 3 and #minetest.get_connected_players() > 1
    hearer:hear(name, { text = text, overheard = is_overheard or nil })
end)
