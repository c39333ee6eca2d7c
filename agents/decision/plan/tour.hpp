#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "decision/plan/problem.hpp"

namespace wits::lookahead {

/// The least cost of walking to a place of each of some groups of moves, such as those that give wood and those that
/// give stone. All is 0 where actions move the places or change the speed.
class Tour {
public:
    /// A place, or where the mind starts.
    using Stop = std::uint32_t;
    /// One bit for each group.
    using Groups = std::uint32_t;

    static constexpr Stop start = 0;

    explicit Tour(const Problem& problem);

    /// Returns the group's bit. That is 0 if one of the moves has no place, or there are too many groups. Add all
    /// groups before asking for a cost.
    Groups add_group(std::span<const std::size_t> moves);

    [[nodiscard]] Stop after(std::size_t move, Stop before) const {
        return stop_of_[move] == start ? before : stop_of_[move];
    }
    double leg(Stop from, Stop to) { return legs_from(from)[to]; }
    double through(Groups groups, Stop from);

private:
    struct Site {
        std::array<Cell, 3> position{};
        Groups groups = 0;
        /// To each stop. Empty until it is needed.
        std::vector<double> legs;
    };

    const std::vector<double>& legs_from(Stop from);

    const Formulas& formulas_;
    double cost_per_distance_ = 0;
    std::vector<Site> sites_{1};
    /// By move.
    std::vector<Stop> stop_of_;
    std::size_t group_count_ = 0;
    /// By groups and then by stop. Negative until it is worked out.
    std::vector<double> known_;
};

}  // namespace wits::lookahead
