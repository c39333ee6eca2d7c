-- The senses and actions themselves, on a body that has no mind. Run it with --config count=0 --watcher.
local actions = require("wits/actions")
local ids = require("wits/ids")
local senses = require("wits/senses")

local t, body

-- Returns "succeeded", "failed", or nil if it has not ended in time.
local function act(name, args, target, seconds)
    local handle = actions.start(body, { name = name, args = args or {}, target = target and ids.of(target) }, ids)
    local status = t.wait_until(handle.update, seconds or 30)
    if not status then handle.cancel() end
    return status
end

local function does(...) return act(...) == "succeeded" end
local function fails(...) return act(...) == "failed" end
local function has(kind) return select(2, body.components.inventory:Has(kind, 1)) end

local function sensed(group, id)
    for _, fields in ipairs(senses.perceive(body, ids).groups[group]) do
        if fields.id == id then return fields end
    end
end

local function seen(entity) return sensed("InSight", ids.of(entity)) end

local function tools_are_needed_and_wear()
    local tree = t.spawn("evergreen_normal", body, 4, 0)
    t.check(fails("Chop", {}, tree), "no chopping with bare hands")
    t.give(body, "axe")
    t.check(does("Chop", {}, tree) and tree:HasTag("stump"), "one order fells the tree")
    t.check(body.components.combat:GetWeapon().components.finiteuses:GetUses() == 90, "ten swings wear the axe")
    t.check(fails("Chop", {}, tree) and fails("Pick", {}, tree), "a stump is neither chopped nor picked")
    t.check(fails("Dance") and fails("Eat", { "axe" }) and fails("Build", { "castle" }), "nonsense fails")
    tree:Remove()
end

local function recipes_need_their_machine()
    t.give(body, "cutgrass", 9)
    t.check(not sensed("CanBuild", "rope") and fails("Build", { "rope" }), "no rope without a machine")
    local machine = t.spawn("researchlab", body, 0, 2)
    t.wait(0.5)
    t.check(sensed("CanBuild", "rope") and does("Build", { "rope" }) and sensed("Knows", "rope"), "rope is learned")
    machine:Remove()
    t.wait(0.5)
    t.check(does("Build", { "rope" }) and has("rope") == 2, "and then made anywhere")
end

local function a_campfire_keeps_clear()
    local grass = t.spawn("grass", body, 2, 0)
    t.give(body, "log", 2)
    t.check(does("Build", { "campfire" }), "a campfire is built")
    local fire = FindEntity(body, 15, nil, { "campfire" })
    t.check(not fire:IsNear(grass, 4), "clear of the grass")
    t.check(seen(fire).Flames >= 2 and seen(fire).FuelLeft > 120, "its fuel is seen")
    t.give(body, "smallmeat")
    t.check(does("Cook", { "smallmeat" }, fire) and does("Eat", { "cookedsmallmeat" }), "he cooks and eats")
    fire:Remove()
end

local function chests_and_gifts()
    local chest, ada = t.spawn("treasurechest", body, 3, 3), t.place(t.add_player("Ada"), body, -5, 0)
    t.give(body, "flint", 4)
    t.check(does("Store", { "flint" }, chest) and has("flint") == 0, "the stack is stored")
    t.check(seen(chest).Holds_flint == 4, "and seen in the open chest")
    t.check(does("Give", { "rope", 2 }, ada) and ada.components.inventory:Has("rope", 2), "Ada is given two ropes")
    t.check(fails("Take", { "log" }, chest), "there is no log to take")
    t.check(does("Take", { "flint" }, chest) and has("flint") == 4, "the stack is taken back")
    t.leave(ada)
end

local function sight_has_a_range()
    local far = t.spawn("flint", body, 0, 0)
    t.place(far, body, 40, 0)
    t.check(not seen(far) and fails("PickUp", {}, far), "what is far off is neither seen nor fetched")
    t.check(fails("GoTo", { 5000, 5000 }), "there is no way to the open sea")
end

local function dodging_pays()
    local hound = t.spawn("hound", body, 8, 0)
    hound.components.combat:SetTarget(body)
    t.check(seen(hound).IsHostile and seen(hound).Attacking == ids.of(body), "the hound is seen to attack")
    t.check(does("Fight", {}, hound), "the hound is killed")
    t.check(body.components.health.currenthealth >= 130, "with one bite at most")
    local frog = t.spawn("frog", body, 3, 0)
    frog.components.combat:SetTarget(body)
    t.check(act("Fight", {}, frog, 10) == "succeeded", "a frog is too quick to dodge, and is killed all the same")
    local spider = t.spawn("spider", body, 4, 0)
    t.check(does("Flee") and not body:IsNear(spider, 17), "he gets away from a spider")
    spider:Remove()
end

local function what_shoots_is_left_far_behind()
    local walrus = t.spawn("walrus", body, 12, 0)
    walrus.components.combat:SetTarget(body)
    t.check(seen(walrus).Shoots, "a walrus is seen to shoot")
    t.check(does("Flee") and walrus.components.combat.target == nil, "he runs until it gives up")
    walrus:Remove()
end

