#include "decision/lookahead/conduct.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "decision/errand.hpp"
#include "decision/lookahead/setbacks.hpp"
#include "memory/position.hpp"
#include "mind.hpp"

namespace wits::lookahead {
namespace {

std::string walking_part(const Action& action) {
    return "way to " + action.name;
}

bool must_walk(Turn& turn, const Travel& travel, const Term& place) {
    if (!travel.order.action) return false;
    const Beliefs& beliefs = turn.solver().context().beliefs;
    const std::optional<Position> here = wits::position_of(beliefs, turn.solver().self());
    const std::optional<Position> there = wits::position_of(beliefs, place);
    return here && there && wits::distance_between(*here, *there) > travel.reach + number_tolerance;
}

Verdict walk_to(Turn& turn, const Travel& travel, const Term& place, const Action& action, Trace* trace) {
    Row row;
    row.bind(Travel::place_slot, place);
    return turn.carry_out(travel.order, row, walking_part(action), trace);
}

/// The claims of an action are held on the way to it, and on arrival.
Verdict walk_with_claims(Turn& turn, const Travel& travel, const Term& place, const Action& action, Row& row,
                         Trace* trace) {
    Shares wanted;
    add_claims(action.order.sharing, row, turn.solver(), wanted);
    if (!objection_to_claims(wanted, turn.mind().name(), turn.mind().blackboard()).empty()) return {};
    Verdict walk = walk_to(turn, travel, place, action, trace);
    for (Shares::Bid& bid : wanted.claims) {
        if (bid.span == Claim::Span::action) bid.span = Claim::Span::order;
        if (walk.option) walk.option->shares.claims.push_back(std::move(bid));
    }
    return walk;
}

/// Empty if there is none.
std::string objection_to(Turn& turn, const Travel& travel, const Model& model, const Move& move) {
    turn.solver().spend(4);
    if (const double wait = setback_left(turn, move); wait > 0) {
        return fmt::format("it failed, and is tried again in {:.1f} s", wait);
    }
    const Order& order = move.action->order;
    Trace refusal;
    Row row = model.present_row(move);
    if (!order.action) {
        Shares wanted;
        add_claims(order.sharing, row, turn.solver(), wanted);
        refusal.reason = objection_to_claims(wanted, turn.mind().name(), turn.mind().blackboard());
    }
    const bool is_offered = order.action ? turn.carry_out(order, row, move.action->name, &refusal).option.has_value()
                                         : refusal.reason.empty();
    if (is_offered && move.place && must_walk(turn, travel, move.place->entity)) {
        walk_to(turn, travel, move.place->entity, *move.action, &refusal);
    }
    return std::move(refusal.reason);
}

/// Fills in neither the failure nor the reason if the action can be taken now.
Trace examine(Turn& turn, const Action& action, const Model& model) {
    Trace trace{"action", action.name};
    const auto is_open = [&](const Move& move) { return move.action == &action && model.allows(move, model.start); };
    if (std::ranges::any_of(model.moves, is_open)) return trace;
    const auto omission = std::ranges::find(model.omissions, &action, &Model::Omission::action);
    if (omission != model.omissions.end()) trace.reason = omission->reason;
    if (omission != model.omissions.end() && omission->is_fault) return trace;
    Row row;
    if (Failure failure; !turn.solver().holds(action.when, row, &failure)) trace.failure = std::move(failure);
    return trace;
}

Verdict perform_row(Turn& turn, const Travel& travel, const Action& action, Row& row, Stage stage, Trace* trace) {
    const Order& order = action.order;
    const bool goes_on = stage == Stage::working && (order.action || turn.continues(order, row, action.name));
    const std::optional<Term> place =
        goes_on || stage == Stage::arrived ? std::nullopt : place_of(action, row, turn.solver());
    if (place && must_walk(turn, travel, *place)) return walk_with_claims(turn, travel, *place, action, row, trace);
    Verdict verdict = see_through(turn, order, row, action.name, goes_on, trace);
    // A decider that succeeds before it has done anything brings the mind no further.
    verdict.succeeded = verdict.succeeded && goes_on;
    return verdict;
}

}  // namespace

Stage stage_of(const Turn& turn, const Action& action) {
    if (const Outcome* walk = turn.outcome(walking_part(action))) {
        return walk->result == Result::succeeded ? Stage::arrived : Stage::failed;
    }
    if (!action.order.action || turn.running(action.name) != nullptr) return Stage::working;
    const Outcome* outcome = turn.outcome(action.name);
    if (outcome == nullptr) return Stage::setting_out;
    return outcome->result == Result::succeeded ? Stage::done : Stage::failed;
}

Verdict perform(Turn& turn, const Travel& travel, const Step& step, Stage stage, Trace* trace) {
    std::vector<Row> rows = turn.solver().rows(step.action->when, step.first_row());
    const auto row = std::ranges::find_if(rows, [&](const Row& each) { return step.admits(each); });
    Verdict verdict = row != rows.end() ? perform_row(turn, travel, *step.action, *row, stage, trace) : Verdict();
    if (!verdict.holds_the_layer() && !verdict.succeeded) set_back(turn, step);
    if (trace != nullptr) trace->chosen = verdict.holds_the_layer();
    return verdict;
}

void drop_refused(Turn& turn, const Travel& travel, Model& model, std::size_t own) {
    for (const auto& [action, reason, is_fault] : model.omissions) {
        if (is_fault) turn.report(action->name, nullptr, reason);
    }
    std::erase_if(model.moves, [&](const Move& move) {
        std::string objection = move.source < own ? objection_to(turn, travel, model, move) : "";
        if (objection.empty()) return false;
        model.omissions.push_back({move.action, std::move(objection)});
        return true;
    });
}

std::string obstacle_to(Turn& turn, const Action& action, const Model& model) {
    const Trace found = examine(turn, action, model);
    if (!found.reason.empty() || !found.failure) return found.reason;
    return found.failure->condition + " does not hold";
}

void trace_unusable(Turn& turn, std::span<const Action* const> actions, const Model& model, Trace& trace) {
    for (const Action* action : actions) {
        Trace found = examine(turn, *action, model);
        if (found.failure || !found.reason.empty()) trace.children.push_back(std::move(found));
    }
}

}  // namespace wits::lookahead
