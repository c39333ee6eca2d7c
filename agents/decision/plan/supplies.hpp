#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "decision/plan/problem.hpp"

namespace wits::lookahead {

/// What a goal needs, the recipes for each of those things, what those need in turn, and so on.
class Supplies {
public:
    enum class Kind {
        all_recipes,
        /// Where several actions supply a thing, counts on one of them. That guides well, but may mislead.
        first_recipes,
    };

    /// One bit for each supply.
    using Set = std::uint64_t;

    /// What every move of a recipe asks of a supply.
    struct Demand {
        std::size_t supply = 0;
        /// There must be this much before the move, and at least `left` is there after it.
        double level = endless;
        double left = endless;
        double used_up = endless;
    };

    /// Rival recipes: the one that gains least, and one that stands for all the others.
    struct Rivals {
        std::size_t first = 0;
        std::size_t others = 0;
    };

    /// Some moves that add to a supply, and what they all have in common.
    struct Recipe {
        std::vector<std::size_t> moves;
        double best_gain = 0;
        double least_cost = endless;
        std::vector<Demand> demands;
        /// If it stands for several.
        std::optional<Rivals> rivals;
    };

    /// An amount that moves add to, or a condition, which counts as 1 while it holds.
    struct Supply {
        const Problem::Requirement* requirement = nullptr;
        /// Has all its moves, if there are any.
        std::optional<std::size_t> recipe;
        /// What the goal wants to be there at the end.
        double at_end = -endless;
    };

    Supplies(const Problem& problem, Kind kind);

    [[nodiscard]] const Supply& operator[](std::size_t supply) const { return supplies_[supply]; }
    /// Each supply comes before those that it asks something of, except where that goes round in a circle.
    [[nodiscard]] std::span<const std::size_t> order() const { return order_; }
    [[nodiscard]] std::size_t size() const { return supplies_.size(); }
    [[nodiscard]] std::span<const Recipe> recipes() const { return recipes_; }
    [[nodiscard]] Set supplied_by(std::size_t move) const { return supplied_[move]; }
    [[nodiscard]] double least_cost(std::size_t move) const { return least_costs_[move]; }
    [[nodiscard]] double stock(std::size_t supply, const State& state) const;

private:
    std::optional<std::size_t> supply_for(const Problem::Requirement& requirement);
    [[nodiscard]] std::vector<Problem::Helper> helpers_of(const Problem::Requirement& requirement) const;
    [[nodiscard]] bool are_alike(const Problem::Helper& a, const Problem::Helper& b) const;
    [[nodiscard]] std::vector<Recipe> rivals_among(std::span<const Problem::Helper> helpers) const;
    std::size_t add_rivals(std::span<const Recipe> rivals);
    std::size_t add(Recipe recipe);
    void weigh(Recipe& recipe) const;

    const Problem& problem_;
    Kind kind_;
    std::vector<Supply> supplies_;
    std::vector<Recipe> recipes_;
    std::vector<std::size_t> order_;
    /// By move.
    std::vector<Set> supplied_;
    std::vector<double> least_costs_;
};

}  // namespace wits::lookahead
