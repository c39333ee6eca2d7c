#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "decision/plan/problem.hpp"

namespace wits::lookahead {

/// The least cost of walking to so many places of each of some groups of moves, such as those that give wood and those
/// that give stone. It may count a place again, but not within two stops. All is 0 where actions move the places or
/// change the speed.
class Tour {
public:
    /// A place, or where the mind starts.
    using Stop = std::uint32_t;
    /// One bit for each group.
    using Groups = std::uint16_t;
    /// Stands for some visits that are still to be made.
    using Round = std::uint32_t;

    struct GroupVisits {
        std::uint8_t count = 0;
        /// How many of them other groups wait for.
        std::uint8_t awaited = 0;
        Groups waits_for = 0;

        friend bool operator==(const GroupVisits&, const GroupVisits&) = default;
    };

    /// By group.
    using Visits = std::array<GroupVisits, std::numeric_limits<Groups>::digits>;

    static constexpr Stop start = 0;
    static constexpr Round done = 0;

    /// Its rounds take only a part of the solver's `work_left`.
    Tour(const Problem& problem, std::int64_t work_left);

    /// Moves for one purpose at the same places are one group. Nothing if one of the moves has no place, or there are
    /// too many groups.
    std::optional<std::size_t> group_of(std::span<const std::size_t> moves, std::size_t purpose);
    /// False if the group has too few places for that.
    bool add_visits(Visits& visits, std::size_t group, double times) const;
    /// At most `most` of the visits to each group, and fewer if that would take too long to work out.
    Round round_of(Visits visits, std::uint8_t most);

    [[nodiscard]] Stop after(std::size_t move, Stop before) const {
        return stop_of_[move] == start ? before : stop_of_[move];
    }
    double leg(Stop from, Stop to) { return legs_from(from)[to]; }
    /// Infinite if there are not enough places.
    double through(Round round, Stop from) { return round == done ? 0 : way(round, from).best; }
    /// What is left of that once `move` is taken.
    double beyond(Round round, Stop from, std::size_t move);

private:
    struct TourSite {
        std::array<Cell, 3> position{};
        Groups groups = 0;
        /// It has one move, which can be taken only once.
        bool is_used_up = false;
        /// To each stop. Empty until it is needed.
        std::vector<double> legs;
    };

    struct StopGroup {
        std::size_t purpose = 0;
        std::vector<Stop> stops;
        /// How many of them are used up by a visit.
        std::size_t used_up = 0;
    };

    /// The cheapest way to make a round from one stop.
    struct Way {
        /// Negative until it is worked out.
        double best = -1;
        /// Of those that do not go to `first` first.
        double second = endless;
        Stop first = start;

        [[nodiscard]] double avoiding(Stop stop) const { return stop == first ? second : best; }
    };

    /// A stop that a round may begin with, and the way on from there.
    struct FirstStop {
        Stop stop = start;
        Way on;
    };

    struct RoundTable {
        Visits visits;
        std::vector<FirstStop> openings;
        /// By stop, and empty until the round is laid out: the way from there, and what a visit there leaves.
        std::vector<Way> ways;
        std::vector<Round> left;
    };

    static constexpr Stop nowhere = UINT32_MAX;

    const std::vector<double>& legs_from(Stop from);
    /// The stop, if one cannot come back to it.
    [[nodiscard]] Stop spent(Stop stop) const { return sites_[stop].is_used_up ? stop : nowhere; }
    [[nodiscard]] double work_to_lay_out() const;
    [[nodiscard]] double work_for(const Visits& visits) const;
    [[nodiscard]] std::optional<Round> find(const Visits& visits) const;
    Round intern(const Visits& visits);
    void lay_out(Round round);
    const Way& way(Round round, Stop from) {
        const std::vector<Way>& ways = rounds_[round].ways;
        return ways.empty() || ways[from].best < 0 ? work_out(round, from) : ways[from];
    }
    const Way& work_out(Round round, Stop from);

    const Formulas& formulas_;
    double cost_per_distance_ = 0;
    std::vector<TourSite> sites_{1};
    /// By move.
    std::vector<Stop> stop_of_;
    std::vector<StopGroup> groups_;
    std::vector<RoundTable> rounds_;
    HashIndex round_index_;
    /// For rounds that are not yet known, in legs that may be tried.
    double work_left_;
};

}  // namespace wits::lookahead