local function dangers_are_known_in_time()
    local beefalo = t.spawn("beefalo", body, 20, 0)
    t.check(not seen(beefalo).IsHostile, "a beefalo is harmless")
    beefalo:PushEvent("entermood")
    t.check(seen(beefalo).IsHostile, "unless it is in heat")
    beefalo:Remove()
    for prefab, field in pairs({ tallbird = "IsHostile", lureplant = "IsHome", rabbitking_lucky = "Shoots" }) do
        local thing = t.spawn(prefab, body, 20, 0)
        t.check(seen(thing)[field], ("a %s %s"):format(prefab, field))
        thing:Remove()
    end
    local tree = t.spawn("deciduoustree_normal", body, 20, 0)
    tree:StartMonster(true)
    t.check(t.wait_until(function() return seen(tree) and seen(tree).Shoots end, 15), "a poison birchnut strikes from afar")
    tree:Remove()
end

local function a_treeguard_does_not_corner_him()
    local x, _, z = body.Transform:GetWorldPosition()
    while TheWorld.Map:IsAboveGroundAtPoint(x + 2, 0, z) do x = x + 1 end
    local home, health = body:GetPosition(), body.components.health.currenthealth
    body.Physics:Teleport(x, 0, z)
    t.clear(body, 60)
    local guard = t.spawn("leif", body, -8, 0)
    guard.components.combat:SetTarget(body)
    t.check(seen(guard).Speed == 2, "a treeguard is seen to be slow")
    t.check(does("Flee") and body.components.health.currenthealth >= health, "he gets past it from the shore")
    guard:Remove()
    body.Physics:Teleport(home:Get())
end

-- The sea is let in on three sides of him, and a walrus stands on the fourth.
local function he_breaks_out_of_a_headland()
    local map, flooded = TheWorld.Map, {}
    local column, row = map:GetTileCoordsAtPoint(body.Transform:GetWorldPosition())
    for along = -2, 4 do
        for across = -3, 3 do
            table.insert(flooded, { column + along, row + across, map:GetTile(column + along, row + across) })
            local is_sea = along == -2 or math.abs(across) == 3
            map:SetTile(column + along, row + across, is_sea and WORLD_TILES.OCEAN_COASTAL or WORLD_TILES.GRASS)
        end
    end
    local home, walrus = body:GetPosition(), t.spawn("walrus", body, 16, 0)
    t.wait(0.1)
    walrus:StopBrain()
    t.check(act("Flee", {}, nil, 45) == "succeeded", "he breaks out past a walrus")
    walrus:Remove()
    for _, tile in ipairs(flooded) do map:SetTile(unpack(tile)) end
    body.Physics:Teleport(home:Get())
end

local function a_backpack_is_not_dropped_by_a_fire()
    local fire, pack = t.spawn("campfire", body, 1.5, 0), SpawnPrefab("backpack")
    body.components.inventory:Equip(pack)
    pack.components.container:GiveItem(SpawnPrefab("nitre"))
    t.give(body, "rocks", 3)
    t.check(does("Swap", { "nitre", "rocks" }) and pack.components.container:Has("rocks", 3), "rocks go in the bag")
    t.check(has("nitre") == 1 and not pack.components.container:Has("nitre", 1), "and nitre in a pocket")
    t.give(body, "armorwood")
    t.check(does("Equip", { "armorwood" }) and not pack:IsInLimbo(), "armour takes the place of the backpack")
    t.check(not pack:IsNear(fire, 4), "which falls clear of the fire")
    fire:Remove()
end

local function a_torch_needs_no_free_slot()
    local inventory = body.components.inventory
    t.give(body, "cutgrass", 9)
    t.give(body, "twigs", 9)
    inventory:Equip(SpawnPrefab("spear"))
    while not inventory:IsFull() do t.give(body, "spear") end
    t.check(does("Build", { "torch" }) and does("Equip", { "torch" }), "a torch that does not fit is taken in hand")
    t.check(does("Drop", { "spear" }) and does("Drop", { "spear" }) and does("Drop", { "spear" }), "he makes room")
    t.check(does("Build", { "torch" }) and does("Unequip", { "torch" }), "of two torches, the lit one is put away")
end

local function long_walks_arrive()
    local nodes = TheWorld.topology.nodes
    local x, z = nodes[#nodes].x, nodes[#nodes].y
    body.components.health:SetInvincible(true)
    t.check(body:GetDistanceSqToPoint(x, 0, z) > 200 ^ 2, "the last room is far away")
    t.check(act("GoTo", { x, z }, nil, 400) == "succeeded" and body:GetDistanceSqToPoint(x, 0, z) < 9, "he gets there")
end

return function(scenario)
    t, body = scenario, SpawnPrefab("wilson")
    body.Transform:SetPosition(TheWorld.components.playerspawner:GetAnySpawnPoint())
    t.wait(1)
    tools_are_needed_and_wear()
    recipes_need_their_machine()
    a_campfire_keeps_clear()
    chests_and_gifts()
    sight_has_a_range()
    dodging_pays()
    what_shoots_is_left_far_behind()
    dangers_are_known_in_time()
    a_treeguard_does_not_corner_him()
    he_breaks_out_of_a_headland()
    a_backpack_is_not_dropped_by_a_fire()
    a_torch_needs_no_free_slot()
    long_walks_arrive()
    t.finish()
end
