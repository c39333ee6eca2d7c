#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "social/world_model.hpp"
#include "v1/step.hpp"

namespace wits::v1 {

/// As `read_event`, with `at` and what goes with it.
WorldEvent read_world_event(const Json& json);

/// Lets the events happen before the witnesses, which are in order and by default all, and returns their effects. What
/// a witness cannot take goes to `errors`.
/// Throws LimitError, having changed nothing, if there is too much to deliver.
std::vector<Consequence> deliver_events(World& world, std::span<const WorldEvent> events,
                                        const std::optional<std::vector<std::string>>& witnesses, ItemErrors& errors);

}  // namespace wits::v1
