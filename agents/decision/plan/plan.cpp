#include "decision/plan/plan.hpp"

#include <algorithm>

#include "decision/context.hpp"
#include "decision/plan/pursuit.hpp"

namespace wits {
namespace {

using lookahead::Aim;

/// Adds an aim for each row of the goal that is not met. Returns whether one is met.
bool add_aims(const PlanGoal& goal, const Bindings& given, DecisionContext& context, std::vector<Aim>& aims) {
    Trace* trace = context.trace() != nullptr ? &context.trace()->add("goal", goal.name) : nullptr;
    const Row outer(goal.variables, given);
    std::vector<Row> rows = goal.guard.rows(context, outer, goal.name, trace).value_or(std::vector<Row>());
    bool is_met = false;
    context.attempt(goal.name, trace, [&] {
        for (Row& row : rows) {
            Aim aim{.goal = &goal,
                    .row = with_slots({}, row, goal.want.all.mentions),
                    .picks = row,
                    .goal_trace = trace,
                    .trace = trace};
            if (trace != nullptr && rows.size() > 1) {
                aim.trace = &trace->add("row", goal.name + lookahead::bindings_text(aim.row.bindings(goal.variables)));
            }
            if (context.solver().holds(goal.want, aim.row)) {
                is_met = true;
                if (trace != nullptr) aim.trace->reason = "it is met";
                context.show_result(aim.trace, {.succeeded = true});
                continue;
            }
            aim.priority = context.solver().number(goal.priority, row).value_or(0);
            show_slots(aim.row, ~outer.bound(), goal.variables, aim.trace);
            if (trace != nullptr) aim.trace->figures.push_back({Term::symbol("priority"), Term::number(aim.priority)});
            aims.push_back(std::move(aim));
        }
    });
    return is_met;
}

}  // namespace

Outline PlanDecider::outline() const {
    Outline outline;
    for (const PlanGoal& goal : goals_) outline.children.push_back({"goal", goal.name});
    for (const Action* action : action_set_.actions())
        outline.children.push_back({"action", action->name, &action->spec});
    return outline;
}

std::vector<std::string> PlanDecider::choices() const {
    std::vector<std::string> names(goals_.size());
    std::ranges::transform(goals_, names.begin(), &PlanGoal::name);
    return names;
}

DeciderResult PlanDecider::decide(DecisionContext& context, const Bindings& given) const {
    Row none;
    lookahead::Pursuit pursuit(action_set_, static_cast<std::int64_t>(context.number(effort_, none, "")), context);
    std::vector<Aim> aims;
    bool any_is_met = false;
    for (const PlanGoal& goal : goals_) any_is_met = add_aims(goal, given, context, aims) || any_is_met;

    // Goals of equal priority go in written order, but the mind does not leave a row for another of the same goal.
    std::ranges::stable_sort(
        aims, {}, [&](const Aim& aim) { return std::tuple(-aim.priority, aim.goal, !pursuit.was_after(aim)); });
    for (Aim& aim : aims) {
        const Cooldown& cooldown = aim.goal->guard.cooldown;
        if (!pursuit.was_after(aim) && cooldown.is_running(context, aim.picks, aim.goal->name, aim.trace)) continue;
        DeciderResult result = pursuit.pursue(aim);
        if (result.holds_the_layer()) cooldown.note(context, aim.picks, aim.goal->name, result);
        if (result.holds_the_layer()) return result;
    }
    const bool left_unmet = std::ranges::any_of(aims, [&](const Aim& aim) { return pursuit.was_after(aim); });
    const bool has_met_its_goal =
        pursuit.was_under_way() && !left_unmet && (any_is_met || context.has_just_succeeded());
    return {.succeeded = has_met_its_goal || (any_is_met && aims.empty()), .ended = pursuit.was_under_way()};
}

}  // namespace wits
