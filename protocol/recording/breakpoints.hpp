#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "logic/expression.hpp"
#include "world/journal.hpp"
#include "world/world.hpp"

namespace wits::recording {

/// What to look out for. It has either `does` or `when`.
struct Breakpoint {
    /// Empty for any mind.
    std::string mind;
    /// The start of a word in a new action, in its words, or in the name of a rule on the way to it.
    std::string does;
    /// A condition that becomes true.
    std::string when;
};

struct BreakHit {
    /// Its place among the breakpoints.
    std::size_t breakpoint = 0;
    Instant instant;
    double time = 0;
    std::string mind;
    /// For `does`.
    std::optional<Decision> decision;
};

/// The latest hits, the oldest first. Safe from any thread.
class BreakHits {
public:
    static constexpr std::size_t most_kept = 200;

    struct HitTally {
        std::vector<BreakHit> kept;
        /// Those too that are no longer kept.
        std::int64_t count = 0;
        /// Why a condition could not be tested, if one could not.
        std::string problem;
    };

    void add(BreakHit hit);
    void report(std::string problem);
    /// These are about the requests after `first`, up to `last`.
    [[nodiscard]] bool has_any(std::int64_t first, std::int64_t last) const;
    void forget(std::int64_t first, std::int64_t last);
    [[nodiscard]] HitTally tally() const;

private:
    mutable std::mutex mutex_;
    HitTally tally_;
};

/// Tests breakpoints on one world, request by request. It asks copies of the minds, so it changes nothing.
class BreakWatch {
public:
    /// What holds of `world` now is no hit. Throws Error if a condition is malformed.
    BreakWatch(const std::vector<Breakpoint>& breakpoints, const World& world);

    /// At the end of a request, before the world's faults are taken. Returns whether it had any hit.
    bool check(const World& world, std::int64_t request, BreakHits& hits);

private:
    struct Watched {
        Breakpoint breakpoint;
        Conditions conditions;
        /// The minds of which `when` held when they were last asked.
        std::set<std::string> holding;
    };

    /// Returns whether the condition has just become true.
    static bool renew(Watched& watched, const World& world, const std::string& id, std::string& problem);

    /// Keeps alive what the conditions point into.
    std::shared_ptr<const Pack> pack_;
    std::vector<Watched> all_;
};

}  // namespace wits::recording
