-- The companions of a world, and their link to wits. It is a component of the world so that it is saved with it: the
-- game itself saves players by user, and a companion has none.
local belongings = require("wits/belongings")
local chat = require("wits/chat")
local Companion = require("wits/companion")
local guard = require("wits/guard")
local ids = require("wits/ids")
local Notice = require("wits/notice")
local saves = require("wits/saves")
local selfcheck = require("wits/selfcheck")
local senses = require("wits/senses")
local Stopwatch = require("wits/stopwatch")
local witness = require("wits/witness")
local wits = require("wits")

local UPDATE_PERIOD = 2 * FRAMES

local function post(url, body, done)
    TheSim:QueryServer(url, function(text, completed, status) done(completed and status or 0, text) end, "POST", body)
end

-- The second Walter is "walter-2" to wits and "Walter 2" to players, wherever he is in the options.
local function identities(characters)
    local list, seen = {}, {}
    for i, character in ipairs(characters) do
        local number = (seen[character] or 0) + 1
        local name = character:gsub("^%l", string.upper) .. (number > 1 and " " .. number or "")
        seen[character] = number
        list[i] = { id = ids.from_text(character):sub(1, 60) .. "-" .. number, name = name, character = character }
    end
    return list
end

local WitsParty = Class(function(self, inst)
    self.inst = inst
    self.companions = {}
    -- Companions that the options now leave out stay in `bodies`, with their things, until they are wanted again.
    self.saved = { bodies = {} }
    self.time, self.stopwatch, self.outages = 0, Stopwatch(), 0
end)

function WitsParty:Connect(settings)
    local saved = self.saved
    saved.world = saved.world or ("dst-%d-%06d"):format(os.time(), math.random(999999))
    -- The name is fixed at the first start, so the companions keep their minds under another pack.
    saved.minds = saved.minds or ids.from_text(saved.world .. "-" .. settings.pack):sub(1, 64)
    return wits.new({
        url = "http://127.0.0.1:" .. settings.port, name = "dst", pack = settings.pack, switch_pack = true,
        world = saved.minds, checkpoint = saved.checkpoint, name_checkpoint = saves.new_checkpoint,
        is_dropped = function(name) return self.is_dropped and self.is_dropped(name) end,
        keep_export = function(text) saved.export = text end, kept_export = function() return saved.export end,
        on_notice = function(kind, text) self.notice:Tell(kind, text) end,
        post = post, encode = json.encode_compliant, decode = json.decode,
        clock = function() return self.stopwatch:Read() end,
        time = function() return self:Time() end,
        facts = senses.world,
        on_session = ids.set_epoch,
        on_status = function(connected, reason) self:OnStatus(connected, reason) end,
        on_error = guard.report, log = guard.log,
    })
end

function WitsParty:Start(settings)
    if #settings.characters == 0 then return end
    self.client, self.notice = self:Connect(settings), Notice(settings)
    if self.saved.ids then ids.load(self.saved.ids) end
    witness.start(self.inst, self.companions)
    belongings.start(self.inst, self.saved.belongings)
    chat.listen(self.companions, function(text)
        if not selfcheck.is_asked_for(text) then return false end
        selfcheck.run(self)
        return true
    end)
    for i, identity in ipairs(identities(settings.characters)) do
        self.companions[i] = Companion(identity, settings, self.client, self.saved.bodies[identity.id] or {})
        self.companions[i]:TendBody()
    end
    self.inst:DoPeriodicTask(UPDATE_PERIOD, function() self:Update() end)
end

function WitsParty:Update()
    for _, companion in ipairs(self.companions) do guard.call(function() companion:Update() end) end
    self.client:update()
    self.notice:Update()
end

-- Seconds since the world began. At dawn the time of day is reset a moment before the day is counted.
function WitsParty:Time()
    local state = self.inst.state
    self.time = math.max(self.time, math.floor((state.cycles + state.time) * TUNING.TOTAL_DAY_TIME * 10) / 10)
    return self.time
end

function WitsParty:OnStatus(connected, reason)
    if not connected then self.outages = self.outages + 1 end
    self.notice:SetStatus(connected, reason)
    for _, companion in ipairs(self.companions) do companion:SetAsleep(not connected) end
end

-- Whatever fails here stays as it was at the last save, and the world is saved all the same.
function WitsParty:OnSave()
    if not self.client then return self.saved end
    local saved = self.saved
    for _, companion in ipairs(self.companions) do
        saved.bodies[companion.id] = guard.call(function() return companion:Save() end, saved.bodies[companion.id])
    end
    saved.ids = guard.call(ids.save, saved.ids)
    saved.belongings = guard.call(belongings.save, saved.belongings)
    saved.checkpoint = self.client:checkpoint(nil, function(is_kept, why)
        self.last_checkpoint = is_kept and "kept" or why
        self.is_dropped = saves.dropped()
    end)
    return saved
end

function WitsParty:OnLoad(saved) self.saved, self.was_loaded = saved, true end

return WitsParty
