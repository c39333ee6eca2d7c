-- Everyone as the minds know them: each has an `id`, a `name`, and as `pos` the middle of its legs.
local import = ...
local nodes = import("core/nodes")

local people = { npcs = {}, players = {}, step = 0 } -- `step` is the length of the server's last

local PLAYER = "player-" -- so that a player called Mara is not the baker
local NEIGHBOURHOOD = 8
local by_id, clock = {}, 0
local turns = {} -- { npc, its last update, its next }

-- Several times as quick as the game's vector.distance.
function people.distance(one, other)
    local x, y, z = one.x - other.x, one.y - other.y, one.z - other.z
    return math.sqrt(x * x + y * y + z * z)
end

function people.id_of(player_name) return PLAYER .. player_name end

function people.of_player(player)
    local name = player:get_player_name()
    return { id = PLAYER .. name, name = name, pos = vector.offset(player:get_pos(), 0, 0.5, 0), player = player }
end

function people.add(npc)
    table.insert(people.npcs, npc)
    table.insert(turns, { npc, clock, clock })
    by_id[npc.id] = npc
end

-- The lists are made anew, since this may be called from a loop over them.
function people.remove(npc)
    local others, their_turns = {}, {}
    for _, turn in ipairs(turns) do
        if turn[1] ~= npc then others[#others + 1], their_turns[#their_turns + 1] = turn[1], turn end
    end
    people.npcs, turns, by_id[npc.id] = others, their_turns, nil
end

function people.find(id)
    for _, player in ipairs(people.players) do
        if player.id == id then return player end
    end
    return by_id[id]
end

-- An NPC's update gets the seconds since its last, and returns those until it wants the next.
function people.update(dtime)
    people.players, people.step = {}, dtime
    for i, player in ipairs(minetest.get_connected_players()) do people.players[i] = people.of_player(player) end
    clock = clock + dtime
    for _, turn in ipairs(turns) do
        local npc = turn[1]
        if (clock >= turn[3] or dtime == 0) and by_id[npc.id] == npc then
            local elapsed = clock - turn[2]
            turn[2], turn[3] = clock, clock + (npc:update(elapsed) or 0)
        end
    end
end

-- The other NPCs that are within a stride or two, and some more. They are sought out only now and then.
function people.round(npc)
    local last = npc.neighbours
    if last and last.of == people.npcs and last.count == #last.of and clock < last.at + 0.7
        and people.distance(last.from, npc.pos) < 3 then
        return last
    end
    local near, pos = { of = people.npcs, count = #people.npcs, at = clock, from = npc.pos }, npc.pos
    for _, other in ipairs(people.npcs) do
        local at = other.pos
        local x, z = at.x - pos.x, at.z - pos.z
        if x * x + z * z < NEIGHBOURHOOD * NEIGHBOURHOOD and other ~= npc then near[#near + 1] = other end
    end
    npc.neighbours = near
    return near
end

function people.eyes(person) return { x = person.pos.x, y = person.pos.y + 1, z = person.pos.z } end

-- Windows, fences and plants hide nothing.
function people.see_each_other(one, other) return nodes.is_clear(people.eyes(one), people.eyes(other), "opaque") end

-- One of `names` that nobody has yet, or else one with a number.
function people.free_name(names)
    local taken = {}
    for _, npc in ipairs(people.npcs) do taken[npc.name] = true end
    for i = 0, math.huge do
        local name = names[i % #names + 1] .. (i < #names and "" or math.floor(i / #names) + 1)
        if not taken[name] then return name end
    end
end

return people
