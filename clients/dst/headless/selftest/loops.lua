-- Needs no game: `luajit selftest/loops.lua`. With --as-written it shows whether this LuaJIT has the fault.
local loops = require("engine.loops")

-- What sets off LuaJIT's bug 827: an outer loop that cannot be compiled, and so loses its special bytecode.
local HERDS = [[
    local herds, miscounts = { north = { 1, 2, 3 }, south = { 1, 2, 3 }, east = { 1, 2, 3 } }, 0
    local function graze(...)
        for _ = 1, 100 do end
    end
    for _ = 1, 200000 do
        graze()
        local seen = 0
        for _, herd in HEAD do
            for _ in pairs(herd) do end
            seen = seen + 1
        end
        if seen ~= 3 then miscounts = miscounts + 1 end
    end
    return miscounts
]]

for _, head in ipairs({ "pairs(herds)", "pairs (herds)", "next, herds" }) do
    local source = HERDS:gsub("HEAD", head)
    jit.flush()
    local miscounts = assert(loadstring(arg[1] == "--as-written" and source or loops.make_plain(source)))()
    assert(miscounts == 0, ("a loop over %s skipped items %d times"):format(head, miscounts))
end

local LEFT_ALONE = 'say("They come in pairs (mostly), and are in next, so wait") for i in ipairs(list) do end'
assert(loops.make_plain(LEFT_ALONE) == LEFT_ALONE, "changed what is not a loop over pairs")
