// An action that is bound to a place is walked to first. Deciders see the walk and the action as one.

#include <algorithm>
#include <iterator>

#include "actions/modelled_action.hpp"
#include "decision/context.hpp"

namespace wits {

bool DecisionContext::has_arrived_for(const Candidate& candidate) const {
    const auto is_it = [&](const auto& other) {
        return other.action == candidate.action && other.target == candidate.target;
    };
    if (layer_.running) return is_it(layer_.running->candidate);
    return layer_.outcome && layer_.outcome->is_arrival && is_it(*layer_.outcome);
}

Term DecisionContext::place_ahead(const Candidate& candidate) {
    const ActionModel& model = inputs_.action_model;
    std::optional<ModelledAction> modelled = find_possible(model, candidate.action, candidate.target, solver_);
    // The mind may have to be there to see that the conditions hold.
    if (!modelled) modelled = find_as_written(model, candidate.action, candidate.target, solver_);
    const std::optional<Term> place = modelled ? place_of(*modelled->action, modelled->row, solver_) : std::nullopt;
    return place && model.travel.must_walk_to(*place, solver_) ? *place : Term();
}

Boxed<Candidate> DecisionContext::walk_first(Boxed<Candidate> candidate, std::string_view part, Trace* trace) {
    const ActionSpec& travel = inputs_.action_model.travel.spec;
    // A polled game reports no results, so it could not say that a walk is over.
    if (!travel.action || inputs_.drive_mode == DriveMode::polled || has_arrived_for(*candidate)) return candidate;
    Term place;
    if (!attempt(part, trace, [&] { place = place_ahead(*candidate); })) return std::nullopt;
    if (place.is_nil()) return candidate;
    Row row = Travel::row_for(place);
    Boxed<Candidate> walk = carry_out(travel, row, part, trace).candidate;
    if (!walk) return walk;
    walk->purpose = list_of({candidate->action, candidate->target});
    return walk;
}

}  // namespace wits
