-- A world that is played for a few seconds, and so is no longer new.
local stage = ...
stage.wait(function() return minetest.get_gametime() > 2 end)
return { village = wits.client ~= nil }
