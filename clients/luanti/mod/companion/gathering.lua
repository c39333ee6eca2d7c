-- The action Gather(word, most, least): fells trees, quarries rock or reaps crops until the bag has `most` of that. It has
-- succeeded if the bag has `least` when no more is to be had.
local import = ...
local crops, digging = import("companion/crops"), import("companion/digging")
local nodes, walking, wild = import("core/nodes"), import("core/walking"), import("companion/wild")

local RANGES, HEIGHT = { 12, 24, 40 }, 16
local LOOKS_A_SECOND = 60 -- at candidates, some of which take long to judge
local MOST_UNREACHED = 5
local STUMP = 8           -- a tree with no more logs than this is finished, so that no bare pole is left
local SPEED = 4

local gathering = { rocks = {} }

minetest.register_on_mods_loaded(function() gathering.rocks = nodes.names_where(wild.is_rock) end)

-- Each source has find(low, high), which gives candidates, and site(pos, companion), which gives the nodes to dig there.
local TREES = {
    find = function(low, high)
        local bases = {}
        for _, pos in ipairs(minetest.find_nodes_in_area(low, high, "group:tree")) do
            if wild.is_on_soil(pos) then table.insert(bases, pos) end
        end
        return bases
    end,
    site = function(pos) return wild.tree_at(pos) end,
    is_felled_whole = true,
}

-- The floor of a cave that it has never seen is most likely out of reach.
local ROCK = {
    find = function(low, high) return minetest.find_nodes_in_area_under_air(low, high, gathering.rocks) end,
    site = function(pos, companion)
        local above = vector.offset(pos, 0, 1, 0)
        local is_known = (minetest.get_natural_light(above, 0.5) or 0) > 0
            or nodes.is_clear(vector.offset(companion.pos, 0, 1, 0), above, "opaque")
        return is_known and wild.is_rock_face(pos) and { pos }
    end,
}

local function source_of(word)
    if word == "wood" then return TREES end
    if word == "stone" then return ROCK end
    local names = {}
    for name, crop in pairs(crops.ripe) do
        if word == "crops" or word == crop.word then table.insert(names, name) end
    end
    return {
        find = function(low, high) return names[1] and minetest.find_nodes_in_area(low, high, names) or {} end,
        site = function(pos) return crops.ripe[minetest.get_node(pos).name] and { pos } end,
    }
end

local function allowed(companion, site)
    for _, pos in ipairs(site) do
        if not digging.is_allowed(companion, pos) then return false end
    end
    return true
end

-- Returns why nothing more is to be had, or else goes on until the task has a site.
local function choose_site(companion, task, dtime)
    if not task.candidates[1] then
        task.range = task.range + 1
        local range = RANGES[task.range]
        if not range then return task.obstacle or "none_near" end
        local extent = vector.new(range, HEIGHT, range)
        local low, high = vector.subtract(task.origin, extent), vector.add(task.origin, extent)
        minetest.load_area(low, high)
        task.candidates = nodes.sort_by_distance(task.source.find(low, high), companion.pos)
    end
    for _ = 1, math.min(#task.candidates, math.ceil(LOOKS_A_SECOND * dtime)) do
        local pos = table.remove(task.candidates, 1)
        local key = minetest.hash_node_position(pos)
        nodes.load_round(pos)
        local site = not task.judged[key] and task.source.site(pos, companion)
        task.judged[key] = true
        if site and allowed(companion, site) then
            task.site = { at = pos, nodes = site, name = minetest.get_node(site[1]).name }
            return nil
        end
        task.obstacle = task.obstacle or site and "protected" or nil
    end
end

-- Returns what stops the work, if anything does.
local function dig_next(companion, task, dtime)
    local site = task.site
    local pos, way = site.nodes[1], digging.best_way(companion.bag, site.name)
    if not way then return "no_tool" end
    companion:face(site.at)
    companion.animation, companion.item, task.seconds = "mine", way.item, task.seconds + dtime
    if task.seconds < math.max(way.time, 0.3) then return nil end
    task.seconds = 0
    table.remove(site.nodes, 1)
    if not site.nodes[1] then task.site = nil end
    -- The world may have changed since the site was chosen, or have been unloaded if no player is near.
    nodes.load_round(pos)
    if minetest.get_node(pos).name ~= site.name or wild.was_placed(pos) or not digging.is_allowed(companion, pos) then
        return nil
    end
    local trouble, crop = digging.dig(companion, pos, way), crops.ripe[site.name]
    if not trouble and crop and companion.bag:take_one(crop.seed) then crops.sow(pos, crop) end
    return trouble
end

local function work(companion, task, dtime)
    local site = task.site
    if not site then return choose_site(companion, task, dtime) end
    if task.arrived == site then return dig_next(companion, task, dtime) end
    if not companion.walk and not digging.best_way(companion.bag, site.name) then return "no_tool" end
    local status = walking.advance(companion, { pos = site.at, reach = 2.3, unseen = true }, dtime, SPEED)
    if status == "succeeded" then task.arrived = site end
    if status ~= "failed" then return nil end
    task.site, task.unreached, task.obstacle = nil, task.unreached + 1, "no_way"
    return task.unreached >= MOST_UNREACHED and "no_way" or nil
end

function gathering.Gather(companion, task, dtime)
    local args = task.decision.args
    local word, most, least = tostring(args[1]), tonumber(args[2]), tonumber(args[3])
    if not most then return companion:fail("unable") end
    if not task.source then
        task.source, task.origin = source_of(word), vector.round(companion.pos)
        task.candidates, task.judged, task.range, task.unreached = {}, {}, 0, 0
    end
    local count, site = 0, task.site
    for _, entry in ipairs(companion.bag:perceived()) do
        if entry.Entity == word or word == "crops" and entry.IsCrop then count = count + entry.Quantity end
    end
    local is_finishing = site and task.arrived == site and task.source.is_felled_whole and #site.nodes <= STUMP
    if count >= most and not is_finishing then return "succeeded" end
    local trouble = work(companion, task, dtime)
    if not trouble then return nil end
    return count >= (least or most) and "succeeded" or companion:fail(trouble)
end

return gathering
