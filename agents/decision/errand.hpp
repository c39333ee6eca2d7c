#pragma once

#include <string_view>

#include "decision/decider.hpp"
#include "logic/row.hpp"

// For deciders that see an order through to its end, over many turns.
namespace wits {

struct Trace;

/// Starts an order, or goes on with it if it `was_under_way` on the last turn. Once the action has its result, or the
/// used decider is finished, the verdict no longer holds the layer. A fault in the order is a failure.
Verdict see_through(Turn& turn, const Order& order, Row& row, std::string_view part, bool was_under_way, Trace* trace);

/// The progress of the present decider if its head is `kind`. Nil if an edit has changed the kind of the decider.
Term progress_of_kind(const Turn& turn, const Term& kind);

}  // namespace wits
