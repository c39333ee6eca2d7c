-- The entity that shows an NPC. It is never saved, and is made anew whenever a player comes near, so a crash or
-- /clearobjects can neither lose anyone nor double them.
local import = ...
local model, nodes, people = import("core/models"), import("core/nodes"), import("core/people")

local BOXES = {
    stand = { -0.3, 0, -0.3, 0.3, 1.7, 0.3 }, sit = { -0.3, 0, -0.3, 0.3, 1.1, 0.3 }, lay = { -0.5, 0, -0.5, 0.5, 0.4, 0.5 },
}
local LINE_LENGTH, TAG_RANGE = 30, 24
local LOOK_EVERY = 1.2 -- seconds between looks for a player who could see it
local GLIDE = 0.15      -- seconds, about those between two updates of one who walks
local AT_REST, velocity = vector.new(0, 0, 0), vector.new(0, 0, 0) -- used again and again, to leave no garbage

local body = {}

local properties = table.copy(model.properties)
properties.textures, properties.static_save, properties.nametag_bgcolor = { "blank.png" }, false, "#00000070"

minetest.register_entity("wits:npc", {
    initial_properties = properties,
    on_activate = function(self) self.object:set_armor_groups({ immortal = 1 }) end,
    on_punch = function(self, puncher)
        if self.npc and puncher and puncher:is_player() then self.npc:on_punch(puncher) end
        return true
    end,
    on_rightclick = function(self, clicker)
        if self.npc then self.npc:on_rightclick(clicker) end
    end,
})

minetest.register_entity("wits:held_item", {
    initial_properties = {
        visual = "wielditem", visual_size = { x = 0.22, y = 0.22 }, pointable = false, static_save = false,
    },
    on_detach = function(self) minetest.after(0, self.object.remove, self.object) end,
})

-- Degrees forward and outward, at a time in seconds.
local ARMS = {
    wave = function(time) return 0, 150 + 15 * math.sin(time * 9) end,
    wide_wave = function(time) return 0, 135 + 35 * math.sin(time * 7) end,
    small_wave = function(time) return 110, 30 + 12 * math.sin(time * 9) end,
    open_hands = function(time) return 50 + 10 * math.sin(time * 4), 20 end,
    shrug = function() return 25, 35 end,
}

-- Degrees down and to the side, for those gestures that have no target.
local HEADS = {
    nod = function(time) return 10 + 12 * math.sin(time * 8), 0 end,
    look_away = function() return 5, 25 end,
    glance_away = function() return 10, -35 end,
}

local NO_GESTURE = {}

local function showing(npc, region, now)
    local gesture = npc.gestures[region]
    return gesture and now < gesture.ends and gesture or NO_GESTURE
end

-- Before Luanti 5.9 a bone that was once posed never rejoins the animation, so from then on this arm's swing is ours too.
local function arm_angles(npc, shown, arms, now)
    if ARMS[arms.name] then return ARMS[arms.name](now) end
    return shown.arm and shown.tag ~= "" and npc.animation == "walk" and 30 * math.sin(now * 7) or 0, 0
end

local function head_angles(npc, now)
    local gesture, posture = showing(npc, "head", now), showing(npc, "posture", now).name
    local other = gesture.target and people.find(gesture.target)
    if not other and HEADS[gesture.name] then return HEADS[gesture.name](now) end
    local down = posture == "slumped" and 22 or posture == "upright" and -5 or 0
    if not other then return down, 0 end
    local turn = math.deg(-math.atan2(other.pos.x - npc.pos.x, other.pos.z - npc.pos.z) - npc.yaw)
    return down, math.max(-70, math.min(70, (turn + 180) % 360 - 180))
end

-- Each change is sent to every player near, so only changes are made.
local function pose(puppet, part, first, second)
    first, second = math.floor(first), math.floor(second)
    local code, before = first * 1000 + second, puppet.shown[part]
    if code == (before or 0) or not model[part] then return end
    local bone, object = model[part], puppet.object
    local degrees = bone[3](first, second)
    puppet.shown[part] = code
    if not object.set_bone_override then return object:set_bone_position(bone[1], bone[2], degrees) end
    object:set_bone_override(bone[1], {
        position = { vec = bone[2], absolute = true },
        rotation = { vec = vector.apply(degrees, math.rad), absolute = true, interpolation = 0.1 },
    })
end

-- Whatever property is set, the game reads and sends them all. So walking keeps the box of standing.
local function animate(puppet, name)
    local range, shape = model.animations and model.animations[name], BOXES[name] or BOXES.stand
    if range then puppet.object:set_animation({ x = range.x, y = range.y }, name == "walk" and 28 or 22, 0) end
    if puppet.shown.box == shape then return end
    puppet.shown.box = shape
    local box = table.copy(shape)
    box[2], box[5] = box[2] - (model.lift or 0), box[5] - (model.lift or 0)
    puppet.object:set_properties({ collisionbox = box, selectionbox = box })
end

