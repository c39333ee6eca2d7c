minetest.register_entity("troll:troll", {
    initial_properties = { textures = { "wits_cloth.png^[colorize:green:160" }, physical = true },
})

wits.give_mind("troll:troll", {
    pack = "troll", character = "troll", name = "Grok",
    perceive = function(self, perception)
        perception.self.Health = self.object:get_hp()
    end,
    actions = {
        Heal = function(self, task, dtime)
            task.seconds = task.seconds + dtime
            if task.seconds < 3 then return end
            self.object:set_hp(10)
            return "succeeded"
        end,
    },
})
