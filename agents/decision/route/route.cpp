#include "decision/route/route.hpp"

#include <cmath>

#include "decision/context.hpp"
#include "decision/follow_through.hpp"

namespace wits {
namespace {

/// Progress is `RouteSpec(goal, the stops that are left)`.
const Term& route_head() {
    static const Term head = Term::symbol("Route");
    return head;
}

Term to_hundredths(double coordinate) {
    constexpr double hundred = 100;
    return Term::number(std::round(coordinate * hundred) / hundred);
}

std::nullopt_t no_way(const DecisionContext& context, const std::string& reason) {
    if (context.trace() != nullptr) context.trace()->reason = reason;
    return std::nullopt;
}

}  // namespace

DeciderResult RouteDecider::decide(DecisionContext& context, const Bindings& given) const {
    Row row(route_.variables, given);
    const Term goal = context.solver().value(route_.to, row).value_or(Term());
    const Term before = progress_of_kind(context, route_head());
    const bool goes_on = !before.is_nil() && before.argument(0) == goal;
    const std::optional<Term> way = goes_on ? before.argument(1) : find_way(context, goal, row);
    if (!way) return {};
    bool was_under_way = goes_on;
    for (std::span<const Term> stops = way->arguments(); !stops.empty(); stops = stops.subspan(1)) {
        DeciderResult result = walk_to(stops.front(), context, row, std::exchange(was_under_way, false));
        if (result.holds_the_layer()) {
            context.set_progress(Term::compose(route_head(), {goal, list_of(stops)}));
            if (context.trace() != nullptr)
                context.trace()->figures = {{Term::symbol("to"), goal},
                                            {Term::symbol("waypoints left"), Term::integer(std::ssize(stops))}};
            return result;
        }
        if (!result.succeeded) return {.ended = goes_on};
    }
    return {.succeeded = true, .ended = goes_on};
}

DeciderResult RouteDecider::walk_to(const Term& stop, DecisionContext& context, Row row, bool was_under_way) const {
    row.bind(RouteSpec::waypoint_slot, stop.argument(0));
    row.bind(RouteSpec::x_slot, stop.argument(1));
    row.bind(RouteSpec::z_slot, stop.argument(2));
    row.bind(RouteSpec::y_slot, stop.arity() > 3 ? stop.argument(3) : Term::integer(0));
    const std::string part = to_text(stop.argument(0));
    Trace* trace = context.trace() != nullptr ? &context.trace()->add("waypoint", part) : nullptr;
    DeciderResult result = follow_through(context, route_.spec, row, part, was_under_way, trace);
    context.show_result(trace, result);
    if (trace != nullptr && result.candidate) trace->options.push_back(*result.candidate);
    return result;
}

std::optional<Term> RouteDecider::find_way(DecisionContext& context, const Term& goal, Row& row) const {
    if (goal.is_nil()) return no_way(context, route_.to.text + " has no value");
    Solver& solver = context.solver();
    const std::optional<GroundPoint> from = spot_of(solver.context().beliefs, solver.self());
    const std::optional<GroundPoint> to = spot_of(solver.context().beliefs, goal);
    if (!from || !to) return no_way(context, to_text(from ? goal : solver.self()) + " has no position");
    const Roads::Manners manners{context.number(route_.keep_right, row, ""),
                                 context.number(route_.sharpest_turn, row, "")};
    const auto way = known_roads(solver, row).route(*from, *to, manners, solver);
    if (!way) return no_way(context, "no links lead to " + to_text(goal) + " without turning back");
    std::vector<Term> stops;
    for (const auto& [name, spot] : *way)
        stops.push_back(
            list_of({name, to_hundredths(spot.x), to_hundredths(spot.z), to_hundredths(spot.height.value_or(0))}));
    return list_of(stops);
}

Roads RouteDecider::known_roads(Solver& solver, Row& row) const {
    Roads roads;
    solver.solve(route_.links, row, [&] {
        solver.spend(Solver::steps_per_kept_row);
        if (!row.has(RouteSpec::a_slot) || !row.has(RouteSpec::b_slot)) return true;
        const std::optional<GroundPoint> a = spot_of(solver.context().beliefs, row[RouteSpec::a_slot]);
        const std::optional<GroundPoint> b = spot_of(solver.context().beliefs, row[RouteSpec::b_slot]);
        if (!a || !b) return true;
        const std::optional<double> cost = route_.cost ? solver.number(*route_.cost, row) : std::nullopt;
        roads.link({row[RouteSpec::a_slot], *a}, {row[RouteSpec::b_slot], *b}, cost);
        return true;
    });
    return roads;
}

}  // namespace wits
