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
    max_queue = 10000,  -- items of each kind kept while wits is away; the oldest give way
    export_interval = 120, -- seconds between calls of `keep_export`
}
local REQUIRED = { "world", "pack", "post", "encode", "decode", "clock" }

-- The request itself is at fault, so repeating it cannot help.
local FINAL_STATUS = { [400] = true, [413] = true, [422] = true }
local FINAL_CODE = { no_checkpoint = true, damaged = true }

-- What one step may carry: in all, and in one list. The rest goes with the next steps.
local STEP_ITEMS, LIST_ITEMS = 4096, 256
local WITNESSINGS = 100000 -- events of the world, times minds

local SLOW_FACTOR = 12    -- an export or an import may take so many times `timeout`
local COPY_SILENCE = 60   -- seconds after which another copy of the game counts as closed
local OTHER_COPY = "another copy of this game is using its world"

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

--------------------------------------------------------------------------------------------------------------- queues

-- Each item waits with the number of tasks, such as checkpoints, that were asked for before it. It goes only once they
-- are done, so a checkpoint holds all that was reported before it, and nothing that was reported after.
local Queue = {}
Queue.__index = Queue

local function new_queue() return setmetatable({ first = 1, last = 0, items = {}, after = {} }, Queue) end

function Queue:size() return self.last - self.first + 1 end

function Queue:push(item, after)
    self.last = self.last + 1
    self.items[self.last], self.after[self.last] = item, after
end

function Queue:pop()
    local item = self.items[self.first]
    self.items[self.first], self.after[self.first], self.first = nil, nil, self.first + 1
    return item
end

function Queue:is_due(tasks_done) return self.first <= self.last and self.after[self.first] <= tasks_done end

function Queue:put_back(items)
    for i = #items, 1, -1 do
        self.first = self.first - 1
        self.items[self.first], self.after[self.first] = items[i], 0
    end
end

-- What one step has taken from the queues, so that it can be put back if wits refuses the step.
local Load = {}
Load.__index = Load

local function new_load(room, tasks_done)
    return setmetatable({ room = room, count = 0, tasks_done = tasks_done, taken = {}, removed = {} }, Load)
end

