-- The village as data. Positions are in nodes from the crossroads, with x to the east and z to the north.
--
-- A plot has its north-west corner `at`, and a `plan` with north at the top:
--     #  wall       o  window     D  door       B b  the head and foot of a bed, with a free cell beside the foot
--     digits are its `places`, and build.lua has the furniture and plants for all other signs
-- A place has the fields that the pack reads, and where one who is there will `face`. With `seat`, that is a bench.
-- Workplaces, zones and residents are named as in the pack `village`. The first resident, or the `owner`, owns the `goods`.
local layout = { half_width = 38, half_depth = 29 }

layout.plots = {
    {
        id = "guard-house", at = { -34, 9 }, residents = { "Kesh", "Dunstan" }, goods = "default:torch 6",
        wall = "default:stonebrick", roof = "junglewood",
        plan = { "##o#o##",
                 "#B.c.B#",
                 "#b...b#",
                 "o.....o",
                 "#t....#",
                 "#o#D#o#" },
    },
    {
        id = "smith-house", at = { -25, 9 }, residents = { "Brom", "Tilda" }, goods = "default:steel_ingot 3",
        wall = "default:wood", roof = "brick", chimney = true,
        plan = { "##o#o##",
                 "#B.c.B#",
                 "#b...b#",
                 "o.....#",
                 "#t....#",
                 "#o#D#o#" },
    },
    {
        id = "smithy", at = { -16, 8 }, owner = "Brom", goods = "default:coal_lump 9",
        wall = "default:cobble", roof = "junglewood", floor = "default:cobble", chimney = true,
        places = { { id = "anvil", StationOf = "smithy", Tool = "hammer", face = "south" },
                   { id = "forge", StationOf = "smithy", Tool = "bellows", face = "north" } },
        plan = { "#######",
                 "#FF..c#",
                 "|2..1.|",
                 "....A..",
                 "|.....|" },
    },
    {
        id = "inn-rooms", at = { 9, 11 }, residents = { "Odo", "Greta" }, goods = "default:apple 8",
        wall = "default:silver_sandstone", roof = "brick", height = 6, chimney = true,
        places = { { id = "bar", StationOf = "inn", Tool = "tankard", face = "south" },
                   { id = "kitchen", StationOf = "inn", Tool = "ladle", face = "north" },
                   { id = "inn-table", Kind = "table", seat = true } },
        plan = { "##o###o###o##",
                 "#VV.cFF.#B.B#",
                 "o.1...2.#b.b#",
                 "#TtT....D...o",
                 "D.......#####",
                 "#.3t3....3t3#",
                 "o...........o",
                 "##o#o#D#o#o##" },
    },
    {
        id = "bake-house", at = { -18, -4 }, residents = { "Mara", "Pip" }, goods = "farming:bread 12",
        wall = "default:sandstone", roof = "straw", chimney = true,
        places = { { id = "oven", StationOf = "bakery", Tool = "peel", face = "south" },
                   { id = "counter", StationOf = "bakery", Tool = "scales", face = "north" } },
        plan = { "##o#D#o##",
                 "#.....Tt#",
                 "o......2o",
                 "#.......#",
                 "#b.b..1.#",
                 "#B.B.cFF#",
                 "##o######" },
    },
    {
        id = "farm-house", at = { -32, -4 }, residents = { "Alden", "Nell", "Wren" }, goods = "farming:seed_wheat 8",
        wall = "default:pine_wood", roof = "straw", chimney = true,
        plan = { "##o#D#o##",
                 "#t.....c#",
                 "o.......o",
                 "#b..b..b#",
                 "#B..B..B#",
                 "##o###o##" },
    },
    {
        id = "farm", at = { -34, -16 }, owner = "Alden",
        places = { { id = "field", StationOf = "farm", Tool = "hoe", face = "south" },
                   { id = "pasture", StationOf = "farm", Tool = "crook", face = "south" },
                   { id = "dairy", StationOf = "farm", Tool = "churn", face = "south" } },
        plan = { "+++++..+++++++..++++++..++++++",
                 "+........1...+..+..3.........+",
                 "+wwwww.wwwww.+..+.HAH....2...+",
                 "+wwwww.wwwww.+..+.H..........+",
                 "+~~~~~.~~~~~.+..+............+",
                 "+wwwww.wwwww.+..+.......~~.HH+",
                 "+kkkkk.kkkkk.+..+.......~~.HH+",
                 "++++++++++++++..++++++++++++++" },
    },
    {
        id = "workshop", at = { 10, -4 }, owner = "Joss", goods = "default:wood 20",
        wall = "default:wood", roof = "pine_wood",
        places = { { id = "workbench", StationOf = "workshop", Tool = "saw", face = "north" } },
        plan = { "|.....|",
                 "..TT...",
                 "|.1...|",
                 "#LL..c#",
                 "#######" },
    },
    {
        id = "weaver-house", at = { 20, -4 }, residents = { "Isa", "Joss", "Lark" }, goods = "wool:white 4",
        wall = "default:silver_sandstone", roof = "straw", chimney = true,
        places = { { id = "loom", StationOf = "weavery", Tool = "shuttle", face = "west" } },
        plan = { "##o#D#o##",
                 "#W1....t#",
                 "oW.....co",
                 "#.......#",
                 "#b..b..b#",
                 "#B..B..B#",
                 "##o###o##" },
    },
    {
        id = "chapel", at = { -3, 26 }, wall = "default:stonebrick", roof = "junglewood", height = 5, steeple = true,
        places = { { id = "lectern", StationOf = "chapel", Tool = "book", face = "south" } },
        plan = { "###o###",
                 "#t.1.t#",
                 "o..T..o",
                 "#.....#",
                 "onn.nno",
                 "#.....#",
                 "onn.nno",
                 "#.....#",
                 "#.....#",
                 "#o#D#o#" },
    },
    {
        id = "parsonage", at = { 7, 22 }, residents = { "Ansel" }, goods = "default:book",
        wall = "default:brick", roof = "straw", chimney = true,
        plan = { "###o###",
                 "#B..SS#",
                 "#b....o",
                 "#t...c#",
                 "#o#D#o#" },
    },
    {
        id = "herb-cottage", at = { -17, 23 }, residents = { "Yara", "Tam" }, goods = "flowers:viola 5",
        wall = "default:sandstone", roof = "straw", chimney = true,
        plan = { "##o#o##",
                 "#B.c.B#",
                 "#b...b#",
                 "o.....o",
                 "#t...V#",
                 "#o#D#o#" },
    },
    {
        id = "herb-garden", at = { -9, 23 },
        places = { { id = "herb-bed", StationOf = "herb-garden", Tool = "trowel", face = "north" } },
        plan = { "****",
                 "****",
                 "****",
                 "*1.*",
                 "*..*" },
    },
    {
        id = "mill-house", at = { -26, 22 }, residents = { "Hob" }, goods = "farming:flour 6",
        wall = "default:wood", roof = "brick",
        plan = { "###o###",
                 "#B...H#",
                 "#b....o",
                 "#t...c#",
                 "#o#D#o#" },
    },
    {
        id = "mill", at = { -35, 23 }, wall = "default:silver_sandstone", roof = "junglewood", height = 14, sails = true,
        places = { { id = "millstone", StationOf = "mill", Tool = "sack", face = "north" } },
        plan = { "#####",
                 "#HAt#",
                 "o.1.o",
                 "#...#",
                 "##D##" },
    },
    {
        id = "manor-house", at = { 24, 25 }, residents = { "Edith", "Fenn" }, goods = "default:gold_ingot 2", Zone = "manor",
        wall = "default:brick", roof = "stonebrick", height = 6, chimney = true,
        plan = { "##o##o##o##",
                 "#B.SS.SS.B#",
                 "#b.......b#",
                 "o.........o",
                 "#.........#",
                 "#t.......c#",
                 "#o#o#D#o#o#" },
    },
    {
        id = "manor-garden", at = { 24, 16 }, Zone = "manor",
        places = { { id = "hedge", StationOf = "manor-garden", Tool = "shears", face = "west" },
                   { id = "rose-arbour", Kind = "view", face = "east" } },
        plan = { "%%%%...%%%%",
                 "%***...***%",
                 "%1......2*%",
                 "%.......2*%",
                 "%***...***%",
                 "%***...***%",
                 "%%%%...%%%%" },
    },
    {
        id = "well", at = { -7, 7 }, well = true,
        places = { { id = "well", Kind = "meeting_place" } },
        plan = { "..1.1..",
                 ".......",
                 "1.UUU.1",
                 "..U~U..",
                 "1.UUU.1",
                 ".......",
                 "..1.1.." },
    },
    {
        id = "stall", at = { 3, 7 }, owner = "Mara", goods = "farming:bread 6", awning = true,
        plan = { "|.c|",
                 "....",
                 "|TT|" },
    },
    {
        id = "green", at = { -7, -5 },
        places = { { id = "green-bench", Kind = "bench", seat = true, face = "north" },
                   { id = "smithy-bench", Kind = "bench", seat = true, face = "north" } },
        plan = { "*.22.......11.*",
                 "*****.....*****" },
    },
    {
        id = "pond", at = { 5, -14 },
        places = { { id = "millpond", Kind = "view" } },
        plan = { "..1..1..1..",
                 "...~~~~~..*",
                 "1.~~~p~~~..",
                 "..~p~~~~~~.",
                 "*..~~~~p~..",
                 ".*..~~~..*." },
    },
    {
        id = "west-gate", at = { -36, 2 },
        places = { { id = "west-gate", StationOf = "watch", Tool = "lantern", face = "west" } },
        plan = { "G1", "..", "..", "..", "G." },
    },
    {
        id = "east-gate", at = { 35, 2 },
        places = { { id = "east-gate", StationOf = "watch", Tool = "lantern", face = "east" } },
        plan = { "..G", "...", "...", "...", ".1G" },
    },
}

