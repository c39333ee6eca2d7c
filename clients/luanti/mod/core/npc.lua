-- Anyone with a mind: what it tells that mind, and how it carries out the decisions of the three layers. It lives whether or
-- not a player is near. A kind of NPC adds `actions`, `commands` for lines of dialogue, `observe`, and what a click does.
local import = ...
local actions, body, crowd, link = import("core/actions"), import("core/body"), import("core/crowd"), import("core/link")
local people, walking = import("core/people"), import("core/walking")

local EARSHOT = 10
local THINK_EVERY, IN_A_TALK, WHEN_BUSY = 1.9, 0.9, 3.9 -- seconds, unless something has happened to it
local INTERVALS = {
    Converse = IN_A_TALK, Await = IN_A_TALK,
    Mingle = WHEN_BUSY, Sit = WHEN_BUSY, Admire = WHEN_BUSY, Eat = WHEN_BUSY, WalkTo = WHEN_BUSY,
}
local CLOSE, GLANCE_EVERY = 3.5, 5.5
local FOOTING_EVERY = 1
-- Seconds between updates. The last varies, so that not all fall in one step.
local RUNNING_PACE, WALKING_PACE, IDLE_PACE = 0.14, 0.24, 0.4
local CALLED = { singleplayer = "traveller" }
local NO_LAYERS, WEAK_KEYS = {}, { __mode = "k" }
local REGIONS = {}
for _, name in ipairs({ "arms", "head", "face", "posture" }) do
    REGIONS[name] = { target = name .. "_target", seconds = name .. "_seconds" }
end

local Npc = { sight = 12, actions = {}, commands = {}, layers = { "Behaviour", "Dialogue", "Gesture" } }

-- A kind gets copies of all that it lacks. Much of what is asked of an NPC is nil, which is slow to learn through a chain.
function Npc.kind(fields)
    for key, value in pairs(Npc) do
        if fields[key] == nil then fields[key] = value end
    end
    fields.__index = fields
    return fields
end

-- `self` has an `id`, a `name` and a `pos`.
function Npc:arrive(pack, character)
    self.yaw, self.animation, self.gestures, self.glances = self.yaw or 0, "stand", {}, setmetatable({}, WEAK_KEYS)
    self.thought_at, self.think_every, self.unchecked = -math.huge, THINK_EVERY, 0
    self.mind = link.to(pack):add(self.id, {
        character = character,
        layers = function(is_spoken_to)
            self.has_news = self.has_news or is_spoken_to
            return self:_is_due() and self.layers or NO_LAYERS
        end,
        perceive = function(in_full) return (in_full or self:_is_due()) and self:_perceive(in_full) end,
        on_decision = function(layer, decision) self[layer](self, decision) end,
    })
    people.add(self)
    return self
end

-- wits keeps its mind, unless it leaves `for_good`.
function Npc:leave(for_good)
    if for_good then self.mind:remove() else self.mind:release() end
    people.remove(self)
    body.remove(self)
    self.task, self.walk, self.aside, self.speech = nil, nil, nil, nil
end

------------------------------------------------------------------------------------------------------------- perceiving

function Npc:_is_due() return self.has_news or link.now() >= self.thought_at + self.think_every end

local function tenths(number) return math.floor(number * 10 + 0.5) / 10 end

-- Adds a position to the fields of a perception.
function Npc:locate(fields, pos)
    fields.PosX, fields.PosY, fields.PosZ = tenths(pos.x), self.knows_height and tenths(pos.y) or nil, tenths(pos.z)
    return fields
end

-- All who see someone at one spot share one table.
function Npc:_describe(other)
    local which = self.knows_height and "seen_with_height" or "seen"
    local seen = other[which]
    if not (seen and rawequal(seen.pos, other.pos) and seen.fields.Job == other.job) then
        seen = { pos = other.pos, fields = self:locate({
            id = other.id, Name = CALLED[other.name] or other.name, IsPerson = true, IsPlayer = other.player and true,
            IsLocal = other.is_local, Job = other.job, Workplace = other.workplace,
        }, other.pos) }
        other[which] = seen
    end
    return seen.fields
end

-- Most of what a crowd costs is each looking at each. So those who are further off, or have not moved, get fewer glances.
function Npc:_glance_at(other, matters, now)
    local last = self.glances[other] or { at = -math.huge, from = false, to = false, fields = false }
    if now >= last.at + GLANCE_EVERY or matters and not (rawequal(last.from, self.pos) and rawequal(last.to, other.pos)) then
        last.at, last.from, last.to = now, self.pos, other.pos
        last.fields, self.glances[other] = people.see_each_other(self, other) and self:_describe(other), last
    end
    return last.fields or nil
end

