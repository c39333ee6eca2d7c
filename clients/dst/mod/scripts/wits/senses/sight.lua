-- What a companion can see: about a player's screen, and at night only what is lit.
local sight = { RANGE = 25 }

local UNSEEN_TAGS = { "INLIMBO", "FX", "NOCLICK", "CLASSIFIED", "DECOR" }
local CROWD = 6 -- of trees, only the nearest few of each kind are worth telling

local function is_hidden(entity, inst)
    if entity == inst or not entity.prefab or not entity.entity:IsVisible() then return true end
    if entity:HasTag("shadowcreature") then return not inst.components.sanity:IsCrazy() end
    if entity.sg and entity.sg:HasStateTag("invisible") then return true end
    local parts = entity.components -- a tree that is asleep cannot be inspected
    return entity:HasTag("bird") or not (parts.inspectable or parts.workable or parts.combat or entity:HasTag("fire"))
end

local function sees_everywhere(inst)
    return not TheWorld.state.isnight or TheWorld.state.isfullmoon or CanEntitySeeInDark(inst)
end

-- Nearest first.
function sight.visible(inst)
    local x, y, z = inst.Transform:GetWorldPosition()
    local list, trees, is_bright = {}, {}, sees_everywhere(inst)
    for _, entity in ipairs(TheSim:FindEntities(x, y, z, sight.RANGE, nil, UNSEEN_TAGS)) do
        local is_tree = entity:HasTag("CHOP_workable") and not entity:HasAnyTag("fire", "burnt", "monster")
        if is_tree then trees[entity.prefab] = (trees[entity.prefab] or 0) + 1 end
        if not (is_tree and trees[entity.prefab] > CROWD or is_hidden(entity, inst))
            and (is_bright or inst:IsNear(entity, 4) or CanEntitySeeTarget(inst, entity)) then
            table.insert(list, entity)
        end
    end
    return list
end

-- Within this distance, what is not seen is not there. It allows for rounded positions.
function sight.certain_range(inst) return sees_everywhere(inst) and sight.RANGE - 2 or 2.5 end

function sight.reaches(inst, entity) return not entity:IsInLimbo() and inst:IsNear(entity, sight.RANGE + 5) end

return sight
