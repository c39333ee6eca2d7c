-- Lets the day pass until people talk in front of a real player, who then asks a question. The answer stops the clock.
local stage = ...
stage.real_players = true
local function setting(name) return minetest.settings:get("onlooker." .. name) end
local function tell(words) minetest.log("action", "[onlooker] " .. words) end

local hour = tonumber(setting("hour"))
local centre = stage.enter_village(hour - 1)
local eye = vector.add(centre, minetest.string_to_pos(setting("camera")))
local aim = vector.direction(eye, vector.add(centre, minetest.string_to_pos(setting("subject"))))

-- Roughly where a name tag is on the screen, in radians.
local function tag_of(object, is_speaking)
    local way = vector.direction(eye, vector.offset(object:get_pos(), 0, 2, 0))
    return { x = minetest.dir_to_yaw(way), y = math.asin(way.y), width = is_speaking and 0.3 or 0.07,
             height = is_speaking and 0.09 or 0.04 }
end

local function overlap(one, other)
    return math.abs(one.x - other.x) < (one.width + other.width) / 2
        and math.abs(one.y - other.y) < (one.height + other.height) / 2
end

-- One who has time for a question, if enough is going on in view and no tag would hide another.
local function bystander()
    local tags, speaking, idle = {}, false, nil
    for name, object in pairs(stage.npcs()) do
        local way, villager = vector.subtract(object:get_pos(), eye), object:get_luaentity().npc
        if object:get_properties().nametag ~= "" and vector.angle(way, aim) < 0.8 then
            local is_idle = villager.task and villager.task.decision.name == "Mingle" and vector.length(way) < 15
            idle, speaking = idle or is_idle and name, speaking or villager.speech
            local tag = tag_of(object, villager.speech or idle == name)
            for _, other in ipairs(tags) do
                if overlap(tag, other) then return nil end
            end
            table.insert(tags, tag)
        end
    end
    return #tags >= 5 and speaking and idle
end

local asked
minetest.register_on_chat_message(function() asked = true end)
rawset(minetest, "get_server_status", function() end)
rawset(minetest, "send_join_message", function() end)

stage.wait(function() return stage.hour >= hour end)
stage.frame = 0
tell("come in")
local player = stage.wait(function() return minetest.get_connected_players()[1] end)
for _ = 1, 10 do coroutine.yield() end
player:set_physics_override({ gravity = 0 })
player:set_pos(vector.offset(eye, 0, -1.5, 0))
player:set_look_horizontal(minetest.dir_to_yaw(aim))
player:set_look_vertical(-math.asin(aim.y))
player:hud_set_flags({ hotbar = false, healthbar = false, wielditem = false, crosshair = false })
player:override_day_night_ratio(1)

stage.frame = 0.5
local name = assert(stage.wait(bystander, 450), "nothing happens in front of the camera")
stage.frame = 0
tell("speak to " .. name)
stage.wait(function() return asked end)
stage.frame = 0.2
assert(stage.wait(function() return stage.npcs()[name]:get_luaentity().npc.speech end, 2), name .. " is silent")
stage.frame = 0
tell("hold still")
stage.wait(function() return not player:get_pos() end)
return {}
