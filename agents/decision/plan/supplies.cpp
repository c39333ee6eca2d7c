#include "decision/plan/supplies.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace wits::lookahead {
namespace {

using Requirement = Problem::Requirement;
using Helper = Problem::Helper;

constexpr std::size_t most_supplies = std::numeric_limits<Supplies::Set>::digits;
constexpr std::size_t most_rivals = 8;

bool is_same_supply(const Requirement& a, const Requirement& b) {
    if (!a.bound || !b.bound) return &a == &b;
    return a.bound->slot == b.bound->slot && a.bound->sign == b.bound->sign;
}

double level_asked_by(const Requirement& requirement) {
    return requirement.bound ? requirement.bound->level : 1;
}

/// Null if the move asks nothing of that supply.
const Requirement* asked_by(const Problem& problem, std::size_t move, const Requirement& supply) {
    const Problem::Requirements& all = problem.of_move(move);
    problem.model().formulas.count_operations(all.size());
    const auto found =
        std::ranges::find_if(all, [&](const Requirement* each) { return is_same_supply(*each, supply); });
    return found == all.end() ? nullptr : *found;
}

/// Whether `other` needs all that must be worked for before `move`. That a bush is still ripe is no such thing.
bool shares_ingredients(const Problem& problem, std::size_t move, std::size_t other) {
    const Model& model = problem.model();
    model.formulas.count_operations(problem.of_move(move).size());
    return std::ranges::all_of(problem.of_move(move), [&](const Requirement* required) {
        return !required->first_helper || std::ranges::count(problem.of_move(other), required) > 0 ||
               (!required->bound && model.formulas.holds(required->condition, model.start.data()));
    });
}

/// Puts helpers that are alike in one recipe. The last that there is room for takes all that are left.
std::vector<Supplies::Recipe> sort_out(std::span<const Helper> helpers,
                                       FunctionRef<bool(const Helper&, const Helper&)> are_alike) {
    std::vector<Supplies::Recipe> recipes;
    std::vector<Helper> samples;
    for (const Helper& helper : helpers) {
        const auto is_like_it = [&](const Helper& sample) { return are_alike(sample, helper); };
        const std::size_t like = std::ranges::find_if(samples, is_like_it) - samples.begin();
        if (like == samples.size() && like < most_rivals) samples.push_back(helper);
        recipes.resize(samples.size());
        Supplies::Recipe& recipe = recipes[std::min(like, most_rivals - 1)];
        recipe.moves.push_back(helper.move);
        recipe.best_gain = std::max(recipe.best_gain, helper.gain);
    }
    return recipes;
}

}  // namespace

Supplies::Supplies(const Problem& problem, Kind kind)
    : problem_(problem), kind_(kind), supplied_(problem.model().moves.size()), least_costs_(supplied_.size()) {
    const Model& model = problem.model();
    for (const std::size_t move : problem.moves()) least_costs_[move] = model.least_cost(model.moves[move]);
    for (const Requirement* wanted : problem.of_goal()) {
        const std::optional<std::size_t> supply = supply_for(*wanted);
        if (supply) supplies_[*supply].at_end = std::max(supplies_[*supply].at_end, level_asked_by(*wanted));
    }
    std::ranges::reverse(order_);
    for (Recipe& recipe : recipes_) weigh(recipe);
}

/// Nothing if there are too many. Leaving a demand out is always safe.
std::optional<std::size_t> Supplies::supply_for(const Requirement& requirement) {
    const auto is_it = [&](const Supply& each) { return is_same_supply(*each.requirement, requirement); };
    const std::size_t index = std::ranges::find_if(supplies_, is_it) - supplies_.begin();
    if (index < supplies_.size()) return index;
    if (index == most_supplies) return std::nullopt;

    supplies_.push_back({&requirement});
    const std::vector<Helper> helpers = helpers_of(requirement);
    for (const Helper& helper : helpers) supplied_[helper.move] |= Set{1} << index;
    if (!helpers.empty()) {
        const std::size_t recipe = add_rivals(rivals_among(helpers));
        supplies_[index].recipe = recipe;
    }
    order_.push_back(index);
    return index;
}

