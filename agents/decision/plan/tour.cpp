#include "decision/plan/tour.hpp"

#include <algorithm>
#include <bit>

namespace wits::lookahead {
namespace {

constexpr double most_visits = 16;
/// Work is counted in legs that are tried: for one round with all that are part of it, and for all rounds.
constexpr double most_round_work = 1 << 20;
constexpr double most_tour_work = 1 << 22;
/// For each step of work that the solver has left. That is about a sixth of it.
constexpr double legs_per_step = 4;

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

/// Whether the move undoes a condition of its own that nothing brings back.
bool is_single_use(const Problem& problem, std::size_t move, State& scratch) {
    const Model& model = problem.model();
    model.formulas.count_operations(model.start.size() / 4);
    scratch = model.start;
    model.hope(model.moves[move], scratch);
    return std::ranges::any_of(problem.of_move(move), [&](const Problem::Requirement* required) {
        return required->helpers.empty() && !model.formulas.holds(required->condition, scratch.data());
    });
}

/// Drops the waits that are over, so that visits which mean the same are equal.
void settle(Tour::Visits& visits) {
    Tour::Groups pending = 0;
    for (std::size_t group = 0; group < visits.size(); ++group) {
        Tour::GroupVisits& visit = visits[group];
        visit.awaited = std::min(visit.awaited, visit.count);
        if (visit.awaited > 0) pending |= 1U << group;
    }
    Tour::Groups awaited = 0;
    for (Tour::GroupVisits& visit : visits) {
        visit.waits_for &= visit.count > 0 ? pending : 0;
        awaited |= visit.waits_for;
    }
    for (pending &= ~awaited; pending != 0; pending &= pending - 1) visits[std::countr_zero(pending)].awaited = 0;
}

Tour::Groups open_groups(const Tour::Visits& visits) {
    Tour::Groups open = 0;
    for (std::size_t group = 0; group < visits.size(); ++group) {
        if (visits[group].count > 0 && visits[group].waits_for == 0) open |= 1U << group;
    }
    return open;
}

/// A place that is not used up serves all the visits to its groups.
Tour::Visits after_visit(Tour::Visits visits, Tour::Groups served, bool is_used_up) {
    for (; served != 0; served &= served - 1) {
        Tour::GroupVisits& visit = visits[std::countr_zero(served)];
        visit.count = is_used_up ? visit.count - 1 : 0;
        if (visit.awaited > 0) --visit.awaited;
    }
    settle(visits);
    return visits;
}

std::uint64_t hash_of_visits(const Tour::Visits& visits) {
    std::uint64_t hash = 0;
    for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, sizeof(Tour::Visits) / 8>>(visits))
        hash = scramble(hash + word);
    return hash;
}

}  // namespace

Tour::Tour(const Problem& problem, std::int64_t work_left)
    : formulas_(problem.model().formulas),
      stop_of_(problem.model().moves.size(), start),
      work_left_(std::min(most_tour_work, legs_per_step * static_cast<double>(work_left))) {
    intern({});
    const Model& model = problem.model();
    if (!model.position || !has_fixed_map(problem)) return;
    cost_per_distance_ = model.travel_cost / formulas_.cell(model.speed);
    std::array<Cell, 3> here{};
    std::ranges::transform(*model.position, here.begin(), [&](CellIndex slot) { return model.start[slot]; });
    sites_.front().position = here;

    HashIndex index;
    State scratch;
    for (const std::size_t move : problem.moves()) {
        const std::optional<Move::Destination>& place = model.moves[move].place;
        if (!place) continue;
        std::array<Cell, 3> there{};
        for (std::size_t axis = 0; axis < there.size(); ++axis) {
            there[axis] = is_number(here[axis]) ? formulas_.cell(place->position[axis]) : absent_cell;
        }
        const auto is_it = [&](Stop stop) { return std::ranges::equal(sites_[stop].position, there, is_same); };
        stop_of_[move] = index.find(hash_of(there), is_it).value_or(sites_.size());
        if (stop_of_[move] < sites_.size()) {
            sites_[stop_of_[move]].is_used_up = false;
            continue;
        }
        index.insert(hash_of(there), stop_of_[move]);
        sites_.push_back({.position = there, .is_used_up = is_single_use(problem, move, scratch)});
    }
}

std::optional<std::size_t> Tour::group_of(std::span<const std::size_t> moves, std::size_t purpose) {
    formulas_.count_operations(2 * moves.size());
    StopGroup group{purpose};
    for (const std::size_t move : moves) group.stops.push_back(stop_of_[move]);
    std::ranges::sort(group.stops);
    group.stops.erase(std::unique(group.stops.begin(), group.stops.end()), group.stops.end());
    if (group.stops.front() == start) return std::nullopt;
    const auto is_it = [&](const StopGroup& each) { return each.purpose == purpose && each.stops == group.stops; };
    const std::size_t index = std::ranges::find_if(groups_, is_it) - groups_.begin();
    if (index < groups_.size()) return index;
    if (index == std::tuple_size_v<Visits>) return std::nullopt;
    for (const Stop stop : group.stops) {
        sites_[stop].groups |= 1U << index;
        group.used_up += sites_[stop].is_used_up ? 1 : 0;
    }
    groups_.push_back(std::move(group));
    return index;
}

