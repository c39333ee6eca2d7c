-- How LuaJIT runs the game. Before its bugs 827, 829 and 1510 were fixed, a compiled loop over `pairs` could skip items or
-- crash, so an older LuaJIT, such as Debian's, only interprets.
local FIRST_SOUND_RELEASE = 1787058514  -- a release is named after its time, here August 2026

if (tonumber(jit.version:match("^LuaJIT 2%.1%.(%d+)$")) or 0) < FIRST_SOUND_RELEASE then return jit.off() end

-- The game's code branches so much that with the default limits, compiling it would cost more than it saves.
jit.opt.start("hotexit=200", "maxrecord=8000", "maxsnap=1000", "maxtrace=30000", "sizemcode=65536", "maxmcode=262144")