std::vector<Helper> Supplies::helpers_of(const Requirement& requirement) const {
    const std::vector<Move>& moves = problem_.model().moves;
    const Action* favourite =
        kind_ == Kind::first_recipes && requirement.first_helper ? moves[*requirement.first_helper].action : nullptr;
    std::vector<Helper> helpers;
    for (const auto& [move, gain] : requirement.helpers) {
        if (problem_.is_possible(move) && gain > 0 && (favourite == nullptr || moves[move].action == favourite))
            helpers.push_back({move, requirement.bound ? gain : endless});
    }
    return helpers;
}

bool Supplies::are_alike(const Helper& a, const Helper& b) const {
    const Move& one = problem_.model().moves[a.move];
    const Move& other = problem_.model().moves[b.move];
    const bool are_as_good = a.gain == b.gain && least_costs_[a.move] == least_costs_[b.move] &&
                             one.place.has_value() == other.place.has_value();
    return (one.action == other.action || are_as_good) && shares_ingredients(problem_, a.move, b.move) &&
           shares_ingredients(problem_, b.move, a.move);
}

/// The least gain comes first. Choosing in that order gives every set of moves that only its last one makes enough.
std::vector<Supplies::Recipe> Supplies::rivals_among(std::span<const Helper> helpers) const {
    const std::vector<Move>& moves = problem_.model().moves;
    std::vector<Recipe> rivals = sort_out(helpers, [&](const Helper& a, const Helper& b) { return are_alike(a, b); });
    if (rivals.size() == most_rivals) {
        rivals = sort_out(
            helpers, [&](const Helper& a, const Helper& b) { return moves[a.move].action == moves[b.move].action; });
    }
    std::ranges::stable_sort(rivals, {}, &Recipe::best_gain);
    return rivals;
}

/// Returns the recipe that stands for them all.
std::size_t Supplies::add_rivals(std::span<const Recipe> rivals) {
    if (rivals.size() == 1) return add(rivals.front());
    Recipe any{.best_gain = rivals.back().best_gain};
    for (const Recipe& rival : rivals) any.moves.insert(any.moves.end(), rival.moves.begin(), rival.moves.end());
    const std::size_t index = add(std::move(any));
    const Rivals parts{add(rivals.front()), add_rivals(rivals.subspan(1))};
    recipes_[index].rivals = parts;
    return index;
}

std::size_t Supplies::add(Recipe recipe) {
    for (const Requirement* required : problem_.of_move(recipe.moves.front())) {
        const auto asks_it = [&](std::size_t move) { return asked_by(problem_, move, *required) != nullptr; };
        if (!std::ranges::all_of(recipe.moves, asks_it)) continue;
        const std::optional<std::size_t> supply = supply_for(*required);
        if (supply && std::ranges::count(recipe.demands, *supply, &Demand::supply) == 0)
            recipe.demands.push_back({*supply});
    }
    recipes_.push_back(std::move(recipe));
    return recipes_.size() - 1;
}

void Supplies::weigh(Recipe& recipe) const {
    for (const std::size_t move : recipe.moves) {
        // A move that serves several supplies is counted by each, so each gets a share of what it costs and uses up.
        const double share = 1.0 / std::popcount(supplied_[move]);
        recipe.least_cost = std::min(recipe.least_cost, least_costs_[move] * share);
        for (Demand& demand : recipe.demands) {
            const Requirement& asked = *asked_by(problem_, move, *supplies_[demand.supply].requirement);
            const double used_up = asked.bound ? problem_.used_up(move, *asked.bound) : 0;
            demand.level = std::min(demand.level, level_asked_by(asked));
            demand.left = std::min(demand.left, level_asked_by(asked) - used_up);
            demand.used_up = std::min(demand.used_up, used_up * share);
        }
    }
}

double Supplies::stock(std::size_t supply, const State& state) const {
    const Requirement& requirement = *supplies_[supply].requirement;
    if (requirement.bound) return requirement.bound->sign * number_or_zero(state[requirement.bound->slot]);
    return problem_.model().formulas.holds(requirement.condition, state.data()) ? 1 : 0;
}

}  // namespace wits::lookahead