bool Tour::add_visits(Visits& visits, std::size_t group, double times) const {
    const auto used_up = static_cast<double>(groups_[group].used_up);
    const double count = visits[group].count + times;
    visits[group].count = static_cast<std::uint8_t>(std::min({count, used_up + 1, most_visits}));
    return count <= used_up || groups_[group].used_up < groups_[group].stops.size();
}

Tour::Round Tour::round_of(Visits visits, std::uint8_t most) {
    if (groups_.empty()) return done;
    for (GroupVisits& visit : visits) visit.count = std::min(visit.count, most);
    const double allowed = std::min(most_round_work, work_left_);
    while (true) {
        settle(visits);
        if (const std::optional<Round> known = find(visits)) return *known;
        if (work_for(visits) <= allowed) return intern(visits);
        --std::ranges::max_element(visits.rbegin(), visits.rend(), {}, &GroupVisits::count)->count;
    }
}

double Tour::work_to_lay_out() const {
    return 512 + 8 * static_cast<double>(sites_.size());
}

/// With all the rounds that are part of it.
double Tour::work_for(const Visits& visits) const {
    double rounds = 1;
    double stops = 0;
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        rounds *= visits[group].count + 1;
        if (visits[group].count > 0) stops += static_cast<double>(groups_[group].stops.size());
    }
    return rounds * (stops * static_cast<double>(sites_.size()) / 2 + work_to_lay_out());
}

std::optional<Tour::Round> Tour::find(const Visits& visits) const {
    formulas_.count_operations(visits.size());
    return round_index_.find(hash_of_visits(visits), [&](Round round) { return rounds_[round].visits == visits; });
}

Tour::Round Tour::intern(const Visits& visits) {
    if (const std::optional<Round> known = find(visits)) return *known;
    const auto round = static_cast<Round>(rounds_.size());
    round_index_.insert(hash_of_visits(visits), round);
    rounds_.push_back({visits});
    return round;
}

const std::vector<double>& Tour::legs_from(Stop from) {
    TourSite& site = sites_[from];
    if (!site.legs.empty()) return site.legs;
    formulas_.count_operations(sites_.size());
    site.legs.reserve(sites_.size());
    for (const TourSite& other : sites_) {
        site.legs.push_back(cost_per_distance_ *
                            number_or_zero(distance_between(site.position.data(), other.position.data())));
    }
    return site.legs;
}

double Tour::beyond(Round round, Stop from, std::size_t move) {
    const Stop next = stop_of_[move];
    if (round == done || next == start) return through(round, from);
    if (rounds_[round].ways.empty()) lay_out(round);
    const Round left = rounds_[round].left[next];
    return left == done ? 0 : way(left, next).avoiding(spent(from));
}

void Tour::lay_out(Round round) {
    formulas_.count_operations(16 + 2 * sites_.size());
    work_left_ -= work_to_lay_out();
    RoundTable table{rounds_[round].visits, {}, std::vector<Way>(sites_.size()), std::vector(sites_.size(), round)};
    table.openings.reserve(sites_.size());
    const Groups open = open_groups(table.visits);
    for (Groups groups = open; groups != 0; groups &= groups - 1) {
        const TourSite* last = nullptr;
        Round left = done;
        for (const Stop stop : groups_[std::countr_zero(groups)].stops) {
            const TourSite& site = sites_[stop];
            if (table.left[stop] != round) continue;
            if (last == nullptr || last->groups != site.groups || last->is_used_up != site.is_used_up)
                left = intern(after_visit(table.visits, site.groups & open, site.is_used_up));
            last = &site;
            table.left[stop] = left;
            table.openings.push_back({stop, left == done ? Way{0, 0} : way(left, stop)});
        }
    }
    rounds_[round] = std::move(table);
}

const Tour::Way& Tour::work_out(Round round, Stop from) {
    if (rounds_[round].ways.empty()) lay_out(round);
    RoundTable& table = rounds_[round];
    formulas_.count_operations(2 + table.openings.size() / 2);
    work_left_ -= static_cast<double>(table.openings.size());
    const std::vector<double>& legs = legs_from(from);
    const Stop barred = spent(from);
    Way found{endless};
    for (const auto& [stop, on] : table.openings) {
        const double cost = stop == barred ? endless : legs[stop] + on.avoiding(barred);
        found.second = std::min(found.second, std::max(found.best, cost));
        found.first = cost < found.best ? stop : found.first;
        found.best = std::min(found.best, cost);
    }
    return table.ways[from] = found;
}

}  // namespace wits::lookahead
