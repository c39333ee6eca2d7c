-- For what changes too often to be stored each time: calls `save` every few seconds, and when the game closes.
local EVERY = 5

return function(save)
    local unsaved = 0
    minetest.register_on_shutdown(save)
    minetest.register_globalstep(function(dtime)
        unsaved = unsaved + dtime
        if unsaved < EVERY then return end
        unsaved = 0
        save()
    end)
end
