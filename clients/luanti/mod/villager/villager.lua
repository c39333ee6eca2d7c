-- One villager: what it tells its mind, and how it carries out the decisions of the three layers.
-- It lives whether or not a player is near. The entity that shows it is only a puppet: see body.lua.
local import = ...
local actions, body, walking = import("villager/actions"), import("villager/body"), import("villager/walking")
local people, places, link = import("people"), import("village/places"), import("link")

local SIGHT, EARSHOT = 12, 10
local CALLED = { singleplayer = "traveller" }

local Villager = {}
Villager.__index = Villager

function Villager.new(client, resident, pos)
    local self = setmetatable({
        id = resident.name, name = resident.name, home = resident.home, bed = resident.bed, pos = pos, yaw = 0,
        animation = "stand", gestures = {},
    }, Villager)
    self.mind = client:add(self.id, {
        character = self.name,
        layers = { "Behaviour", "Dialogue", "Gesture" },
        perceive = function() return self:perceive() end,
        on_decision = function(layer, decision) self[layer](self, decision) end,
    })
    return self
end

local function tenths(number) return math.floor(number * 10 + 0.5) / 10 end

function Villager:perceive()
    local in_sight = {}
    local function look_at(others, is_local)
        for _, other in ipairs(others) do
            if other ~= self and vector.distance(self.pos, other.pos) <= SIGHT and people.see_each_other(self, other) then
                table.insert(in_sight, {
                    id = other.id, Name = CALLED[other.name] or other.name, IsPerson = true, IsLocal = is_local,
                    PosX = tenths(other.pos.x), PosZ = tenths(other.pos.z),
                })
            end
        end
    end
    look_at(people.villagers, true)
    look_at(people.players())
    local facing = minetest.yaw_to_dir(self.yaw)
    return {
        self = {
            Name = self.name, Home = self.home, PosX = tenths(self.pos.x), PosZ = tenths(self.pos.z),
            FacingX = tenths(facing.x), FacingZ = tenths(facing.z),
        },
        groups = { Place = places.perceived, InSight = in_sight },
    }
end

function Villager:Behaviour(decision)
    self.task = decision and { decision = decision, seconds = 0 }
    self.route, self.item, self.animation = nil, nil, "stand"
    if not decision or decision.target ~= self.place then self.place, self.spot, self.perch = nil, nil, nil end
end

-- What has been said stays up until it can have been read, or the next words replace it.
function Villager:Dialogue(decision)
    if not decision then return end
    local words = decision.utterance
    if not words then return self.mind:finish(decision, "failed") end
    self.speech = { decision = decision, words = words, ends = link.now() + 1.5 + #words / 20 }
    for _, player in ipairs(people.players()) do
        if player.id == decision.target or vector.distance(player.pos, self.pos) <= EARSHOT then
            local colour = player.id == decision.target and "#ffe9a8" or "#d0d0d0"
            minetest.chat_send_player(player.name, minetest.colorize(colour, ("<%s> %s"):format(self.name, words)))
        end
    end
end

-- A region's gesture starts again only if it has changed.
function Villager:Gesture(decision)
    local data = decision and decision.data or {}
    for _, region in ipairs({ "arms", "head", "face", "posture" }) do
        local name, target, before = data[region], data[region .. "_target"], self.gestures[region]
        if not (before and before.name == name and before.target == target) then
            local seconds = tonumber(data[region .. "_seconds"]) or math.huge
            self.gestures[region] = name and { name = name, target = target, ends = link.now() + seconds }
        end
    end
end

function Villager:face(pos, degrees)
    if pos.x == self.pos.x and pos.z == self.pos.z then return end
    self.yaw = minetest.dir_to_yaw(vector.subtract(pos, self.pos)) + math.rad(degrees or 0)
end

function Villager:_work_on(task, dtime)
    local action = actions[task.decision.name]
    if not action then minetest.log("warning", "[wits] villagers have no action " .. task.decision.name) end
    local status = not action and "failed" or action(self, task, dtime)
    if not status then return end
    self.task = nil
    if status == "failed" then self.animation = "stand" end
    self.mind:finish(task.decision, status)
end

function Villager:update(dtime)
    if self.task then
        self:_work_on(self.task, dtime)
    elseif self.animation == "walk" then
        self.animation = "stand"
    end
    if not self.route then walking.keep_footing(self) end
    if self.speech and link.now() >= self.speech.ends then
        self.mind:finish(self.speech.decision, "succeeded")
        self.speech = nil
    end
    body.show(self, link.now())
end

return Villager
