#pragma once

#include <span>
#include <string>
#include <vector>

#include "social/world_model.hpp"
#include "v1/step.hpp"

namespace wits::v1 {

/// Lets the events happen before the witnesses, and returns their effects. What a witness cannot take goes to `errors`.
/// Throws LimitError, having changed nothing, if there is too much to deliver.
std::vector<Consequence> deliver_events(World& world, std::span<const Placed<Event>> events,
                                        std::span<const std::string> witnesses, ItemErrors& errors);

}  // namespace wits::v1
