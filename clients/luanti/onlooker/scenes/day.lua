-- From before dawn until all are in bed, with two thefts: one that the baker alone sees, and one that nobody does.
local stage = ...
stage.enter_village(4.5)

local seen = { worked = {}, slept = {}, ate = {}, said = {}, in_walls = {}, gestured = {}, doors_opened = 0, closest = 99 }
local gossip, saying, last_told, last_worked = {}, {}, {}, {}

local function node_at(object) return minetest.get_node(vector.round(vector.offset(object:get_pos(), 0, 0.2, 0))).name end

local function station_at(pos)
    for id, place in pairs(wits.places) do
        if vector.distance(place.spots[1].pos, pos) < 0.6 then return id end
    end
end

local function held_by(object)
    local item = object:get_children()[1]
    return item and item:get_properties().wield_item
end

-- News has gone home once the listener has taken its own turn.
local function note_speech(name, speech, villagers)
    local line = { hour = stage.hour, by = name, words = speech.words }
    table.insert(seen.said, line)
    local speaker, listener = villagers[name], villagers[speech.decision.target]
    if not listener then return end
    local way = vector.subtract(listener:get_pos(), speaker:get_pos())
    line.to, line.distance = speech.decision.target, vector.length(way)
    line.turned = math.abs((math.deg(minetest.dir_to_yaw(way) - speaker:get_yaw()) + 180) % 360 - 180)
    local before = last_told[name]
    if before and before.by == line.to and before.words:find("heard about rob") and stage.hour < before.hour + 0.3 then
        table.insert(gossip, before)
    end
    last_told[line.to] = line
end

-- In degrees. Luanti 5.9 replaced the older call.
local function raise_of_arm(object)
    if not object.get_bone_override then return select(2, object:get_bone_position("Arm_Left")).z end
    return math.deg(object:get_bone_override("Arm_Left").rotation.vec.z)
end

local function watch(name, object, villagers)
    local node, animation, pos = node_at(object), stage.animation(object), object:get_pos()
    local station, held = station_at(pos), held_by(object)
    if held and held ~= "farming:bread" or animation == "mine" then
        local is_new_shift = stage.hour > (last_worked[name] or -math.huge) + 8
        if is_new_shift then seen.worked[name] = { hour = stage.hour, station = station } end
        last_worked[name] = stage.hour
    elseif held then
        seen.ate[name] = seen.ate[name] or {}
        table.insert(seen.ate[name], stage.hour)
    end
    if animation == "lay" and stage.hour > 18 then
        seen.slept[name] = seen.slept[name] or { hour = stage.hour, on = node, at = minetest.pos_to_string(pos) }
    end
    if animation == "walk" and minetest.registered_nodes[node].walkable then
        if node:find("^doors:door_wood_[cd]") then
            seen.doors_opened = seen.doors_opened + 1
        else
            table.insert(seen.in_walls, { name = name, node = node, at = minetest.pos_to_string(pos, 1) })
        end
    end
    if raise_of_arm(object) > 90 then seen.gestured[name] = true end
    local speech = object:get_luaentity().npc.speech
    if speech and speech ~= saying[name] then note_speech(name, speech, villagers) end
    saying[name] = speech
end

local function watch_until(condition)
    stage.wait(function()
        local villagers = stage.npcs()
        for name, object in pairs(villagers) do watch(name, object, villagers) end
        local distance, who = stage.closest_pair()
        if distance < seen.closest then seen.closest, seen.closest_pair = distance, who .. " at " .. stage.hour end
        return condition() or stage.hour >= 23
    end)
end

local function greet_the_rest(answers)
    local awake = {}
    for name, object in pairs(stage.npcs()) do
        if stage.animation(object) ~= "lay" and not answers[name] then table.insert(awake, name) end
    end
    table.sort(awake)
    for _, name in ipairs(awake) do answers[name] = stage.ask("rob", name, "hello") end
    return answers
end

local function is_alone_at_work(name)
    local villagers = stage.npcs()
    for other, object in pairs(villagers) do
        local is_near = vector.distance(object:get_pos(), villagers[name]:get_pos()) < 10
        if other ~= name and is_near and stage.animation(object) ~= "lay" then return false end
    end
    return stage.animation(villagers[name]) == "mine"
end

watch_until(function() return is_alone_at_work("Mara") end)
seen.theft = { hour = stage.hour, item = stage.steal("rob", stage.chest_near(wits.places.oven.spots[1].pos)) }

-- The smiths are a few steps away, but behind a wall.
watch_until(function() return stage.hour >= 10.5 end)
seen.unseen_theft = stage.steal("sly", stage.chest_near(wits.places["bed-Brom"].spots[1].pos))
local answers = greet_the_rest({})
seen.smith = { to_sly = stage.ask("sly", "Brom", "hello"), who = stage.ask("ann", "Brom", "who are you?") }

-- The night watch is up by now, and the baker is still at work.
watch_until(function() return stage.hour >= 13.5 end)
seen.before_gossip = { answers = greet_the_rest(answers), gossips = #gossip }

watch_until(function() return gossip[1] end)
local told_at = stage.seconds
watch_until(function() return stage.seconds > told_at + 20 end)
seen.after_gossip = { line = gossip[1], answer = gossip[1] and stage.ask("rob", gossip[1].to, "hello") }

watch_until(function() end)
seen.sleeper = stage.ask("ann", "Brom", "hello")
seen.positions = {}
for name, object in pairs(stage.npcs()) do seen.positions[name] = object:get_pos() end
minetest.remove_node(stage.chest_near(wits.places.oven.spots[1].pos))
return seen
