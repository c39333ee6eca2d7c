#pragma once

#include <optional>
#include <span>
#include <string>

#include "dialogue/intents/sentence.hpp"

namespace wits {

/// How much of a choice must be typed.
enum class Share { whole, part };

/// The one of `choices` that was typed, give or take fillers and slips. A part must hold at least half of the choice's
/// words or one of its longer ones, all of its negations, and no word that the choice lacks.
std::optional<std::size_t> pick_by_words(const Sentence& typed, std::span<const std::string> choices, Share share,
                                         const Lexicon& lexicon);

}  // namespace wits
