#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>

#include "actions/action.hpp"
#include "coordination/blackboard.hpp"
#include "decision/decider.hpp"
#include "dialogue/lines.hpp"
#include "logic/faults.hpp"
#include "memory/departures.hpp"
#include "memory/episodes.hpp"
#include "needs/needs.hpp"

namespace wits {

/// How a game drives a mind.
enum class DriveMode {
    /// It follows the world's clock and facts, and is told how its actions end.
    stepped,
    /// It has a clock of its own and is told no results, so it is never Busy and makes every decision afresh.
    polled,
};

/// All that deciding needs of a mind and its pack, beside a solver. Deciders never see the mind itself.
struct DecisionInputs {
    const Term& self;
    /// Game seconds since the mind was made.
    double now = 0;
    std::uint64_t seed = 0;
    DriveMode drive_mode = DriveMode::stepped;
    const Episodes& episodes;
    const Departures& departures;
    const Needs& needs;
    const Blackboard& blackboard;
    Faults& faults;
    /// Stores beliefs at once. The text is the path of what asks for it.
    std::function<void(const BeliefChanges&, const std::string&)> remember;

    const Deciders& deciders;
    const ActionModel& action_model;
    std::span<const Line> lines;
    /// See FatimaQuirks.
    bool actions_keep_self = false;
    bool speaks_without_a_line = false;
};

}  // namespace wits
