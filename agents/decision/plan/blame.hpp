#pragma once

#include <string>

#include "decision/lookahead/repertoire.hpp"
#include "decision/plan/problem.hpp"

namespace wits {
class Turn;
}

namespace wits::lookahead {

/// For a problem that is not attainable: the chain from the goal to a condition that no action can bring about.
std::string blame(const Problem& problem, const Repertoire& repertoire, Turn& turn);

}  // namespace wits::lookahead
