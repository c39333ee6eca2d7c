-- Whose companions there are, and where. One that is picked up keeps its mind and its bag here, and not in the item, so
-- that no copy of the item can be a copy of either.
local import = ...
local Companion, crowd, figurines = import("companion/companion"), import("core/crowd"), import("core/figurines")
local forms, items, link, people = import("core/forms"), import("core/items"), import("core/link"), import("core/people")
local show_card, storage, welcome = import("companion/card"), import("storage"), import("core/welcome")
local autosave = import("core/autosave")

local ITEM, LONGEST_NAME = "wits:companion", 20
local NAMES = { "Rowan", "Finn", "Hazel", "Jory", "Tansy", "Corin", "Sorrel", "Bryn", "Linnet", "Emrys" }

local roster = {}
local records = minetest.deserialize(storage:get_string("companions")) or {} -- { name, looks, owner, pos, is_carried, ... }

local function id_of(number) return "companion-" .. number end

local function save()
    for number, record in ipairs(records) do
        local companion = people.find(id_of(number))
        if companion then record.pos, record.last_chest = companion.pos, companion.last_chest end
    end
    if records[1] then storage:set_string("companions", minetest.serialize(records)) end
end
autosave(save)

local function wake(number)
    local companion = Companion.new(id_of(number), records[number])
    companion.record = records[number]
    crowd.find_room(companion)
    return companion
end

local function rest(companion)
    save()
    companion:leave()
    companion.bag:close()
end

local function numbers_of(player_name)
    local numbers = {}
    for number, record in ipairs(records) do
        if record.owner == player_name then table.insert(numbers, number) end
    end
    return numbers
end

-- Companions come and go with their owner, so that a server does not pay for those of everyone who ever played.
minetest.register_on_joinplayer(function(player)
    for _, number in ipairs(numbers_of(player:get_player_name())) do
        if not records[number].is_carried and not people.find(id_of(number)) then wake(number) end
    end
end)

minetest.register_on_leaveplayer(function(player)
    for _, number in ipairs(numbers_of(player:get_player_name())) do
        local companion = people.find(id_of(number))
        if companion then rest(companion) end
    end
end)

-- One that the player carries comes first.
local function place(player_name, cell, is_by_command)
    local numbers, number = numbers_of(player_name), nil
    for _, own in ipairs(numbers) do number = number or records[own].is_carried and own end
    if not number and #numbers >= (tonumber(link.setting("companions_per_player")) or 3) then
        return nil, ("You have %d companions, and wits.companions_per_player allows no more."):format(#numbers)
    end
    if not number then
        local name = people.free_name(NAMES)
        number, records[#records + 1] = #records + 1, { name = name, looks = name, owner = player_name }
    end
    records[number].pos, records[number].is_carried, records[number].took_item = cell, nil, not is_by_command
    local companion = wake(number)
    save()
    companion:hear(player_name, { open = "arrival" })
    return companion
end

function roster.pick_up(companion, player)
    companion.record.is_carried = true
    rest(companion)
    if companion.record.took_item then return items.hand_to(player, ITEM) end
    forms.tell(companion.owner, ("To set %s down again, use /companion."):format(companion.name))
end

function roster.rename(companion, text)
    local name = text:trim()
    if #name > LONGEST_NAME or not name:find("^[%w\128-\255][%w\128-\255' -]*$") then
        return forms.tell(companion.owner, ("A name has 1 to %d letters, digits or spaces."):format(LONGEST_NAME))
    end
    companion.name, companion.record.name = name, name
    save()
end

function Companion:on_rightclick(player)
    if player:get_player_name() == self.owner then return show_card(self, player, roster) end
    self:hear(player:get_player_name(), "hello")
end

figurines.register(ITEM, "Companion", "#3d6aa8", {
    { "", "group:wood", "" }, { "group:stick", "group:wood", "group:stick" }, { "group:stick", "", "group:stick" },
}, place)

-- Nil if the player has none, or carries one.
local function whereabouts(player_name)
    local lines = {}
    for i, number in ipairs(numbers_of(player_name)) do
        local companion = people.find(id_of(number))
        if not companion then return nil end
        lines[i] = ("%s is at %s."):format(companion.name, minetest.pos_to_string(vector.round(companion.pos)))
    end
    return lines[1] and table.concat(lines, " ") .. " For another, use /companion new."
end

minetest.register_chatcommand("companion", {
    params = "[new]",
    description = "Call a companion, or say where yours are",
    privs = { interact = true },
    func = function(name, words)
        local player = minetest.get_player_by_name(name)
        if not player or words ~= "" and words ~= "new" then return false end
        if words == "" and whereabouts(name) then return true, whereabouts(name) end
        local feet, look = vector.offset(player:get_pos(), 0, 0.5, 0), player:get_look_dir()
        local ahead = figurines.site(name, vector.offset(feet, 2 * look.x, 0, 2 * look.z))
        local cell, why_not = figurines.site(name, feet)
        if ahead and people.see_each_other({ pos = feet }, { pos = ahead }) then cell = ahead end
        if not cell then return false, why_not end
        local companion, refusal = place(name, cell, true)
        return companion ~= nil, refusal
    end,
})

welcome.add(function() return "For a companion, use /companion, and then talk to it in the chat." end)
