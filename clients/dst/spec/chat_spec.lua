local game = require("spec.game")

describe("chat", function()
    local heard, shown, ada, companions

    local function companion(name, x)
        return {
            name = name, inst = game.entity("wilson", x), is_awake = true,
            IsAwake = function(self) return self.is_awake end,
            Meet = function() end,
            Hear = function(_, from, text, may_ask) heard[name] = { from, text, may_ask } end,
        }
    end

    local function say(text, is_whisper, is_emote, guid)
        heard = {}
        Networking_Say(guid or ada.GUID, ada.userid, "Ada", "wilson", text, nil, is_whisper, is_emote)
        return heard
    end

    before_each(function()
        game.load()
        ada, shown = game.player("KU_ada"), {}
        companions = { companion("Walter", 5), companion("Wilma", 100), companion("Walter 2", 5) }
        _G.Networking_Say = function(_, _, _, _, text) table.insert(shown, text) end
        require("wits/chat").listen(companions, function(text) return text == "a command" end)
    end)

    it("gives a line to all, of whom one may ask what it means", function()
        assert.same({
            Walter = { "KU_ada", "follow me", true },
            Wilma = { "KU_ada", "follow me", false },
            ["Walter 2"] = { "KU_ada", "follow me", false },
        }, say("follow me"))
        assert.same({ "follow me" }, shown)
    end)

    it("keeps a command of the mod's from the companions, and shows it", function()
        assert.same({}, say("a command"))
        assert.same({ "a command" }, shown)
    end)

    it("lets several players talk among themselves", function()
        game.player("KU_bo")
        assert.is_false(say("nice hat").Walter[3])
        assert.is_true(say("nice hat, Walter").Walter[3])
    end)

    it("gives a line with names to those alone, without the names", function()
        assert.same({ Wilma = { "KU_ada", "come", true } }, say("WILMA: come"))
        assert.same({ ["Walter 2"] = { "KU_ada", "stay", true } }, say("stay, walter 2"))
        assert.same({ Walter = { "KU_ada", "Walter!", true } }, say("Walter!"))
        assert.same({ "Walters", "Walters" }, { say("Walters").Walter[2], heard.Wilma[2] })
    end)

    it("carries a whisper only so far, and not from the caves", function()
        assert.is_nil(say("psst", true).Wilma)
        assert.is_not_nil(heard.Walter)
        assert.same({}, say("psst", true, false, companions[1].inst.GUID))
    end)

    it("passes over sleepers, emotes and lines that the game would not show", function()
        assert.same({}, say("dances", false, true))
        assert.same({}, say(("a"):rep(151)))
        companions[1].is_awake = false
        assert.is_nil(say("hello").Walter)
        assert.is_true(heard.Wilma[3])
    end)

    it("takes out control characters, which the game's JSON would leave in", function()
        assert.equal("a b é", say("a\1b é").Walter[2])
    end)

    it("shows the line whatever goes wrong", function()
        companions[1].Hear = function() error("oops") end
        say("hello")
        assert.same({ "hello" }, shown)
        assert.matches("^error calling a companion in mod wits: .*oops", game.printed[1])
    end)
end)
