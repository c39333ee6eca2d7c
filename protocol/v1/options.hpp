#pragma once

#include <span>

#include "logic/solver.hpp"
#include "wire/json_writer.hpp"

namespace wits::v1 {

/// As a list of `{name, value?}`.
void write_observations(wire::JsonWriter& out, std::span<const Observation> saw);

}  // namespace wits::v1
