#pragma once

#include "api/request.hpp"
#include "memory/perception.hpp"

namespace wits::legacy {

/// Keys match in any case. An absent flag is false, an absent number is 0 and an absent list is empty. A number that is
/// not finite is left out, and so, with a warning, is an entity with no GUID. Throws a Refusal for a wrong type.
Perception read_perception(api::Request& request);

}  // namespace wits::legacy
