#pragma once

#include <cstddef>
#include <cstdint>

namespace wits {

/// What keeps a world's memory and work bounded. Each is far above real use.
struct Limits {
    std::size_t minds = 20000;
    /// Out of sight, per mind. It is also how many recent acquaintances a mind has.
    std::size_t entities = 1000;
    /// Per mind. Those that matter least go first.
    std::size_t episodes = 2000;
    std::size_t emotions = 100;
    std::size_t beliefs = 200000;
    /// Per decision, event or query, in steps of about one belief looked at.
    std::int64_t work = 1000000;
    /// Of all the minds that a world has in memory, and its notes, which may take a fifth of it.
    std::size_t bytes = SIZE_MAX;
};

}  // namespace wits
