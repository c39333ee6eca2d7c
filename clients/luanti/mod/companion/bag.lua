-- What a companion carries. Items only ever move: each is taken from one place in the same call that puts it in another.
local import = ...
local forms, items, storage = import("core/forms"), import("core/items"), import("storage")

local SLOTS = 16

local Bag = {}
Bag.__index = Bag

-- Only its owner's client gets the inventory, and may use it only from near by.
function Bag.of(companion)
    local self = setmetatable({ name = "wits_" .. companion.id, key = "bag:" .. companion.id }, Bag)
    local function allow(player, count)
        return player:get_player_name() == companion.owner and forms.is_in_reach(companion, player) and count or 0
    end
    local function changed() self:save() end
    self.inventory = minetest.create_detached_inventory(self.name, {
        allow_move = function(_, _, _, _, _, count, player) return allow(player, count) end,
        allow_put = function(_, _, _, stack, player) return allow(player, stack:get_count()) end,
        allow_take = function(_, _, _, stack, player) return allow(player, stack:get_count()) end,
        on_move = changed, on_put = changed, on_take = changed,
    }, companion.owner)
    self.inventory:set_size("main", SLOTS)
    for i, stack in ipairs(minetest.deserialize(storage:get_string(self.key)) or {}) do
        self.inventory:set_stack("main", i, stack)
    end
    return self
end

function Bag:close() minetest.remove_detached_inventory(self.name) end

function Bag:stacks() return self.inventory:get_list("main") end

function Bag:save()
    local texts = {}
    for i, stack in ipairs(self:stacks()) do texts[i] = stack:to_string() end
    storage:set_string(self.key, minetest.serialize(texts))
    self.listed = nil
end

function Bag:set(index, stack)
    self.inventory:set_stack("main", index, stack)
    self:save()
end

function Bag:has_room(stack) return self.inventory:room_for_item("main", stack) end

-- Returns what did not fit.
function Bag:add(stack)
    local left = self.inventory:add_item("main", stack)
    self:save()
    return left
end

function Bag:take_one(item)
    local is_taken = not self.inventory:remove_item("main", item):is_empty()
    self:save()
    return is_taken
end

function Bag:count(word)
    local count = 0
    for _, stack in ipairs(self:stacks()) do
        if items.matches(stack:get_name(), word) then count = count + stack:get_count() end
    end
    return count
end

-- Offers up to `most` items for which fits(name) holds to receive(stack), which returns how many it took. Returns the sum.
function Bag:hand_over(fits, most, receive)
    local moved = 0
    for i, stack in ipairs(self:stacks()) do
        if moved < most and not stack:is_empty() and fits(stack:get_name()) then
            local count = receive(stack:peek_item(math.min(stack:get_count(), most - moved)))
            if count > 0 then
                stack:take_item(count)
                self:set(i, stack)
            end
            moved = moved + count
        end
    end
    return moved
end

-- Stacks as a mind perceives them: one entity for each word.
function Bag.list(stacks, prefix)
    local list, by_word = {}, {}
    for _, stack in ipairs(stacks) do
        local name = stack:get_name()
        local word = name ~= "" and items.word(name)
        if word and not by_word[word] then
            by_word[word] = {
                id = prefix .. minetest.sha1(word):sub(1, 8), Entity = word, WordForMany = word .. "s", Quantity = 0,
                IsItem = true, IsFood = items.is_food(name), IsCrop = items.is_crop(name), IsTool = items.is_tool(name),
            }
            table.insert(list, by_word[word])
        end
        if word then by_word[word].Quantity = by_word[word].Quantity + stack:get_count() end
    end
    return list
end

function Bag:perceived()
    self.listed = self.listed or Bag.list(self:stacks(), "carried-")
    return self.listed
end

return Bag
