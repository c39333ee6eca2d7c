#pragma once

#include <optional>

#include "memory/event.hpp"
#include "wire/json.hpp"

namespace wits::legacy {

/// What the mod sends as an event: either one that a mind perceives, or that an entity is deleted.
struct News {
    std::optional<Event> event;
    Term deleted;
};

/// The mod calls every character Walter, so that name stands for `mind`. Throws Error.
News read_news(const wire::Json& body, const Term& mind);

}  // namespace wits::legacy
