#include "dialogue/understanding.hpp"

#include <algorithm>

#include "dialogue/intents/picking.hpp"
#include "logic/unify.hpp"
#include "mind.hpp"

namespace wits {
namespace {

std::vector<std::string> names_of(const Mind& mind) {
    std::vector<std::string> names{mind.id(), mind.character().name};
    if (const Term* given = mind.beliefs().value_of(Term::symbol("Name"), mind.name()))
        names.push_back(to_text(*given));
    return names;
}

/// The mind's language first, and then the pack's.
std::vector<const Grammar*> grammars_of(const Mind& mind) {
    std::vector<const Grammar*> grammars;
    for (const auto& grammar : mind.pack().grammars) grammars.push_back(grammar.get());
    const std::array preferred{mind.language(), base_language(mind.language()), mind.pack().language};
    std::ranges::stable_sort(grammars, {}, [&](const Grammar* grammar) {
        return std::ranges::find(preferred, grammar->language) - preferred.begin();
    });
    return grammars;
}

template <class Fits>
std::optional<std::size_t> only_choice(std::span<const Choice> choices, const Fits& fits) {
    if (std::ranges::count_if(choices, fits) != 1) return std::nullopt;
    return static_cast<std::size_t>(std::ranges::find_if(choices, fits) - choices.begin());
}

}  // namespace

Reading read_intent(const Mind& mind, std::string_view text) {
    const std::vector<std::string> names = names_of(mind);
    for (const Grammar* grammar : grammars_of(mind)) {
        // What one language finds negated or ambiguous, another must not take at its word.
        Reading reading = grammar->read(text, names);
        if (!reading.intent.is_nil() || reading.puzzle != Puzzle::unknown) return reading;
    }
    return {};
}

Understanding understand(const Mind& mind, std::string_view text, const Prospect& prospect) {
    if (prospect.choices.empty()) return {read_intent(mind, text)};
    static const Lexicon no_words;
    const std::vector<const Grammar*> grammars = grammars_of(mind);
    const Lexicon& lexicon = grammars.empty() ? no_words : grammars.front()->lexicon;
    const Sentence typed(lexicon, text, names_of(mind));
    std::vector<std::string> texts;
    for (const Choice& choice : prospect.choices) texts.push_back(choice.text);

    if (const auto whole = pick_by_words(typed, texts, Share::whole, lexicon)) return {.choice = whole};
    if (const Sentence::Span* number = typed.nothing_but(Role::number)) {
        const std::int64_t place = number->value.as_integer();
        if (place >= 1 && place <= std::ssize(texts)) return {.choice = static_cast<std::size_t>(place - 1)};
    }
    if (prospect.can_go_back && typed.nothing_but(Role::back) != nullptr) return {.goes_back = true};
    const Reading reading = read_intent(mind, text);
    if (reading.intent.is_nil()) return {reading, pick_by_words(typed, texts, Share::part, lexicon)};
    const auto means_it = [&](const Choice& choice) { return choice.speech.argument(2) == reading.intent; };
    const std::optional<std::size_t> meant = only_choice(prospect.choices, means_it);
    // "Yes" is more likely the start of "Yes, a pizza" than small talk.
    return {reading, meant || !reading.is_chat ? meant : pick_by_words(typed, texts, Share::part, lexicon)};
}

bool is_small_talk(const Mind& mind, const Term& intent) {
    const auto is_it = [&](const Intent& known) { return known.is_chat && unify(known.meaning, intent); };
    return std::ranges::any_of(mind.pack().grammars,
                               [&](const auto& grammar) { return std::ranges::any_of(grammar->intents, is_it); });
}

}  // namespace wits
