-- A whole game: a hungry bear finds honey. It needs LuaSocket and dkjson. In this folder:
--   wits serve spec/bear
--   lua example.lua [URL]
local http = require("socket.http")
local json = require("dkjson")
local socket = require("socket")
local wits = require("wits")

local hunger, in_sight = 20, { { id = "jar-1", Entity = "honey" } }
local began = socket.gettime()

local client = wits.new({
    url = arg[1], world = "woods", pack = "bear",
    encode = json.encode, decode = json.decode, clock = socket.gettime, log = print,
    post = function(url, body, done)
        local text, status = http.request(url, body)
        done(status, text)
    end,
    time = function() return socket.gettime() - began end,
    facts = function() return { Phase = "day" } end,
    on_status = function(connected, reason) print(connected and "wits is there" or "waiting for wits: " .. reason) end,
})

local bear
bear = client:add("bruin", {
    character = "bear",
    layers = { "Behaviour" },
    perceive = function() return { self = { Hunger = hunger }, groups = { InSight = in_sight } } end,
    on_decision = function(_, decision)
        if not decision then return end
        print("bruin decides: " .. decision.name .. " " .. decision.target)
        hunger, in_sight = 100, {}
        bear:finish(decision, "succeeded")
    end,
})

while hunger < 100 do
    client:update()
    socket.sleep(1 / 30)
end
