#include "decision/plan/tour.hpp"

#include <algorithm>
#include <limits>

namespace wits::lookahead {
namespace {

constexpr std::size_t most_groups = 8;
/// Bounds the stops squared, times two to the number of groups.
constexpr std::size_t most_tour_work = 1 << 20;

/// Whether nothing but walking moves the mind or its places, and nothing changes its speed.
bool has_fixed_map(const Problem& problem) {
    const Model& model = problem.model();
    const auto is_fixed = [&](Formula formula) { return model.formulas.is_constant(formula); };
    if (!model.position || !(model.formulas.cell(model.speed) > 0)) return false;
    bool fixed = true;
    for (const std::size_t index : problem.moves()) {
        const Move& move = model.moves[index];
        if (move.place && !std::ranges::all_of(move.place->position, is_fixed)) return false;
        each_hoped_write(
            move, [&](const Write& write) { fixed = fixed && std::ranges::count(*model.position, write.slot) == 0; });
    }
    return fixed;
}

}  // namespace

Tour::Tour(const Problem& problem)
    : formulas_(problem.model().formulas), stop_of_(problem.model().moves.size(), start) {
    const Model& model = problem.model();
    if (!model.position || !has_fixed_map(problem)) return;
    cost_per_distance_ = model.travel_cost / formulas_.cell(model.speed);
    std::array<Cell, 3> here{};
    std::ranges::transform(*model.position, here.begin(), [&](Slot slot) { return model.start[slot]; });
    sites_.front().position = here;

    HashIndex index;
    for (const std::size_t move : problem.moves()) {
        const std::optional<Move::Place>& place = model.moves[move].place;
        if (!place) continue;
        std::array<Cell, 3> there{};
        for (std::size_t axis = 0; axis < there.size(); ++axis) {
            there[axis] = is_number(here[axis]) ? formulas_.cell(place->position[axis]) : absent_cell;
        }
        const auto is_it = [&](Stop stop) { return std::ranges::equal(sites_[stop].position, there, is_same); };
        stop_of_[move] = index.find(hash_of(there), is_it).value_or(sites_.size());
        if (stop_of_[move] < sites_.size()) continue;
        index.insert(hash_of(there), stop_of_[move]);
        sites_.push_back({there});
    }
}

Tour::Groups Tour::add_group(std::span<const std::size_t> moves) {
    const bool is_full =
        group_count_ == most_groups || (sites_.size() * sites_.size() << group_count_) > most_tour_work;
    const auto is_anywhere = [&](std::size_t move) { return stop_of_[move] == start; };
    if (is_full || moves.empty() || std::ranges::any_of(moves, is_anywhere)) return 0;
    const Groups bit = Groups{1} << group_count_++;
    for (const std::size_t move : moves) sites_[stop_of_[move]].groups |= bit;
    return bit;
}

const std::vector<double>& Tour::legs_from(Stop from) {
    Site& site = sites_[from];
    if (!site.legs.empty()) return site.legs;
    formulas_.count_operations(sites_.size());
    site.legs.reserve(sites_.size());
    for (const Site& other : sites_) {
        site.legs.push_back(cost_per_distance_ *
                            number_or_zero(distance_between(site.position.data(), other.position.data())));
    }
    return site.legs;
}

double Tour::through(Groups groups, Stop from) {
    groups &= ~sites_[from].groups;
    if (groups == 0) return 0;
    if (known_.empty()) known_.assign(sites_.size() << group_count_, -1);
    double& known = known_[groups * sites_.size() + from];
    if (known >= 0) return known;
    formulas_.count_operations(sites_.size() / 2);
    const std::vector<double>& legs = legs_from(from);
    double best = std::numeric_limits<double>::infinity();
    for (Stop to = 0; to < legs.size(); ++to) {
        if (legs[to] < best && (sites_[to].groups & groups) != 0) best = std::min(best, legs[to] + through(groups, to));
    }
    return known = best;
}

}  // namespace wits::lookahead
