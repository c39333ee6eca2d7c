-- A player gives a villager a bed or a workplace, by punching it.
local import = ...
local folk, forms, link = import("villager/folk"), import("core/forms"), import("core/link")
local nodes, paths, settlers = import("core/nodes"), import("core/paths"), import("villager/settlers")

local PATIENCE = 600 -- seconds in which to punch the node

local housing = {}
local choosing = {} -- by player: { villager, job, ends }

function housing.may_direct(player_name, villager)
    if minetest.check_player_privs(player_name, "protection_bypass") then return true end
    return villager.owner == player_name or not villager.owner and not minetest.is_protected(villager.pos, player_name)
end

-- With no `job`, it is a bed.
function housing.begin(player_name, villager, job)
    choosing[player_name] = { villager = villager, job = job, ends = link.now() + PATIENCE }
    local request = job and "Punch the block at which %s is to work." or "Punch the bed that %s is to have."
    forms.tell(player_name, request:format(villager.name))
end

-- Where to stand beside one of `targets`, on the side from which the player came at it.
local function spot_beside(targets, player)
    local cells, facing = {}, {}
    for _, target in ipairs(targets) do
        for side = 0, 3 do
            local way = minetest.facedir_to_dir(side)
            local cell = paths.footing(vector.subtract(target, way), 1, 1)
            local is_on_a_bed = cell and minetest.get_item_group(nodes.name_at(cell.x, cell.y - 1, cell.z), "bed") > 0
            if cell and not is_on_a_bed then cells[#cells + 1], facing[cell] = cell, minetest.dir_to_yaw(way) end
        end
    end
    local nearest = nodes.sort_by_distance(cells, vector.offset(player:get_pos(), 0, 0.5, 0))[1]
    return nearest and { pos = nearest, yaw = facing[nearest] }
end

local function home_at(villager, pos, node, player)
    local half = minetest.get_item_group(node.name, "bed")
    if half == 0 then return nil, "That is not a bed." end
    local to_head = minetest.facedir_to_dir(node.param2 % 4)
    local foot = half == 2 and vector.subtract(pos, to_head) or pos
    for _, other in pairs(folk.by_id) do
        if other ~= villager and other.bed and vector.equals(other.bed.foot, foot) then
            return nil, ("That is %s's bed."):format(other.name)
        end
    end
    local spot = spot_beside({ foot, vector.add(foot, to_head) }, player)
    return spot and { foot = foot, to_head = to_head, spot = spot }, "There is no room to stand beside that bed."
end

local function work_at(job, pos, player)
    local spot = spot_beside({ pos }, player)
    return spot and { job = job, spot = spot }, "There is no room to stand beside that."
end

minetest.register_on_punchnode(function(pos, node, player)
    local name = player and player:is_player() and player:get_player_name()
    local choice = choosing[name or ""]
    if not choice then return end
    choosing[name] = nil
    local villager = choice.villager
    if link.now() > choice.ends or folk.by_id[villager.id] ~= villager then return end
    local details, why_not = nil, "That is protected."
    if not minetest.is_protected(pos, name) and choice.job then
        details, why_not = work_at(choice.job, pos, player)
    elseif not minetest.is_protected(pos, name) then
        details, why_not = home_at(villager, pos, node, player)
    end
    if not details then return forms.tell(name, why_not .. " To try again, right-click " .. villager.name .. ".") end
    if not choice.job then settlers.provide_yard(details.spot.pos) end
    folk.give(villager, name, choice.job and "work" or "home", details)
    villager:hear(name, { open = choice.job and "new job" or "new bed" })
end)

minetest.register_on_leaveplayer(function(player) choosing[player:get_player_name()] = nil end)

return housing
