#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "decision/lookahead/model.hpp"

namespace wits::lookahead {

inline constexpr double endless = std::numeric_limits<double>::infinity();

/// The part of a model that bears on one goal: the moves that may lead to it, and the slots that those read.
class Problem {
public:
    /// `sign * slot >= level`, for a slot that is added to.
    struct Bound {
        CellIndex slot = 0;
        double sign = 1;
        double level = 0;
    };

    struct Helper {
        std::size_t move = 0;
        /// The most that it brings a Bound nearer. Infinite if that is not known.
        double gain = 0;
    };

    /// One of the conditions that the goal or a move needs all of.
    struct Requirement {
        Formula condition = Formulas::yes;
        std::optional<Bound> bound;
        /// The moves that may make it hold.
        std::vector<Helper> helpers;
        /// It holds at the start, or would come to if moves undid and used up nothing.
        bool is_attainable = false;
        /// The helper with which it first came within reach.
        std::optional<std::size_t> first_helper;
    };

    using Requirements = std::vector<const Requirement*>;

    Problem(const Model& model, Formula goal);
    Problem(const Problem&) = delete;
    Problem& operator=(const Problem&) = delete;

    [[nodiscard]] const Model& model() const { return model_; }
    [[nodiscard]] Formula goal() const { return goal_; }
    [[nodiscard]] const Requirements& of_goal() const { return of_goal_; }
    [[nodiscard]] const Requirements& of_move(std::size_t move) const { return of_move_[move]; }

    /// If not, no plan exists. If so, there may still be none.
    [[nodiscard]] bool is_attainable() const { return first_unattainable(of_goal_) == nullptr; }
    /// Null if there is none.
    static const Requirement* first_unattainable(const Requirements& requirements);

    /// A cheapest plan can be made of these.
    [[nodiscard]] std::span<const std::size_t> moves() const { return moves_; }
    [[nodiscard]] bool is_possible(std::size_t move) const { return is_possible_[move]; }
    /// States that agree on these are as good as each other.
    [[nodiscard]] std::span<const CellIndex> slots() const { return slots_; }
    /// How much of what a bound counts the move is sure to use up.
    [[nodiscard]] double used_up(std::size_t move, const Bound& bound) const;

    /// Stays the same for as long as nothing changes that decides whether there is a plan. Needs, time and the mind's
    /// position count in whole units.
    [[nodiscard]] std::uint64_t digest() const;

private:
    /// What one move does to one slot.
    struct CellChange {
        std::size_t move = 0;
        /// Absent unless it adds a fixed amount.
        Cell amount = absent_cell;
        /// What it sets the slot to, if that is fixed.
        std::optional<Cell> result;
    };

    void note_changes(std::size_t move);
    Requirements require(Formula conditions);
    [[nodiscard]] std::optional<Bound> bound_of(Formula condition) const;
    void find_helpers(Formula condition, bool wanted, std::vector<Helper>& helpers);
    void find_gains(const Bound& bound, bool may_fill, std::vector<Helper>& helpers) const;
    void find_changers(CellIndex slot, std::vector<Helper>& helpers) const;
    void find_side_effects(CellIndex slot, double sign, std::vector<Helper>& helpers) const;
    [[nodiscard]] bool has_few_values(CellIndex slot) const;
    [[nodiscard]] const Model::Drift* drift_of(CellIndex slot) const;
    [[nodiscard]] bool is_position(CellIndex slot) const;

    void gather();
    void take_in(const Requirements& requirements);
    void take_in(std::span<const Helper> helpers);
    void take_in_measures(const Move& move);
    void find_possible();

    const Model& model_;
    Formula goal_;
    /// By slot.
    std::vector<std::vector<CellChange>> changes_;
    State scratch_;
    std::unordered_map<Formula, Requirement> requirements_;
    Requirements of_goal_;
    std::vector<Requirements> of_move_;
    std::vector<bool> is_possible_;

    std::vector<std::size_t> moves_;
    std::vector<CellIndex> slots_;
    std::vector<bool> is_taken_in_;
    std::vector<bool> is_read_;
    std::vector<bool> is_measured_;
};

}  // namespace wits::lookahead
