#include "dialogue/intents/line_reading.hpp"

#include <utility>
#include <vector>

#include "dialogue/intents/exact_reading.hpp"
#include "dialogue/intents/guessing.hpp"

namespace wits {
namespace {

SentenceForm form_of(const Sentence& sentence) {
    const std::size_t first = sentence.first_telling_word();
    if (first == sentence.size()) return SentenceForm::other;
    // "Can you dance?" asks for a deed, and not for an answer.
    const bool has_opener = sentence.after_fillers(0) < first;
    if (sentence.starts(Role::question, first) ||
        sentence.last_question().value_or(std::pair(first, first)).first > first ||
        (sentence.text().ends_with('?') && !has_opener))
        return SentenceForm::question;
    // What is long is more likely a remark than an order that was not understood.
    constexpr std::size_t longest_order = 3;
    const std::size_t length = sentence.size() - first;
    const bool has_subject =
        sentence.starts(Role::subject, first) || sentence.starts(Role::topic, first) || sentence.is_value(first);
    return length > (has_subject ? 2 : longest_order) ? SentenceForm::statement : SentenceForm::other;
}

}  // namespace

Sentence Hearer::sentence(std::string_view text) const {
    static const Lexicon no_words;
    return {grammars.empty() ? no_words : grammars.front()->lexicon, text, situation.names};
}

Reading read_intent(const Hearer& hearer, std::string_view text) {
    std::vector<Sentence> sentences;
    Reading best;
    for (const Grammar* grammar : hearer.grammars) {
        sentences.emplace_back(grammar->lexicon, text, hearer.situation.names);
        sentences.back().find_references(grammar->slots, hearer.situation);
        best = read_exactly(*grammar, sentences.back());
        if (best.confidence > 0) return best;
        // What one language finds negated or ambiguous, another must not take at its word.
        if (best.failure != ReadingFailure::unknown) break;
    }
    best = {.failure = best.failure, .form = sentences.empty() ? SentenceForm::other : form_of(sentences.front())};
    for (std::size_t i = 0; hearer.may_guess && i < sentences.size(); ++i) {
        for (const auto read : {read_with_gap, guess_reading}) {
            Reading reading = read(*hearer.grammars[i], sentences[i]);
            if (reading.confidence > best.confidence) best = std::move(reading);
        }
    }
    return best;
}

std::vector<Term> things_named(const Hearer& hearer, std::string_view text) {
    if (hearer.grammars.empty()) return {};
    const std::vector<Slot>& slots = hearer.grammars.front()->slots;
    Sentence sentence = hearer.sentence(text);
    sentence.find_references(slots, hearer.situation);
    std::vector<Term> named;
    for (std::size_t at = 0; at < sentence.size();) {
        const Sentence::Span* longest = nullptr;
        const bool is_vague = sentence.starts(Role::vague, at);
        for (const Sentence::Span& span : sentence.spans(at)) {
            if (span.value.is_nil() || span.is_doubtful || (longest != nullptr && span.end <= longest->end)) continue;
            // "He" can only be someone, where "it" and "that" are often nothing at all.
            const bool is_named = span.role == Role::value || (span.age > 0 && slots[span.slot].values.empty());
            if (is_named && !is_vague && slots[span.slot].has_pronouns && !sentence.is_spare(span.end - 1))
                longest = &span;
        }
        if (longest != nullptr) named.push_back(longest->value);
        at = longest != nullptr ? longest->end : at + 1;
    }
    return named;
}

Reading read_in_frame(const Hearer& hearer, std::string_view value, const LineFrame& frame, const Term& head) {
    if (frame.empty()) return {};
    Reading reading = read_intent(hearer, frame.around(value));
    const bool fills_it = !reading.frame.empty() && reading.failure != ReadingFailure::missing_value;
    return fills_it && reading.meant().head() == head ? reading : Reading();
}

}  // namespace wits