-- A gravel road joins each waypoint to its `Road`, which lies due north, south, east or west of it.
layout.waypoints = {
    { id = "crossroads", at = { 0, 0 } },
    { id = "west-street", at = { -14, 0 }, Road = "crossroads" },
    { id = "west-end", at = { -30, 0 }, Road = "west-street" },
    { id = "east-street", at = { 15, 0 }, Road = "crossroads" },
    { id = "east-end", at = { 29, 0 }, Road = "east-street" },
    { id = "manor-drive", at = { 29, 13 }, Road = "east-end", Zone = "manor" },
    { id = "chapel-gate", at = { 0, 14 }, Road = "crossroads" },
    { id = "herb-lane", at = { -14, 14 }, Road = "chapel-gate" },
    { id = "mill-lane", at = { -32, 14 }, Road = "herb-lane" },
    { id = "pond-lane", at = { 0, -13 }, Road = "crossroads" },
    { id = "farm-lane", at = { -14, -13 }, Road = "pond-lane" },
    { id = "farm-gate", at = { -28, -13 }, Road = "farm-lane" },
}

-- As { west, south, east, north }.
layout.paving = {
    ["default:gravel"] = { { -38, -1, 38, 1 }, { 0, 13, 11, 15 } },
    ["default:cobble"] = { { -8, -4, 8, 8 } },
}

