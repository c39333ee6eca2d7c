#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "dialogue/intents/example_index.hpp"
#include "dialogue/intents/intent.hpp"
#include "dialogue/intents/lexicon.hpp"
#include "dialogue/intents/reading.hpp"
#include "logic/term.hpp"

namespace wits {

/// All that a pack understands in one language.
class Grammar {
public:
    Term language;
    /// Is complete before the first example is added.
    Lexicon lexicon;
    /// Given by `set_slots`.
    std::vector<Slot> slots;
    std::vector<Intent> intents;

    void set_slots(std::vector<Slot> all);

    /// Adds a phrase for the last of `intents`, and returns another intent that it is a phrase of, if any. Throws Error
    /// if a slot does not exist, or if the phrase leaves one of the intent's slots with no value.
    const Intent* add_example(std::span<const Piece> phrase);
    /// Call it once, after the last example.
    void finish() { examples_.finish(intents, slots, lexicon); }

    [[nodiscard]] const ExampleIndex& examples() const { return examples_; }
    [[nodiscard]] std::optional<std::size_t> find_slot(const Term& name) const;

    /// `meaning` with those values for its slots, and the defaults for the others.
    [[nodiscard]] Term filled(const Term& meaning, const Fields& values) const;
    /// A reading of `intent` with those values, which has yet to be given its intent or its guess.
    [[nodiscard]] Reading reading_of(const Intent& intent, Fields values) const;
    /// Its first phrase with those values, and without the slots that have none.
    [[nodiscard]] std::string paraphrase(const Intent& intent, const Fields& values) const;

private:
    std::vector<ExampleToken> tokens_of(std::span<const Piece> phrase);
    void require_values(const Term& meaning, std::span<const ExampleToken> tokens) const;

    std::unordered_map<Term, std::size_t, TermHash> slots_by_name_;
    ExampleIndex examples_;
};

}  // namespace wits
