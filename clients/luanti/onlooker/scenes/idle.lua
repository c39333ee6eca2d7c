-- A minute without wits. One player is there from the start, and another comes later.
local stage = ...
local early = stage.join("early", vector.new(0, 10, 0))
stage.enter_village()
stage.pass(30)
local late = stage.join("late", vector.new(0, 10, 0))
early:set_pos(stage.npcs().Mara:get_pos())
early:say("hello")
stage.pass(30)
return { early = early.chat, late = late.chat, villagers = select(2, stage.npcs()) }
