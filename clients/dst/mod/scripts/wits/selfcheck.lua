-- The chat command "wits check". It tries each thing that the mod assumes of the game's engine, and reports in the chat
-- and in the server's log. The report is for a bug report, so it is always in English.
local guard = require("wits/guard")
local ids = require("wits/ids")
local light = require("wits/senses/light")

local selfcheck = {}

local PATIENCE = 5   -- seconds to wait for answers, and for things to fall asleep
local FAR = 150      -- from every player: well beyond where the world is awake
local LONG_BODY = 2000 -- bytes. Above 1,024 the engine waits for leave to send it.
local OK, FAILED, UNKNOWN = "ok", "FAILED", "not known"

local function verdict(is_well) return is_well and OK or FAILED end

function selfcheck.is_asked_for(text) return text:lower():find("^%p?%s*wits%s+check[%s%p]*$") ~= nil end

------------------------------------------------------------------------------------------------------------ probes

local function ask(url, method, body)
    local answer, began = {}, GetTimeReal()
    TheSim:QueryServer(url, function(text, _, status)
        answer.text, answer.status, answer.milliseconds = text, tonumber(status), GetTimeReal() - began
    end, method, body)
    return answer
end

local function ask_wits(party)
    local options = party.client.options
    local minds = ("%s/v1/worlds/%s/minds/"):format(options.url, options.world)
    local query = '{"when": ["$word = \\"é\\""]' .. (" "):rep(LONG_BODY) .. "}"
    return {
        get = ask(options.url .. "/healthz", "GET"),
        post = ask(minds .. party.companions[1].id .. "/query", "POST", query),
        refusal = ask(minds .. "no-such-mind", "GET"),
    }
end

local function is_far_from_all(x, z)
    for _, player in ipairs(AllPlayers) do
        if player:GetDistanceSqToPoint(x, 0, z) < FAR * FAR then return false end
    end
    return true
end

local function place_probe(can_sleep)
    for _, node in ipairs(TheWorld.topology.nodes) do
        if is_far_from_all(node.x, node.y) then
            local probe = CreateEntity()
            probe.entity:AddTransform():SetPosition(node.x, 0, node.y)
            probe.entity:SetCanSleep(can_sleep)
            probe.persists = false
            return probe
        end
    end
end

------------------------------------------------------------------------------------------------------------ checks
-- Each returns a verdict, and what was seen.

local function in_words(answer)
    return answer.status and ("%d in %d ms"):format(answer.status, answer.milliseconds) or "no answer"
end

local function check_http(_, probes)
    local get, post, refusal = probes.answers.get, probes.answers.post, probes.answers.refusal
    local keeps_accents = post.status == 200 and post.text:find("é", 1, true) ~= nil
    return verdict(get.status == 200 and keeps_accents and refusal.status == 404),
        ("GET %s, long POST %s, accents %s, refusal %s"):format(in_words(get), in_words(post),
            keeps_accents and "kept" or "not seen", in_words(refusal))
end

local function check_link(party)
    return verdict(party.client.connected), ("%s, %d outages, %d pauses"):format(
        party.client.connected and "connected" or party.client.reason or "not connected", party.outages,
        party.stopwatch.pauses)
end

local function check_sleep(party, probes)
    if not probes.sleeper then return UNKNOWN, "no place is far from every player" end
    local asleep = 0
    for _, companion in ipairs(party.companions) do
        if companion:IsAlive() and companion.inst:IsAsleep() then asleep = asleep + 1 end
    end
    local function state(probe) return probe:IsAsleep() and "sleeps" or "is awake" end
    return verdict(asleep == 0 and not probes.waker:IsAsleep()),
        ("a far thing %s, one told not to sleep %s, %d companions sleep"):format(state(probes.sleeper),
            state(probes.waker), asleep)
end

local function check_light()
    local tally = light.tally
    if tally.agreed + tally.lighter + tally.darker == 0 then return UNKNOWN, "ask again after a night" end
    local words = "the engine agreed %d times, saw more light %d times, and %d fires or moons gave none"
    return verdict(tally.darker == 0), words:format(tally.agreed, tally.lighter, tally.darker)
end

local function check_names(party)
    local names, are_sent = {}, true
    for _, companion in ipairs(party.companions) do
        if companion:IsAlive() then
            local named = companion.inst.replica.named
            are_sent = are_sent and named ~= nil and named._name:value() == companion.name
            table.insert(names, companion.name)
        end
    end
    if #names == 0 then return UNKNOWN, "no companion is alive" end
    return verdict(are_sent), ("point at each companion, and say if you do not see %s"):format(table.concat(names, ", "))
end

local function check_saving(party)
    for _, companion in ipairs(party.companions) do DataDumper(companion:Save(), nil, true) end
    local listed = TheNet:ListSnapshots(TheWorld.meta.session_identifier, TheNet:IsOnlineMode(), 10)
    local last = party.last_checkpoint
    return last and verdict(last == "kept") or UNKNOWN,
        ("%s, last checkpoint %s, %d KB of minds for the save, snapshot %s, %s listed"):format(
            party.was_loaded and "loaded from a save" or "new", last or "not made yet", #(party.saved.export or "") / 1024,
            tostring(TheNet:GetCurrentSnapshot()), type(listed) == "table" and #listed or "none")
end

local function check_errors()
    if guard.errors == 0 then return OK, "none" end
    return FAILED, ("%d, first %s"):format(guard.errors, guard.first_error)
end

local CHECKS = {
    { "http", check_http }, { "link", check_link }, { "sleep", check_sleep }, { "light", check_light },
    { "names", check_names }, { "saving", check_saving }, { "errors", check_errors },
}

------------------------------------------------------------------------------------------------------------ report

local function tell(line)
    print("[wits check] " .. line)
    TheNet:Announce(line)
end

local function report(party, probes)
    local humans = 0
    for _, player in ipairs(AllPlayers) do humans = humans + (ids.is_human(player) and 1 or 0) end
    tell(("wits check: build %s, %s, %s, day %d, %d players, %d companions"):format(tostring(APP_VERSION), PLATFORM,
        TheNet:IsDedicated() and "dedicated" or "hosted", TheWorld.state.cycles + 1, humans, #party.companions))
    for _, check in ipairs(CHECKS) do
        local ran, outcome, seen = pcall(check[2], party, probes)
        tell(("%s: %s (%s)"):format(check[1], ran and outcome or FAILED, tostring(ran and seen or outcome):sub(1, 130)))
    end
    tell("To copy this, open the host's server_log.txt or client_log.txt and look for [wits check].")
end

function selfcheck.run(party)
    if party.is_checking then return end
    local probes = { answers = ask_wits(party), sleeper = place_probe(true), waker = place_probe(false) }
    party.is_checking = true
    TheNet:Announce(("wits check: this takes %d seconds."):format(PATIENCE))
    party.inst:DoTaskInTime(PATIENCE, function()
        party.is_checking = false
        guard.call(function() report(party, probes) end)
        for _, probe in ipairs({ probes.sleeper, probes.waker }) do probe:Remove() end
    end)
end

return selfcheck
