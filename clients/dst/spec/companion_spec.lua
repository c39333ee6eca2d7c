-- A companion between a recorded mind and recorded actions.
local game = require("spec.game")

describe("a companion", function()
    local companion, mind, results, log, is_alive, outcome

    before_each(function()
        game.load()
        results, log, is_alive, outcome = {}, {}, true, nil
        _G.TheWorld, _G.GetTime = { state = { cycles = 0 } }, function() return 0 end
        package.loaded["wits/senses"] = {}
        package.loaded["wits/body"] = {
            is_alive = function() return is_alive end,
            say = function(_, text) table.insert(log, "say " .. text) end,
        }
        package.loaded["wits/actions"] = {
            start = function(_, decision)
                table.insert(log, "start " .. decision.name)
                return {
                    update = function() return assert(outcome ~= "error") and outcome end,
                    cancel = function() table.insert(log, "cancel " .. decision.name) end,
                }
            end,
        }
        local function finish(_, decision, status) results[decision.id] = status end
        local client = {
            add = function(_, _, options)
                mind = options
                return { finish = finish, hear = function() end }
            end,
        }
        companion = require("wits/companion")({ id = "walter-1", name = "Walter" }, {}, client, {})
        companion.inst = game.entity("wilson")
    end)

    it("cancels an action for the next, and reports how that ends", function()
        mind.on_decision("Behaviour", { id = "1", name = "GoTo" })
        mind.on_decision("Behaviour", { id = "2", name = "Chop" })
        companion:Update()
        assert.same({}, results)
        outcome = "succeeded"
        companion:Update()
        assert.same({ "start GoTo", "cancel GoTo", "start Chop" }, log)
        assert.same({ ["2"] = "succeeded" }, results)
    end)

    it("leaves a dying body alone", function()
        mind.on_decision("Behaviour", { id = "1", name = "Chop" })
        is_alive = false
        companion:Update()
        mind.on_decision("Behaviour", { id = "2", name = "Flee" })
        assert.same({ "start Chop" }, log)
        assert.same({ ["1"] = "failed", ["2"] = "failed" }, results)
        assert.same({}, mind.layers())
    end)

    it("fails an action that raises an error, and logs that once", function()
        outcome = "error"
        for _, id in ipairs({ "1", "2" }) do
            mind.on_decision("Behaviour", { id = id, name = "Chop" })
            companion:Update()
        end
        assert.same({ ["1"] = "failed", ["2"] = "failed" }, results)
        assert.equal(1, #game.printed)
    end)

    it("finishes a line before it asks for the next, unless it is spoken to", function()
        mind.on_decision("Dialogue", { id = "1", utterance = "Nice day." })
        assert.same({ "Behaviour", "Gesture" }, mind.layers())
        companion:Hear("KU_ada", "hello", true)
        assert.same({ "Dialogue", "Behaviour", "Gesture" }, mind.layers())
    end)

    it("asks what a line means only if it may", function()
        for id, may_ask in ipairs({ false, true }) do
            local answer = { id = tostring(id), utterance = "Pardon " .. id }
            companion:Hear("KU_ada", "blah", may_ask)
            mind.on_heard({ understood = false, answer = answer })
            mind.on_decision("Dialogue", answer)
        end
        assert.same({ "say Pardon 2" }, log)
        assert.same({ ["1"] = "succeeded" }, results)
    end)

    it("fails a gesture that the game does not have", function()
        mind.on_decision("Gesture", { id = "1", name = "Emote", args = { "juggle" } })
        companion:Update()
        assert.same({ ["1"] = "failed" }, results)
    end)
end)
