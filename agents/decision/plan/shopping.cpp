#include "decision/plan/shopping.hpp"

#include <algorithm>
#include <cmath>

namespace wits::lookahead {
namespace {

double times_for(double missing, double gain) {
    return std::max(std::ceil(missing / gain), 1.0);
}

}  // namespace

Shopper::Shopper(const Supplies& supplies, Tour& tour, const Formulas& formulas)
    : supplies_(supplies), tour_(tour), formulas_(formulas), groups_(supplies.recipes().size()) {}

ShoppingList Shopper::list_for(std::span<const double> stocks, std::span<const RecipeChoice> choices) {
    formulas_.count_operations(3 * supplies_.size());
    stocks_ = stocks;
    tallies_.assign(supplies_.size(), {});
    items_.clear();
    list_ = {};
    for (const std::size_t supply : supplies_.order()) {
        const double missing = shortfall(supply);
        if (missing <= 0) continue;
        const std::optional<std::size_t> recipe = supplies_[supply].recipe;
        if (!recipe) return {endless};
        list_.lacking |= Supplies::Set{1} << supply;
        cover(supply, *recipe, missing, choices);
    }
    for (std::span<const ListItem> left = items_; !left.empty();) {
        std::size_t count = 1;
        while (count < left.size() && left[left.size() - 1 - count].supply == left.back().supply) ++count;
        if (!schedule(left.last(count))) return {endless};
        left = left.first(left.size() - count);
    }
    return list_;
}

double Shopper::shortfall(std::size_t supply) const {
    const TotalDemand& tally = tallies_[supply];
    const double left = std::max(supplies_[supply].at_end, tally.least_left < endless ? tally.least_left : -endless);
    return std::max(tally.peak, tally.used_up + left) - stocks_[supply];
}

/// What the choices leave open is covered by what the rivals have in common.
void Shopper::cover(std::size_t supply, std::size_t recipe, double missing, std::span<const RecipeChoice> choices) {
    const std::span<const Supplies::Recipe> recipes = supplies_.recipes();
    while (const std::optional<Supplies::Rivals> rivals = recipes[recipe].rivals) {
        const auto [firsts, is_closed] = choices[recipe];
        if (firsts > 0) {
            add({supply, rivals->first, static_cast<double>(firsts)});
            missing -= firsts * recipes[rivals->first].best_gain;
            if (missing <= 0) return;
        }
        if (!is_closed) {
            if (!list_.undecided) list_.undecided = recipe;
            break;
        }
        recipe = rivals->others;
    }
    add({supply, recipe, times_for(missing, recipes[recipe].best_gain)});
}

void Shopper::add(const ListItem& item) {
    const Supplies::Recipe& recipe = supplies_.recipes()[item.recipe];
    formulas_.count_operations(2 + recipe.demands.size());
    items_.push_back(item);
    list_.work += item.times * recipe.least_cost;
    for (const Supplies::Demand& demand : recipe.demands) {
        TotalDemand& tally = tallies_[demand.supply];
        tally.peak = std::max(tally.peak, demand.level);
        tally.used_up += item.times * demand.used_up;
        if (demand.used_up > 0) tally.least_left = std::min(tally.least_left, demand.left);
        if (stocks_[demand.supply] < demand.level) tally.awaited = std::min(tally.awaited, demand.level);
    }
}

/// Adds the visits for the items of one supply, each after those that it waits for, as wood waits for the flint of an
/// axe. False if there are too few places, or if the supply waits for itself, as wood would for a wooden axe.
bool Shopper::schedule(std::span<const ListItem> items) {
    const std::size_t supply = items.front().supply;
    TotalDemand& tally = tallies_[supply];
    Precedence first{~Supplies::Set{0}, static_cast<Tour::Groups>(~0U)};
    // Rivals come in the order of their gains.
    const double best_gain = supplies_.recipes()[items.back().recipe].best_gain;
    const double awaited = tally.awaited < endless ? times_for(tally.awaited - stocks_[supply], best_gain) : 0;
    for (const ListItem& item : items) {
        Precedence earlier = before(supplies_.recipes()[item.recipe]);
        if (const std::optional<std::size_t> group = group_of(item)) {
            Tour::GroupVisits& visit = list_.visits[*group];
            visit.waits_for = visit.count > 0 ? visit.waits_for & earlier.groups : earlier.groups;
            if (!tour_.add_visits(list_.visits, *group, item.times)) return false;
            visit.awaited = static_cast<std::uint8_t>(std::min<double>(awaited, visit.count));
            earlier.groups |= 1U << *group;
        }
        first.supplies &= earlier.supplies;
        first.groups &= earlier.groups;
    }
    tally.first = first;
    return (first.supplies >> supply & 1) == 0;
}

Shopper::Precedence Shopper::before(const Supplies::Recipe& recipe) const {
    Precedence earlier;
    for (const Supplies::Demand& demand : recipe.demands) {
        if (stocks_[demand.supply] >= demand.level) continue;
        const Precedence& first = tallies_[demand.supply].first;
        earlier.supplies |= first.supplies | Supplies::Set{1} << demand.supply;
        earlier.groups |= first.groups;
    }
    return earlier;
}

/// A tour has room for few groups, so a recipe gets one only once it is on a list.
std::optional<std::size_t> Shopper::group_of(const ListItem& item) {
    RecipeGroup& known = groups_[item.recipe];
    if (!known.is_known) known = {true, tour_.group_of(supplies_.recipes()[item.recipe].moves, item.supply)};
    return known.group;
}

}  // namespace wits::lookahead
