-- Build: through the crafting menu, so that recipes need their machine, and structures their ground.
local body = require("wits/actions/body")
local reach = require("wits/actions/reach")
local recipes = require("wits/senses/recipes")

local crafting = {}

local FIREBREAK = 4.5 -- a campfire sets light to what is nearer
local FLAMMABLE_TAGS, HELD_TAGS = { "canlight" }, { "INLIMBO" }

-- The builder pushes the action itself, and does not say whether it has.
local function see_built(inst)
    local action = inst:GetBufferedAction()
    return action ~= nil and action.action == ACTIONS.BUILD and body.see_through(inst, action, reach.watch(inst)) == "done"
end

local function is_firebreak(point)
    return #TheSim:FindEntities(point.x, 0, point.z, FIREBREAK, FLAMMABLE_TAGS, HELD_TAGS) == 0
end

-- The nearest point to `centre` where the structure can stand, and a campfire harms nothing if there is such a one.
local function find_site(inst, recipe, centre)
    local is_offshore, fallback = not TheWorld.Map:IsAboveGroundAtPoint(centre:Get()), nil
    for radius = 0, 12, 1.5 do
        for step = 1, math.max(radius * 4, 1) do
            local angle = step / math.max(radius * 4, 1) * 2 * PI
            local point = Vector3(centre.x + radius * math.cos(angle), 0, centre.z + radius * math.sin(angle))
            if inst:GetDistanceSqToPoint(point) > 1 and TheWorld.Map:CanDeployRecipeAtPoint(point, recipe, 0)
                and (is_offshore or TheWorld.Pathfinder:IsClear(centre.x, 0, centre.z, point.x, 0, point.z)) then
                if recipe.name ~= "campfire" or is_firebreak(point) then return point end
                fallback = fallback or point
            end
        end
    end
    return fallback
end

local function place(inst, recipe, centre)
    local builder, site = inst.components.builder, find_site(inst, recipe, centre)
    if not site then return false end
    builder:BufferBuild(recipe.name)
    builder:MakeRecipeAtPoint(recipe, site, 0)
    return see_built(inst)
end

-- The menu does not count what is in hand.
local function put_away_ingredients(inst, recipe)
    local held = inst.components.inventory:GetEquippedItem(EQUIPSLOTS.HANDS)
    for _, ingredient in ipairs(recipe.ingredients) do
        if held and held.prefab == ingredient.type then body.act(inst, ACTIONS.UNEQUIP, nil, held) end
    end
    return body.wait_until_free(inst)
end

-- Build(recipe). A structure goes near the builder, the target, or the point in Build(recipe, x, z).
function crafting.build(inst, order)
    local builder, recipe = inst.components.builder, GetValidRecipe(order.args[1])
    if not (recipe and put_away_ingredients(inst, recipe)) then return false end
    local is_affordable = builder:HasIngredients(recipe) and recipes.is_open(inst, recipe)
    if not (is_affordable or builder:IsBuildBuffered(recipe.name)) then return false end
    if not recipe.placer then
        builder:MakeRecipeFromMenu(recipe)
        return see_built(inst)
    end
    local x, z = tonumber(order.args[2]), tonumber(order.args[3])
    return place(inst, recipe, x and z and Vector3(x, 0, z) or (order.target or inst):GetPosition())
end

return crafting
