#pragma once

#include <cstdint>
#include <optional>

#include "decision/lookahead/step.hpp"

namespace wits {
class Turn;
}

// What a decider has tried in vain. It takes up the Turn's `lasting`, so it outlasts interruptions.
namespace wits::lookahead {

/// Holds a step back for its action's `backoff`. The Turn does so by itself only for what the game was told.
void set_back(Turn& turn, const Step& step);
/// The seconds until the move is tried again, or 0.
double setback_left(Turn& turn, const Move& move);

/// Notes that the problem with this digest was searched with no result, and how that ended. Only the latest are kept.
void note_dead_end(Turn& turn, std::uint64_t digest, std::int64_t ending);
std::optional<std::int64_t> known_dead_end(Turn& turn, std::uint64_t digest);

}  // namespace wits::lookahead
