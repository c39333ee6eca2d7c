-- The window that a companion's owner gets with a right-click: its bag, its name, and the commonest orders.
local import = ...
local forms = import("core/forms")

local ORDERS = {
    { "Follow", "follow me" }, { "Stay", "stay here" }, { "Get wood", "get 10 wood" },
    { "Unload", "put everything in the chest" },
}

-- `roster` has rename(companion, name) and pick_up(companion, player).
return function(companion, player, roster)
    local name, slots = player:get_player_name(), player:get_inventory():get_size("main")
    local columns = slots % 9 == 0 and 9 or 8
    local rows, bag = math.ceil(slots / columns), "detached:" .. companion.bag.name
    local parts = {
        "listcolors[#00000069;#5a5a5a;#141318]",
        ("field[0.5,0.4;4.75,0.8;name;;%s]"):format(minetest.formspec_escape(companion.name)),
        forms.button(5.5, 0.4, 2.25, "rename", "Rename"), forms.button(8, 0.4, 2.25, "pick_up", "Pick up"),
        ("list[%s;main;0.5,2.5;8,2;]list[current_player;main;0.5,5.3;%d,%d;]"):format(bag, columns, rows),
        ("listring[%s;main]listring[current_player;main]"):format(bag),
    }
    for i, order in ipairs(ORDERS) do table.insert(parts, forms.button(2.5 * i - 2, 1.4, 2.25, "order" .. i, order[1])) end
    forms.show(companion, player, 0.75 + 1.25 * columns, 5.55 + 1.25 * rows, parts, function(fields)
        if fields.pick_up then return roster.pick_up(companion, player) end
        if fields.rename or fields.key_enter_field == "name" then return roster.rename(companion, fields.name or "") end
        for i, order in ipairs(ORDERS) do
            if fields["order" .. i] then return companion:hear(name, order[2]) end
        end
    end)
end
