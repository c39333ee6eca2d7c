-- The few parts of the game that the mod's frame calls, for tests that run without the game's scripts.
-- clients/dst/scenes has the tests on the real ones.
package.path = "mod/scripts/?.lua;" .. package.path

local game = {}

local Entity = {}
Entity.__index = Entity

function Entity:IsValid() return not self.is_removed end
function Entity:HasTag(tag) return self.tags[tag] == true end
function Entity:IsInLimbo() return self.is_held == true end
function Entity:IsNear(other, distance) return math.abs(self.x - other.x) < distance end

-- The world is a line, so an entity has only an x.
function game.entity(prefab, x)
    local entity = setmetatable({ prefab = prefab, x = x or 0, persists = true, tags = {} }, Entity)
    entity.Transform = { GetWorldPosition = function() return entity.x, 0, 0 end }
    table.insert(Ents, entity)
    entity.GUID = #Ents
    return entity
end

function game.player(userid, x)
    local player = game.entity("wilson", x)
    player.userid, player.persists, player.tags.player = userid, false, true
    table.insert(AllPlayers, player)
    return player
end

local function class(construct)
    local methods = {}
    methods.__index = methods
    return setmetatable(methods, {
        __call = function(_, ...)
            local self = setmetatable({}, methods)
            construct(self, ...)
            return self
        end,
    })
end

local function find_entities(_, x, _, _, radius)
    local found = {}
    for _, entity in ipairs(Ents) do
        if math.abs(entity.x - x) <= radius then table.insert(found, entity) end
    end
    return found
end

-- A newly loaded game, in which the mod's modules start afresh.
function game.load()
    for name in pairs(package.loaded) do
        if name:find("^wits/") then package.loaded[name] = nil end
    end
    game.announced, game.printed = {}, {}
    _G.Class, _G.Ents, _G.AllPlayers, _G.TheSim = class, {}, {}, { FindEntities = find_entities }
    _G.TheNet = {
        Announce = function(_, text) table.insert(game.announced, text) end,
        GetPlayerCount = function() return #AllPlayers end,
    }
    _G.print = function(line) table.insert(game.printed, line) end
    _G.MAX_CHAT_INPUT_LENGTH, _G.PLAYER_CAMERA_SEE_DISTANCE = 150, 40
    rawset(string, "utf8len", string.len)
end

return game
