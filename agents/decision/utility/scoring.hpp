#pragma once

#include "decision/trace.hpp"
#include "decision/utility/utility.hpp"

namespace wits {

/// The score of an option under one row, without inertia. It is 0 if something rules the row out, and `trace` says
/// what.
double score_option(const UtilityOption& option, Row& row, Solver& solver, Trace* trace);

}  // namespace wits
