-- Keeps the minds in step with the world's folder, so that a backup or a copy gets the minds that it had.
--
-- The game saves all the time and tells no mod. So the mod's storage always holds the name of the *next* checkpoint,
-- which is made a minute later or at the next start. A start that finds that checkpoint made is of a restored backup.
-- Where wits lacks the checkpoint or the whole world, the minds come from the export in the folder.
local import = ...
local storage = import("storage")

local saves = { PERIOD = 60 } -- seconds of play
local KEPT = 3

local function unique(length) return minetest.sha1(os.time() .. " " .. minetest.get_us_time()):sub(1, length) end
local function as_name(text, length) return (text:gsub("[^A-Za-z0-9_-]", "_"):sub(1, length)) end

function saves.new_checkpoint() return "save-" .. unique(12) end

-- A world in another folder is a copy, and takes a new name, so that it can run beside its original. Without an export
-- to start from, the old name is all that leads to its minds.
local function drawn_name()
    local folder = minetest.sha1(minetest.get_worldpath())
    local is_copy = storage:contains("exported") and storage:get_string("folder") ~= folder
    if is_copy or not storage:contains("world") then storage:set_string("world", "luanti-" .. unique(8)) end
    storage:set_string("folder", folder)
    return storage:get_string("world")
end

local Keeper = {}
Keeper.__index = Keeper

-- Looks after one world of wits. `pack` is nil for the villagers, whose world has the plain name.
function saves.keeper(given_name, pack)
    local suffix = pack and "-" .. as_name(pack, 30) or ""
    return setmetatable({
        world = as_name(given_name or drawn_name(), 64 - #suffix) .. suffix,
        file = minetest.get_worldpath() .. "/wits-minds" .. suffix .. ".json",
    }, Keeper)
end

function Keeper:_get(key) return storage:get(key .. ":" .. self.world) end
function Keeper:_set(key, value) storage:set_string(key .. ":" .. self.world, value) end

-- The checkpoint to start from, if there is one.
function Keeper:to_load() return self:_get("next") end

function Keeper:keep_export(text)
    if minetest.safe_file_write(self.file, text) then storage:set_string("exported", "yes") end
end

function Keeper:kept_export()
    local file = io.open(self.file, "rb")
    if not file then return nil end
    local text = file:read("*a")
    file:close()
    return text
end

function Keeper:on_session(client, now)
    self.client, self.due = client, self.due or now + saves.PERIOD
    self:_set("next", client.next_checkpoint)
end

function Keeper:_drop_oldest(newest)
    local names = (self:_get("recent") or ""):split(" ")
    table.insert(names, newest)
    if #names > KEPT then self.client:delete_checkpoint(table.remove(names, 1)) end
    self:_set("recent", table.concat(names, " "))
end

function Keeper:update(now)
    if not self.due or now < self.due then return end
    self.due = math.huge
    local name
    name = self.client:checkpoint(nil, function(is_made)
        self.due = now + saves.PERIOD
        if not is_made then return end
        self:_set("next", self.client.next_checkpoint)
        self:_drop_oldest(name)
    end)
end

return saves
