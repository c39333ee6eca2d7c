#pragma once

#include <optional>

#include "decision/actions/action.hpp"

namespace wits {

/// An order to the game, as the action model describes it. Any decider may have given the order.
struct Deed {
    const Action* action = nullptr;
    Row row;
};

/// The variables that an order binds by being `action` on `target`, whatever any condition says. Nothing if it cannot
/// be that.
std::optional<Row> row_as_written(const Order& order, const Term& action, const Term& target, Solver& solver);

/// The first entry of the model that is `action` on `target` and whose `when` holds.
std::optional<Deed> possible_deed(const ActionModel& model, const Term& action, const Term& target, Solver& solver);

/// The first that is written so, with only the variables that the order itself binds.
std::optional<Deed> written_deed(const ActionModel& model, const Term& action, const Term& target, Solver& solver);

}  // namespace wits
