#include "actions/activity.hpp"

#include <algorithm>
#include <span>

#include "logic/saved.hpp"

namespace wits {
namespace {

/// A game whose clock stands still never lets a back-off run out.
constexpr std::size_t max_backoffs = 256;
/// An author who renames states all day leaves one behind at each edit.
constexpr std::size_t max_dormant_layers = 64;

Term save_notes(const DeciderNotes& notes) {
    std::vector<Term> saved;
    for (const auto& [key, value] : notes) saved.push_back(list_of({Term::symbol(key), value}));
    return list_of(saved);
}

DeciderNotes load_notes(const Term& saved) {
    DeciderNotes notes;
    for (const Term& note : saved.arguments()) notes[note.argument(0).spelling()] = note.argument(1);
    return notes;
}

Term save_layer(const LayerActivity& layer) {
    Term outcome;
    if (layer.outcome) {
        outcome = list_of({layer.outcome->action, layer.outcome->target, Term::symbol(layer.outcome->source),
                           Term::boolean(layer.outcome->result == Result::succeeded),
                           Term::boolean(layer.outcome->is_arrival),
                           layer.outcome->time ? Term::number(*layer.outcome->time) : Term()});
    }
    return list_of({layer.layer, layer.running ? save_decision(*layer.running) : Term(), Term::number(layer.started),
                    outcome, save_fields(layer.progress.notes()), layer.dithering.save()});
}

Term save_layers(std::span<const LayerActivity> layers) {
    std::vector<Term> saved(layers.size());
    std::ranges::transform(layers, saved.begin(), save_layer);
    return list_of(saved);
}

LayerActivity load_layer(const Term& saved) {
    LayerActivity layer{.layer = saved.argument(0),
                        .started = saved.argument(2).as_number(),
                        .progress = ProgressNotes(load_fields(saved.argument(4))),
                        .dithering = Dithering::load(argument_or_nil(saved, 5))};
    if (!saved.argument(1).is_nil()) layer.running = load_decision(layer.layer, saved.argument(1));
    if (const Term& outcome = saved.argument(3); !outcome.is_nil()) {
        layer.outcome = {outcome.argument(0), outcome.argument(1), outcome.argument(2).spelling(),
                         outcome.argument(3).is_true() ? Result::succeeded : Result::failed,
                         outcome.argument(4).is_true()};
        if (outcome.arity() > 5 && outcome.argument(5).is_number())
            layer.outcome->time = outcome.argument(5).as_number();
    }
    return layer;
}

}  // namespace

Term save_decision(const Decision& decision) {
    const Candidate& candidate = decision.candidate;
    return list_of({Term::integer(decision.id), candidate.action, candidate.target, Term::number(candidate.utility),
                    save_fields(candidate.data), Term::number(candidate.timeouts.timeout),
                    Term::number(candidate.timeouts.backoff), Term::symbol(candidate.source),
                    decision.utterance ? Term::symbol(*decision.utterance) : Term(), candidate.purpose,
                    save_side_effects(candidate.side_effects), decision.line_speech,
                    section("Label", {Term::symbol(decision.label.id), decision.label.language})});
}

Decision load_decision(const Term& layer, const Term& saved) {
    const Term& utterance = saved.argument(8);
    const Term label = section_or_nil(saved, "Label");
    return {.id = saved.argument(0).as_integer(),
            .layer = layer,
            .candidate = {.action = saved.argument(1),
                          .target = saved.argument(2),
                          .utility = saved.argument(3).as_number(),
                          .side_effects = load_side_effects(saved),
                          .data = load_fields(saved.argument(4)),
                          .timeouts = {saved.argument(5).as_number(), saved.argument(6).as_number()},
                          .source = saved.argument(7).spelling(),
                          .purpose = saved.argument(9)},
            .utterance = utterance.is_nil() ? std::nullopt : std::optional(utterance.spelling()),
            .line_speech = saved.argument(11),
            .label = label.arity() == 2 ? LineLabel{label.argument(0).spelling(), label.argument(1)} : LineLabel()};
}

LayerActivity& Activity::on(const Term& layer) {
    const auto found = std::ranges::find(layers_, layer, &LayerActivity::layer);
    return found != layers_.end() ? *found : layers_.emplace_back(LayerActivity{layer});
}

void Activity::finish(FunctionRef<bool(const Decision&)> is_it, Result result, double now) {
    for (auto* layers : {&layers_, &dormant_}) {
        for (LayerActivity& layer : *layers) {
            if (layer.running && is_it(*layer.running)) end(layer, result, now);
        }
    }
}

void Activity::expire(double now) {
    for (LayerActivity& layer : layers_) {
        const double timeout = layer.running && !layer.is_suspended() ? layer.running->candidate.timeouts.timeout : 0;
        if (timeout > 0 && now >= layer.started + timeout) end(layer, Result::failed, now);
    }
    std::erase_if(backoffs_, [&](const Backoff& backoff) { return backoff.until <= now; });
}

void Activity::end(LayerActivity& layer, Result result, double when) {
    Candidate candidate = std::move(layer.running->candidate);
    layer.running.reset();
    layer.dithering.note_progress();
    if (result == Result::failed && candidate.timeouts.backoff > 0)
        back_off({candidate.action, candidate.target, when + candidate.timeouts.backoff});
    layer.outcome = {std::move(candidate.action), std::move(candidate.target), std::move(candidate.source), result};
    layer.outcome->time = when;
    if (candidate.purpose.is_nil()) return;
    layer.outcome->action = candidate.purpose.argument(0);
    layer.outcome->target = candidate.purpose.argument(1);
    layer.outcome->is_arrival = result == Result::succeeded;
}

void Activity::back_off(Backoff backoff) {
    if (backoffs_.size() == max_backoffs) backoffs_.erase(backoffs_.begin());
    backoffs_.push_back(std::move(backoff));
}

void Activity::set_aside(const Candidate& candidate, double until) {
    back_off({candidate.action, candidate.target, until, false});
}

bool Activity::is_set_aside(const Term& action, const Term& target) const {
    return std::ranges::any_of(backoffs_, [&](const Backoff& backoff) {
        return !backoff.has_failed && backoff.target == target && backoff.action == action;
    });
}

double Activity::backoff_left(const Term& action, const Term& target, double now) const {
    double left = 0;
    for (const Backoff& backoff : backoffs_) {
        if (backoff.target == target && backoff.action == action) left = std::max(left, backoff.until - now);
    }
    return left;
}

void Activity::suspend() {
    for (auto* layers : {&layers_, &dormant_}) std::ranges::for_each(*layers, &LayerActivity::suspend);
}

std::vector<Term> Activity::adopt(FunctionRef<bool(const Term&)> exists,
                                  FunctionRef<bool(const LayerActivity&)> can_go_on, double now) {
    const auto fits = [&](const LayerActivity& layer) { return exists(layer.layer) && can_go_on(layer); };
    std::vector<Term> fallen;
    for (const LayerActivity& layer : layers_) {
        const auto is_copy = [&](const LayerActivity& other) {
            return other.layer == layer.layer && other.progress == layer.progress;
        };
        if (fits(layer) || std::ranges::any_of(dormant_, is_copy)) continue;
        dormant_.push_back(layer);
        fallen.push_back(layer.layer);
    }
    std::erase_if(layers_, [&](const LayerActivity& layer) { return !exists(layer.layer); });
    // Backward, so that the earliest wins: the later ones are what the mind did in its stead.
    for (std::size_t i = dormant_.size(); i-- > 0;) {
        if (!fits(dormant_[i])) continue;
        wake(std::move(dormant_[i]), now);
        dormant_.erase(dormant_.begin() + static_cast<std::ptrdiff_t>(i));
    }
    if (dormant_.size() > max_dormant_layers) dormant_.erase(dormant_.begin(), dormant_.end() - max_dormant_layers);
    return fallen;
}

void Activity::wake(LayerActivity dormant, double now) {
    const auto present = std::ranges::find(layers_, dormant.layer, &LayerActivity::layer);
    const auto id_of = [](const LayerActivity& layer) { return layer.running ? layer.running->id : 0; };
    if (present != layers_.end() && id_of(*present) != id_of(dormant)) dormant.suspend();
    dormant.started = now;
    const Term name = dormant.layer;
    on(name) = std::move(dormant);
}

void Activity::save(Pages& pages, Extent /*extent*/) const {
    std::vector<Term> backoffs;
    for (const auto& [action, target, until, has_failed] : backoffs_)
        backoffs.push_back(list_of({action, target, Term::number(until), Term::boolean(has_failed)}));
    save_section(pages, "Activity",
                 {save_layers(layers_), list_of(backoffs), save_notes(lasting_), save_layers(dormant_)});
}

void Activity::load(const Pages& pages) {
    const Term saved = saved_section(pages, "Activity");
    for (const Term& layer : saved.argument(0).arguments()) layers_.push_back(load_layer(layer));
    for (const Term& backoff : saved.argument(1).arguments()) {
        backoffs_.push_back({backoff.argument(0), backoff.argument(1), backoff.argument(2).as_number(),
                             backoff.arity() < 4 || backoff.argument(3).is_true()});
    }
    lasting_ = load_notes(saved.argument(2));
    const Term dormant = argument_or_nil(saved, 3);
    for (const Term& layer : dormant.arguments()) dormant_.push_back(load_layer(layer));
}

}  // namespace wits
