-- The connections to wits, one for each pack in use, and the one message that says how to mend them.
local import = ...
local json, lua_client, saves, storage = import("core/json"), import("wits"), import("core/saves"), import("storage")

local LAST_EXPORT_US = 5e6 -- how long a game that is closing waits for the minds

local link = { clients = {} }
local http, notice
local keepers, troubles, prompted, pending = {}, {}, {}, {}
local seconds = storage:get_int("seconds") -- played in this world, so a paused game ages nobody

function link.setting(name, default)
    local value = (minetest.settings:get("wits." .. name) or ""):trim()
    return value ~= "" and value or default
end

function link.village_pack() return link.setting("pack", "village") end

function link.now() return seconds end

-------------------------------------------------------------------------------------------------------------- messages

local function tell(player, text)
    minetest.chat_send_player(player:get_player_name(), minetest.colorize("#ffcc66", text))
end

local function complain(pack, fix)
    local text = "[wits] Companions and villagers stand idle. " .. fix
    local is_new = not table.key_value_swap(troubles)[text]
    troubles[pack] = text
    if not is_new then return end
    minetest.log("warning", text)
    for _, player in ipairs(minetest.get_connected_players()) do tell(player, text) end
end

-- It is kept for the first who joins, if nobody is there to read it. Several packs may give the same one.
local function on_notice(_, words)
    local text, players = "[wits] " .. words:gsub("^%l", string.upper) .. ".", minetest.get_connected_players()
    if notice and notice.text == text and seconds < notice.at + 10 then return end
    notice = { text = text, at = seconds, is_read = #players > 0 }
    for _, player in ipairs(players) do tell(player, text) end
end

minetest.register_on_joinplayer(function(player)
    for text in pairs(table.key_value_swap(troubles)) do tell(player, text) end
    if notice and not notice.is_read then
        notice.is_read = true
        tell(player, notice.text)
    end
end)

--------------------------------------------------------------------------------------------------------------- requests

local function bind_address() return minetest.settings:get("bind_address") or "" end
local function is_ipv6(address) return address:find(":", 1, true) ~= nil end

-- The game sends from its bind_address, so it reaches only addresses of that kind. wits listens on both loopbacks.
local function address()
    local url = link.setting("url", "http://127.0.0.1:8080"):gsub("/+$", "")
    if is_ipv6(bind_address()) then return (url:gsub("//127%.0%.0%.1%f[:/%z]", "//[::1]")) end
    return bind_address() ~= "" and url:gsub("//%[::1%]", "//127.0.0.1") or url
end

-- All but the newest versions of the game show a lone player each failed request, in red. So there, a new try waits until
-- the player chats.
function link.prompt()
    for pack in pairs(troubles) do prompted[pack] = true end
end
minetest.register_on_chat_message(link.prompt)

-- http.fetch would do, but that it stops looking for answers once the game is closing.
local function collect_answers()
    for handle, done in pairs(pending) do
        local reply = http.fetch_async_get(handle)
        if reply.completed then
            pending[handle] = nil
            done(reply.succeeded and reply.code or 0, reply.data)
        end
    end
end

local function await(handle)
    collect_answers()
    if pending[handle] then minetest.after(0, await, handle) end
end

local function post(pack, url, body, done)
    if not http or troubles[pack] and minetest.is_singleplayer() and not prompted[pack] then return done(0) end
    prompted[pack] = nil
    local token = link.setting("token") -- in a header, since the game logs addresses
    local handle = http.fetch_async({
        url = url, method = "POST", data = body, timeout = 10, quiet = true,
        extra_headers = { "Content-Type: application/json", token and "Authorization: Bearer " .. token },
    })
    pending[handle] = done
    minetest.after(0, await, handle)
end

local function fix_for(reason)
    if reason == lua_client.OTHER_COPY then
        return "Another copy of this world is running: close it, or give this one its own wits.world."
    elseif reason ~= "no answer" then
        return ("From %s came: %s. Check the settings wits.url, wits.token and wits.pack."):format(address(), reason)
    end
    local fix = ("Nothing answers at %s: run `wits serve`, or change the setting wits.url."):format(address())
    if not is_ipv6(bind_address()) then return fix end
    return fix .. " The game's bind_address is IPv6, so wits must listen on an IPv6 address, and wits.url must name it."
end

local function on_status(pack, connected, reason)
    if not connected then
        return complain(pack, fix_for(reason) .. (minetest.is_singleplayer() and " Then say something in the chat." or ""))
    end
    troubles[pack] = nil
    minetest.log("action", ("[wits] connected to %s for the pack %s"):format(address(), pack))
end

local function facts()
    local speed, weather = tonumber(minetest.settings:get("time_speed")) or 72, rawget(_G, "mcl_weather")
    return {
        Hour = math.floor(minetest.get_timeofday() * 2400) / 100,
        DayLength = speed > 0 and 86400 / speed or 1200,
        Weather = weather and (weather.state == "rain" or weather.state == "thunder") and "rain" or "clear",
        Trading = true,
    }
end

-- Without `api` no client ever gets an answer, and everyone waits as they do when wits is away.
function link.use(api)
    http = api
    if http then return end
    minetest.after(0, complain, "", 'Add wits to the setting secure.http_mods, and start the game again. It is "HTTP mods" '
        .. 'in the settings, once "Show advanced settings" is ticked.')
end

-- Returns the client of that pack. Each pack has a world of its own in wits.
function link.to(pack)
    if link.clients[pack] then return link.clients[pack] end
    local is_village = pack == link.village_pack()
    local keeper = saves.keeper(link.setting("world"), not is_village and pack or nil)
    local client
    client = lua_client.new({
        url = address(), world = keeper.world, pack = pack, switch_pack = true, name = "luanti",
        checkpoint = keeper:to_load(), name_checkpoint = saves.new_checkpoint, export_interval = saves.PERIOD,
        keep_export = function(text) keeper:keep_export(text) end, kept_export = function() return keeper:kept_export() end,
        on_session = function() keeper:on_session(client, seconds) end, on_notice = on_notice,
        encode = json.encode, decode = minetest.parse_json, interval = 0.6, min_interval = 0.3,
        clock = link.now, time = link.now, facts = facts, on_status = http and function(...) on_status(pack, ...) end,
        post = function(...) post(pack, ...) end,
        log = function(text) minetest.log("warning", "[wits] " .. text) end,
        on_error = function(text) minetest.log("error", "[wits] " .. text) end,
    })
    link.clients[pack], keepers[pack] = client, keeper
    if is_village then wits.client = client end
    return client
end

function link.update(dtime)
    if math.floor(seconds + dtime) > seconds then storage:set_int("seconds", math.ceil(seconds + dtime)) end
    seconds = seconds + dtime
    for pack, client in pairs(link.clients) do
        keepers[pack]:update(seconds)
        client:update()
    end
end

-- So that the folder of a closed game has its minds as they were at the very end.
minetest.register_on_shutdown(function()
    local deadline = minetest.get_us_time() + LAST_EXPORT_US
    for pack, client in pairs(link.clients) do
        local is_done = false
        client.options.min_interval, client.options.min_backoff, client.options.on_status = 0, 0, nil
        client:export(function(text)
            is_done = true
            if text then keepers[pack]:keep_export(text) end
        end)
        while not is_done and client.connected and minetest.get_us_time() < deadline do
            collect_answers()
            client:update()
        end
    end
end)

return link
