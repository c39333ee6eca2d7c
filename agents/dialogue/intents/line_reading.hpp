#pragma once

#include <string_view>
#include <vector>

#include "dialogue/intents/grammar.hpp"
#include "dialogue/intents/reading.hpp"
#include "dialogue/intents/situation.hpp"

namespace wits {

/// What it takes to read words that are typed to one mind.
struct Hearer {
    /// In the order in which to try them.
    std::vector<const Grammar*> grammars;
    Situation situation;
    /// It is false for a line that may be meant for someone else, of which only exact phrases are taken.
    bool may_guess = true;

    /// The sentence in the first language, for its small words. `text` must outlive it.
    [[nodiscard]] Sentence sentence(std::string_view text) const;
};

/// As one intent: exactly in any language, or else by the best guess in any.
Reading read_intent(const Hearer& hearer, std::string_view text);

/// Reads `value` in the place of the value of an earlier line, which was an intent with that head.
Reading read_in_frame(const Hearer& hearer, std::string_view value, const LineFrame& frame, const Term& head);

/// As one intent or several, in the order in which they were said. There is at least one reading.
std::vector<Reading> read_intents(Hearer hearer, std::string_view text);

/// The values that talk can be about, in the order in which the text names them, whatever else it says.
std::vector<Term> things_named(const Hearer& hearer, std::string_view text);

}  // namespace wits
