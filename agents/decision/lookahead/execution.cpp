#include "decision/lookahead/execution.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "decision/follow_through.hpp"
#include "decision/lookahead/neighbours.hpp"
#include "decision/lookahead/setbacks.hpp"

namespace wits::lookahead {
namespace {

std::string walking_part(const Action& action) {
    return "way to " + action.name;
}

DeciderResult walk_to(DecisionContext& context, const Travel& travel, const Term& place, const Action& action,
                      Trace* trace) {
    Row row = Travel::row_for(place);
    return context.carry_out(travel.spec, row, walking_part(action), trace);
}

/// The claims of an action are held on the way to it, and on arrival.
DeciderResult walk_with_claims(DecisionContext& context, const Travel& travel, const Term& place, const Action& action,
                               SideEffects wanted, Trace* trace) {
    DeciderResult walk = walk_to(context, travel, place, action, trace);
    for (SideEffects::Bid& bid : wanted.claims) {
        if (bid.lifetime == Claim::Lifetime::action) bid.lifetime = Claim::Lifetime::decider;
    }
    context.hold(wanted.claims, walk);
    return walk;
}

/// Empty if there is none.
std::string objection_to(DecisionContext& context, const Travel& travel, Model& model, Move& move, bool may_wait) {
    context.solver().spend(4);
    if (const double wait = setback_left(context, move); wait > 0) {
        return fmt::format("it failed, and is tried again in {:.1f} s", wait);
    }
    const ActionSpec& spec = move.action->spec;
    Row row = model.present_row(move);
    SideEffects wanted;
    add_claims(spec.side_effects, row, context.solver(), wanted);
    std::string claimed = context.objection_to(wanted);
    if (!claimed.empty() && !(may_wait && allow_for_a_wait(context, model, move, wanted))) return claimed;
    if (move.place && context.is_gone(move.place->entity)) return to_text(move.place->entity) + " is gone";
    Trace refusal;
    const bool is_offered = !spec.action || context.offer(spec, row, &refusal);
    if (is_offered && move.place && travel.must_walk_to(move.place->entity, context.solver())) {
        walk_to(context, travel, move.place->entity, *move.action, &refusal);
    }
    return std::move(refusal.reason);
}

/// Fills in neither the failure nor the reason if the action can be taken now.
Trace examine(DecisionContext& context, const Action& action, const Model& model) {
    Trace trace{"action", action.name};
    const auto is_open = [&](const Move& move) { return move.action == &action && model.allows(move, model.start); };
    if (std::ranges::any_of(model.moves, is_open)) return trace;
    const auto omission = std::ranges::find(model.omissions, &action, &Model::Omission::action);
    if (omission != model.omissions.end()) trace.reason = omission->reason;
    if (omission != model.omissions.end() && omission->is_fault) return trace;
    Row row;
    if (Failure failure; !context.solver().holds(action.when, row, &failure)) trace.failure = std::move(failure);
    return trace;
}

DeciderResult perform_row(DecisionContext& context, const Travel& travel, const PlanStep& step, Row& row,
                          StepStage stage, Trace* trace) {
    const Action& action = *step.action;
    const ActionSpec& spec = action.spec;
    const bool goes_on = stage == StepStage::working && (spec.action || context.continues(spec, row, action.name));
    const bool is_there = goes_on || stage == StepStage::arrived || was_in_line(context, step);
    const std::optional<Term> place = is_there ? std::nullopt : place_of(action, row, context.solver());
    SideEffects wanted;
    add_claims(spec.side_effects, row, context.solver(), wanted);
    const std::string claimed = context.objection_to(wanted);
    if (place && travel.must_walk_to(*place, context.solver()))
        return walk_with_claims(context, travel, *place, action, claimed.empty() ? std::move(wanted) : SideEffects(),
                                trace);
    if (!claimed.empty()) {
        if (trace != nullptr) trace->reason = "it waits its turn: " + claimed;
        return wait_in_line(context, step, wanted);
    }
    DeciderResult result = follow_through(context, spec, row, action.name, goes_on, trace);
    // A decider that succeeds before it has done anything brings the mind no further.
    result.succeeded = result.succeeded && goes_on;
    return result;
}

}  // namespace

StepStage stage_of(const DecisionContext& context, const Action& action) {
    if (const Outcome* walk = context.outcome(walking_part(action))) {
        return walk->result == Result::succeeded ? StepStage::arrived : StepStage::failed;
    }
    if (!action.spec.action || context.running(action.name) != nullptr) return StepStage::working;
    const Outcome* outcome = context.outcome(action.name);
    if (outcome == nullptr) return StepStage::setting_out;
    return outcome->result == Result::succeeded ? StepStage::done : StepStage::failed;
}

DeciderResult perform(DecisionContext& context, const Travel& travel, const PlanStep& step, StepStage stage,
                      Trace* trace) {
    std::vector<Row> rows = context.solver().rows(step.action->when, step.first_row());
    const auto row = std::ranges::find_if(rows, [&](const Row& each) { return step.admits(each); });
    DeciderResult result = row != rows.end() ? perform_row(context, travel, step, *row, stage, trace) : DeciderResult();
    if (!result.holds_the_layer() && !result.succeeded) {
        const Amount& backoff = step.action->spec.backoff;
        set_back(context, step, row != rows.end() ? context.number(backoff, *row, step.action->name) : backoff.plain);
    }
    context.show_result(trace, result);
    return result;
}

void drop_refused(DecisionContext& context, const Travel& travel, Model& model, std::size_t own, bool may_wait) {
    for (const auto& [action, reason, is_fault] : model.omissions) {
        if (is_fault) context.report(action->name, nullptr, reason);
    }
    std::vector<Move> offered;
    offered.reserve(model.moves.size());
    for (Move& move : model.moves) {
        std::string objection = move.source < own ? objection_to(context, travel, model, move, may_wait) : "";
        if (objection.empty()) {
            offered.push_back(std::move(move));
        } else {
            model.omissions.push_back({move.action, std::move(objection)});
        }
    }
    model.moves = std::move(offered);
}

std::string obstacle_to(DecisionContext& context, const Action& action, const Model& model) {
    const Trace found = examine(context, action, model);
    if (!found.reason.empty() || !found.failure) return found.reason;
    return found.failure->condition + " does not hold";
}

void trace_unusable(DecisionContext& context, std::span<const Action* const> actions, const Model& model,
                    Trace& trace) {
    for (const Action* action : actions) {
        Trace found = examine(context, *action, model);
        if (found.failure || !found.reason.empty()) trace.children.push_back(std::move(found));
    }
}

}  // namespace wits::lookahead
