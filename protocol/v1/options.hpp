#pragma once

#include <optional>
#include <span>
#include <string>

#include "logic/solver.hpp"
#include "wire/json_writer.hpp"

namespace wits::v1 {

/// As a list of `{name, value?}`.
void write_observations(wire::JsonWriter& out, std::span<const Observation> saw);
/// The members `condition`, `saw` and `reason`, as far as there are any.
void write_why_not(wire::JsonWriter& out, const std::optional<Failure>& failure, const std::string& reason = {});

}  // namespace wits::v1
