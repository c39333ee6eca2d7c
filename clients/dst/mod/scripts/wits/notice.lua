-- Tells the players, once, that wits is away and how to start it, and then that it is back.
local ids = require("wits/ids")

local MESSAGES = {
    en = {
        away = "The companions are asleep (%s). To wake them, run this on the host's computer: wits serve --port %s",
        silent = "wits does not answer",
        back = "The companions are awake.",
    },
    pt = {
        away = "Os companheiros estão a dormir (%s). Para os acordar, execute no anfitrião: wits serve --port %s",
        silent = "o wits não responde",
        back = "Os companheiros acordaram.",
    },
}

local Notice = Class(function(self, settings)
    self.messages = MESSAGES[settings.language] or MESSAGES.en
    self.port = settings.port
end)

function Notice:SetStatus(connected, reason)
    local messages = self.messages
    if connected and self.was_told then TheNet:Announce(messages.back) end
    self.was_told = false
    self.waiting = not connected and messages.away:format(reason == "no answer" and messages.silent or reason, self.port)
    print("[wits] " .. (self.waiting or messages.back))
end

-- A world starts before its first player is in it, so the notice waits for one.
function Notice:Update()
    if not self.waiting then return end
    for _, player in ipairs(AllPlayers) do
        if ids.is_human(player) then
            TheNet:Announce(self.waiting)
            self.waiting, self.was_told = false, true
            return
        end
    end
end

return Notice
