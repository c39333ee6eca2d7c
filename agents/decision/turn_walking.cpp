// An action that is bound to a place is walked to first. Deciders see the walk and the action as one.

#include <algorithm>
#include <iterator>

#include "decision/actions/deed.hpp"
#include "decision/turn.hpp"
#include "memory/position.hpp"
#include "mind.hpp"

namespace wits {

bool Turn::has_arrived_for(const Option& option) const {
    const auto is_it = [&](const auto& other) {
        return other.action == option.action && other.target == option.target;
    };
    if (layer_.running) return is_it(layer_.running->option);
    return layer_.outcome && layer_.outcome->is_arrival && is_it(*layer_.outcome);
}

Term Turn::place_ahead(const Option& option) {
    const ActionModel& model = mind_.pack().action_model;
    std::optional<Deed> modelled = possible_deed(model, option.action, option.target, solver_);
    // The mind may have to be there to see that the conditions hold.
    if (!modelled) modelled = written_deed(model, option.action, option.target, solver_);
    const std::optional<Term> place = modelled ? place_of(*modelled->action, modelled->row, solver_) : std::nullopt;
    if (!place) return {};
    const std::optional<Position> here = position_of(solver_.context().beliefs, solver_.self());
    const std::optional<Position> there = position_of(solver_.context().beliefs, *place);
    return here && there && distance_between(*here, *there) > model.travel.reach + number_tolerance ? *place : Term();
}

std::optional<Option> Turn::walk_first(Option option, std::string_view part, Trace* trace) {
    const Order& travel = mind_.pack().action_model.travel.order;
    // A polled game reports no results, so it could not say that a walk is over.
    if (!travel.action || mind_.pace() == Pace::polled || has_arrived_for(option)) return option;
    Term place;
    if (!attempt(part, trace, [&] { place = place_ahead(option); })) return std::nullopt;
    if (place.is_nil()) return option;
    Row row;
    row.bind(Travel::place_slot, place);
    std::optional<Option> walk = carry_out(travel, row, part, trace).option;
    if (!walk) return walk;
    walk->purpose = list_of({option.action, option.target});
    std::ranges::move(option.shares.claims, std::back_inserter(walk->shares.claims));
    return walk;
}

}  // namespace wits
