#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "decision/plan/supplies.hpp"
#include "decision/plan/tour.hpp"

namespace wits::lookahead {

/// The least that a plan must still do, if it keeps to some choices between rival recipes.
struct ShoppingList {
    /// The cost of the moves, without travel. Infinite if there is no such plan.
    double work = 0;
    Supplies::Set lacking = 0;
    Tour::Visits visits{};
    /// The first recipe on it that stands for several.
    std::optional<std::size_t> undecided;
};

/// Draws up shopping lists. The goal lacks something; so many of the moves that supply it must be taken; what all of
/// those need and use up may be lacking in turn. Of a plan's moves for a supply, a list has the first ones, up to the
/// one that makes it enough.
class Shopper {
public:
    /// For a recipe that stands for several.
    struct RecipeChoice {
        /// How often the first of its rivals is used, at least.
        int firsts = 0;
        /// And no more often than that.
        bool is_closed = false;
    };

    Shopper(const Supplies& supplies, Tour& tour, const Formulas& formulas);

    /// `stocks` is by supply, and `choices` by recipe.
    ShoppingList list_for(std::span<const double> stocks, std::span<const RecipeChoice> choices);

private:
    /// What must come before a move: the first moves for some supplies, and visits to some groups.
    struct Precedence {
        Supplies::Set supplies = 0;
        Tour::Groups groups = 0;
    };

    /// All that is asked of one supply.
    struct TotalDemand {
        double peak = -endless;
        double used_up = 0;
        double least_left = endless;
        /// The lowest level that a move is waiting for.
        double awaited = endless;
        /// What is done by the time that any has been added to it.
        Precedence first;
    };

    struct ListItem {
        std::size_t supply = 0;
        std::size_t recipe = 0;
        double times = 0;
    };

    struct RecipeGroup {
        bool is_known = false;
        std::optional<std::size_t> group;
    };

    [[nodiscard]] double shortfall(std::size_t supply) const;
    void cover(std::size_t supply, std::size_t recipe, double missing, std::span<const RecipeChoice> choices);
    void add(const ListItem& item);
    bool schedule(std::span<const ListItem> items);
    [[nodiscard]] Precedence before(const Supplies::Recipe& recipe) const;
    std::optional<std::size_t> group_of(const ListItem& item);

    const Supplies& supplies_;
    Tour& tour_;
    const Formulas& formulas_;
    /// By recipe.
    std::vector<RecipeGroup> groups_;

    // Of the list that is being drawn up.
    std::span<const double> stocks_;
    std::vector<TotalDemand> tallies_;
    std::vector<ListItem> items_;
    ShoppingList list_;
};

}  // namespace wits::lookahead
