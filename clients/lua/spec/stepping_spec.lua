-- The client when all goes well.
local Game = require("spec.game")
local Server = require("spec.server")
local json = require("dkjson")
local wits = require("wits")

describe("a client", function()
    local server, game
    setup(function() server = Server.new() end)
    teardown(function() server:remove() end)
    before_each(function() game = Game.new(server) end)

    it("opens a session, and hands over a decision once however long it lasts", function()
        game:run(5)
        assert.same({ 1 }, game.epochs)
        assert.same({ true }, game.statuses)
        assert.equal(1, #game.decisions)
        assert.same({ "Eat", "jar", {} }, { game.decisions[1].name, game.decisions[1].target, game.decisions[1].args })
        assert.same({}, game.logs)
    end)

    it("steps once a second, and sooner when there is news", function()
        game:run(1.5)
        local before = #game.requests
        game:run(10)
        assert.equal(before + 10, #game.requests)
        game.bear:event("Event(Action-End, bee, Sting, bruin)")
        game:run(0.125)
        assert.equal(1, game:memories_of("Sting"))
    end)

    it("puts all minds in one step", function()
        game:add("teddy")
        game:run(1)
        assert.equal(2, #game:last_request().minds)
        assert.equal(2, #game.decisions)
    end)

    it("leaves out a mind with nothing to say, but asks it for everything when wits may lack that", function()
        local asked = {}
        game:add("teddy", { layers = {}, perceive = function(in_full)
            table.insert(asked, in_full)
            return in_full and { self = { Hunger = 5 } } or nil
        end })
        game:run(4)
        assert.same({ true, false }, { asked[1], asked[#asked] })
        assert.equal(1, #game:last_request().minds)
        assert.equal(2, #game:ask("/minds").minds)
    end)

    it("releases a mind, which wits keeps for when it is added again", function()
        game.bear:event("Event(Action-End, bee, Sting, bruin)")
        game:run(2).bear:release()
        game:run(2)
        assert.is_nil(game:last_request().minds)
        game:add("bruin")
        game:run(1)
        assert.same({ 1, 2 }, { game:memories_of("Sting"), #game.decisions })
    end)

    it("sends only what has changed", function()
        game:run(3)
        assert.is_nil(game:last_request().world)
        assert.same({ groups = { InSight = { "jar" } } }, game:last_request().minds[1].perception)

        game.self.Thirst, game.facts.Rain, game.in_sight[1].Full = 3, true, false
        game:run(1)
        assert.same({ Rain = true }, game:last_request().world)
        assert.same({ self = { Thirst = 3 }, groups = { InSight = { { id = "jar", Entity = "honey", Full = false } } } },
            game:last_request().minds[1].perception)
    end)

    it("makes false of a field that has gone", function()
        game.self.Wet = true
        game:run(2).self.Wet = nil
        assert.equal("False", game:run(2):belief("Wet(SELF)"))
    end)

    it("leaves out values that JSON cannot hold", function()
        game.self = { Hunger = 20, Far = math.huge, Odd = 0 / 0, Brain = print, Owner = game }
        game.in_sight[1].Odd = 0 / 0
        game:run(3)
        assert.equal("Eat", game.decisions[1].name)
        assert.is_nil(game:belief("Far(SELF)"))
        assert.same({ "jar" }, game:last_request().minds[1].perception.groups.InSight)
        assert.same({}, game.logs)
    end)

    it("works with a codec that writes as Luanti does", function()
        local function encode(body)
            return (json.encode(body):gsub("%[%]", "null"):gsub("(:%d+)([,}])", "%1.0%2"))
        end
        game = Game.new(server, { encode = encode }):run(2)
        game.in_sight = {}
        game:run(2)
        assert.truthy(game.requests[#game.requests].text:find('"InSight":null', 1, true))
        assert.equal("nothing", game.decisions[2])
        assert.same({}, game.logs)
    end)

    it("interrupts with a new decision, and says when there is none", function()
        game:run(1)
        game.self.Hunger, game.facts.Phase = 90, "night"
        game:run(1).facts.Phase = "day"
        game:run(3)
        assert.same({ 8, "den" }, game.decisions[2].args)
        assert.same({ "nothing" }, { select(3, (unpack or table.unpack)(game.decisions)) })
    end)

    it("reports a success, after which the same action is a new decision", function()
        game:run(1).bear:finish(game.decisions[1], "succeeded")
        game:run(1)
        assert.equal("Eat", game.decisions[2].name)
        assert.not_equal(game.decisions[1].id, game.decisions[2].id)
    end)

    it("reports a failure, after which the mind leaves that target alone", function()
        game:run(1).bear:finish(game.decisions[1], "failed")
        assert.equal(1, #game:run(10).decisions)
        assert.equal(2, #game:run(30).decisions)
    end)

    it("tells all minds of an event in the world, with or without a place", function()
        game.self.PosX, game.self.PosZ = 0, 0
        game:add("teddy")
        game.client:event("Event(Action-End, sky, Thunder, -)")
        game.client:event({ event = "Event(Action-End, oak, Fall, -)", at = { 3, -4 } })
        game:run(1)
        assert.same({ 1, 1 }, { game:memories_of("Thunder", "teddy"), game:memories_of("Fall") })
    end)

    it("passes on a player's words, and brings back the answer", function()
        local heard = {}
        local teddy = game:add("teddy", { layers = { "Dialogue" }, on_heard = function(it) table.insert(heard, it) end })
        game.bear:remove()
        teddy:hear("ann", "Hello!")
        game:run(1)
        teddy:hear("bo", { text = "xyzzy" })
        game:run(1)
        assert.same({ "ann", "Greet", "Grüß dich!" }, { heard[1].from, heard[1].intent.name, game.decisions[1].utterance })
        assert.same({ "bo", false, {} }, { heard[2].from, heard[2].understood, heard[2].choices })
    end)

    it("has a mind forget what is gone", function()
        game:run(1).in_sight = {}
        assert.equal("honey", game:run(2):belief("Entity(jar)"))
        game.bear:gone("jar")
        assert.is_nil(game:run(1):belief("Entity(jar)"))
    end)

    it("removes a mind, and can add one of that id at once", function()
        game.bear:event("Event(Action-End, bee, Sting, bruin)")
        game:run(1).bear:remove()
        game:add("bruin")
        assert.equal(0, game:run(2):memories_of("Sting"))
        assert.equal(20, game:belief("Hunger(SELF)"))
    end)

    it("drops none of a thousand events and remarks in one frame", function()
        local heard = 0
        local teddy = game:add("teddy", { on_heard = function() heard = heard + 1 end })
        game.self.PosX, game.self.PosZ = 0, 0
        for i = 1, 350 do
            game.bear:event("Event(Action-End, bee, Sting(" .. i .. "), bruin)")
            game.client:event("Event(Action-End, sky, Thunder(" .. i .. "), -)")
            teddy:hear("ann", "xyzzy")
        end
        game:run(2)
        assert.same({ 350, 350, 350 }, { game:memories_of("Sting"), game:memories_of("Thunder"), heard })
        assert.same({}, game.logs)
    end)

    it("names the mistake in a call", function()
        assert.error_matches(function() wits.new({ world = "w" }) end, "needs the option pack")
        assert.error_matches(function() Game.new(server, { world = "my world" }) end, "world's name.*my world")
        assert.error_matches(function() game:add("bruin") end, "already a mind bruin")
        assert.error_matches(function() game:add(7) end, "mind's id")
        assert.error_matches(function() game.client:checkpoint("a/b") end, "checkpoint's name")
    end)
end)
