// The guard against dithering. To learn why the mind drops an action, it asks a copy what it would do otherwise.

#include <algorithm>
#include <initializer_list>

#include "logic/special_names.hpp"
#include "mind/mind.hpp"

namespace wits {
namespace {

bool is_action(const Candidate& candidate, const Term& action, const Term& target) {
    return candidate.action == action && candidate.target == target;
}

bool is_walk_to(const Candidate& walk, const Candidate& action) {
    return !walk.purpose.is_nil() && is_action(action, walk.purpose.argument(0), walk.purpose.argument(1));
}

/// Words and poses are cut short all the time, and nothing is lost.
bool is_expression(const Candidate& candidate) {
    return is_speech(candidate.action) || candidate.action.head() == special::pose;
}

}  // namespace

void Mind::watch_for_dithering(const Proposal& proposal, const ActionFilter& filter) {
    LayerActivity& layer = parts_.activity.on(proposal.layer);
    if (!layer.running || layer.is_suspended() || !proposal.candidate) return;
    const Candidate& dropped = layer.running->candidate;
    const Candidate& taken = *proposal.candidate;
    if (is_action(taken, dropped.action, dropped.target) || is_expression(dropped) || is_expression(taken)) return;
    if (proposal.has_moved_on || is_walk_to(dropped, taken)) return layer.dithering.note_progress();

    const auto choice_without = [&](std::initializer_list<const Candidate*> barred) {
        Mind copy = *this;
        for (const Candidate* each : barred) copy.parts_.activity.set_aside(*each, now() + 1);
        const auto own = std::ranges::find(character_->layers, proposal.layer, &Character::Layer::name);
        return copy.propose(*own, filter, nullptr).candidate;
    };
    const auto would_go_on = [&] {
        const Boxed<Candidate> choice = choice_without({&taken});
        return choice && is_action(*choice, dropped.action, dropped.target);
    };
    const auto has_a_third = [&] { return choice_without({&taken, &dropped}).has_value(); };
    const Dithering::Remedy remedy =
        layer.dithering.note_switch(dropped, now() - layer.started, taken, now(), {would_go_on, has_a_third});
    if (remedy == Dithering::Remedy::set_aside) parts_.activity.set_aside(dropped, now() + dropped.timeouts.backoff);
}

}  // namespace wits
