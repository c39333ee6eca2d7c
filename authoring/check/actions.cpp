#include <fmt/format.h>

#include <algorithm>

#include "check/checks.hpp"
#include "check/pattern_index.hpp"
#include "document/name_index.hpp"
#include "logic/special_names.hpp"
#include "logic/vocabulary.hpp"

namespace wits {
namespace {

bool is_named(const Term& action, std::string_view head, std::size_t arity) {
    return action.head() == Term::symbol(head) && action.arity() == arity;
}

/// With `*` for each argument that gives way to its value. The four parts of speech are labels themselves.
Term without_values(const Term& name, const Vocabulary& vocabulary) {
    if (!name.is_composed()) return name;
    const auto has_value = [&](const Term& head, std::size_t arity) {
        return name.head() != special::speak && !vocabulary.is_label(name.head(), head, arity) &&
               (vocabulary.is_belief(head, arity) || vocabulary.definition(head, arity) != nullptr ||
                vocabulary.property(head, arity) != nullptr);
    };
    std::vector<Term> arguments;
    for (const Term& argument : name.arguments()) {
        const bool gives_way = argument.is_composed() && has_value(argument.head(), argument.arity());
        arguments.push_back(gives_way ? Term::wildcard() : without_values(argument, vocabulary));
    }
    return Term::compose(name.head(), arguments);
}

struct SpokenLines {
    PatternIndex speeches;
    NameIndex meanings;
};

void check_speech(const Usage::ActionUse& speech, const SpokenLines& lines, const Vocabulary& vocabulary,
                  Diagnostics& diagnostics) {
    const Term wanted = loosened(without_values(speech.name, vocabulary));
    if (lines.speeches.covers(wanted)) return;
    const std::string meaning = to_string(wanted.argument(2));
    const std::string slip = lines.meanings.contains(meaning) ? "" : lines.meanings.did_you_mean(meaning);
    diagnostics.add({speech.needs_line ? Severity::error : Severity::warning, speech.place,
                     speech.needs_line ? fmt::format("no dialogue line has the meaning {}", meaning)
                                       : fmt::format("no dialogue line fits {}", to_string(wanted)),
                     slip.empty() ? "add one to the dialogue" : slip});
}

}  // namespace

void check_actions(const Usage& usage, const Vocabulary& vocabulary, Diagnostics& diagnostics) {
    const auto is_legacy = [](const Usage::ActionUse& action) { return is_named(action.name, "Action", 5); };
    const bool for_legacy_routes = std::ranges::any_of(usage.actions, is_legacy);
    SpokenLines lines;
    for (const Usage::LineUse& line : usage.lines) {
        lines.speeches.add(loosened(line.speech));
        lines.meanings.add(to_string(line.speech.argument(2)));
    }
    for (const Usage::ActionUse& action : usage.actions) {
        const Term& head = action.name.head();
        if (is_named(action.name, "Speak", 4)) {
            check_speech(action, lines, vocabulary, diagnostics);
        } else if (head == special::speak) {
            diagnostics.warning(action.place, "this finds no dialogue line, because Speak needs four arguments",
                                "write Speak(current, next, meaning, style)");
        } else if (!is_legacy(action) && !head.is_variable() && (for_legacy_routes || head == Term::symbol("Action"))) {
            diagnostics.warning(action.place, "the legacy routes cannot send this action to the FAtiMA-DST mod",
                                "write Action(NAME, item, x, z, recipe), with - for what does not apply");
        }
    }
}

}  // namespace wits
