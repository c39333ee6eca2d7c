#pragma once

#include <string>
#include <vector>

#include "logic/expression.hpp"
#include "logic/solver.hpp"

namespace wits {

/// Words to say, in which each `[[expression]]` gives way to its value.
class Utterance {
public:
    /// What stands in `[[...]]` and is not an expression stays as it is: it may be the game's own markup.
    Utterance(std::string text, Variables& variables, const Vocabulary& vocabulary);

    struct Blank {
        /// Where `[[` starts and `]]` ends in the text.
        std::size_t start = 0;
        std::size_t end = 0;
        Expression value;
    };

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] const std::vector<Blank>& blanks() const { return blanks_; }

    /// A blank with no value reads `-`. Values are never read as markup, so a player's name cannot ask for a belief.
    [[nodiscard]] std::string fill(Solver& solver, Row& row) const;

private:
    std::string text_;
    std::vector<Blank> blanks_;
};

}  // namespace wits
