#pragma once

#include <optional>

#include "decision/activity.hpp"

// A polled mind is told no results and has no running action. So that a sequence can still move on, its last answer is
// noted, and counts as done once the mind remembers its own Action-End of it.
namespace wits {

class Mind;

/// `before` is the note of the answer before, if that has not ended. Its time runs on if this answer is the same.
Term note_answer(const Mind& mind, const Option& answer, const Term& before);

/// Nothing if `note` is nil, or the action may still be going on.
std::optional<Outcome> outcome_of_answer(const Mind& mind, const Term& note);

}  // namespace wits
