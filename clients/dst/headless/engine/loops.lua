-- Keeps LuaJIT from giving `for ... in pairs` its special bytecode. When the compiler takes that back from a loop, the
-- loop can skip items for the rest of the run (LuaJIT's bugs 827 and 1510; Debian 12's build is older than both fixes).
-- The special form is chosen only when the loop's head starts with the bare name.
local loops = {}

local HEAD = "(%f[%w_]for%s[%w_,%s%-%[%]]-%sin%s+)"  -- the names may have comments between them

-- The same program on the same lines, with plain loops.
function loops.make_plain(source)
    source = source:gsub(HEAD .. "pairs(%s*%()", "%1(0 < 1 and pairs)%2")
    return (source:gsub(HEAD .. "next(%s*,)", "%1(0 < 1 and next)%2"))
end

-- Has `require` do so for the modules that `path` finds.
function loops.apply_to_modules(path)
    table.insert(package.loaders, 2, function(name)
        local found = package.searchpath(name, path)
        if not found then return nil end
        local file = assert(io.open(found, "rb"))
        local source = file:read("*a")
        file:close()
        return assert(loadstring(loops.make_plain(source), "@" .. found))
    end)
end

return loops
