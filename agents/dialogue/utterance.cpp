#include "dialogue/utterance.hpp"

#include "logic/compiler.hpp"
#include "logic/error.hpp"

namespace wits {

Utterance::Utterance(std::string text, Variables& variables, const Vocabulary& vocabulary) : text_(std::move(text)) {
    for (std::size_t start = text_.find("[["); start != std::string::npos; start = text_.find("[[", start + 1)) {
        std::size_t close = text_.find("]]", start);
        if (close == std::string::npos) break;
        // In `[[[x]]]` the inner brackets are the variable's.
        if (text_[start + 2] == '[' && text_.compare(close, 3, "]]]") == 0) ++close;
        try {
            const std::string_view inside = std::string_view(text_).substr(start + 2, close - start - 2);
            blanks_.push_back({start, close + 2, compile_expression(inside, variables, vocabulary)});
            start = close + 1;
        } catch (const SyntaxError&) {
            continue;
        }
    }
}

std::string Utterance::fill(Solver& solver, Row& row) const {
    std::string filled;
    std::size_t copied = 0;
    for (const auto& [start, end, value] : blanks_) {
        const bool is_bound = value.kind == Expression::Kind::variable && row.has(value.slot);
        filled.append(text_, copied, start - copied);
        filled += to_text(is_bound ? row[value.slot] : solver.value(value, row).value_or(Term()));
        copied = end;
    }
    return filled.append(text_, copied);
}

}  // namespace wits