function Npc:_people_in_sight()
    local in_sight, now, range = {}, link.now(), self.sight_of_npcs or self.sight
    local partner = self.task and self.task.decision.target
    for _, other in ipairs(people.near(self.pos, range, self)) do
        local distance = people.distance(self.pos, other.pos)
        -- Companions go unnoticed, or each greeting of a player would be followed by one for each of theirs.
        if distance <= range and not other.obeys then
            in_sight[#in_sight + 1] = self:_glance_at(other, distance <= CLOSE or other.id == partner, now)
        end
    end
    for _, player in ipairs(people.players) do
        if people.distance(self.pos, player.pos) <= self.sight and people.see_each_other(self, player) then
            in_sight[#in_sight + 1] = self:_describe(player)
        end
    end
    return in_sight
end

function Npc:_perceive(in_full)
    self.has_news, self.thought_at = false, link.now()
    local facing = minetest.yaw_to_dir(self.yaw)
    local own = { Name = self.name, FacingX = tenths(facing.x), FacingZ = tenths(facing.z), IsStuck = self.is_stuck }
    local perception = { self = self:locate(own, self.pos), groups = { InSight = self:_people_in_sight() } }
    self:observe(perception, in_full)
    return perception
end

-- `said` is text, or a table as the Lua client takes it.
function Npc:hear(player_name, said)
    link.prompt()
    self.mind:hear(people.id_of(player_name), said)
end

function Npc:_finish(decision, status)
    self.has_news = true
    self.mind:finish(decision, status)
end

-------------------------------------------------------------------------------------------------------------- deciding

function Npc:get_up()
    if not self.perch then return end
    self.perch = nil
    crowd.find_room(self)
end

function Npc:Behaviour(decision)
    self.task = decision and { decision = decision, seconds = 0 }
    self.think_every = decision and INTERVALS[decision.name] or THINK_EVERY
    self.walk, self.item, self.animation, self.is_stuck = nil, nil, "stand", nil
    if decision and decision.target == self.place then return end
    self.place, self.spot = nil, nil
    self:get_up()
end

-- What has been said stays up until it can have been read, or the next words replace it.
function Npc:Dialogue(decision)
    if not decision then return end
    local words, command = decision.utterance, self.commands[decision.name]
    if not words then return self:_finish(decision, command and command(self, decision) or "failed") end
    self.speech = { decision = decision, words = words, ends = link.now() + 1.5 + #words / 20 }
    for _, player in ipairs(people.players) do
        if player.id == decision.target or people.distance(player.pos, self.pos) <= EARSHOT then
            local colour = player.id == decision.target and "#ffe9a8" or "#d0d0d0"
            minetest.chat_send_player(player.name, minetest.colorize(colour, ("<%s> %s"):format(self.name, words)))
        end
    end
end

-- A region's gesture starts again only if it has changed.
function Npc:Gesture(decision)
    local data = decision and decision.data or {}
    for region, keys in pairs(REGIONS) do
        local name, target, before = data[region], data[keys.target], self.gestures[region]
        if not (before and before.name == name and before.target == target) then
            local seconds = tonumber(data[keys.seconds]) or math.huge
            self.gestures[region] = name and { name = name, target = target, ends = link.now() + seconds }
        end
    end
end

---------------------------------------------------------------------------------------------------------------- acting

function Npc:face(pos, degrees)
    local dx, dz = pos.x - self.pos.x, pos.z - self.pos.z
    if dx ~= 0 or dz ~= 0 then self.yaw = -math.atan2(dx, dz) + math.rad(degrees or 0) end
end

-- For an action to return. A mind that is told its `trouble` can say why.
function Npc:fail(trouble)
    self.trouble = trouble
    return "failed"
end

function Npc:_work_on(task, dtime)
    local name = task.decision.name
    local action = self.actions[name] or actions[name]
    if not action then minetest.log("warning", ("[wits] %s has no action %s"):format(self.name, name)) end
    local status = not action and self:fail("unable") or action(self, task, dtime)
    if not status then return end
    self.task, self.walk, self.think_every = nil, nil, THINK_EVERY
    if status == "failed" then self.animation = "stand" end
    self:_finish(task.decision, status)
end

function Npc:act(dtime)
    if self.aside then
        if walking.make_way(self, dtime) then self.aside = nil end
        if self.task then self.task.arrived = nil end
    elseif self.task then
        self:_work_on(self.task, dtime)
    elseif self.animation == "walk" then
        self.animation = "stand"
    end
    if self.speech and link.now() >= self.speech.ends then
        self:_finish(self.speech.decision, "succeeded")
        self.speech = nil
    end
end

function Npc:update(dtime)
    self:act(dtime)
    self.unchecked = self.unchecked + dtime
    if self.unchecked >= FOOTING_EVERY and not self.walk and not self.aside and not walking.keep_footing(self) then
        self.unchecked = 0
    end
    local is_moving = body.show(self, link.now(), dtime) or self.walk or self.aside
    if not is_moving then return IDLE_PACE * (0.5 + math.random()) end
    local pace = self.is_brisk and RUNNING_PACE or WALKING_PACE
    return body.is_watched(self) and pace or 2 * pace
end

return Npc
