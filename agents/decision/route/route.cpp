#include "decision/route/route.hpp"

#include <cmath>

#include "decision/errand.hpp"
#include "decision/turn.hpp"

namespace wits {
namespace {

/// Progress is `Route(goal, the stops that are left)`.
const Term& route_head() {
    static const Term head = Term::symbol("Route");
    return head;
}

Term to_hundredths(double coordinate) {
    constexpr double hundred = 100;
    return Term::number(std::round(coordinate * hundred) / hundred);
}

std::nullopt_t no_way(const Turn& turn, const std::string& reason) {
    if (turn.trace() != nullptr) turn.trace()->reason = reason;
    return std::nullopt;
}

}  // namespace

Verdict RouteDecider::decide(Turn& turn, const Bindings& given) const {
    Row row(route_.variables, given);
    const Term goal = turn.solver().value(route_.to, row).value_or(Term());
    const Term before = progress_of_kind(turn, route_head());
    const bool goes_on = !before.is_nil() && before.argument(0) == goal;
    const std::optional<Term> way = goes_on ? before.argument(1) : find_way(turn, goal, row);
    if (!way) return {};
    bool was_under_way = goes_on;
    for (std::span<const Term> stops = way->arguments(); !stops.empty(); stops = stops.subspan(1)) {
        Verdict verdict = walk_to(stops.front(), turn, row, std::exchange(was_under_way, false));
        if (verdict.holds_the_layer()) {
            turn.set_progress(Term::compose(route_head(), {goal, list_of(stops)}));
            if (turn.trace() != nullptr)
                turn.trace()->figures = {{Term::symbol("to"), goal},
                                         {Term::symbol("waypoints left"), Term::integer(std::ssize(stops))}};
            return verdict;
        }
        if (!verdict.succeeded) return {.ended = goes_on};
    }
    return {.succeeded = true, .ended = goes_on};
}

Verdict RouteDecider::walk_to(const Term& stop, Turn& turn, Row row, bool was_under_way) const {
    row.bind(Route::waypoint_slot, stop.argument(0));
    row.bind(Route::x_slot, stop.argument(1));
    row.bind(Route::z_slot, stop.argument(2));
    const std::string part = to_text(stop.argument(0));
    Trace* trace = turn.trace() != nullptr ? &turn.trace()->add("waypoint", part) : nullptr;
    Verdict verdict = see_through(turn, route_.order, row, part, was_under_way, trace);
    if (trace != nullptr) trace->chosen = verdict.holds_the_layer();
    if (trace != nullptr && verdict.option) trace->options.push_back(*verdict.option);
    return verdict;
}

std::optional<Term> RouteDecider::find_way(Turn& turn, const Term& goal, Row& row) const {
    if (goal.is_nil()) return no_way(turn, route_.to.text + " has no value");
    Solver& solver = turn.solver();
    const std::optional<Spot> from = spot_of(solver.context().beliefs, solver.self());
    const std::optional<Spot> to = spot_of(solver.context().beliefs, goal);
    if (!from || !to) return no_way(turn, to_text(from ? goal : solver.self()) + " has no position");
    const auto way = known_roads(solver, row).route(*from, *to, route_.manners, solver);
    if (!way) return no_way(turn, "no links lead to " + to_text(goal) + " without turning back");
    std::vector<Term> stops;
    for (const auto& [name, spot] : *way)
        stops.push_back(list_of({name, to_hundredths(spot.x), to_hundredths(spot.z)}));
    return list_of(stops);
}

Roads RouteDecider::known_roads(Solver& solver, Row& row) const {
    Roads roads;
    solver.solve(route_.links, row, [&] {
        solver.spend(Solver::steps_per_kept_row);
        if (!row.has(Route::a_slot) || !row.has(Route::b_slot)) return true;
        const std::optional<Spot> a = spot_of(solver.context().beliefs, row[Route::a_slot]);
        const std::optional<Spot> b = spot_of(solver.context().beliefs, row[Route::b_slot]);
        if (!a || !b) return true;
        const std::optional<double> cost = route_.cost ? solver.number(*route_.cost, row) : std::nullopt;
        roads.link({row[Route::a_slot], *a}, {row[Route::b_slot], *b}, cost);
        return true;
    });
    return roads;
}

}  // namespace wits
