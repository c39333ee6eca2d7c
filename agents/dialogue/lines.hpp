#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "dialogue/utterance.hpp"
#include "logic/field.hpp"

namespace wits {

/// Current state, next state, meaning and style: the arguments of `Speak(...)`.
using LineKey = std::array<Term, 4>;

/// Something that can be said, in one or more ways and languages.
struct Line {
    struct Wording {
        /// Nil for the pack's own language.
        Term language;
        Utterance utterance;
    };

    std::string name;
    /// May have `*` and variables, which the speech that is asked for fills in.
    LineKey key;
    /// `$target` is whoever is spoken to.
    Variables variables;
    Conditions when;
    std::vector<Wording> wordings;
    Fields data;

    /// Those in `language`, or else in its base (`pt` for `pt-BR`), in `fallback`, or in the line's first language.
    [[nodiscard]] std::vector<const Utterance*> utterances(const Term& language, const Term& fallback) const;
    /// Whether each field of `query` is `*` or equals this line's, which is how FAtiMA looks lines up.
    [[nodiscard]] bool is_found_by(const LineKey& query) const;
};

/// Whether an action is `Speak(current, next, meaning, style)`.
bool is_speech(const Term& action);

/// A line that fits a speech, with the bindings under which it does.
struct FittingLine {
    const Line* line = nullptr;
    Row row;
};

/// The lines that unify with a speech and whose conditions hold. Lines that fit only through a `*` of their own are
/// left out where any fit without one.
std::vector<FittingLine> fitting_lines(std::span<const Line> lines, const Term& speech, const Term& target,
                                       Solver& solver);

inline bool can_say(std::span<const Line> lines, const Term& speech, const Term& target, Solver& solver) {
    return !fitting_lines(lines, speech, target, solver).empty();
}

void add_dialogue_properties(Vocabulary& vocabulary);

}  // namespace wits