function Load:take(queue, most)
    if not queue then return nil end
    local items = {}
    while self.count < self.room and #items < (most or LIST_ITEMS) and queue:is_due(self.tasks_done) do
        items[#items + 1], self.count = queue:pop(), self.count + 1
    end
    self.taken[queue] = items
    return unless_empty(items)
end

local function has_due(news, tasks_done)
    for _, queue in pairs(news) do
        if queue:is_due(tasks_done) then return true end
    end
    return false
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
    self.removed, self.removed_after = true, self.client.tasks_asked
    self.client:hurry()
end

-- Leaves the mind out of all further steps. wits keeps it, and `add` with its id takes it up again.
function Mind:release() self.removed, self.released = true, true end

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
    local seen = self.perceive and self.perceive(not self.in_sync)
    if not seen then return nil end
    local perception = { range = seen.range }
    perception.groups, self.sent = abridge(seen.groups or {}, self.sent)
    if seen.self then
        perception.self, self.in_sync = changes(self.sent_self, seen.self, not self.in_sync), true
    end
    return perception
end

function Mind:_has_more_to_tell(load)
    for _, latest in pairs(self.latest) do
        if latest.status and not latest.reported then return true end
    end
    return has_due(self.news, load.tasks_done)
end

-- Returns nil for a mind that has no part in this step.
function Mind:_step(load)
    local client, news = self.client, self.news
    if self.removed and self.removed_after <= load.tasks_done then
        table.insert(load.removed, self)
        return { id = self.id, remove = true }
    elseif self.removed then -- a checkpoint from before its end is still to be made
        return { id = self.id, character = self.character, events = load:take(news.events) }
    end
    local hear = load:take(news.hear)
    self.asked = type(self.layers) == "function" and as_table(client:_call(self.layers, hear ~= nil)) or self.layers or {}
    local perception = client:_call(self._perception, self)
    if self.in_sync and not (perception or hear or self.asked[1] or self:_has_more_to_tell(load)) then return nil end
    perception = perception or {}
    perception.gone = load:take(news.gone)
    return {
        id = self.id, character = self.character, events = load:take(news.events), hear = hear,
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

-- So that neither a game that starts again, nor a copy of it, has its first request taken for another's repeat.
local function first_seq()
    local address = tonumber(tostring({}):match("%x%x?%x?%x?%x?%x?%x?$") or "0", 16)
    return os.time() % 1e6 * 1e6 + (address + math.floor(os.clock() * 1e6)) % 1e6
end

function wits.new(options)
    for _, name in ipairs(REQUIRED) do
        if options[name] == nil then error("wits.new needs the option " .. name, 2) end
    end
    require_id("a world's name", options.world)
    return setmetatable({
        options = setmetatable(copy(options), { __index = DEFAULTS }),
        minds = {}, news = {}, sent_world = {}, restore = options.checkpoint,
        next_checkpoint = options.name_checkpoint and options.name_checkpoint(),
        seq = first_seq(), tasks = {}, tasks_asked = 0, step_room = STEP_ITEMS,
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
        added_after = self.tasks_asked, news = {}, latest = {}, asked = {}, sent = {}, sent_self = {},
    }, Mind)
    table.insert(self.minds, mind)
    self:hurry()
    return mind
end

-- An event for every mind that can witness it: its text, or a table such as { event = text, at = { x, z } }.
function Client:event(event) self:_queue(self.news, "events", event) end

-- The game has saved. `done(true)`, or `done(nil, why)`, is called once wits has answered. With no name, it takes the
-- one that wits was told in advance, so that the game may quit at once. Returns the name.
function Client:checkpoint(name, done)
    if name == nil and self.next_checkpoint then
        name, self.next_checkpoint = self.next_checkpoint, self.options.name_checkpoint()
    end
    require_id("a checkpoint's name", name)
    self:_add_task(self._checkpoint, name, done)
    return name
end

-- The game has deleted the save that had this checkpoint.
function Client:delete_checkpoint(name)
    require_id("a checkpoint's name", name)
    self:_add_task(self._delete_checkpoints, { name })
end

-- Calls `done(text)` with the world, or with one of its checkpoints, or else `done(nil, why)`.
function Client:export(done, checkpoint)
    if checkpoint then require_id("a checkpoint's name", checkpoint) end
    self:_add_task(self._export, checkpoint, done)
end

-- Begins a session with the world that `export` gave. Calls `done(true)`, or `done(nil, why)`.
function Client:import(text, done)
    if type(text) ~= "string" then error("import needs the text that export gave", 2) end
    self:_add_task(self._import, text, done)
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

-- What a player should hear of.
function Client:_notify(kind, text)
    self:_log(text)
    self:_call(self.options.on_notice, kind, text)
end

function Client:_queue(news, kind, item)
    local queue = news[kind] or new_queue()
    news[kind], self.hurried = queue, true
    queue:push(item, self.tasks_asked)
    if self.connected ~= false or queue:size() <= self.options.max_queue then return end
    queue:pop()
    if self.overflowed then return end
    self.overflowed = true
    self:_notify("dropped", "too many " .. kind .. " are waiting, so the oldest are dropped")
end

function Client:_add_task(make_request, argument, done)
    table.insert(self.tasks, { make_request = make_request, argument = argument, done = done })
    self.tasks_asked = self.tasks_asked + 1
end

function Client:_tasks_done() return self.tasks_asked - #self.tasks end

function Client:_end_task(...)
    local task = table.remove(self.tasks, 1)
    self.hurried = true
    self:_call(task.done, ...)
end

function Client:_has_news()
    local tasks_done = self:_tasks_done()
    for _, mind in ipairs(self.minds) do
        local is_leaving = mind.removed and not mind.released and mind.removed_after <= tasks_done
        if is_leaving or not mind.removed and has_due(mind.news, tasks_done) then return true end
    end
    return has_due(self.news, tasks_done)
end

function Client:_set_connected(connected, reason)
    if self.connected == connected and (reason ~= OTHER_COPY or self.reason == reason) then return end
    self.connected, self.reason, self.overflowed = connected, reason, false
    self:_call(self.options.on_status, connected, reason)
end

function Client:_lose_sync()
    self.in_sync = false
    for _, mind in ipairs(self.minds) do mind:_lose_sync() end
end

------------------------------------------------------------------------------------------------------------- requests

-- `accept(reply, text)` returns true if the reply is one that wits could have sent. `refused(why)` is for a request that
-- can never succeed.
function Client:_request(path, body, accept, refused)
    self.seq = self.seq + 1
    body.client, body.epoch, body.seq = self.options.name, self.epoch, self.seq
    local text = self:_call(self.options.encode, body)
    if type(text) ~= "string" then
        return refused and refused("a request to " .. path .. " cannot be written as JSON")
    end
    local url = self.options.url .. "/v1/worlds/" .. self.options.world .. path
    if self.options.token then
        url = url .. "?token=" .. self.options.token:gsub("[^A-Za-z0-9]", function(c) return ("%%%02X"):format(c:byte()) end)
    end
    return { url = url, text = text, accept = accept, refused = refused }
end

function Client:_task_request(path, body, accept, what)
    return self:_request(path, body, accept, function(why)
        self:_notify(what .. "_failed", "the " .. what .. " of the minds failed: " .. why)
        self:_end_task(nil, why)
    end)
end

-- The name of the first checkpoint that wits is yet to make, from this task on.
function Client:_announced(first_task)
    if not self.next_checkpoint then return nil end
    for i = first_task, #self.tasks do
        if self.tasks[i].make_request == self._checkpoint then return self.tasks[i].argument end
    end
    return self.next_checkpoint
end

function Client:_checkpoint(name)
    return self:_task_request("/checkpoints/" .. name, { next = self:_announced(2) }, function(reply)
        if type(reply.checkpoints) ~= "table" then return false end
        self:_end_task(true)
        self:_prune(reply.checkpoints, name)
        return true
    end, "checkpoint")
end

function Client:_prune(names, newest)
    local dropped = {}
    for _, name in ipairs(names) do
        if name ~= newest and self:_call(self.options.is_dropped, name) then dropped[#dropped + 1] = name end
    end
    if #dropped > 0 then self:_add_task(self._delete_checkpoints, dropped) end
end

function Client:_delete_checkpoints(names)
    return self:_task_request("/checkpoints", { delete = names }, function(reply)
        if type(reply.checkpoints) ~= "table" then return false end
        self:_end_task(true)
        return true
    end, "deletion")
end

function Client:_export(checkpoint)
    local request = self:_task_request("/export", { checkpoint = checkpoint }, function(reply, text)
        if not reply.is_export then return false end
        self:_end_task(text)
        return true
    end, "export")
    if request then request.is_slow = true end
    return request
end

-- The document goes as it is, with the request's own fields put in front of its members. To decode it would take a game
-- seconds.
function Client:_import(text)
    local body = { pack = self.options.pack, switch_pack = self.options.switch_pack, next = self:_announced(2) }
    local request = self:_task_request("/import", body, function(reply)
        if type(reply.epoch) ~= "number" then return false end
        self:_begin_session(reply.epoch)
        self:_end_task(true)
        return true
    end, "import")
    if not request then return nil end
    local members = text:sub((text:find("{", 1, true) or 0) + 1)
    request.text, request.is_slow, request.is_import = request.text:match("^(.*)}") .. "," .. members, true, true
    return request
end

function Client:_begin_session(epoch)
    self.epoch, self.restore, self.hurried, self.exported_at = epoch, nil, true, self.options.clock()
    self:_call(self.options.on_session, epoch)
    self:_lose_sync()
    for _, mind in ipairs(self.minds) do
        for layer in pairs(copy(mind.latest)) do mind:_decide(layer, nil) end
    end
end

function Client:_session()
    local options, name = self.options, self.restore
    local body = { pack = options.pack, switch_pack = options.switch_pack, checkpoint = name, next = self:_announced(1) }
    local request = self:_request("/sessions", body, function(reply)
        if type(reply.epoch) ~= "number" then return false end
        if name and reply.restored == false then
            self:_do_without_checkpoint("missing", name)
        elseif self.is_save_damaged then
            self:_do_without_checkpoint("damaged")
        elseif reply.epoch == 1 then -- wits has never seen this world
            self:_import_kept_export()
        end
        self:_begin_session(reply.epoch)
        return true
    end)
    if request and name then request.if_damaged = function() self.restore, self.is_save_damaged = nil, true end end
    return request
end

-- It goes before all else that waits. Returns whether the game has one.
function Client:_import_kept_export(done)
    local text = self:_call(self.options.kept_export)
    if type(text) ~= "string" then return false end
    table.insert(self.tasks, 1, { make_request = self._import, argument = text, done = function(is_imported)
        if is_imported then self:_notify("imported", "wits lacks these minds, so they come from the game's copy") end
        if done then done(is_imported) end
    end })
    return true
end

function Client:_do_without_checkpoint(trouble, name)
    local function go_on(is_imported)
        self.missing_checkpoint = name
        if is_imported then return end
        self:_notify("missing_save", "the minds of this save are " .. trouble .. ", so they go on as they are now")
    end
    self.is_save_damaged = nil
    if not self:_import_kept_export(go_on) then go_on(false) end
end

function Client:_export_if_due(now)
    local options = self.options
    if not options.keep_export or not self.epoch or now < self.exported_at + options.export_interval then return end
    self.exported_at = now
    self:export(function(text) return text and options.keep_export(text) end)
end

-- So that each later load of that save gives the same minds.
function Client:_make_up_checkpoint(name)
    return self:_request("/checkpoints/" .. name, {}, function(reply) return type(reply.checkpoints) == "table" end,
        function(why) self:_log("wits refused a checkpoint: " .. why) end)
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

function Client:_put_back(load)
    for queue, items in pairs(load.taken) do queue:put_back(items) end
    for i = #load.removed, 1, -1 do table.insert(self.minds, 1, load.removed[i]) end
    self:_lose_sync()
    self:hurry()
end

-- A refused step is tried again with half as much, so one bad item costs only itself.
function Client:_step_refused(load, why)
    if load.count == 1 then
        load.taken, self.step_room = {}, STEP_ITEMS
    elseif load.count > 1 then
        self.step_room = math.floor(load.count / 2)
    end
    self:_log("wits refused a request" .. (load.count == 1 and ", and its one event or remark is dropped: " or ": ") .. why)
    self:_put_back(load)
end

function Client:_step(now)
    local options, minds, asked, staying = self.options, {}, {}, {}
    local load = new_load(self.step_room, self:_tasks_done())
    self.stepped_at, self.hurried, self.sent_in_full = now, false, not self.in_sync
    local events = load:take(self.news.events, math.max(1, math.min(STEP_ITEMS / 2, WITNESSINGS / (#self.minds + 1))))
    for _, mind in ipairs(self.minds) do
        if mind.added_after <= load.tasks_done and not mind.released then minds[#minds + 1] = mind:_step(load) end
        if not mind.removed then asked[mind.id] = mind end
        if load.removed[#load.removed] ~= mind and not mind.released then staying[#staying + 1] = mind end
    end
    local body = {
        pack = options.pack, time = self:_call(options.time), events = events, minds = unless_empty(minds),
        world = changes(self.sent_world, as_table(self:_call(options.facts)), not self.in_sync),
    }
    self.minds, self.in_sync = staying, true
    local task = self.tasks[1]
    if task then task.has_stepped = true end
    local request = self:_request("/step", body, function(reply)
        if not self:_accept_step(reply, asked) then return false end
        self.step_room = math.min(2 * self.step_room, STEP_ITEMS)
        if self:_has_news() then self:hurry() end
        return true
    end, function(why) self:_step_refused(load, why) end)
    if request then request.load = load end
    return request
end

-- One more step goes before a checkpoint or an export, so that it has the game's latest perceptions.
function Client:_is_ready_for(task)
    if task.make_request == self._import then return not self.epoch or not self:_has_news() end
    return self.epoch and (task.make_request == self._delete_checkpoints or task.has_stepped) and not self:_has_news()
end

function Client:_next_request(now)
    self:_export_if_due(now)
    local task, missing = self.tasks[1], self.missing_checkpoint
    self.missing_checkpoint = nil
    if missing then return self:_make_up_checkpoint(missing) end
    if task and self:_is_ready_for(task) then return task.make_request(self, task.argument) end
    if not self.epoch then return self:_session() end
    local interval = (self.hurried or task) and self.options.min_interval or self.options.interval
    if now >= self.stepped_at + interval then return self:_step(now) end
end

-- Each try has its own record, so an answer that comes after its timeout, or twice, lands where nobody looks.
function Client:_send(request, now)
    local try = { deadline = now + self.options.timeout * (request.is_slow and SLOW_FACTOR or 1) }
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
    if text:sub(1, 15) == '{"wits_export":' then return { is_export = text:sub(-1) == "}" } end
    local ok, reply = pcall(self.options.decode, text)
    return as_table(ok and reply)
end

-- Two copies that threw each other out would both lose. So the later one keeps the world for as long as it sends.
function Client:_must_yield(reply, now)
    if type(reply.other_copy_seq) ~= "number" then return false end
    if self.other_copy_seq ~= reply.other_copy_seq then self.other_copy_at = now end
    self.other_copy_seq = reply.other_copy_seq
    return now - self.other_copy_at < COPY_SILENCE
end

-- Nothing of the request was applied, so it all goes again in a new session.
function Client:_lose_session(request)
    self.request, self.epoch, self.other_copy_seq = nil, nil, nil
    if request.load then self:_put_back(request.load) end
end

function Client:_take_refusal(request, status, reply, now)
    local code, message = reply.error.code, reply.error.message
    local is_of_checkpoint = FINAL_CODE[code] and reply.error.where == "checkpoint"
    local is_of_import = code == "conflict" and request.is_import
    local is_final = FINAL_STATUS[status] and code ~= "no_pack" or is_of_checkpoint or is_of_import
    if code == "old_epoch" and self:_must_yield(reply, now) then
        return self:_back_off(now, OTHER_COPY)
    elseif code == "old_epoch" or code == "old_seq" then
        if self.other_copy_seq then self.restore = self:_announced(1) end -- wits kept this copy's minds under that name
        self:_lose_session(request)
    elseif is_of_checkpoint and request.if_damaged then
        self.request = nil
        request.if_damaged()
    elseif is_final and request.refused then
        self.request, self.failures = nil, 0
        request.refused(message)
    else
        return self:_back_off(now, message)
    end
    self:_back_off(now)
end

function Client:_settle(request, now)
    local status, text = request.try.status or 0, request.try.text
    local reply = self:_read(text)
    request.try = nil
    if status == 200 and request.accept(reply, text) then
        if self.failures > 0 then self:hurry() end -- what was repeated is old news by now
        self.request, self.failures = nil, 0
        for _, warning in pairs(as_table(reply.warnings)) do self:_log("wits warns: " .. tostring(warning)) end
        return self:_set_connected(true)
    end
    if type(as_table(reply.error).message) == "string" then return self:_take_refusal(request, status, reply, now) end
    self:_back_off(now, status == 0 and "no answer" or "an answer that is not from wits")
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

wits.OTHER_COPY = OTHER_COPY

return wits
