// What goes out of a mind: decisions, their reasons, and speech.

#include <algorithm>

#include "logic/special_names.hpp"
#include "mind/mind.hpp"

namespace wits {
namespace {

bool is_asked_for(const Character::Layer& layer, const Term& asked) {
    return asked.is_wildcard() || layer.name == asked;
}

bool is_same_action(const Candidate& a, const Candidate& b) {
    return a.action == b.action && a.target == b.target;
}

/// Whether the game must be told anew, because another choice wants the running action with other data.
bool brings_other_data(const Candidate& candidate, const Decision& running) {
    if (candidate.source == running.candidate.source) return false;
    const Fields& sent = running.candidate.data;
    const auto was_sent = [&](const Field& field) {
        const auto found = std::ranges::find(sent, field.key, &Field::key);
        return found != sent.end() && found->value == field.value;
    };
    // The rest of what goes with speech is its line's.
    return !std::ranges::all_of(candidate.data, was_sent) ||
           (!running.utterance && sent.size() != candidate.data.size());
}

void update_data(Fields& data, const Fields& latest) {
    for (const Field& field : latest) {
        const auto found = std::ranges::find(data, field.key, &Field::key);
        (found != data.end() ? *found : data.emplace_back()) = field;
    }
}

double seconds_left(const LayerActivity& layer, double now) {
    if (!layer.running) return Timeouts().timeout;
    const double timeout = layer.running->candidate.timeouts.timeout;
    return timeout == 0 ? for_ever : timeout - (now - layer.started);
}

void add_effects_of_start(const Candidate& candidate, MindEffects& effects) {
    for (const Term& thing : candidate.side_effects.releases) effects.emplace_back(effect::Release{thing});
    for (const SideEffects::Posting& posting : candidate.side_effects.posts) {
        if (!posting.after) effects.emplace_back(effect::PostNote{posting, candidate.source});
    }
    for (const SideEffects::Shout& shout : candidate.side_effects.shouts)
        effects.emplace_back(effect::RaiseShout{shout, candidate.source});
}

void add_effects_of_success(const Candidate& candidate, MindEffects& effects) {
    for (const SideEffects::Posting& posting : candidate.side_effects.posts) {
        if (posting.after) effects.emplace_back(effect::PostNote{posting, candidate.source});
    }
    if (const std::int64_t most = candidate.side_effects.gossip.as_integer(); most > 0)
        effects.emplace_back(effect::Gossip{candidate.target, static_cast<std::size_t>(most)});
}

}  // namespace

std::optional<Candidate> Mind::busy_option() const {
    if (busy_with_.is_nil() || !character_->quirks.answers_busy || drive_mode_ == DriveMode::polled)
        return std::nullopt;
    return Candidate{.action = Term::compose(special::busy, {busy_with_.argument(0)}),
                     .target = busy_with_.argument(1),
                     .timeouts = {.timeout = 0, .backoff = 0},
                     .source = "busy"};
}

Mind::Proposal Mind::propose(const Character::Layer& layer, const ActionFilter& filter, Trace* trace) {
    const DecisionInputs inputs{
        name(),
        now(),
        seed_,
        drive_mode_,
        parts_.episodes,
        parts_.departures,
        parts_.needs,
        blackboard(),
        faults_,
        [this](const BeliefChanges& changes, const std::string& source) { remember(changes, source); },
        pack_->deciders,
        pack_->action_model,
        pack_->lines,
        character_->quirks.actions_keep_self,
        character_->quirks.speaks_without_a_line};
    DecisionContext context(inputs, solver(), parts_.activity, layer.name, filter);
    parts_.dialogue.begin_turn(layer.name, parts_.activity, now());
    DeciderResult result = context.run(layer.decider, trace);
    parts_.dialogue.end_turn();
    auto claims =
        result.candidate ? std::move(result.candidate->side_effects.claims) : context.take_claims_in_waiting().claims;
    return {layer.name,        std::move(result.candidate),    context.take_progress(), context.take_lasting(),
            std::move(claims), context.take_instant_effects(), context.has_moved_on()};
}

Mind::Decided Mind::decide(const Term& layer, std::int64_t& next_id, const ActionFilter& filter) {
    if (std::optional<Candidate> busy = busy_option()) return {Decision{next_id++, layer, *std::move(busy)}};
    parts_.activity.expire(now());
    Decided decided;
    std::optional<Proposal> best;
    for (const Character::Layer& each : character_->layers) {
        if (!is_asked_for(each, layer)) continue;
        Proposal proposal = propose(each, filter, nullptr);
        for (const Candidate& instant : proposal.instants) add_effects_of_start(instant, decided.effects);
        if (!proposal.candidate) {
            commit(std::move(proposal), next_id, decided.effects);
        } else if (!best || proposal.candidate->utility > best->candidate->utility + number_tolerance) {
            best = std::move(proposal);
        }
    }
    if (!best) return decided;
    watch_for_dithering(*best, filter);
    decided.decision = commit(*std::move(best), next_id, decided.effects);
    return decided;
}

std::optional<Decision> Mind::commit(Proposal&& proposal, std::int64_t& next_id, MindEffects& effects) {
    LayerActivity& layer = parts_.activity.on(proposal.layer);
    layer.progress = std::move(proposal.progress);
    for (auto& [decider, kept] : proposal.lasting) parts_.activity.lasting()[decider] = std::move(kept);
    layer.outcome.reset();
    parts_.dialogue.commit(proposal.layer, proposal.candidate.get());
    if (!proposal.candidate) {
        layer.running.reset();
    } else if (layer.running && is_same_action(layer.running->candidate, *proposal.candidate) &&
               !brings_other_data(*proposal.candidate, *layer.running)) {
        if (layer.is_suspended()) {
            layer.running->id = next_id++;
            layer.started = now();
        }
        carry_on(layer, std::move(*proposal.candidate), effects);
    } else {
        layer.running = start(proposal.layer, std::move(*proposal.candidate), next_id++, effects);
        layer.started = now();
    }
    if (!proposal.claims.empty() || std::ranges::count(blackboard().claims_of(name()), layer.layer, &Claim::layer) > 0)
        effects.emplace_back(effect::HoldClaims{layer.layer, std::move(proposal.claims), seconds_left(layer, now())});
    if (drive_mode_ == DriveMode::polled) return std::exchange(layer.running, std::nullopt);
    return layer.running;
}

void Mind::carry_on(LayerActivity& layer, Candidate&& candidate, MindEffects& effects) {
    Candidate& running = layer.running->candidate;
    if (candidate.source != running.source) {
        remember(candidate.remember, candidate.source);
        add_effects_of_start(candidate, effects);
        running.side_effects = std::move(candidate.side_effects);
        if (candidate.timeouts.timeout != running.timeouts.timeout) layer.started = now();
        running.timeouts = candidate.timeouts;
    }
    // The seconds in the data of a pose count from when it was given.
    if (running.action.head() != special::pose) update_data(running.data, candidate.data);
    running.source = std::move(candidate.source);
    running.utility = candidate.utility;
    running.purpose = std::move(candidate.purpose);
}

Decision Mind::start(const Term& layer, Candidate&& candidate, std::int64_t id, MindEffects& effects) {
    Decision decision{id, layer, std::move(candidate)};
    try {
        if (std::optional<Speech> speech = speak(decision.candidate.action, decision.candidate.target)) {
            decision.utterance = std::move(speech->utterance);
            decision.line_speech = std::move(speech->action);
            decision.label = std::move(speech->label);
            for (SideEffects::Posting& posting : speech->effects.posts)
                effects.emplace_back(effect::PostNote{std::move(posting), speech->line->name});
            if (!speech->effects.commands.empty())
                faults_.report(speech->line->name + ": a rule has said this line, so its 'do' is not sent");
            for (Field& field : data_of(*speech->line, speech->row)) {
                Fields& data = decision.candidate.data;
                if (std::ranges::count(data, field.key, &Field::key) == 0) data.push_back(std::move(field));
            }
        }
    } catch (const Error& error) {
        faults_.report(decision.candidate.source + ": " + error.what());
    }
    remember(std::exchange(decision.candidate.remember, {}), decision.candidate.source);
    add_effects_of_start(decision.candidate, effects);
    parts_.needs.expect(decision, pack_->action_model, solver(), faults_);
    return decision;
}

Explanation Mind::explain(const Term& layer, const ActionFilter& filter) {
    Explanation explanation;
    if (const std::optional<Candidate> busy = busy_option()) {
        explanation.add(layer, &*busy, {.kind = "busy", .name = "busy", .chosen = true});
        return explanation;
    }
    parts_.activity.expire(now());
    for (const Character::Layer& each : character_->layers) {
        if (!is_asked_for(each, layer)) continue;
        Trace trace;
        const Proposal proposal = propose(each, filter, &trace);
        explanation.add(each.name, proposal.candidate.get(), std::move(trace));
    }
    return explanation;
}

MindEffects Mind::finish(std::int64_t decision, Result result) {
    if (decision == 0) return {};  // It would name every suspended action.
    parts_.monologues.finish(decision, result);
    for (const LayerActivity& layer : parts_.activity.layers()) {
        if (result != Result::succeeded || !layer.running || layer.running->id != decision) continue;
        parts_.needs.fulfil(layer.running->candidate.action, layer.running->candidate.target, solver(), faults_);
    }
    MindEffects effects;
    if (const std::optional<Candidate> deal = parts_.awaited_commands.finish(decision, result)) {
        remember_success(*deal);
        add_effects_of_success(*deal, effects);
    }
    end_action([&](const Decision& running) { return running.id == decision; }, result, effects);
    return effects;
}

void Mind::end_action(FunctionRef<bool(const Decision&)> is_it, Result result, MindEffects& effects) {
    for (const LayerActivity& layer : parts_.activity.layers()) {
        if (!layer.running || !is_it(*layer.running)) continue;
        // A walk to the place of an action holds that action's claims, which must not be lost on arrival.
        if (result == Result::succeeded && !layer.running->candidate.purpose.is_nil()) continue;
        if (!blackboard().claims_of(name()).empty()) effects.emplace_back(effect::EndClaims{layer.layer});
        if (result != Result::succeeded) continue;
        remember_success(layer.running->candidate);
        add_effects_of_success(layer.running->candidate, effects);
    }
    parts_.activity.finish(is_it, result, now());
}

std::optional<Speech> Mind::speak(const Term& speech, const Term& target) {
    if (!is_speech(speech)) return std::nullopt;
    Solver asker = solver();
    return speak(fitting_lines(pack_->lines, speech, target, asker));
}

std::optional<Speech> Mind::speak(std::vector<FittingLine> lines) {
    LineEffects effects;
    std::optional<Speech> speech =
        pick_words(std::move(lines), [&](FittingLine& fitting) { effects = take_note(*fitting.line, fitting.row); });
    if (speech) speech->effects = std::move(effects);
    return speech;
}

std::optional<Speech> Mind::find_words(std::vector<FittingLine> lines) {
    return pick_words(std::move(lines), [](FittingLine& /*fitting*/) {});
}

std::optional<Speech> Mind::pick_words(std::vector<FittingLine> lines, FunctionRef<void(FittingLine&)> commit_to) {
    if (lines.empty()) return std::nullopt;
    Solver asker = solver();
    const Locale locale = locale_for(lines.front().target);
    std::optional<Speech> speech = parts_.line_picker.say(std::move(lines), locale, asker, commit_to);
    if (speech && !speech->gap.empty()) {
        faults_.report(
            fmt::format("{}: {} has no single value, so it is left out of the words", speech->line->name, speech->gap));
    }
    return speech;
}

bool Mind::reword(std::int64_t decision, const std::string& utterance) {
    const auto is_it = [&](const LayerActivity& layer) {
        return layer.running && layer.running->id == decision && layer.running->utterance;
    };
    const auto found = std::ranges::find_if(parts_.activity.layers(), is_it);
    if (found == parts_.activity.layers().end()) return false;
    Decision& speech = *parts_.activity.on(found->layer).running;
    speech.utterance = utterance;
    speech.label.id.clear();
    return true;
}

Fields Mind::data_of(const Line& line, Row& row) {
    Fields data;
    Solver asker = solver();
    const auto report = [&](const std::string& fault) { faults_.report(line.name + ": " + fault); };
    if (const auto fault = run_guarded(asker, [&] { data = work_out(line.data, row, asker, report); })) report(*fault);
    return data;
}

Locale Mind::locale_for(const Term& hearer) const {
    const Term* believed = hearer.is_nil() ? nullptr : parts_.beliefs.value_of(special::language, hearer);
    const Term theirs = believed != nullptr ? *believed : blackboard().read(Term::compose(special::language, {hearer}));
    return {pack_->phrasebook, theirs.is_symbol() ? theirs : language(), pack_->language};
}

Term Mind::language() const {
    if (const Term* believed = parts_.beliefs.value_of(special::language, name())) return *believed;
    return character_->language.is_nil() ? pack_->language : character_->language;
}

}  // namespace wits
