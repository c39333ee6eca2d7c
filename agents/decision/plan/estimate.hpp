#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "decision/plan/shopping.hpp"

namespace wits::lookahead {

/// What is left to do in a state: the least cost of some shopping lists, one of which every plan must get through.
/// There is one list at first, of what rival recipes have in common. Only the cheapest is ever made more exact, by
/// splitting it on a choice of recipe or by counting more of its visits. So it is never more than the true cost,
/// wherever that stops.
class Estimate {
public:
    /// Stands for the lists of all states that have the same stocks.
    using Outlook = std::uint32_t;

    /// It takes only a part of the solver's `work_left` to make its lists more exact.
    Estimate(const Problem& problem, Supplies::Kind kind, std::int64_t work_left);
    Estimate(const Estimate&) = delete;
    Estimate& operator=(const Estimate&) = delete;

    Outlook look(const State& state);
    /// The cost of all that is left. Infinite if the goal is out of reach.
    double rest(Outlook outlook, Tour::Stop stop);
    /// The same if `move` is taken next, with its own cost. It needs no look at the state after it.
    double rest_by(std::size_t move, Outlook outlook, Tour::Stop stop);
    [[nodiscard]] const Tour& tour() const { return tour_; }

private:
    static constexpr std::uint32_t no_side = UINT32_MAX;

    /// One side of a split: the first of a recipe's rivals is used once more, or no more.
    struct Side {
        std::uint32_t earlier = no_side;
        std::size_t recipe = 0;
        bool uses_first = false;
    };

    struct ListBranch {
        ShoppingList list;
        /// The last of those that led to it.
        std::uint32_t side = no_side;
        /// How many visits to each group `round` counts.
        std::uint8_t detail = 1;
        Tour::Round round = Tour::done;
    };

    [[nodiscard]] std::span<const double> stocks_of(Outlook outlook) const;
    ListBranch branch_for(Outlook outlook, std::uint32_t side);
    void split(Outlook outlook, std::size_t index, std::size_t recipe);
    bool refine(Outlook outlook, std::size_t index);

    const Formulas& formulas_;
    Supplies supplies_;
    Tour tour_;
    Shopper shopper_;
    /// By outlook.
    std::vector<std::vector<ListBranch>> branches_;
    /// By outlook and then by supply.
    std::vector<double> stocks_;
    HashIndex outlook_index_;
    std::vector<Side> sides_;
    std::size_t splits_left_;
    std::size_t splits_per_look_;
    std::vector<Shopper::RecipeChoice> choices_;
    /// A heap of branches, each with its cost.
    std::vector<std::pair<double, std::size_t>> cheapest_;
};

}  // namespace wits::lookahead
