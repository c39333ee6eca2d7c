-- The command line and the JSON of the result line.
local cli = {}

local USAGE = [[
usage: luajit run.lua [--mod MOD_DIR] [options]
  --game DIR           the game's scripts folder (the variable DST_SCRIPTS)
  --seed N             world and random seed (1)
  --days D             game days to run; fractions allowed (1)
  --config KEY=VALUE   a mod option from modinfo.lua; repeatable
  --url-map FROM=TO    send requests for one loopback port to another; repeatable
  --script FILE        run a test script
  --trace              actions, speech and vitals on stderr
  --log FILE           write the game's own log ("-" for stderr)
  --spiders N          put N spider dens 30 to 80 units from the portal
  --enemies            keep the game's hostile creatures and events
  --season NAME        start on the first day of winter, spring or summer
  --world KEY=VALUE    one of the game's world settings, such as weather=never; repeatable
  --speed X            run at most X times real time
  --latency FRAMES     delay before an HTTP callback (2)
  --watcher            keep the world awake round each NPC, as a player who followed it would
  --pause-when-empty   pause while no human is in the game
  --no-autosave        do not save at each dawn
  --saves DIR          write each autosave to DIR/seed-N-day-D
  --keep-going         carry on after every NPC has died
  --save FILE          save the game at the end
  --load FILE          start from such a save
]]

function cli.fail(message)
    io.stderr:write("run.lua: ", message, "\n", USAGE)
    os.exit(2)
end

local function typed(text)
    if text == "true" or text == "false" then return text == "true" end
    return tonumber(text) or text
end

-- The default's type says how to read each option.
function cli.parse(args)
    local options = {
        game = os.getenv("DST_SCRIPTS") or "", mod = "", script = "", log = "", save = "", saves = "", load = "",
        season = "",
        seed = 1, days = 1, spiders = 0, speed = 0, latency = 2,
        config = {}, url_map = {}, world = {},
        trace = false, enemies = false, watcher = false, pause_when_empty = false, no_autosave = false,
        keep_going = false,
    }
    local i = 1
    while args[i] do
        local flag, value = args[i], args[i + 1]
        local name = (flag:match("^%-%-(.+)") or ""):gsub("%-", "_")
        local kind = type(options[name])
        if kind == "nil" then cli.fail("unknown option " .. flag) end
        if kind ~= "boolean" and not value then cli.fail(flag .. " needs a value") end
        if kind == "boolean" then
            options[name] = true
        elseif kind == "number" then
            options[name] = tonumber(value)
            if not (options[name] and options[name] >= 0) then cli.fail(flag .. " needs a number, 0 or more") end
        elseif kind == "table" then
            local key, setting = value:match("^([^=]+)=(.*)$")
            if not key then cli.fail(flag .. " needs KEY=VALUE") end
            options[name][name == "url_map" and typed(key) or key] = typed(setting)
        else
            options[name] = value
        end
        i = i + (kind == "boolean" and 1 or 2)
    end
    for name, value in pairs(options) do
        if value == "" then options[name] = nil end
    end
    for from, to in pairs(options.url_map) do
        if type(from) ~= "number" or type(to) ~= "number" then cli.fail("--url-map needs two port numbers") end
    end
    if not options.game then cli.fail("set DST_SCRIPTS, or --game, to the game's scripts folder") end
    return options
end

-- Keys are sorted. A table with `is_list` is an array.
function cli.json(value)
    if type(value) == "string" then
        return '"' .. value:gsub('[%c"\\]', function(c) return ("\\u%04x"):format(c:byte()) end) .. '"'
    elseif type(value) == "number" then
        return (("%.2f"):format(value):gsub("%.?0+$", ""))
    elseif type(value) ~= "table" then
        return tostring(value)
    end
    local parts = {}
    if value.is_list then
        for i, item in ipairs(value) do parts[i] = cli.json(item) end
        return "[" .. table.concat(parts, ",") .. "]"
    end
    for key, item in pairs(value) do parts[#parts + 1] = cli.json(tostring(key)) .. ":" .. cli.json(item) end
    table.sort(parts)
    return "{" .. table.concat(parts, ",") .. "}"
end

return cli
