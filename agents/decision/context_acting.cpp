// From what a pack says to do, to a candidate with all that goes with it.

#include <fmt/format.h>

#include <algorithm>

#include "decision/context.hpp"
#include "dialogue/lines.hpp"
#include "logic/filling.hpp"
#include "logic/special_names.hpp"

namespace wits {

Term DecisionContext::action_of(const ActionSpec& spec, Row& row) {
    const Expression& written = *spec.action;
    if (inputs_.actions_keep_self) return solver_.fill(written, row, Solver::Self::as_written);
    // A Random is drawn once for each action, or the action would start anew at every decision.
    Term before;
    if (written.pinned && layer_.running) {
        const Candidate& current = layer_.running->candidate;
        before = current.purpose.is_nil() ? current.action : current.purpose.argument(0);
    } else if (written.pinned && layer_.outcome && layer_.outcome->is_arrival) {
        before = layer_.outcome->action;
    }
    if (written.operands.size() != 5 || written.operands.front().term != special::speak)
        return fill_values(written, row, solver_, before);
    // The meaning of speech is a label, whatever else has its name.
    std::vector<Term> key;
    for (std::size_t i = 1; i < written.operands.size(); ++i)
        key.push_back(fill_values(written.operands[i], row, solver_, is_speech(before) ? before.parts()[i] : Term()));
    return Term::compose(written.operands.front().term, key);
}

Term DecisionContext::target_of(const ActionSpec& spec, Row& row) {
    return solver_.fill(spec.target, row,
                        inputs_.actions_keep_self ? Solver::Self::as_written : Solver::Self::resolved);
}

Term DecisionContext::deed(const ActionSpec& spec, Row& row) {
    if (spec.action) return list_of({action_of(spec, row), target_of(spec, row)});
    if (spec.with.empty()) return list_of({spec.use});
    std::vector<Term> handed;
    handed.reserve(1 + spec.with.size());
    handed.push_back(spec.use);
    for (const Expression& variable : spec.with) handed.push_back(row.has(variable.slot) ? row[variable.slot] : Term());
    return list_of(handed);
}

DeciderResult DecisionContext::carry_out(const ActionSpec& spec, Row& row, std::string_view part, Trace* trace) {
    if (spec.is_instant()) return take_effect(spec, row, part);
    SideEffects wanted;
    add_claims(spec.side_effects, row, solver_, wanted);
    if (std::string why_not = objection_to(wanted); !why_not.empty()) {
        if (trace != nullptr) trace->reason = std::move(why_not);
        return {};
    }
    const bool begins_to_use = !spec.action && !spec.remember.empty() && !continues(spec, row, part);
    DeciderResult result = spec.action ? give_action(spec, row, part, trace) : use(spec, row, part, trace);
    if (!spec.action) {
        // Beside `use`, these count the decider's runs and not its actions.
        const bool has_begun = begins_to_use && (result.holds_the_layer() || result.succeeded);
        remember(spec, row, part, [&](const BeliefUpdate& update) {
            return update.on_success ? result.succeeded : update.adds && has_begun;
        });
    }
    hold(wanted.claims, result);
    if (result.candidate && result.candidate->purpose.is_nil()) add_payload(spec, row, part, *result.candidate);
    return result;
}

void DecisionContext::hold(std::span<const SideEffects::Bid> claims, DeciderResult& result) {
    std::vector<SideEffects::Bid>& held =
        (result.candidate ? result.candidate->side_effects : claims_in_waiting_).claims;
    if (result.holds_the_layer()) held.insert(held.end(), claims.begin(), claims.end());
}

Boxed<Candidate> DecisionContext::offer(const ActionSpec& spec, Row& row, Trace* trace) {
    Boxed<Candidate> candidate(std::in_place);
    candidate->action = action_of(spec, row);
    candidate->target = target_of(spec, row);
    const Term departed = departed_in(spec, *candidate);
    std::string why_not = departed.is_nil() ? objection(*candidate) : to_text(departed) + " is gone";
    if (why_not.empty()) return candidate;
    if (trace != nullptr) trace->reason = std::move(why_not);
    return std::nullopt;
}

DeciderResult DecisionContext::give_action(const ActionSpec& spec, Row& row, std::string_view part, Trace* trace) {
    Boxed<Candidate> candidate = offer(spec, row, trace);
    if (!candidate) return {};
    candidate->source = path_of(part);
    candidate->timeouts = {number(spec.timeout, row, part), number(spec.backoff, row, part)};
    candidate->answers = solver_.fill(spec.answers, row);
    return {spec.is_modelled ? std::move(candidate) : walk_first(std::move(candidate), part, trace)};
}

void DecisionContext::add_payload(const ActionSpec& spec, Row& row, std::string_view part, Candidate& candidate) {
    add_side_effects(spec.side_effects, row, solver_, candidate.side_effects);
    for (const BeliefUpdate& update : spec.remember) {
        if (!update.on_success && (spec.action || !update.adds))
            candidate.remember.push_back(work_out(update, row, solver_));
    }
    if (!spec.action) return;
    candidate.side_effects.remember = postpone(spec.remember, row, solver_);
    candidate.data = work_out(spec.data, row, solver_, [&](const std::string& fault) { report(part, nullptr, fault); });
}

DeciderResult DecisionContext::take_effect(const ActionSpec& spec, Row& row, std::string_view part) {
    if (is_aside_) return {.succeeded = true};
    Candidate& effects = instant_effects_.emplace_back(Candidate{.source = path_of(part)});
    add_side_effects(spec.side_effects, row, solver_, effects.side_effects);
    remember(spec, row, part, [](const BeliefUpdate&) { return true; });
    return {.succeeded = true};
}

void DecisionContext::remember(const ActionSpec& spec, Row& row, std::string_view part,
                               FunctionRef<bool(const BeliefUpdate&)> is_due) {
    BeliefChanges changes;
    for (const BeliefUpdate& update : spec.remember) {
        if (!is_aside_ && is_due(update)) changes.push_back(work_out(update, row, solver_));
    }
    if (changes.empty()) return;
    solver_.forget_definitions();
    inputs_.remember(changes, path_of(part));
}

Term DecisionContext::departed_in(const ActionSpec& spec, const Candidate& candidate) const {
    // The result of a running action may still come, and it may be that very action which has removed its target.
    const Candidate* current = layer_.running && !layer_.is_suspended() ? &layer_.running->candidate : nullptr;
    if (current != nullptr && current->action == candidate.action && current->target == candidate.target) return {};
    if (is_gone(candidate.target)) return candidate.target;
    if (is_speech(candidate.action)) return {};  // One may speak of the departed.
    const std::vector<Expression>& written = spec.action->operands;
    for (std::size_t i = 1; i < std::min(written.size(), candidate.action.parts().size()); ++i) {
        // In `Bake(pie, $n)`, `pie` is a kind of thing and a number an amount, even if an entity had that id.
        const Term& argument = candidate.action.parts()[i];
        if (written[i].kind != Expression::Kind::constant && argument.is_symbol() && is_gone(argument)) return argument;
    }
    return {};
}

std::string DecisionContext::objection(const Candidate& candidate) {
    const auto describe = [&] {
        return to_string(candidate.action) + (candidate.target.is_nil() ? "" : " on " + to_string(candidate.target));
    };
    if (candidate.action.has_variable() || candidate.target.has_variable())
        return describe() + " has a part with no value";
    if (const double wait = activity_.backoff_left(candidate.action, candidate.target, now()); wait > 0 && !insists_) {
        const bool is_set_aside = activity_.is_set_aside(candidate.action, candidate.target);
        return fmt::format("{} {}, and is offered again in {:.1f} s", describe(),
                           is_set_aside ? "was broken off again and again" : "failed", wait);
    }
    if (filter_ && !filter_(candidate.action)) return "this game cannot do " + describe();
    const bool needs_line = !inputs_.speaks_without_a_line || inputs_.drive_mode == DriveMode::polled;
    if (needs_line && is_speech(candidate.action) &&
        !can_say(inputs_.lines, candidate.action, candidate.target, solver_)) {
        return "there is no line for " + describe();
    }
    return {};
}

bool DecisionContext::continues(const ActionSpec& spec, Row& row, std::string_view part) {
    if (!spec.action) {
        const Descent descent(path_, part);
        const Term handed = noted(path_);
        return !handed.is_nil() && handed == deed(spec, row) && (restarted_.empty() || !is_restarted(path_ + '/'));
    }
    const auto is_it = [&](const Term& action, const Term& target) {
        return target_of(spec, row) == target && action_of(spec, row) == action;
    };
    if (!layer_.running) {
        return layer_.outcome && layer_.outcome->is_arrival && is_it(layer_.outcome->action, layer_.outcome->target);
    }
    const Candidate& current = layer_.running->candidate;
    if (current.purpose.is_nil()) return is_it(current.action, current.target);
    return is_it(current.purpose.argument(0), current.purpose.argument(1));
}

}  // namespace wits
