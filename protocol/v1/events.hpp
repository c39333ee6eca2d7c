#pragma once

#include <optional>

#include "memory/event.hpp"
#include "v1/values.hpp"

namespace wits::v1 {

/// FAtiMA's text, `{"event": text}`, or `{"type", "subject", "action", "args", "target"}` and `{"property", "value"}`.
/// Throws a Refusal: 400 for the wrong JSON, and 422 for JSON that is no event.
/// `mind` is whom `SELF` stands for in an action, if the event is for one mind alone.
Event read_event(const Json& json, const std::optional<Term>& mind = std::nullopt);

}  // namespace wits::v1
