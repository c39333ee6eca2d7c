#pragma once

#include <string>

#include "world/world.hpp"

namespace wits {

/// The saved form of a world that has only this one of its minds, which must exist. A polled mind becomes a stepped
/// one, so that it follows the clock and takes the results of its actions.
WorldState state_with_only(const World& world, const std::string& id);

}  // namespace wits
