-- The game's side of wits, for Lua 5.1 and later. It needs no library: the game gives it a way to POST, a JSON codec
-- and a clock. README.md, beside the original of this file in clients/lua, says how to use it.
local wits = {}

local DEFAULTS = {
    url = "http://127.0.0.1:8080",
    name = "game",      -- tells apart the clients of one world
    interval = 1,       -- seconds between steps when there is no news
    min_interval = 0.1, -- and when there is
    timeout = 10,       -- seconds after which a request counts as lost
    min_backoff = 0.5,  -- seconds before the first repeat; each wait is twice the last
    max_backoff = 5,
    max_queue = 100,    -- items of each kind kept while wits is away; the oldest give way
}
local REQUIRED = { "world", "pack", "post", "encode", "decode", "clock" }

-- The request itself is at fault, so repeating it cannot help.
local FINAL_STATUS = { [400] = true, [409] = true, [413] = true, [422] = true }

local function as_table(value) return type(value) == "table" and value or {} end
local function unless_empty(value) return next(value) ~= nil and value or nil end

local function require_id(what, id)
    if type(id) == "string" and #id <= 64 and id:find("^[A-Za-z0-9_-]+$") then return end
    error(("%s must be 1 to 64 letters, digits, _ or -, and not %q"):format(what, tostring(id)), 3)
end

------------------------------------------------------------------------------------------------- sending what changed

local function copy(fields)
    local result = {}
    for key, value in pairs(fields) do result[key] = value end
    return result
end

-- Codecs write infinity, NaN and tables with cycles in ways that would spoil the whole request.
local function is_plain(value)
    local kind = type(value)
    return kind == "string" or kind == "boolean" or kind == "number" and value - value == 0
end

local function plain(fields)
    local result = {}
    for key, value in pairs(fields) do
        if type(key) == "string" and is_plain(value) then result[key] = value end
    end
    return result
end

local function same(sent, fields)
    for key, value in pairs(sent) do
        if fields[key] ~= value then return false end
    end
    for key, value in pairs(fields) do
        if sent[key] == nil and is_plain(value) then return false end
    end
    return true
end

-- Brings `sent` up to date and returns the difference. Lua has no null, so a field that has gone becomes false.
local function changes(sent, fields, in_full)
    local changed = {}
    fields = plain(fields)
    for key, value in pairs(sent) do
        if fields[key] == nil and (value or in_full) then sent[key], changed[key] = false, false end
    end
    for key, value in pairs(fields) do
        if in_full or sent[key] ~= value then sent[key], changed[key] = value, value end
    end
    return unless_empty(changed)
end

-- An entity that is as it was last sent becomes a bare id. Returns the groups, and what has now been sent.
local function abridge(groups, sent)
    local abridged, now_sent = {}, {}
    for name, entities in pairs(groups) do
        local members = {}
        for i, entity in ipairs(entities) do
            local before = sent[entity.id]
            local known = before and same(before, entity)
            now_sent[entity.id] = known and before or plain(entity)
            members[i] = known and entity.id or now_sent[entity.id]
        end
        abridged[name] = members
    end
    return unless_empty(abridged), now_sent
end

---------------------------------------------------------------------------------------------------------------- minds

local Mind = {}
Mind.__index = Mind

function Mind:event(event) self.client:_queue(self.news, "events", event) end
function Mind:gone(id) self.client:_queue(self.news, "gone", id) end

-- `said` is what a player typed, or a table such as { choice = 2 }.
function Mind:hear(from, said)
    local remark = type(said) == "table" and copy(said) or { text = said }
    remark.from = from
    self.client:_queue(self.news, "hear", remark)
end

-- Says how a decision turned out: "succeeded" or "failed".
function Mind:finish(decision, status)
    for _, latest in pairs(self.latest) do
        if latest.id == decision.id then latest.status, latest.reported = status, false end
    end
    self.client:hurry()
end

function Mind:remove()
    self.removed = true
    self.client:hurry()
end