layout.lamps = {
    { -8, 2 }, { 8, 2 }, { -2, -4 }, { 2, 9 }, { -18, 2 }, { -26, -2 }, { 18, -2 }, { 27, 2 }, { -2, -11 }, { -21, -11 },
    { -12, 12 }, { -28, 12 }, { 5, 16 },
}

layout.trees = {
    apple_tree = { { -5, -9 }, { 20, -16 }, { 27, -18 }, { 33, -14 }, { 23, -23 }, { 31, -24 }, { 18, 19 }, { 33, -6 },
                   { 34, 6 }, { 1, -23 }, { -21, 27 } },
    aspen_tree = { { 7, 27 }, { 19, 26 }, { -8, 27 }, { -36, -10 }, { 12, -25 }, { -28, 27 } },
}

-- Calls visit(sign, x, z) for each cell of a plot.
function layout.each_cell(plot, visit)
    for row, signs in ipairs(plot.plan) do
        for column = 1, #signs do visit(signs:sub(column, column), plot.at[1] + column - 1, plot.at[2] - row + 1) end
    end
end

function layout.sign_at(plot, x, z)
    local column = x - plot.at[1] + 1
    return column >= 1 and (plot.plan[plot.at[2] - z + 1] or ""):sub(column, column) or ""
end

-- West, south, east and north.
function layout.edges(plot)
    return plot.at[1], plot.at[2] - #plot.plan + 1, plot.at[1] + #plot.plan[1] - 1, plot.at[2]
end

local SIDES = { north = vector.new(0, 0, 1), east = vector.new(1, 0, 0), south = vector.new(0, 0, -1),
                west = vector.new(-1, 0, 0) }

-- The direction in which a cell has a neighbour with one of these signs, or nil.
function layout.toward(plot, x, z, signs)
    for _, name in ipairs({ "north", "east", "south", "west" }) do
        local sign = layout.sign_at(plot, x + SIDES[name].x, z + SIDES[name].z)
        if sign ~= "" and signs:find(sign, 1, true) then return SIDES[name] end
    end
end

-- Unless a place says otherwise, one looks at the table, or else at the middle of the plot.
function layout.facing(plot, place, x, z)
    local west, south, east, north = layout.edges(plot)
    return SIDES[place.face] or layout.toward(plot, x, z, "tT")
        or vector.new((west + east) / 2 - x, 0, (south + north) / 2 - z)
end

return layout
