#pragma once

#include <span>
#include <string>
#include <vector>

#include "memory/perception.hpp"
#include "v1/item_errors.hpp"
#include "v1/values.hpp"

namespace wits::v1 {

/// A field, an entity or a group that cannot be read goes to `errors`, and costs only itself.
Perception read_perception(const Json& json, const std::string& mind, ItemErrors& errors);
/// The same for a step's `world`.
Fields read_facts(const Json& json, ItemErrors& errors);
/// Returns the bare ids that the mind cannot vouch for. The fields that it cannot take go to `errors`.
std::vector<Term> deliver_perception(const Perception& perception, Mind& mind, FunctionRef<std::string()> where,
                                     ItemErrors& errors);

/// A list of ids, as they were sent.
void write_ids(JsonWriter& out, std::span<const Term> ids);

}  // namespace wits::v1
