#pragma once

#include <cmath>
#include <cstdint>

#include "logic/error.hpp"
#include "logic/term.hpp"

namespace wits {

/// No world gets this far in seconds or in anything that it counts, and a few such numbers add up with no overflow.
inline constexpr double largest_saved_amount = 1e18;

/// The latest tick that a pack may start from.
inline constexpr double latest_authored_tick = 1e15;

/// Saved seconds that will be turned into ticks. Throws Error if only damage could have made them.
inline double saved_seconds(const Term& term) {
    if (std::abs(term.as_number()) > largest_saved_amount) throw Error(to_string(term) + " is out of range");
    return term.as_number();
}

/// The same for an id, a tick or a count that will be counted on from.
inline std::int64_t saved_count(const Term& term) {
    saved_seconds(term);
    return term.as_integer();
}

}  // namespace wits
