-- The companions of a world, and their link to wits. It is a component of the world so that it is saved with it: the
-- game itself saves players by user, and a companion has none.
local chat = require("wits/chat")
local Companion = require("wits/companion")
local guard = require("wits/guard")
local ids = require("wits/ids")
local senses = require("wits/senses")
local wits = require("wits")

local UPDATE_PERIOD = 2 * FRAMES
local WITNESS_RANGE = 30

local MESSAGES = {
    en = {
        away = "The companions are asleep (%s). To wake them, run this on the host's computer: wits serve --port %s",
        back = "The companions are awake.",
    },
    pt = {
        away = "Os companheiros estão a dormir (%s). Para os acordar, execute no anfitrião: wits serve --port %s",
        back = "Os companheiros acordaram.",
    },
}

local function unique_name(kind) return ("%s-%d-%06d"):format(kind, os.time(), math.random(999999)) end

local function post(url, body, done)
    TheSim:QueryServer(url, function(text, completed, status) done(completed and status or 0, text) end, "POST", body)
end

-- The second Walter is "walter-2" to wits and "Walter 2" to players, wherever he is in the options.
local function identities(characters)
    local list, seen = {}, {}
    for i, character in ipairs(characters) do
        local number = (seen[character] or 0) + 1
        local name = character:gsub("^%l", string.upper) .. (number > 1 and " " .. number or "")
        seen[character], list[i] = number, { id = character .. "-" .. number, name = name, character = character }
    end
    return list
end

local WitsParty = Class(function(self, inst)
    self.inst = inst
    self.companions = {}
    -- Companions that the options now leave out stay in `bodies`, with their things, until they are wanted again.
    self.saved = { bodies = {} }
    self.time = 0
end)

function WitsParty:Start(settings)
    if #settings.characters == 0 then return end
    self.settings = settings
    self.saved.world = self.saved.world or unique_name("dst")
    self.client = wits.new({
        url = "http://127.0.0.1:" .. settings.port, name = "dst", pack = settings.pack,
        world = self.saved.world .. "-" .. settings.pack, checkpoint = self.saved.checkpoint,
        post = post, encode = json.encode_compliant, decode = json.decode,
        clock = function() return GetTimeReal() / 1000 end,
        time = function() return self:Time() end,
        facts = senses.world,
        on_session = ids.set_epoch,
        on_status = function(connected, reason) self:OnStatus(connected, reason) end,
        on_error = guard.report,
        log = function(text) print("[wits] " .. text) end,
    })
    for i, identity in ipairs(identities(settings.characters)) do
        self.companions[i] = Companion(identity, settings, self.client, self.saved.bodies[identity.id] or {})
        self.companions[i]:TendBody()
    end
    chat.listen(self.companions)
    self.inst:ListenForEvent("entity_death", function(_, data) self:OnDeath(data.inst, data.afflicter) end)
    self.inst:ListenForEvent("ms_playerjoined", function(_, player) self:OnJoined(player) end)
    self.inst:DoPeriodicTask(UPDATE_PERIOD, function() self:Update() end)
end

function WitsParty:Update()
    for _, companion in ipairs(self.companions) do guard.call(function() companion:Update() end) end
    self.client:update()
end

-- Seconds since the world began. At dawn the time of day is reset a moment before the day is counted.
function WitsParty:Time()
    local state = self.inst.state
    self.time = math.max(self.time, math.floor((state.cycles + state.time) * TUNING.TOTAL_DAY_TIME * 10) / 10)
    return self.time
end

function WitsParty:OnStatus(connected, reason)
    local messages = MESSAGES[self.settings.language] or MESSAGES.en
    if connected and self.notice then TheNet:Announce(messages.back) end
    self.notice = not connected and messages.away:format(reason, self.settings.port) or nil
    if self.notice then TheNet:Announce(self.notice) end
    self.notice_was_seen = TheNet:GetPlayerCount() > 0 and #AllPlayers > #self.companions
end

-- The world starts before its first player is in it, so a notice from that time has reached nobody.
function WitsParty:OnJoined(player)
    if not self.notice or self.notice_was_seen or player.userid == "" then return end
    self.notice_was_seen = true
    TheNet:Announce(self.notice)
end

-- Deaths of players and of companions, their own included.
function WitsParty:OnDeath(victim, killer)
    if not victim:HasTag("player") then return end
    for _, companion in ipairs(self.companions) do
        if companion.inst == victim or companion:IsAlive() and companion.inst:IsNear(victim, WITNESS_RANGE) then
            companion:Report(ids.of(victim), "Die", killer and ids.of(killer) or "-")
        end
    end
end

function WitsParty:OnSave()
    if not self.client then return self.saved end
    for _, companion in ipairs(self.companions) do self.saved.bodies[companion.id] = companion:Save() end
    self.saved.checkpoint = unique_name("save")
    self.client:checkpoint(self.saved.checkpoint)
    return self.saved
end

function WitsParty:OnLoad(saved) self.saved = saved end

return WitsParty
