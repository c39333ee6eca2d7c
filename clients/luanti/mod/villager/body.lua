-- The entity that shows a villager. It is never saved, and is made anew whenever a player comes near, so a crash or
-- /clearobjects can neither lose a villager nor double one.
local import = ...
local people, skins = import("people"), import("villager/skins")

local MODEL = "character.b3d"
local ANIMATIONS = player_api.registered_models[MODEL].animations
local JOINTS = { Head = vector.new(0, 6.3, 0), Arm_Left = vector.new(3.15, 5.25, 0) }
local BOXES = {
    stand = { -0.3, 0, -0.3, 0.3, 1.7, 0.3 }, sit = { -0.3, 0, -0.3, 0.3, 1.1, 0.3 }, lay = { -0.5, 0, -0.5, 0.5, 0.4, 0.5 },
}
local LINE_LENGTH = 30

-- players.lua adds on_punch(villager, player) and on_rightclick(villager, player).
local body = {}

minetest.register_entity("wits:villager", {
    initial_properties = {
        visual = "mesh", mesh = MODEL, textures = { "blank.png" }, static_save = false,
        nametag_bgcolor = "#00000070",
    },
    on_activate = function(self) self.object:set_armor_groups({ immortal = 1 }) end,
    on_punch = function(self, puncher)
        if self.villager then body.on_punch(self.villager, puncher) end
        return true
    end,
    on_rightclick = function(self, clicker)
        if self.villager then body.on_rightclick(self.villager, clicker) end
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

local function showing(villager, region, now)
    local gesture = villager.gestures[region]
    return gesture and now < gesture.ends and gesture or {}
end

-- Before Luanti 5.9 a bone that was once posed never rejoins the animation, so this arm's swing is ours too.
local function arm_angles(villager, now)
    local gesture = ARMS[showing(villager, "arms", now).name]
    if gesture then return gesture(now) end
    return villager.animation == "walk" and 30 * math.sin(now * 7) or 0, 0
end

local function head_angles(villager, now)
    local gesture = showing(villager, "head", now)
    local other = gesture.target and people.find(gesture.target)
    if not other and HEADS[gesture.name] then return HEADS[gesture.name](now) end
    local down = ({ slumped = 22, upright = -5 })[showing(villager, "posture", now).name] or 0
    if not other then return down, 0 end
    local turn = math.deg(minetest.dir_to_yaw(vector.subtract(other.pos, villager.pos)) - villager.yaw)
    return down, math.max(-70, math.min(70, (turn + 180) % 360 - 180))
end

local function pose(object, bone, degrees)
    if not object.set_bone_override then return object:set_bone_position(bone, JOINTS[bone], degrees) end
    object:set_bone_override(bone, {
        position = { vec = JOINTS[bone], absolute = true },
        rotation = { vec = vector.apply(degrees, math.rad), absolute = true, interpolation = 0.1 },
    })
end

local function animate(object, name)
    object:set_animation({ x = ANIMATIONS[name].x, y = ANIMATIONS[name].y }, 22, 0)
    object:set_properties({ collisionbox = BOXES[name] or BOXES.stand, selectionbox = BOXES[name] or BOXES.stand })
end

local function hold(puppet, item)
    if puppet.held then puppet.held:remove() end
    puppet.held = item and minetest.add_entity(puppet.object:get_pos(), "wits:held_item")
    if not puppet.held then return end
    puppet.held:set_properties({ wield_item = item })
    puppet.held:set_attach(puppet.object, "Arm_Right", vector.new(0, 5.5, 3), vector.new(-90, 225, 90))
end

-- A name tag shows through walls and from any distance, so it is there only while a player has the villager in view.
local function name_tag(villager)
    for _, player in ipairs(people.players()) do
        if vector.distance(player.pos, villager.pos) <= 24 and people.see_each_other(player, villager) then
            if not villager.speech then return villager.name end
            return villager.name .. ":\n" .. minetest.wrap_text(villager.speech.words, LINE_LENGTH)
        end
    end
    return ""
end

local function puppet_of(villager, feet)
    if villager.puppet and villager.puppet.object:get_pos() then return villager.puppet end
    local object = minetest.compare_block_status(feet, "active") and minetest.add_entity(feet, "wits:villager")
    villager.puppet = object and { object = object, shown = {} } or nil
    if object then
        object:get_luaentity().villager = villager
        object:set_properties({ infotext = villager.name })
    end
    return villager.puppet
end

function body.show(villager, now)
    local feet = villager.perch and vector.offset(villager.perch.pos, 0, 0.07, 0) or vector.offset(villager.pos, 0, -0.5, 0)
    local puppet = puppet_of(villager, feet)
    if not puppet then return end
    local object = puppet.object
    -- Each change is sent to every player near, so only changes are made.
    local function changed(what, value)
        local before = puppet.shown[what]
        puppet.shown[what] = value
        return before ~= value
    end
    object:move_to(feet, true)
    object:set_yaw(villager.yaw)
    if changed("animation", villager.animation) then animate(object, villager.animation) end
    if changed("item", villager.item) then hold(puppet, villager.item) end
    local face = villager.animation == "lay" and "asleep" or showing(villager, "face", now).name or "plain"
    local tag = name_tag(villager)
    if changed("face", face) then object:set_properties({ textures = { skins.of(villager.name, face) } }) end
    if changed("tag", tag) then object:set_properties({ nametag = tag }) end
    local forward, outward = arm_angles(villager, now)
    local arm = vector.round(vector.new(180 + forward, 0, outward))
    if changed("arm", arm) then pose(object, "Arm_Left", arm) end
    local down, aside = head_angles(villager, now)
    local head = vector.round(vector.new(-down, -aside, 0))
    if changed("head", head) then pose(object, "Head", head) end
end

return body
