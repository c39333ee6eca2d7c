-- Plays the scene that the setting onlooker.scene names, writes what it returns to result.json, and stops the server.
local folder = minetest.get_modpath("onlooker")
local stage = dofile(folder .. "/stage.lua")
local set = assert(loadfile(folder .. "/set.lua"))(stage)
local scene = coroutine.create(assert(loadfile(folder .. "/scenes/" .. minetest.settings:get("onlooker.scene") .. ".lua")))

minetest.register_globalstep(function(dtime)
    if coroutine.status(scene) == "dead" or not stage.step(dtime) then return end
    local ok, result = coroutine.resume(scene, stage, set)
    if not ok then error(debug.traceback(scene, result)) end
    if coroutine.status(scene) ~= "dead" then return end
    minetest.safe_file_write(minetest.get_worldpath() .. "/result.json", assert(minetest.write_json(result)))
    minetest.request_shutdown()
end)
