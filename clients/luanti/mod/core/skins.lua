-- Skins for the game's player model, and icons, all pieced together from one patch of cloth.
local skins = {}

local COMPLEXIONS = { "#f0c8a0", "#e0ac80", "#c68a5c", "#8d5a3a" }
local HAIR = { "#2b1d14", "#5a3820", "#a5542a", "#d8b560", "#c8c8c8" }
local SHIRTS = { "#a83a32", "#3d6aa8", "#4f8a45", "#d9b23c", "#e6e0d0", "#7a4b96", "#d07830", "#3a9494" }
local TROUSERS = { "#4a3828", "#38404e", "#5c5c50" }
local MOUTHS = {
    plain = { { 11, 14, 2, 1 } },
    smile = { { 11, 14, 2, 1 }, { 10, 13, 1, 1 }, { 13, 13, 1, 1 } },
    frown = { { 11, 14, 2, 1 }, { 10, 15, 1, 1 }, { 13, 15, 1, 1 } },
}

-- Returns paint(colour, x, y, width, height), and a function that gives the finished texture.
local function canvas(size)
    local parts = { "[combine:" .. size }
    local function paint(colour, x, y, width, height)
        table.insert(parts, ("%d,%d=wits_cloth.png\\^[resize\\:%dx%d\\^[colorize\\:%s\\:225"):format(
            x, y, width, height, colour))
    end
    return paint, function() return table.concat(parts, ":") end
end

-- A whole person from the front.
function skins.figure(shirt)
    local paint, finish = canvas("16x16")
    paint(HAIR[2], 6, 0, 4, 1)
    paint(COMPLEXIONS[1], 6, 1, 4, 3)
    paint(COMPLEXIONS[1], 4, 8, 8, 2)
    paint(shirt, 4, 4, 8, 4)
    paint(shirt, 6, 8, 4, 2)
    paint(TROUSERS[2], 6, 10, 4, 6)
    return finish()
end

function skins.coin()
    local paint, finish = canvas("16x16")
    for inset, colour in ipairs({ "#8a6410", "#e8b830" }) do
        paint(colour, 2 + inset, 4 + inset, 12 - 2 * inset, 8 - 2 * inset)
        paint(colour, 4 + inset, 2 + inset, 8 - 2 * inset, 12 - 2 * inset)
        paint(colour, 3 + inset, 3 + inset, 10 - 2 * inset, 10 - 2 * inset)
    end
    paint("#fff0a0", 7, 6, 2, 4)
    return finish()
end

-- The same name always looks the same. `face` is a gesture such as "smile", or "asleep".
function skins.of(name, face)
    local digest = { minetest.sha1(name, true):byte(1, 5) }
    local function pick(list, i) return list[digest[i] % #list + 1] end
    local paint, finish = canvas("64x32")
    local complexion, hair = pick(COMPLEXIONS, 1), pick(HAIR, 2)
    paint(hair, 0, 0, 32, 16)
    paint(complexion, 8, 10, 8, 6)
    if digest[5] % 2 == 0 then paint(complexion, 4, 12, 16, 4) end -- short hair
    paint(face == "asleep" and "#302820" or "#ffffff", 9, 11, 6, 1)
    paint("#302820", 10, 11, 4, 1)
    paint(complexion, 11, 11, 2, 1)
    for _, part in ipairs(MOUTHS[face] or MOUTHS.plain) do paint("#8a4038", unpack(part)) end
    paint(pick(SHIRTS, 3), 16, 16, 40, 16)
    paint("#3a2818", 16, 29, 24, 1)
    paint(complexion, 40, 28, 16, 4)
    paint(complexion, 48, 16, 4, 4)
    paint(pick(TROUSERS, 4), 0, 16, 16, 16)
    paint("#281c14", 0, 30, 16, 2)
    return finish()
end

return skins
