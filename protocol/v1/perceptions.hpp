#pragma once

#include <span>

#include "memory/perception.hpp"
#include "v1/values.hpp"

namespace wits::v1 {

Perception read_perception(const Json& json);

/// A list of ids, as they were sent.
void write_ids(JsonWriter& out, std::span<const Term> ids);

}  // namespace wits::v1
