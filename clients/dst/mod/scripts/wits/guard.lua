-- An error stops the whole server, and no companion is worth that.
local guard = { errors = 0, first_error = nil }

local MAX_LINES = 200

local printed, count = {}, 0

-- What goes wrong tends to go wrong at every step.
local function print_once(line)
    if printed[line] or count >= MAX_LINES then return end
    printed[line], count = true, count + 1
    print(line)
end

function guard.log(text) print_once("[wits] " .. text) end

-- In the words of the game's own mod loader, so that whatever watches the log for those sees these too.
function guard.report(problem)
    guard.errors, guard.first_error = guard.errors + 1, guard.first_error or problem:match("[^\n]*")
    print_once("error calling a companion in mod wits: " .. problem)
end

-- Returns what `work` returns, or `fallback` after an error.
function guard.call(work, fallback)
    local ok, result = xpcall(work, debug.traceback)
    if ok then return result end
    guard.report(tostring(result))
    return fallback
end

-- Calls `listener` with the data of each such event on `inst`.
function guard.listen(inst, event, listener)
    inst:ListenForEvent(event, function(_, data) guard.call(function() listener(data or {}) end) end)
end

return guard
