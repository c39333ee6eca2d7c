#include "playtest/sim/undoing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace wits::sim {
namespace {

/// Undone and redone three times, and then undone again.
constexpr int undoings_to_tell = 7;

bool reverses(const Change& later, const Change& earlier) {
    if (later.name != earlier.name) return false;
    if (later.difference && earlier.difference)
        return std::abs(*later.difference + *earlier.difference) < number_tolerance;
    return later.value != earlier.value;
}

bool undoes(const std::vector<Change>& later, const std::vector<Change>& earlier) {
    const auto reverses_one = [&](const Change& change) {
        return std::ranges::any_of(earlier, [&](const Change& other) { return reverses(change, other); });
    };
    return !later.empty() && later.size() == earlier.size() && std::ranges::all_of(later, reverses_one);
}

}  // namespace

std::optional<std::string> Undoing::note(double time, const Happening& happening) {
    const Decision& decision = *happening.decision;
    auto streak = std::ranges::find(streaks_, decision.layer, &Streak::layer);
    if (streak == streaks_.end()) streak = streaks_.insert(streak, Streak{decision.layer});
    if (happening.stage == ActionStage::started && time > streak->ended + pause_) streak->changes.clear();
    if (happening.stage != ActionStage::finished) return std::nullopt;

    const std::string& source = decision.candidate.source;
    const bool is_undoing = source != streak->source && undoes(happening.changes, streak->changes);
    const std::string before = streak->source;
    *streak = {decision.layer, source, happening.changes, time, is_undoing ? streak->undoings + 1 : 0};
    if (streak->undoings != undoings_to_tell) return std::nullopt;
    return fmt::format("dithers: {} and {} keep undoing each other", before, source);
}

}  // namespace wits::sim
