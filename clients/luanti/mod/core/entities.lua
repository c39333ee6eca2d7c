-- Gives the entities of another mod a mind. See docs/luanti-api.md.
local import = ...
local Npc, people, storage = import("core/npc"), import("core/people"), import("storage")

local entities = {}

-- The entity is its own body, and moves as it likes, except while its mind has it walk.
local Guest = Npc.kind({ is_fixed = true })

local function height_of_legs(object) return object:get_properties().collisionbox[2] + 0.5 end

function Guest:update(dtime)
    local object = self.entity.object
    local at = object:get_pos()
    if not at then return self:leave() end
    if not self.walk then self.pos = vector.offset(at, 0, self.legs, 0) end
    local pos, yaw = self.pos, self.yaw
    self:act(dtime)
    if self.yaw ~= yaw then object:set_yaw(self.yaw) end
    if self.pos == pos then return end
    object:set_velocity(vector.new(0, 0, 0))
    object:move_to(vector.offset(self.pos, 0, -self.legs, 0), true)
end

-- The other mod gets its own copy of those in sight, since it may write in it.
function Guest:observe(perception)
    if not self.perceive then return end
    perception.groups.InSight = table.copy(perception.groups.InSight)
    self.perceive(self.entity, perception)
end

local function new_id()
    storage:set_int("entities", storage:get_int("entities") + 1)
    return "entity-" .. storage:get_int("entities")
end

local function adopt(entity, id, options, actions)
    local legs = height_of_legs(entity.object)
    return setmetatable({
        id = id and not people.find(id) and id or new_id(), name = options.name or options.character, entity = entity,
        pos = vector.offset(entity.object:get_pos(), 0, legs, 0), legs = legs, sight = options.sight,
        perceive = options.perceive, actions = actions,
    }, Guest):arrive(options.pack, options.character)
end

local function check(name, options)
    if not minetest.registered_entities[name] then
        error("wits.give_mind: no entity is registered as " .. tostring(name), 3)
    end
    for _, key in ipairs({ "pack", "character" }) do
        if type(options) ~= "table" or type(options[key]) ~= "string" then
            error("wits.give_mind needs the option " .. key, 3)
        end
    end
end

-- The id of the mind is saved in front of the entity's own data. Frameworks for mobs save every field of an entity, so the
-- NPC is not one of them.
function entities.give_mind(name, options)
    check(name, options)
    local def = rawget(minetest.registered_entities, name)
    local npcs, actions = setmetatable({}, { __mode = "k" }), {}
    local on_activate, on_deactivate, get_staticdata = def.on_activate, def.on_deactivate, def.get_staticdata
    for action, run in pairs(options.actions or {}) do
        actions[action] = function(npc, task, dtime) return run(npc.entity, task, dtime) end
    end

    function def.on_activate(entity, saved, ...)
        local id, own = saved:match("^wits:(entity%-%d+)\n(.*)$")
        if on_activate then on_activate(entity, own or saved, ...) end
        if entity.object:get_pos() then npcs[entity] = adopt(entity, id, options, actions) end
    end

    function def.get_staticdata(entity)
        local own, npc = get_staticdata and get_staticdata(entity) or "", npcs[entity]
        return npc and "wits:" .. npc.id .. "\n" .. own or own
    end

    function def.on_deactivate(entity, is_removed)
        local npc = npcs[entity]
        if npc and people.find(npc.id) == npc then
            npc:leave(is_removed)
            npc.entity = nil -- or the weak table would keep both for ever
        end
        if on_deactivate then on_deactivate(entity, is_removed) end
    end

    return function(entity) return npcs[entity] and npcs[entity].mind end
end

return entities
