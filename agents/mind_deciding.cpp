// What goes out of a mind: decisions, their reasons, and speech.

#include <algorithm>

#include "decision/note.hpp"
#include "mind.hpp"

namespace wits {
namespace {

bool is_asked_for(const Character::Layer& layer, const Term& asked) {
    return asked.is_wildcard() || layer.name == asked;
}

bool is_same_deed(const Option& a, const Option& b) {
    return a.action == b.action && a.target == b.target;
}

}  // namespace

std::optional<Option> Mind::busy_option() const {
    if (busy_with_.is_nil() || !character_->from_fatima() || pace_ == Pace::polled) return std::nullopt;
    return Option{.action = Term::compose(Term::symbol("Busy"), {busy_with_.argument(0)}),
                  .target = busy_with_.argument(1),
                  .patience = {.timeout = 0, .backoff = 0},
                  .source = "busy"};
}

Mind::Proposal Mind::propose(const Character::Layer& layer, const ActionFilter& filter, Trace* trace) {
    Turn turn(*this, activity_, layer.name, filter);
    talks_.begin_turn(layer.name, activity_);
    Verdict verdict = turn.run(layer.decider, trace);
    talks_.end_turn();
    auto claims = verdict.option ? std::move(verdict.option->shares.claims) : turn.take_claims_in_waiting().claims;
    return {layer.name, std::move(verdict.option), turn.take_progress(), turn.take_lasting(), std::move(claims)};
}

std::optional<Decision> Mind::decide(const Term& layer, std::int64_t& next_id, const ActionFilter& filter) {
    if (std::optional<Option> busy = busy_option()) return Decision{next_id++, layer, *std::move(busy)};
    activity_.expire(now());
    std::optional<Proposal> best;
    for (const Character::Layer& candidate : character_->layers) {
        if (!is_asked_for(candidate, layer)) continue;
        Proposal proposal = propose(candidate, filter, nullptr);
        if (!proposal.option) {
            commit(std::move(proposal), next_id);
        } else if (!best || proposal.option->utility > best->option->utility + number_tolerance) {
            best = std::move(proposal);
        }
    }
    return best ? commit(*std::move(best), next_id) : std::nullopt;
}

std::optional<Decision> Mind::commit(Proposal proposal, std::int64_t& next_id) {
    LayerActivity& layer = activity_.on(proposal.layer);
    layer.progress = std::move(proposal.progress);
    for (auto& [decider, kept] : proposal.lasting) activity_.lasting()[decider] = std::move(kept);
    layer.outcome.reset();
    talks_.commit(proposal.layer, proposal.option);
    if (!proposal.option) {
        layer.running.reset();
    } else if (layer.running && is_same_deed(layer.running->option, *proposal.option)) {
        layer.running->option.source = std::move(proposal.option->source);
        layer.running->option.utility = proposal.option->utility;
        layer.running->option.purpose = std::move(proposal.option->purpose);
    } else {
        layer.running = start(proposal.layer, *std::move(proposal.option), next_id++);
        layer.started = now();
    }
    hold_claims(layer, proposal.claims);
    return pace_ == Pace::polled ? std::exchange(layer.running, std::nullopt) : layer.running;
}

Decision Mind::start(const Term& layer, Option option, std::int64_t id) {
    Decision decision{id, layer, std::move(option)};
    try {
        if (std::optional<Speech> speech = speak(decision.option.action, decision.option.target)) {
            decision.utterance = std::move(speech->utterance);
            decision.line_speech = std::move(speech->action);
            Fields& data = decision.option.data;
            for (const Field& field : speech->line->data) {
                if (std::ranges::count(data, field.key, &Field::key) == 0) data.push_back(field);
            }
        }
        for (const auto& [belief, value] : std::exchange(decision.option.remember, {})) believe(belief, value);
    } catch (const Error& error) {
        faults_.report(decision.option.source + ": " + error.what());
    }
    share_at_start(decision.option);
    needs_.expect(decision, pack_->action_model, solver(), faults_);
    return decision;
}

Explanation Mind::explain(const Term& layer, const ActionFilter& filter) {
    Explanation explanation;
    if (const std::optional<Option> busy = busy_option()) {
        explanation.add(layer, busy, {.kind = "busy", .name = "busy", .chosen = true});
        return explanation;
    }
    activity_.expire(now());
    for (const Character::Layer& candidate : character_->layers) {
        if (!is_asked_for(candidate, layer)) continue;
        Trace trace;
        const Proposal proposal = propose(candidate, filter, &trace);
        explanation.add(candidate.name, proposal.option, std::move(trace));
    }
    return explanation;
}

void Mind::finish(std::int64_t decision, Result result) {
    for (const LayerActivity& layer : activity_.layers()) {
        if (result != Result::succeeded || !layer.running || layer.running->id != decision) continue;
        needs_.fulfil(layer.running->option.action, layer.running->option.target, solver(), faults_);
    }
    const auto is_it = [&](const Decision& running) { return running.id == decision; };
    share_at_end(is_it, result);
    activity_.finish(is_it, result, now());
}

std::optional<Speech> Mind::speak(const Term& speech, const Term& target) {
    if (!is_speech(speech)) return std::nullopt;
    Solver asker = solver();
    return speak(fitting_lines(pack_->lines, speech, target, asker));
}

std::optional<Speech> Mind::speak(std::vector<FittingLine> lines) {
    Solver asker = solver();
    std::optional<Speech> speech = voice_.say(std::move(lines), language(), pack_->language, asker);
    if (speech) take_note(*speech->line, speech->row);
    return speech;
}

void Mind::take_note(const Line& line, Row& row) {
    Solver asker = solver();
    const auto fault = run_guarded(asker, [&] {
        for (const auto& [belief, value] : work_out(line.remember, row, asker)) believe(belief, value);
    });
    if (fault) faults_.report(line.name + ": " + *fault);
}

Term Mind::language() const {
    static const Term language_head = Term::symbol("Language");
    if (const Term* believed = beliefs_.value_of(language_head, name())) return *believed;
    return character_->language.is_nil() ? pack_->language : character_->language;
}

}  // namespace wits
