-- Needs no game: `luajit selftest/loops.lua`. With --compiled it shows whether this LuaJIT has the fault.
if arg[1] ~= "--compiled" then require("engine.interpreter") end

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
    local miscounts = assert(loadstring(source))()
    assert(miscounts == 0, ("a loop over %s skipped items %d times"):format(head, miscounts))
end
