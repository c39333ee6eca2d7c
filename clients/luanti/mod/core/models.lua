-- How a person looks in this game: its own player model if it is one that the mod knows, or else a flat figure.
local import = ...
local skins = import("core/skins")

-- A bone has its name, where it joins the body, and its rotation in degrees for a pose.
local MINETEST_GAME = {
    properties = { visual = "mesh", mesh = "character.b3d" },
    textures = function(name, face) return { skins.of(name, face) } end,
    head = { "Head", vector.new(0, 6.3, 0), function(down, aside) return vector.new(-down, -aside, 0) end },
    arm = { "Arm_Left", vector.new(3.15, 5.25, 0), function(ahead, out) return vector.new(180 + ahead, 0, out) end },
    hand = { "Arm_Right", vector.new(0, 5.5, 3), vector.new(-90, 225, 90) },
}

local VOXELIBRE = {
    properties = { visual = "mesh", mesh = "mcl_armor_character.b3d" },
    textures = function(name, face) return { skins.of(name, face), "blank.png", "blank.png" } end,
    head = { "Head_Control", vector.new(0, 6.75, 0), function(down, aside) return vector.new(-down, -aside, 0) end },
    arm = {
        "Arm_Left_Pitch_Control", vector.new(3, 5.785, 0), function(ahead, out) return vector.new(ahead, 0, out) end,
    },
    hand = { "Wield_Item", vector.new(0, 0, 0), vector.new(0, 0, 0) },
}

-- A sprite is drawn round its middle.
local FLAT = {
    properties = { visual = "upright_sprite", visual_size = { x = 1.8, y = 1.8 } }, lift = 0.9,
    textures = function() return { skins.figure("#3d6aa8"), skins.figure("#3d6aa8") } end,
}

local function has(model, api, list)
    local models = (rawget(_G, api) or {})[list] or {}
    model.animations = (models[model.properties.mesh] or {}).animations
    return model.animations and model
end

return has(MINETEST_GAME, "player_api", "registered_models") or has(VOXELIBRE, "mcl_player", "registered_player_models")
    or FLAT
