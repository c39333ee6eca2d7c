#include "check/values.hpp"

#include <fmt/format.h>

#include <string>

#include "check/pattern_index.hpp"
#include "logic/unicode.hpp"
#include "logic/vocabulary.hpp"

namespace wits {
namespace {

/// What to write instead. Empty if the text looks like text.
std::string fix_for_misread(std::string text) {
    const std::string word = fold_case(text);
    if (word == "yes" || word == "no") return word == "yes" ? "write true" : "write false";
    if (text.starts_with("−")) text.replace(0, std::string_view("−").size(), "-");
    const bool has_digit = text.find_first_of("0123456789") != std::string::npos;
    if (!has_digit || text.find_first_not_of("0123456789.,_'%:+-*/ ") != std::string::npos) return {};
    if (text.find(':') != std::string::npos) return "write a time as a number of hours, as in 8.5";
    if (text.find_first_of("+-*/", 1) != std::string::npos)
        return "write the result, or put the calculation under 'define'";
    return "write a number with a point and nothing else, as in 1234.5";
}

bool is_among(const Term& name, const PatternIndex& names) {
    const Term wanted = loosened(name);
    return names.find(wanted, [&](std::size_t place) { return names[place].head() == wanted.head(); }).has_value();
}

bool has_a_value(const Term& name, const PatternIndex& beliefs, const Vocabulary& vocabulary) {
    return vocabulary.definition(name.head(), name.arity()) != nullptr || is_among(name, beliefs);
}

/// As a pack would write it.
std::string with_dollars(const Term& name) {
    if (name.is_variable()) return '$' + name.spelling();
    if (!name.is_composed()) return to_string(name);
    std::string text = with_dollars(name.head());
    for (const Term& argument : name.arguments())
        text += (&argument == name.arguments().data() ? "(" : ", ") + with_dollars(argument);
    return text + ')';
}

}  // namespace

void warn_if_misread(const Input& input, const Term& value) {
    if (!value.is_symbol() || input.node().is_quoted()) return;
    const std::string fix = fix_for_misread(input.node().text());
    if (!fix.empty())
        input.warning(fmt::format("{} is read as text", input.node().text()),
                      fix + "; if it is text, put it in quotes");
}

void warn_of_unfilled_blank(const Input& input) {
    const std::string& text = input.node().text();
    const std::size_t open = text.find("[[");
    const std::size_t close = text.find("]]", open);
    if (close == std::string::npos || text.find_first_of("($", open) > close) return;
    input.diagnostics().warning(input.node().place_of(open), "this [[...]] is not filled in",
                                "blanks work in the words of a line and in 'data'; here, give the value by itself");
}

void note_plain_value(Usage& usage, const Term& belief, const Term& value, const Input& input) {
    warn_if_misread(input, value);
    if (value.is_composed()) usage.given_names.push_back({value, input.place()});
    if (value.is_symbol() || value.is_composed()) usage.given_words.push_back({belief, input.place()});
}

void check_values(const Usage& usage, const Vocabulary& vocabulary, Diagnostics& diagnostics) {
    const PatternIndex beliefs(usage.beliefs_set);
    const PatternIndex tested(usage.tested);
    PatternIndex worded;
    for (const auto& [belief, place] : usage.given_words) {
        worded.add(loosened(belief));
        if (!is_among(belief, tested) || diagnostics.has_any_at(place)) continue;
        diagnostics.warning(
            place,
            fmt::format("this is text, but the pack reads {} as a number, or as true or false", with_dollars(belief)),
            "write a number, true or false; to test that it has any value, write Exists(...)");
    }
    for (const auto& [word, place] : usage.words_ordered) {
        diagnostics.warning(place, fmt::format("'{}' is no number, so this comparison never holds", to_text(word)),
                            "a variable starts with $, and a belief has an argument, as in Limit(SELF)");
    }
    for (const auto& [belief, place] : usage.answers_compared) {
        if (belief.is_composed() && !is_among(belief, worded))
            diagnostics.warning(place, "yes and no are words, which true and false do not equal",
                                "write true or false, or for the word 'yes' in quotes");
    }
    for (const auto& [name, place] : usage.given_names) {
        if (!has_a_value(name, beliefs, vocabulary) || diagnostics.has_any_at(place)) continue;
        diagnostics.warning(place, fmt::format("{} is taken as a name here, and is not looked up", with_dollars(name)),
                            "a starting value is plain: put one that is worked out under 'define'");
    }
    for (const auto& [name, place] : usage.unread) {
        if (!has_a_value(name, beliefs, vocabulary)) continue;
        diagnostics.warning(place, fmt::format("{} is taken as a name here, and is not looked up", with_dollars(name)),
                            fmt::format("add the condition $it = {}, and write $it", with_dollars(name)));
    }
}

}  // namespace wits
