-- Everyone as the minds know them: each has an `id`, a `name`, and as `pos` the middle of its legs.
local import = ...
local nodes = import("core/nodes")

local people = { npcs = {}, players = {}, step = 0 } -- `step` is the length of the server's last

local PLAYER = "player-" -- so that a player called Mara is not the baker
local by_id, clock = {}, 0
-- For each of `people.npcs`, at its `slot`. Numbers that lie together are many times as quick to go through as the NPCs.
local updated, due, xs, zs = {}, {}, {}, {}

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
    local slot = #people.npcs + 1
    people.npcs[slot], by_id[npc.id], npc.slot, updated[slot], due[slot] = npc, npc, slot, clock, clock
    people.has_moved(npc)
end

-- The list is made anew, since this may be called from a loop over it.
function people.remove(npc)
    if not npc.slot then return end
    local others = {}
    for _, other in ipairs(people.npcs) do
        if other ~= npc then others[#others + 1], other.slot = other, #others + 1 end
    end
    for _, column in ipairs({ updated, due, xs, zs }) do table.remove(column, npc.slot) end
    people.npcs, by_id[npc.id], npc.slot = others, nil, nil
end

-- Call it for one who was moved outside its own update.
function people.has_moved(npc)
    if npc.slot then xs[npc.slot], zs[npc.slot] = npc.pos.x, npc.pos.z end
end

function people.find(id) return by_id[id] end

local function note_players()
    for _, person in ipairs(people.players) do by_id[person.id] = nil end
    people.players = {}
    for i, player in ipairs(minetest.get_connected_players()) do
        local person = people.of_player(player)
        people.players[i], by_id[person.id] = person, person
    end
end

-- An NPC's update gets the seconds since its last, and returns those until it wants the next.
local function update(npc)
    local pause = npc.slot and npc:update(clock - updated[npc.slot])
    if not npc.slot then return end
    updated[npc.slot], due[npc.slot] = clock, clock + (pause or 0)
    people.has_moved(npc)
end

function people.update(dtime)
    note_players()
    people.step, clock = dtime, clock + dtime
    local waiting = {}
    for slot = 1, #due do
        if clock >= due[slot] or dtime == 0 then waiting[#waiting + 1] = people.npcs[slot] end
    end
    for _, npc in ipairs(waiting) do update(npc) end
end

-- The NPCs whose distance from `pos` along the ground is within `range`, other than `except`.
function people.near(pos, range, except)
    local near, x, z, npcs = {}, pos.x, pos.z, people.npcs
    for slot = 1, #npcs do
        local dx, dz = xs[slot] - x, zs[slot] - z
        if dx * dx + dz * dz <= range * range and npcs[slot] ~= except then near[#near + 1] = npcs[slot] end
    end
    return near
end

function people.eyes(person) return { x = person.pos.x, y = person.pos.y + 1, z = person.pos.z } end

-- Windows, fences and plants hide nothing.
function people.see_each_other(one, other) return nodes.is_clear(one.pos, other.pos, "opaque", 1) end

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
