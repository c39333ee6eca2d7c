#include "dialogue/utterance.hpp"

#include <algorithm>
#include <utility>

#include "logic/error.hpp"
#include "logic/unicode.hpp"

namespace wits {
namespace {

void append_unescaped(std::string& filled, std::string_view text) {
    for (std::size_t at = text.find("\\[["); at != std::string_view::npos; at = text.find("\\[[", 1)) {
        filled += text.substr(0, at);
        text.remove_prefix(at + 1);
    }
    filled += text;
}

bool is_at_start_of_sentence(std::string_view said) {
    return said.empty() || said.ends_with(". ") || said.ends_with("! ") || said.ends_with("? ");
}

std::string with_capital(const std::string& words) {
    std::size_t rest = 0;
    const char32_t first = next_character(words, rest);
    // How far before its small letter a capital lies, in the scripts that `fold_case` knows.
    for (const char32_t distance : {32U, 1U, 80U, 48U}) {
        if (first <= distance || fold_case(static_cast<char32_t>(first - distance)) != first) continue;
        std::string capital;
        append_utf8(capital, first - distance);
        return capital + words.substr(rest);
    }
    return words;
}

/// Makes "Hello!" of "Hello, !", and returns what is left of `rest`.
std::string_view close_gap(std::string& said, std::string_view rest) {
    const bool ends_clause = rest.empty() || std::string_view(".,!?;:").find(rest.front()) != std::string_view::npos;
    if (is_at_start_of_sentence(said)) return rest.substr(std::min(rest.find_first_not_of(".,!?;: "), rest.size()));
    if (said.ends_with(' ') && (ends_clause || rest.starts_with(' '))) said.pop_back();
    if (said.ends_with(',') && ends_clause) said.pop_back();
    return rest;
}

}  // namespace

Utterance::Utterance(std::string text, Variables& variables, const Vocabulary& vocabulary) : text_(std::move(text)) {
    for (std::size_t start = text_.find("[["); start != std::string::npos; start = text_.find("[[", start + 1)) {
        std::size_t close = text_.find("]]", start);
        if (close == std::string::npos) {
            markup_.push_back({start, text_.substr(start + 2), "it has no closing ]]"});
            break;
        }
        if (start > 0 && text_[start - 1] == '\\') {
            start = close;
            continue;
        }
        // In `[[[x]]]` the inner brackets are the variable's.
        if (text_[start + 2] == '[' && text_.compare(close, 3, "]]]") == 0) ++close;
        const std::string_view inside = std::string_view(text_).substr(start + 2, close - start - 2);
        try {
            Phrase phrase = compile_phrase(inside, start + 2, variables, vocabulary);
            const Expression& value = phrase.value;
            const bool is_atom = value.kind <= Expression::Kind::wildcard && !value.term.is_self();
            if (phrase.kind == Phrase::Kind::value && is_atom) {
                markup_.push_back({start, std::string(inside)});
            } else {
                blanks_.push_back({start, close + 2, std::move(phrase)});
            }
            start = close + 1;
        } catch (const SyntaxError& error) {
            if (!inside.starts_with('[')) markup_.push_back({start, std::string(inside), error.what()});
        }
    }
}

Utterance::Filled Utterance::fill(Solver& solver, Row& row, const Locale& locale, std::string_view absent) const {
    Filled filled;
    const std::string_view text = text_;
    append_unescaped(filled.text, text.substr(0, blanks_.empty() ? text.size() : blanks_.front().start));
    for (std::size_t i = 0; i < blanks_.size(); ++i) {
        const auto& [start, end, phrase] = blanks_[i];
        std::string_view rest = text.substr(end, (i + 1 < blanks_.size() ? blanks_[i + 1].start : text.size()) - end);
        if (const std::optional<PhraseWords> words = words_for(phrase, solver, row, locale)) {
            filled.text +=
                words->is_noun && is_at_start_of_sentence(filled.text) ? with_capital(words->text) : words->text;
        } else {
            if (filled.gap.empty()) filled.gap = text.substr(start, end - start);
            filled.text += absent;
            if (absent.empty()) rest = close_gap(filled.text, rest);
        }
        append_unescaped(filled.text, rest);
    }
    return filled;
}

}  // namespace wits
