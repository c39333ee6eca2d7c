-- The actions that move items: to and from players, chests and the ground. Each notes how many it has `moved`.
local import = ...
local actions, chests, items = import("core/actions"), import("companion/chests"), import("core/items")
local people, property, walking = import("core/people"), import("core/property"), import("core/walking")

local SPEED, MOST_CHESTS, PICKING_RANGE = 4, 6, 8

local errands = {}

local function outcome(companion, moved, trouble)
    companion.moved = moved
    return moved > 0 and "succeeded" or companion:fail(trouble)
end

-- The first two arguments are a word and a count, which may be "all".
local function wanted(task)
    local word = task.decision.args[1]
    return function(name) return items.matches(name, word) end, tonumber(task.decision.args[2]) or math.huge
end

-- An action that walks up to its target, a player, and then calls run(companion, task, player).
local function with_player(run)
    return function(companion, task, dtime)
        local other = people.find(task.decision.target)
        if not (other and other.player) then return companion:fail("away") end
        local status = actions.WalkTo(companion, { decision = { target = other.id, args = {} } }, dtime)
        if status ~= "succeeded" then return status end
        companion:face(other.pos)
        return run(companion, task, other.player)
    end
end

errands.Give = with_player(function(companion, task, player)
    local fits, most = wanted(task)
    local moved = companion.bag:hand_over(fits, most, function(stack)
        return stack:get_count() - player:get_inventory():add_item("main", stack):get_count()
    end)
    return outcome(companion, moved, companion.bag:count(task.decision.args[1]) > 0 and "your_hands" or "has_none")
end)

-- What the player holds.
errands.Accept = with_player(function(companion, _, player)
    local held = player:get_wielded_item()
    local left = companion.bag:add(held)
    player:set_wielded_item(left)
    return outcome(companion, held:get_count() - left:get_count(), held:is_empty() and "nothing_offered" or "full")
end)

function errands.Drop(companion, task)
    local fits, most = wanted(task)
    return outcome(companion, companion.bag:hand_over(fits, most, function(stack)
        return minetest.add_item(companion.pos, stack) and stack:get_count() or 0
    end), "has_none")
end

local function lying(object)
    local entity = object:get_pos() and object:get_luaentity()
    -- VoxeLibre sets _removed on an item that a player has just picked up.
    return entity and entity.name == "__builtin:item" and entity.itemstring ~= "" and not entity._removed and entity
end

local function next_lying(companion, task, fits)
    for _, object in ipairs(minetest.get_objects_inside_radius(task.origin, PICKING_RANGE)) do
        local entity = lying(object)
        local is_free = entity and not task.tried[entity]
            and property.is_free_to(companion.owner, vector.round(object:get_pos()))
        if is_free and fits(ItemStack(entity.itemstring):get_name()) then return entity end
    end
end

function errands.PickUp(companion, task, dtime)
    task.origin, task.tried, task.moved = task.origin or companion.pos, task.tried or {}, task.moved or 0
    task.entity = task.entity and lying(task.entity.object) or next_lying(companion, task, (wanted(task)))
    local entity = task.entity
    if not entity then return outcome(companion, task.moved, task.trouble or "none_lying") end
    local status = walking.advance(companion, { pos = entity.object:get_pos(), reach = 1.5 }, dtime, SPEED)
    if not status then return nil end
    task.entity, task.tried[entity], task.trouble = nil, true, status == "failed" and "no_way" or "full"
    if status == "failed" then return nil end
    local stack = ItemStack(entity.itemstring)
    local left = companion.bag:add(stack)
    task.moved, entity.itemstring = task.moved + stack:get_count() - left:get_count(), left:to_string()
    if left:is_empty() then entity.object:remove() end
end

-- An action that goes from chest to chest, from the one nearest its owner, until `most` items are moved.
--   left(companion, task)                    how many are yet to be moved
--   suits(inventory, companion, task)        whether a chest is worth the walk
--   use(pos, companion, task, owner, most)   moves items, and returns how many
local function at_chests(errand)
    local function begin(companion, task, owner)
        local centres = { vector.round(owner:get_pos()), vector.round(companion.pos), companion.last_chest }
        local found, has_others = chests.near(centres, companion.owner)
        task.chests, task.moved = {}, 0
        task.trouble = found[1] and errand.trouble or has_others and "protected" or "no_chest"
        for _, pos in ipairs(found) do
            local suits = #task.chests < MOST_CHESTS and errand.suits(chests.open(pos, companion.owner), companion, task)
            if suits then table.insert(task.chests, pos) end
        end
    end
    return function(companion, task, dtime)
        local owner = minetest.get_player_by_name(companion.owner)
        if not owner then return companion:fail("away") end
        if not task.chests then begin(companion, task, owner) end
        local pos, left = task.chests[1], errand.left(companion, task)
        if left <= 0 or not pos then return outcome(companion, task.moved, left <= 0 and "has_none" or task.trouble) end
        local status = walking.advance(companion, { pos = pos, reach = 2.3 }, dtime, SPEED)
        if status then table.remove(task.chests, 1) end
        if status == "failed" then task.trouble = "no_way" end
        if status ~= "succeeded" then return nil end
        companion:face(pos)
        local moved = errand.use(pos, companion, task, owner, left)
        if moved > 0 then companion.last_chest, task.moved = pos, task.moved + moved end
    end
end

-- "Put everything away" does not mean its tools.
local function to_store(task)
    local fits = wanted(task)
    return function(name) return fits(name) and not (task.decision.args[1] == "everything" and items.is_tool(name)) end
end

local function first_stack(stacks, test)
    for _, stack in ipairs(stacks) do
        if not stack:is_empty() and test(stack) then return stack end
    end
end

errands.Store = at_chests({
    trouble = "chest_full",
    left = function(companion, task)
        local fits = to_store(task)
        local has_any = first_stack(companion.bag:stacks(), function(stack) return fits(stack:get_name()) end)
        return has_any and select(2, wanted(task)) - task.moved or 0
    end,
    suits = function(inventory, companion, task)
        local fits = to_store(task)
        return first_stack(companion.bag:stacks(), function(stack)
            return fits(stack:get_name()) and inventory:room_for_item("main", stack:peek_item())
        end)
    end,
    use = function(pos, companion, task, owner, most)
        return companion.bag:hand_over(to_store(task), most, function(stack) return chests.put(pos, stack, owner) end)
    end,
})

errands.Fetch = at_chests({
    trouble = "none_stored",
    left = function(_, task) return select(2, wanted(task)) - task.moved end,
    suits = function(inventory, _, task)
        local fits = wanted(task)
        return first_stack(inventory:get_list("main"), function(stack) return fits(stack:get_name()) end)
    end,
    use = function(pos, companion, task, owner, most)
        task.trouble = "full"
        return chests.take(pos, (wanted(task)), most, companion.bag, owner)
    end,
})

return errands