function Mind:_take_results()
    local results = {}
    for _, latest in pairs(self.latest) do
        if latest.status and not latest.reported then
            results[#results + 1], latest.reported = { id = latest.id, status = latest.status }, true
        end
    end
    return unless_empty(results)
end

function Mind:_perception()
    local seen = self.perceive and self.perceive()
    if not seen then return nil end
    local perception = { range = seen.range }
    perception.groups, self.sent = abridge(seen.groups or {}, self.sent)
    if seen.self then
        perception.self, self.in_sync = changes(self.sent_self, seen.self, not self.in_sync), true
    end
    return perception
end

function Mind:_step()
    if self.removed then return { id = self.id, remove = true } end
    local client, news = self.client, self.news
    self.news = {}
    self.asked = type(self.layers) == "function" and as_table(client:_call(self.layers)) or self.layers or {}
    local perception = client:_call(self._perception, self) or {}
    perception.gone = news.gone
    return {
        id = self.id, character = self.character, events = news.events, hear = news.hear,
        results = self:_take_results(), decide = unless_empty(self.asked),
        perception = unless_empty(perception),
    }
end

function Mind:_lose_sync() self.sent, self.in_sync = {}, false end

-- `decision` is nil when the mind wants nothing on this layer.
function Mind:_decide(layer, decision)
    local latest = self.latest[layer]
    if decision and latest and latest.id == decision.id and latest.action == decision.action then
        latest.reported = false -- if it has ended, wits has not heard so, or has lost the result in a crash
    elseif decision or latest and not latest.status then
        self.latest[layer] = decision and { id = decision.id, action = decision.action }
        self.client:_call(self.on_decision, layer, decision)
    end
end

local function checked(decision)
    if type(decision) ~= "table" or type(decision.id) ~= "string" or type(decision.name) ~= "string" then return nil end
    decision.args, decision.data = as_table(decision.args), as_table(decision.data)
    if type(decision.target) ~= "string" then decision.target = nil end
    if type(decision.utterance) ~= "string" then decision.utterance = nil end
    return decision
end

function Mind:_accept(answer)
    for _, id in pairs(as_table(answer.unknown)) do
        if self.sent[id] then self.sent[id], self.client.hurried = nil, true end
    end
    for _, heard in ipairs(as_table(answer.heard)) do
        if type(heard) == "table" and not self.removed then
            heard.answer, heard.choices = checked(heard.answer), as_table(heard.choices)
            self.client:_call(self.on_heard, heard)
        end
    end
    for _, layer in ipairs(self.asked) do
        if not self.removed then self:_decide(layer, checked(as_table(answer.decisions)[layer])) end
    end
end

----------------------------------------------------------------------------------------------------------- the client

local Client = {}
Client.__index = Client

function wits.new(options)
    for _, name in ipairs(REQUIRED) do
        if options[name] == nil then error("wits.new needs the option " .. name, 2) end
    end
    require_id("a world's name", options.world)
    return setmetatable({
        options = setmetatable(copy(options), { __index = DEFAULTS }),
        minds = {}, news = {}, sent_world = {}, restore = options.checkpoint,
        seq = os.time(), -- so that a new game's first request is not taken for a repeat of the last game's
        failures = 0, not_before = -math.huge, stepped_at = -math.huge,
    }, Client)
end

function Client:add(id, options)
    require_id("a mind's id", id)
    for _, mind in ipairs(self.minds) do
        if mind.id == id and not mind.removed then error("there is already a mind " .. id, 2) end
    end
    local mind = setmetatable({
        client = self, id = id, character = options.character, layers = options.layers,
        perceive = options.perceive, on_decision = options.on_decision, on_heard = options.on_heard,
        news = {}, latest = {}, asked = {}, sent = {}, sent_self = {},
    }, Mind)
    table.insert(self.minds, mind)
    self:hurry()
    return mind
end

-- An event for every mind that can witness it: its text, or a table such as { event = text, at = { x, z } }.
function Client:event(event) self:_queue(self.news, "events", event) end

-- The game has saved. One more step goes first, so that the checkpoint holds all that was reported until now.
function Client:checkpoint(name)
    require_id("a checkpoint's name", name)
    self:_queue(self.news, "checkpoints", name)
    self.must_step = true
end

-- Takes the next step without waiting for the interval.
function Client:hurry() self.hurried = true end

-- Call this every frame. Callbacks run from here and nowhere else.
function Client:update() self:_call(self._update, self) end

local function returned(client, ok, ...)
    if ok then return ... end
    pcall(client.options.on_error or client.options.log or print, tostring((...)))
end

-- Runs the game's code, or ours, so that an error in it stops nothing else.
function Client:_call(callback, ...)
    if callback then return returned(self, pcall(callback, ...)) end
end

function Client:_log(text) self:_call(self.options.log, text) end

function Client:_queue(news, kind, item)
    local queue = news[kind] or {}
    news[kind], queue[#queue + 1], self.hurried = queue, item, true
    if #queue <= self.options.max_queue then return end
    table.remove(queue, 1)
    if not news.overflowed then self:_log("too many " .. kind .. " are waiting, so the oldest are dropped") end
    news.overflowed = true
end

function Client:_set_connected(connected, reason)
    if self.connected == connected then return end
    self.connected = connected
    self:_call(self.options.on_status, connected, reason)
end

function Client:_lose_sync()
    self.in_sync = false
    for _, mind in ipairs(self.minds) do mind:_lose_sync() end
end

------------------------------------------------------------------------------------------------------------- requests

-- `accept(reply)` returns true if the reply is one that wits could have sent.
function Client:_request(path, body, accept)
    self.seq = self.seq + 1
    body.client, body.epoch, body.seq = self.options.name, self.epoch, self.seq
    local text = self:_call(self.options.encode, body)
    if type(text) ~= "string" then
        self:_log("a request to " .. path .. " cannot be written as JSON, and is dropped")
        return self:_lose_sync()
    end
    local url = self.options.url .. "/v1/worlds/" .. self.options.world .. path
    if self.options.token then
        url = url .. "?token=" .. self.options.token:gsub("[^A-Za-z0-9]", function(c) return ("%%%02X"):format(c:byte()) end)
    end
    return { url = url, text = text, accept = accept }
end

function Client:_checkpoint(name)
    return self:_request("/checkpoints/" .. name, {}, function(reply) return type(reply.checkpoints) == "table" end)
end

function Client:_session()
    return self:_request("/sessions", { pack = self.options.pack, checkpoint = self.restore }, function(reply)
        if type(reply.epoch) ~= "number" then return false end
        -- A game that saves as it quits has no time to tell wits, so the world as it is now is that save's checkpoint.
        if reply.restored == false then self.missing_checkpoint = self.restore end
        self.epoch, self.restore, self.hurried = reply.epoch, nil, true
        self:_call(self.options.on_session, reply.epoch)
        self:_lose_sync()
        for _, mind in ipairs(self.minds) do
            for layer in pairs(copy(mind.latest)) do mind:_decide(layer, nil) end
        end
        return true
    end)
end

function Client:_accept_step(reply, asked)
    if type(reply.epoch) ~= "number" then return false end
    for _, problem in pairs(as_table(reply.errors)) do
        problem = as_table(problem)
        self:_log("wits skipped " .. tostring(problem.where) .. ": " .. tostring(problem.message))
        if asked[problem.mind] then asked[problem.mind]:_lose_sync() end
    end
    if reply.resync == true and not self.sent_in_full then
        self:_lose_sync()
        self:hurry()
    end
    for _, answer in pairs(as_table(reply.minds)) do
        local mind = asked[as_table(answer).id]
        if mind then mind:_accept(answer) end
    end
    return true
end

function Client:_step(now)
    local options, minds, asked, staying = self.options, {}, {}, {}
    self.stepped_at, self.hurried, self.must_step, self.sent_in_full = now, false, false, not self.in_sync
    for i, mind in ipairs(self.minds) do
        minds[i] = mind:_step()
        if not mind.removed then asked[mind.id], staying[#staying + 1] = mind, mind end
    end
    local body = {
        pack = options.pack, time = self:_call(options.time), events = self.news.events, minds = unless_empty(minds),
        world = changes(self.sent_world, as_table(self:_call(options.facts)), not self.in_sync),
    }
    self.minds, self.in_sync, self.news = staying, true, { checkpoints = self.news.checkpoints }
    return self:_request("/step", body, function(reply) return self:_accept_step(reply, asked) end)
end

function Client:_next_request(now)
    if not self.epoch then return self:_session() end
    local checkpoint = self.missing_checkpoint or not self.must_step and table.remove(self.news.checkpoints or {}, 1)
    self.missing_checkpoint = nil
    if checkpoint then return self:_checkpoint(checkpoint) end
    local interval = (self.hurried or self.must_step) and self.options.min_interval or self.options.interval
    if now >= self.stepped_at + interval then return self:_step(now) end
end

-- Each try has its own record, so an answer that comes after its timeout, or twice, lands where nobody looks.
function Client:_send(request, now)
    local try = { deadline = now + self.options.timeout }
    request.try = try
    self:_call(self.options.post, request.url, request.text, function(status, text)
        if not try.status then try.status, try.text = tonumber(status) or 0, type(text) == "string" and text or "" end
    end)
end

function Client:_back_off(now, reason)
    self.not_before = now + math.min(self.options.min_backoff * 2 ^ self.failures, self.options.max_backoff)
    self.failures = self.failures + 1
    if reason then self:_set_connected(false, reason) end
end

-- An empty table for anything but a JSON object.
function Client:_read(text)
    if not text or not text:find("^%s*{") then return {} end
    local ok, reply = pcall(self.options.decode, text)
    return as_table(ok and reply)
end

function Client:_drop_request(status, refusal, now)
    self:_log("wits refused a request, which is dropped: " .. refusal)
    self.request = nil
    if status == 409 then self.epoch = nil end
    self:_lose_sync()
    self:_back_off(now)
end

function Client:_settle(request, now)
    local status, reply = request.try.status or 0, self:_read(request.try.text)
    request.try = nil
    if status == 200 and request.accept(reply) then
        if self.failures > 0 then self:hurry() end -- what was repeated is old news by now
        self.request, self.failures = nil, 0
        for _, warning in pairs(as_table(reply.warnings)) do self:_log("wits warns: " .. tostring(warning)) end
        return self:_set_connected(true)
    end
    local refusal = as_table(reply.error)
    if type(refusal.message) ~= "string" then
        self:_back_off(now, status == 0 and "no answer" or "an answer that is not from wits")
    elseif FINAL_STATUS[status] and self.epoch and refusal.code ~= "no_pack" then
        self:_drop_request(status, refusal.message, now)
    else
        self:_back_off(now, refusal.message)
    end
end

function Client:_update()
    local now, request = self.options.clock(), self.request
    if request and request.try then
        if not request.try.status and now < request.try.deadline then return end
        self:_settle(request, now)
    end
    if now < self.not_before then return end
    self.request = self.request or self:_next_request(now)
    if self.request then self:_send(self.request, now) end
end

return wits
