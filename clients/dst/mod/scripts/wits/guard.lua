-- An error stops the whole server, and no companion is worth that.
local guard = {}

local reported = {}

-- In the words of the game's own mod loader, so that whatever watches the log for those sees these too.
function guard.report(problem)
    if reported[problem] then return end
    reported[problem] = true
    print("error calling a companion in mod wits: " .. problem)
end

-- Returns what `work` returns, or `fallback` after an error.
function guard.call(work, fallback)
    local ok, result = xpcall(work, debug.traceback)
    if ok then return result end
    guard.report(tostring(result))
    return fallback
end

return guard
