-- The things round a companion that it can later be asked about: the nearest of each kind that it can see.
local import = ...
local Bag, chests, crops = import("companion/bag"), import("companion/chests"), import("companion/crops")
local gathering, link, nodes = import("companion/gathering"), import("core/link"), import("core/nodes")
local people = import("core/people")

local RANGE, HEIGHT = 12, 6
local MOVED, STALE = 6, 8 -- nodes and seconds after which it looks again
local PAUSE = 1           -- seconds between the looks of all companions together, since each reads thousands of nodes
local TOGETHER = 4        -- nodes within which the companions of one player share a look, and its pause
local MOST_TRIED = 8      -- of one kind, for a line of sight

local sights = {}
local kind_of, rare, common, next_look = {}, {}, {}, -math.huge

local function kind(name, def)
    local ore = name:match(":stone_with_(%a+)$")
    return ore or def.groups.tree and "tree" or def.groups.bed and "bed" or name:find(":furnace") and "furnace"
        or crops.ripe[name] and crops.ripe[name].word or def.groups.lava and "lava" or nil
end

minetest.register_on_mods_loaded(function()
    local function add(list, names, word)
        for _, name in ipairs(names) do
            list[#list + 1], kind_of[name] = name, word or kind(name, minetest.registered_nodes[name])
        end
    end
    add(rare, nodes.names_where(kind))
    add(rare, chests.names, "chest")
    add(common, gathering.rocks, "stone")
    add(common, nodes.names_where(function(_, def) return def.groups.water and def.liquidtype == "source" end), "water")
end)

local function by_kind(companion)
    local centre, found = vector.round(companion.pos), {}
    local low, high = vector.offset(centre, -RANGE, -HEIGHT, -RANGE), vector.offset(centre, RANGE, HEIGHT, RANGE)
    local function add(name, positions)
        found[kind_of[name]] = table.insert_all(found[kind_of[name]] or {}, positions)
    end
    for name, positions in pairs(minetest.find_nodes_in_area(low, high, rare, true)) do add(name, positions) end
    -- A lake or a mountain has hundreds, of which a sample will do.
    local surface = minetest.find_nodes_in_area_under_air(low, high, common)
    for i = 1, #surface, math.ceil((#surface + 1) / 40) do add(minetest.get_node(surface[i]).name, { surface[i] }) end
    return found
end

-- Of the nearest few, those in view: all of them, or only the first.
local function in_view(companion, positions, wants_all)
    local visible, eyes = {}, people.eyes(companion)
    nodes.sort_by_distance(positions, companion.pos)
    for i = 1, math.min(#positions, MOST_TRIED) do
        local pos = positions[i]
        if nodes.is_clear(eyes, vector.offset(pos, 0, 0.45, 0), "opaque") then table.insert(visible, pos) end
        if visible[1] and not wants_all then break end
    end
    return visible
end

-- One of a kind in each part of the map, so that a wood is not a thousand memories.
local function id_of(word, pos)
    local part = vector.floor(vector.divide(pos, 2 * RANGE))
    return ("%s_%d_%d_%d"):format(word:gsub("%W", "_"), part.x, part.y, part.z)
end

local function look(companion)
    local seen, stacks = {}, {}
    for word, positions in pairs(by_kind(companion)) do
        local visible = in_view(companion, positions, word == "chest")
        seen[#seen + 1] = visible[1] and companion:locate({ id = id_of(word, visible[1]), Entity = word }, visible[1])
        for _, pos in ipairs(word == "chest" and visible or {}) do
            local inventory = chests.open(pos, companion.owner)
            if inventory then table.insert_all(stacks, inventory:get_list("main")) end
        end
    end
    return { things = seen, stored = Bag.list(stacks, "stored-"), from = companion.pos, at = link.now() }
end

-- Call it every frame. Whoever has waited longest goes first.
function sights.update(companion)
    local now, last = link.now(), companion.sights
    if now < next_look then return end
    local waited = now - last.at
    local is_due = waited >= STALE or waited >= 1 and people.distance(last.from, companion.pos) >= MOVED
    if not is_due then return end
    for _, other in ipairs(people.npcs) do
        if other.sights and other.sights.at < last.at and now - other.sights.at >= STALE then return end
    end
    companion.sights, next_look = look(companion), now + PAUSE
    for _, other in ipairs(people.near(companion.pos, TOGETHER, companion)) do
        local is_with_it = other.obeys == companion.obeys and people.distance(other.pos, companion.pos) <= TOGETHER
        if is_with_it and people.see_each_other(other, companion) then
            other.sights, next_look = companion.sights, next_look + PAUSE
        end
    end
end

-- For one who is being asked something.
function sights.refresh(companion)
    if link.now() - companion.sights.at >= 1 then companion.sights = look(companion) end
end

function sights.none(companion) return { things = {}, stored = {}, from = companion.pos, at = -math.huge } end

return sights
