-- What the crafting menu would show.
local recipes = {}

local everyday -- by first ingredient: the recipes of any character that need no more than an alchemy engine

local function is_everyday(recipe)
    if recipe.builder_tag or recipe.builder_skill or recipe.nounlock or not IsRecipeValid(recipe.name) then return false end
    for tree, level in pairs(recipe.level) do
        if level > (tree == "SCIENCE" and 2 or 0) then return false end
    end
    return #recipe.ingredients > 0
end

local function list_everyday()
    local lists = {}
    for _, recipe in pairs(AllRecipes) do
        if is_everyday(recipe) then
            local first = recipe.ingredients[1].type
            lists[first] = lists[first] or {}
            table.insert(lists[first], recipe)
        end
    end
    return lists
end

local function count_carried(inst)
    local counts = {}
    inst.components.inventory:ForEachItem(function(item)
        local stack = item.components.stackable
        counts[item.prefab] = (counts[item.prefab] or 0) + (stack and stack:StackSize() or 1)
    end)
    return counts
end

local function is_covered(recipe, counts)
    for _, ingredient in ipairs(recipe.ingredients) do
        if (counts[ingredient.type] or 0) < ingredient.amount then return false end
    end
    return true
end

-- Known already, or to be learned at a machine that is near.
function recipes.is_open(inst, recipe)
    local builder = inst.components.builder
    return builder:KnowsRecipe(recipe)
        or builder:CanLearn(recipe.name) and CanPrototypeRecipe(recipe.level, builder.accessible_tech_trees)
end

function recipes.affordable(inst)
    everyday = everyday or list_everyday()
    local list, counts, paid_for = {}, count_carried(inst), inst.components.builder.buffered_builds
    for name in pairs(paid_for) do table.insert(list, { id = name }) end
    for kind in pairs(counts) do
        for _, recipe in ipairs(everyday[kind] or {}) do
            if not paid_for[recipe.name] and is_covered(recipe, counts) and recipes.is_open(inst, recipe) then
                table.insert(list, { id = recipe.name })
            end
        end
    end
    return list
end

function recipes.learned(inst)
    local list = {}
    for i, name in ipairs(inst.components.builder.recipes) do list[i] = { id = name } end
    return list
end

return recipes
