-- The world of `chores`, after a restart.
local stage = ...
stage.activate(vector.new(-20, 0, -20), vector.new(20, 4, 20))
local player = stage.join("ann", vector.new(0, 0.5, 0))
stage.frame = 1
stage.pass(10)
return {
    position = stage.npcs().Rowan:get_pos(), has = player:orders("Rowan, do you have any wood?", "<Rowan>"),
    knows = player:orders("Rowan, who am I?", "<Rowan>"),
}
