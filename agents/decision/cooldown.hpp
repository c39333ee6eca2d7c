#pragma once

#include <string_view>

// The cooldowns of a decider's parts. They take up its Turn::lasting, so they outlast interruptions and sessions.
namespace wits {

class Turn;
struct Trace;

/// Whether `part` was at work less than `seconds` ago. If so, `trace` says how long is left.
bool is_cooling_down(Turn& turn, std::string_view part, double seconds, Trace* trace);

/// Call it on every turn that `part` is at work, since a part that is interrupted is never told.
void start_cooldown(Turn& turn, std::string_view part, double seconds);

}  // namespace wits
