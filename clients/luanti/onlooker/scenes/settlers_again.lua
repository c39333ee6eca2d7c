-- The world of `settlers` on the next morning, after a restart.
local stage = ...
stage.activate(vector.new(-20, 0, -20), vector.new(20, 4, 20))
stage.frame, stage.hour = 2, 8
local smith = stage.wait(function() return stage.npcs().Bertram end)
local function is_at_work() return vector.distance(smith:get_pos(), vector.new(-10, 0.5, -1)) < 1 end
local seen = { at_work = stage.wait(is_at_work, 90) }
local player = stage.join("ann", smith:get_pos())
player:click(smith)
player:press({ dismiss = "" })
stage.pass(4)
seen.left = select(2, stage.npcs())
return seen
