#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "dialogue/hearing.hpp"

namespace wits {

class Mind;

/// What a mind makes of typed words.
struct Understanding {
    Reading reading;
    /// Which of the open choices was meant.
    std::optional<std::size_t> choice;
    bool goes_back = false;
};

/// Tries a choice's number, all of its words, "back", the intents, and then a part of a choice's words.
Understanding understand(const Mind& mind, std::string_view text, const Prospect& prospect);

/// Tries the mind's language, and then the pack's others.
Reading read_intent(const Mind& mind, std::string_view text);

/// Whether the pack has this intent as small talk.
bool is_small_talk(const Mind& mind, const Term& intent);

}  // namespace wits
