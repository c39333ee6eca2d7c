#include "dialogue/intents/grammar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "logic/error.hpp"
#include "logic/unify.hpp"

namespace wits {
namespace {

constexpr std::size_t max_phrases = 100000;

}  // namespace

void Grammar::set_slots(std::vector<Slot> all) {
    slots = std::move(all);
    for (std::size_t i = 0; i < slots.size(); ++i) slots_by_name_.try_emplace(slots[i].name, i);
}

std::optional<std::size_t> Grammar::find_slot(const Term& name) const {
    const auto found = slots_by_name_.find(name);
    return found == slots_by_name_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<ExampleToken> Grammar::tokens_of(std::span<const Piece> phrase) {
    std::vector<ExampleToken> tokens;
    tokens.reserve(8);
    for (const auto& [kind, text, is_required] : phrase) {
        if (kind == Piece::Kind::words) {
            std::vector<Lexicon::Id> words;
            words.reserve(8);
            lexicon.learn_all(text, words);
            for (const Lexicon::Id word : lexicon.without_fillers(words, phrase.size() == 1)) {
                tokens.push_back({kind, word});
            }
        } else if (const std::optional<std::size_t> slot = find_slot(Term::symbol(text))) {
            tokens.push_back({kind, *slot, kind == Piece::Kind::slot && slots[*slot].fallback && !is_required});
        } else {
            throw Error(fmt::format("there is no slot '{}'", text));
        }
    }
    return tokens;
}

void Grammar::require_values(const Term& meaning, std::span<const ExampleToken> tokens) const {
    if (meaning.is_composed()) {
        for (const Term& part : meaning.arguments()) require_values(part, tokens);
    }
    if (!meaning.is_variable()) return;
    const std::optional<std::size_t> slot = find_slot(Term::symbol(meaning.spelling()));
    if (!slot) throw Error(fmt::format("there is no slot '{}'", meaning.spelling()));
    if (!slots[*slot].fallback && std::ranges::count(tokens, ExampleToken{Piece::Kind::slot, *slot}) == 0) {
        throw Error(fmt::format("this example has no {{{}}}, and that slot has no default", meaning.spelling()));
    }
}

const Intent* Grammar::add_example(std::span<const Piece> phrase) {
    std::vector<ExampleToken> tokens = tokens_of(phrase);
    if (tokens.empty()) throw Error("this example can be said with no word at all");
    if (examples_.all().size() == max_phrases)
        throw LimitError(fmt::format("a language can have {} phrases", max_phrases));
    Intent& intent = intents.back();
    require_values(intent.meaning, tokens);
    require_values(intent.negated, tokens);
    if (intent.sample.empty()) intent.sample.assign(phrase.begin(), phrase.end());

    const Intent* other = nullptr;
    for (const std::size_t same : examples_.intents_with(tokens)) {
        if (same + 1 == intents.size()) return nullptr;
        if (intents[same].meaning != intent.meaning) other = &intents[same];
    }
    examples_.add(std::move(tokens), intents.size() - 1);
    return other;
}

Term Grammar::filled(const Term& meaning, const Fields& values) const {
    if (!meaning.has_variable()) return meaning;
    return map_atoms(meaning, [&](const Term& atom) {
        if (!atom.is_variable()) return atom;
        const Term name = Term::symbol(atom.spelling());
        const auto said = std::ranges::find(values, name, &Field::key);
        if (said != values.end()) return said->value;
        return std::ranges::find(slots, name, &Slot::name)->fallback.value_or(Term());
    });
}

Reading Grammar::reading_of(const Intent& intent, Fields values) const {
    Reading reading{.source = &intent, .paraphrase = paraphrase(intent, values)};
    for (const Field& value : values) {
        if (!contains(intent.meaning, Term::variable(value.key.spelling()))) reading.details.push_back(value);
    }
    reading.values = std::move(values);
    return reading;
}

std::string Grammar::paraphrase(const Intent& intent, const Fields& values) const {
    std::string spaced;
    for (const auto& [kind, text, is_required] : intent.sample) {
        if (kind == Piece::Kind::words) {
            spaced += text;
        } else if (kind == Piece::Kind::word_class) {
            spaced += std::ranges::find(slots, Term::symbol(text), &Slot::name)->sample;
        } else if (const auto said = std::ranges::find(values, Term::symbol(text), &Field::key); said != values.end()) {
            spaced += to_text(said->value);
        }
    }
    std::string words;
    for (const char letter : spaced) {
        if (letter != ' ' || !(words.empty() || words.ends_with(' '))) words += letter;
    }
    if (words.ends_with(' ')) words.pop_back();
    return words;
}

}  // namespace wits
