local game = require("spec.game")

describe("ids", function()
    local ids
    local function load(epoch)
        game.load()
        ids = require("wits/ids")
        ids.set_epoch(epoch)
    end
    before_each(function() load(1) end)

    it("names a thing once, and finds it while it exists", function()
        local bush = game.entity("berrybush")
        assert.same({ "e1-1", "e1-2", "e1-1" }, { ids.of(bush), ids.of(game.entity("grass")), ids.of(bush) })
        assert.equal(bush, ids.entity("e1-1"))
        bush.is_removed = true
        assert.is_nil(ids.entity("e1-1"))
    end)

    it("knows a player by the user, in whatever body", function()
        local before = game.player("KU_a.b")
        assert.equal("KU_a_b", ids.of(before))
        before.is_removed, _G.AllPlayers = true, {}
        assert.equal(game.player("KU_a.b"), ids.entity("KU_a_b"))
    end)

    it("gives things their ids back after a load, and no id to a second thing", function()
        local held = game.entity("flint", 3)
        held.is_held = true
        for _, thing in ipairs({ game.entity("log", 7.123), game.entity("log", 7.123), game.entity("grass", 9), held }) do
            ids.of(thing)
        end
        local saved = ids.save()
        load(1)
        local rock, logs = game.entity("rock1", 9), { game.entity("log", 7.123), game.entity("log", 7.123) }
        game.entity("flint", 3)
        ids.load(saved)
        local found = { ids.of(logs[1]), ids.of(logs[2]) }
        table.sort(found)
        assert.same({ "e1-1", "e1-2" }, found)
        assert.is_nil(ids.entity("e1-3") or ids.entity("e1-4"))
        assert.equal("e1-5", ids.of(rock))
    end)
end)
