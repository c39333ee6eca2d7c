-- A real `wits serve` for the tests: $WITS, or else build/wits. It has a free port and a data folder of its own.
local http = require("socket.http")
local json = require("dkjson")
local socket = require("socket")

local BINARY = os.getenv("WITS") or "../../build/wits"
local PATIENCE = 30

local function shell(command)
    local pipe = assert(io.popen(command))
    local output = pipe:read("*a")
    pipe:close()
    return (output:gsub("%s+$", ""))
end

local function wait_until(condition, what)
    local deadline = socket.gettime() + PATIENCE
    repeat
        local value = condition()
        if value then return value end
        socket.sleep(0.01)
    until socket.gettime() > deadline
    error("waited too long for " .. what)
end

local Server = {}
Server.__index = Server

function Server.new(flags)
    return setmetatable({ folder = shell("mktemp -d"), port = 0, flags = flags or "" }, Server):start()
end

function Server:start()
    local log = self.folder .. "/log"
    self.pid = shell((": >'%s'; '%s' serve spec/bear --port %d --data '%s/data' %s >'%s' 2>&1 & echo $!")
        :format(log, BINARY, self.port, self.folder, self.flags, log))
    self.port = tonumber(wait_until(function() return shell("cat '" .. log .. "'"):match("http://%S+:(%d+)%D") end,
        BINARY .. " to listen"))
    self.url = "http://127.0.0.1:" .. self.port
    return self
end

function Server:kill()
    if not self.pid then return end
    shell("kill -KILL " .. self.pid)
    wait_until(function() return shell("ls /proc/" .. self.pid .. "/task/*/fd 2>/dev/null | grep -x '[0-9]*'") == "" end,
        "wits to end")
    self.pid = nil
end

function Server:lose_data() shell("rm -rf '" .. self.folder .. "/data'") end

function Server:remove()
    self:kill()
    shell("rm -rf '" .. self.folder .. "'")
end

-- GET without a body, POST with one. It must succeed.
function Server:call(path, body)
    local text, status = http.request(self.url .. path, body and json.encode(body))
    assert(status == 200, path .. ": " .. tostring(text or status))
    return json.decode(text)
end

return Server
