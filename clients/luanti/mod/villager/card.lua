-- What a right-click on a villager does: a gift, or else a greeting and a window with what can be done.
local import = ...
local Villager, deeds, forms = import("villager/villager"), import("core/deeds"), import("core/forms")
local housing, items, jobs = import("villager/housing"), import("core/items"), import("villager/jobs")
local settlers = import("villager/settlers")
import("villager/trade")

local function show(villager, player)
    local name, job_names = player:get_player_name(), {}
    for i, job in ipairs(jobs.offered) do job_names[i] = job.name end
    local may_direct = housing.may_direct(name, villager)
    local may_dismiss = may_direct and settlers.has(villager)
    local parts = { forms.label(0.5, 0.6, villager.name), forms.button(0.5, 1.1, 6, "trade", "Trade") }
    if may_direct then
        table.insert_all(parts, {
            forms.button(0.5, 2.1, 6, "bed", "Give a bed"), forms.button(0.5, 3.1, 3.2, "work", "Give work as"),
            ("dropdown[3.8,3.1;2.7,0.8;job;%s;1]"):format(table.concat(job_names, ",")),
            may_dismiss and forms.button(0.5, 4.1, 6, "dismiss", "Send away for good") or nil,
        })
    end
    forms.show(villager, player, 7, may_dismiss and 5.4 or may_direct and 4.4 or 2.4, parts, function(fields)
        if fields.trade then return villager:hear(name, "trade") end
        if not housing.may_direct(name, villager) then return end
        if fields.bed then return housing.begin(name, villager) end
        if fields.work and jobs.by_name[fields.job] then return housing.begin(name, villager, fields.job) end
        if fields.dismiss and may_dismiss then settlers.dismiss(villager) end
    end)
end

function Villager:on_rightclick(player)
    local stack = player:get_wielded_item()
    local item = stack:get_name()
    if items.is_food(item) or minetest.get_item_group(item, "flower") > 0 then
        stack:take_item()
        player:set_wielded_item(stack)
        return deeds.report(player, "Give", self.id, items.word(item))
    end
    self:hear(player:get_player_name(), "hello")
    show(self, player)
end
