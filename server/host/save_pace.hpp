#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "coordination/blackboard.hpp"

namespace wits::host {

/// How much of a world's changes to save at once.
struct Portion {
    std::size_t minds = SIZE_MAX;
    Blackboard::Unsaved of_blackboard = Blackboard::Unsaved::all;
};

/// Says when to save how much of a world, so that each change is saved within the interval. A few minds are saved all
/// at once. Many take turns, evenly over the interval, as a request that waited for thousands would be late.
class SavePace {
public:
    using Clock = std::chrono::steady_clock;
    using Seconds = std::chrono::duration<double>;

    static constexpr std::size_t few_minds = 200;

    explicit SavePace(Seconds interval) : interval_(interval) {}

    /// How often to ask.
    static Seconds tick_for(Seconds interval) { return std::min(interval, Seconds(0.1)); }

    /// Each portion is a commit, which has a cost of its own.
    static constexpr std::size_t smallest_portion = 25;
    /// More than this would make the next request late, so it is not left to the next tick.
    static constexpr std::size_t largest_portion = 100;

    /// `changed_since` is when the world was last without changes. Nothing unless `fewest` minds are due.
    std::optional<Portion> due(Clock::time_point now, Clock::time_point changed_since, std::size_t unsaved_minds,
                               std::size_t fewest = smallest_portion) {
        if (changed_since > last_portion_) most_unsaved_ = 0;
        most_unsaved_ = std::max(most_unsaved_, unsaved_minds);
        const auto share_since = [&](Clock::time_point last) {
            return (now - std::max(last, changed_since)) / interval_;
        };
        if (most_unsaved_ <= few_minds) {
            return now - changed_since >= interval_ ? std::optional(Portion()) : std::nullopt;
        }
        const double owed = std::ceil(static_cast<double>(most_unsaved_) * share_since(last_portion_));
        if (owed < static_cast<double>(fewest)) return std::nullopt;
        const bool has_blackboard = share_since(last_blackboard_) >= 1;
        last_portion_ = now;
        if (has_blackboard) last_blackboard_ = now;
        return Portion{static_cast<std::size_t>(owed),
                       has_blackboard ? Blackboard::Unsaved::all : Blackboard::Unsaved::urgent};
    }

    /// The next `count` of the changed minds. They go round by id, so one that keeps changing holds up no other.
    std::vector<std::string> next_in_turn(const std::set<std::string>& changed, std::size_t count) {
        std::vector<std::string> ids;
        auto next = changed.upper_bound(last_in_turn_);
        while (ids.size() < std::min(count, changed.size())) {
            if (next == changed.end()) next = changed.begin();
            ids.push_back(*next++);
        }
        if (!ids.empty()) last_in_turn_ = ids.back();
        return ids;
    }

private:
    Seconds interval_;
    /// Since the world was last without changes. The pace must not slacken as they are worked off.
    std::size_t most_unsaved_ = 0;
    Clock::time_point last_portion_;
    Clock::time_point last_blackboard_;
    std::string last_in_turn_;
};

}  // namespace wits::host