local function hold(puppet, item)
    if puppet.held then puppet.held:remove() end
    puppet.held = item and model.hand and minetest.add_entity(puppet.object:get_pos(), "wits:held_item")
    if not puppet.held then return end
    puppet.held:set_properties({ wield_item = item })
    puppet.held:set_attach(puppet.object, unpack(model.hand))
end

-- A name tag shows through walls and from any distance, so it is there only while a player has the NPC in view.
local function name_tag(npc, puppet)
    local players = people.players
    for i = 1, #players do
        local place = (puppet.watcher + i - 2) % #players + 1 -- whoever saw it last is likeliest to see it still
        if people.distance(players[place].pos, npc.pos) <= TAG_RANGE and people.see_each_other(npc, players[place]) then
            puppet.watcher = place
            return npc.speech and npc.name .. ":\n" .. minetest.wrap_text(npc.speech.words, LINE_LENGTH) or npc.name
        end
    end
    return ""
end

-- Lower on a slab, and a swimmer shows only head and shoulders.
local function feet_of(npc)
    if npc.perch then return vector.offset(npc.perch.pos, 0, 0.07 + (model.lift or 0), 0) end
    local pos = npc.pos
    local x, y, z = math.floor(pos.x + 0.5), math.floor(pos.y + 0.5), math.floor(pos.z + 0.5)
    local below, sunk = nodes.at(x, y - 1, z), 0
    if below.water then
        sunk = nodes.at(x, y, z).water and 0.3 or 0
    elseif below.floor and below.top < 0.5 and minetest.get_node(vector.new(x, y - 1, z)).param2 < 4 then
        sunk = 0.5 - below.top
    end
    return { x = pos.x, y = pos.y + (model.lift or 0) - 0.5 - sunk, z = pos.z }
end

local function provide_puppet(npc)
    if npc.puppet and npc.puppet.object:get_pos() then return end
    local object = minetest.compare_block_status(npc.pos, "active") and minetest.add_entity(feet_of(npc), "wits:npc")
    npc.puppet = object and { object = object, shown = {}, skins = {}, watcher = 1 } or nil
    if object then object:get_luaentity().npc = npc end
end

local function dress(npc, puppet, now)
    local face = npc.animation == "lay" and "asleep" or showing(npc, "face", now).name or "plain"
    local tag, shown = name_tag(npc, puppet), puppet.shown
    if shown.name == npc.name and shown.face == face and shown.tag == tag then return end
    puppet.skins[face] = puppet.skins[face] or model.textures(npc.looks or npc.name, face)
    shown.name, shown.face, shown.tag = npc.name, face, tag
    puppet.object:set_properties({ infotext = npc.name, textures = puppet.skins[face], nametag = tag })
end

-- Between updates the entity glides to where the NPC is by now, unless the server's steps are too long for that.
local function move(puppet, feet, seconds)
    local from = puppet.feet
    local glides = from and seconds > 0 and people.step > 0 and people.step < GLIDE and people.distance(from, feet) < 3
    puppet.object:move_to(glides and from or feet, true)
    if glides then
        local rate = 1 / math.max(seconds, GLIDE)
        velocity.x, velocity.y, velocity.z = (feet.x - from.x) * rate, (feet.y - from.y) * rate, (feet.z - from.z) * rate
    end
    if glides or puppet.is_gliding then puppet.object:set_velocity(glides and velocity or AT_REST) end
    puppet.feet, puppet.is_gliding = feet, glides
end

-- `seconds` have passed since the last call. Returns whether the entity is in motion.
function body.show(npc, now, seconds)
    local is_due = now >= (npc.shown_at or -math.huge) + LOOK_EVERY or now == npc.shown_at and not npc.puppet
    if is_due then
        npc.shown_at = now
        provide_puppet(npc)
    end
    local puppet = npc.puppet
    if not puppet then return end
    local object, shown, place = puppet.object, puppet.shown, npc.perch or npc.pos
    local has_moved = not rawequal(shown.place, place)
    if has_moved or puppet.is_gliding then
        move(puppet, feet_of(npc), has_moved and npc.animation == "walk" and seconds or 0)
    end
    if shown.yaw ~= npc.yaw then object:set_yaw(npc.yaw) end
    if shown.animation ~= npc.animation then animate(puppet, npc.animation) end
    if shown.item ~= npc.item and object:get_pos() then hold(puppet, npc.item) end
    if shown.speech ~= npc.speech or is_due then dress(npc, puppet, now) end
    shown.place, shown.yaw, shown.animation, shown.item, shown.speech = place, npc.yaw, npc.animation, npc.item, npc.speech
    local arms = showing(npc, "arms", now)
    local is_gesturing = arms ~= NO_GESTURE
    if is_due or is_gesturing or shown.tag ~= "" then
        pose(puppet, "arm", arm_angles(npc, shown, arms, now))
        pose(puppet, "head", head_angles(npc, now))
    end
    return puppet.is_gliding or is_gesturing and shown.tag ~= ""
end

-- Whether a player near by has it in view.
function body.is_watched(npc) return npc.puppet and npc.puppet.shown.tag ~= "" end

function body.remove(npc)
    if npc.puppet then npc.puppet.object:remove() end
    npc.puppet = nil
end

return body
