-- One companion: a mind in wits, and the body that it has while it lives.
local actions = require("wits/actions")
local expression = require("wits/expression")
local guard = require("wits/guard")
local ids = require("wits/ids")
local senses = require("wits/senses")

local PERFORMERS = { Behaviour = actions.start, Dialogue = expression.speak, Gesture = expression.gesture }

-- A character that is not listed here looks like Wilson.
local BODIES = { wilma = "wendy" }

-- `saved` is what Save returned, if this companion was in the game before.
local Companion = Class(function(self, identity, settings, client, saved)
    self.id, self.name, self.character = identity.id, identity.name, identity.character
    self.settings = settings
    self.running = {} -- by layer: { decision, handle }
    self.returns_on = saved.returns_on or 0
    self.mind = client:add(self.id, {
        character = self.character,
        layers = function() return self:Layers() end,
        perceive = function() return self:Perceive() end,
        on_decision = function(layer, decision) self:Perform(layer, decision) end,
    })
    if saved.body then self:Embody(SpawnSaveRecord(saved.body)) end
end)

-- An action pushed on a dying body crashes the game, and a ghost's health says that it is alive.
function Companion:IsAlive()
    local inst = self.inst
    return inst ~= nil and inst:IsValid() and not inst.components.health:IsDead() and not inst:HasTag("playerghost")
end

function Companion:Report(subject, what, target)
    self.mind:event(("Event(Action-End, %s, %s, %s)"):format(subject, what, target))
end

function Companion:Embody(inst)
    if not inst then return end
    self.inst, inst.name = inst, self.name
    ids.assign(inst, self.id)
    inst.entity:SetCanSleep(false)
    expression.hush(inst)
    inst:ListenForEvent("trade", function(_, data)
        if data.giver and data.item then self:Report(ids.of(data.giver), "Give(" .. data.item.prefab .. ")", self.id) end
    end)
    inst:ListenForEvent("attacked", function(_, data)
        if data and data.attacker then self:Report(ids.of(data.attacker), "Attack", self.id) end
    end)
    inst:ListenForEvent("death", function() self:OnDeath() end)
    inst:ListenForEvent("onremove", function() self:OnDeath() end)
end

function Companion:Spawn()
    local inst = SpawnPrefab(BODIES[self.character] or "wilson")
    inst.Transform:SetPosition(TheWorld.components.playerspawner:GetAnySpawnPoint())
    self:Embody(inst)
end

function Companion:OnDeath()
    self.returns_on = math.max(self.returns_on, TheWorld.state.cycles + 1)
end

-- A ghost would drain everyone's sanity and, if it were the only player, have the world deleted. So the companion
-- leaves as soon as it has dropped its things, and comes back through the portal the next morning.
function Companion:TendBody()
    if self.inst and self.inst:HasTag("playerghost") and self.inst:IsValid() then self.inst:Remove() end
    if self.inst and not self.inst:IsValid() then self.inst = nil end
    if not self.inst and TheWorld.state.cycles >= self.returns_on then self:Spawn() end
end

-- A line or a gesture is seen through before the next is asked for.
function Companion:Layers()
    if not self:IsAlive() then return {} end
    local layers = { "Behaviour" }
    for _, layer in ipairs({ "Dialogue", "Gesture" }) do
        if not self.running[layer] then table.insert(layers, layer) end
    end
    return layers
end

function Companion:Perceive()
    if not self:IsAlive() then return nil end
    local perception = senses.perceive(self.inst, ids)
    perception.self.Language, perception.self.Talk, perception.self.Name =
        self.settings.language, self.settings.talk, self.name
    return perception
end

function Companion:Perform(layer, decision)
    local before = self.running[layer]
    self.running[layer] = nil
    if before and self:IsAlive() then guard.call(before.handle.cancel) end
    if not decision then return end
    local handle = self:IsAlive() and guard.call(function() return PERFORMERS[layer](self.inst, decision, ids) end)
    if handle then
        self.running[layer] = { decision = decision, handle = handle }
    else
        self.mind:finish(decision, "failed")
    end
end

function Companion:Update()
    for layer, running in pairs(self.running) do
        local status = not self:IsAlive() and "failed" or guard.call(running.handle.update, "failed")
        if status then
            self.running[layer] = nil
            self.mind:finish(running.decision, status)
        end
    end
    self:TendBody()
end

function Companion:Save()
    if self:IsAlive() then return { body = (self.inst:GetSaveRecord()) } end
    -- A save can fall between the last blow and the moment when the body lets go of its things.
    if self.inst and self.inst:IsValid() then self.inst.components.inventory:DropEverything(true) end
    return { returns_on = self.returns_on }
end

return Companion
