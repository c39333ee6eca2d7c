-- Real seconds in which the game was running. While it is paused no answer reaches the mod, and on the plain clock
-- that would look like an outage.
local LONGEST_FRAME = 1 -- seconds. A longer gap between two readings was a pause.

local Stopwatch = Class(function(self)
    self.seconds, self.pauses = 0, 0
end)

function Stopwatch:Read()
    local now = GetTimeReal() / 1000
    local gap = now - (self.read_at or now)
    if gap > LONGEST_FRAME then self.pauses = self.pauses + 1 end
    self.read_at, self.seconds = now, self.seconds + math.min(gap, LONGEST_FRAME)
    return self.seconds
end

return Stopwatch
