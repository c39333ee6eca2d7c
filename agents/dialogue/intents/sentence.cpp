#include "dialogue/intents/sentence.hpp"

#include <algorithm>
#include <cstdint>

#include "dialogue/intents/numbers.hpp"

namespace wits {
namespace {

bool is_ascii_digit(char32_t character) {
    return character >= '0' && character <= '9';
}

}  // namespace

Sentence::Sentence(const Lexicon& lexicon, std::string_view text, std::span<const std::string> names) : text_(text) {
    if (text.size() <= max_bytes) words_ = lexicon.words_in(text);
    is_too_long_ = text.size() > max_bytes || size() > max_words;
    if (is_too_long_) words_.clear();
    for (const Word& word : words_) guesses_.push_back(lexicon.guesses(word));
    spans_.resize(size());
    spare_.resize(size());
    for (const std::string& name : names) find_name(lexicon.words_in(name));
    for (std::size_t at = 0; at < size(); ++at) {
        find_entries(lexicon, at);
        if (const std::optional<double> number = read_digits(words_[at].letters, lexicon.point))
            spans_[at].push_back({at + 1, Role::number, Term::number(*number)});
        const std::size_t end = std::max({after(Role::filler, at), after(Role::opener, at), after(Role::starter, at)});
        for (std::size_t i = at; i < end; ++i) spare_[i] = true;
    }
    for (std::size_t at = 0; at < size(); ++at) join_number_words(at);
}

void Sentence::find_entries(const Lexicon& lexicon, std::size_t at) {
    for (const Lexicon::Guess& first : guesses_[at]) {
        for (const Lexicon::Lexeme& entry : lexicon.entries_from(first.word)) {
            Span span{at, entry.role, entry.value, entry.slot, 0, first.has_ending};
            for (const Lexicon::Id word : entry.phrase) {
                const Lexicon::Guess* guess = as(span.end, word);
                if (guess == nullptr || (guess->has_ending && entry.role != Role::value)) break;
                span.slips += guess->has_slip ? 1 : 0;
                span.is_doubtful = span.is_doubtful || guess->is_doubtful;
                ++span.end;
            }
            // A word that may be another must not be passed over as one that means nothing.
            const bool is_unsafe = span.is_doubtful && span.role != Role::value && !negates(span.role);
            if (span.end == at + entry.phrase.size() && !is_unsafe) spans_[at].push_back(std::move(span));
        }
    }
}

void Sentence::find_name(std::span<const Word> name) {
    for (std::size_t at = 0; !name.empty() && at + name.size() <= size(); ++at) {
        const bool may_slip = !is_known(at);
        const auto is_same = [&](const Word& typed, const Word& meant) {
            return typed.letters == meant.letters || (may_slip && is_slip_for(typed.letters, meant.letters));
        };
        if (!std::ranges::equal(std::span(words_).subspan(at, name.size()), name, is_same)) continue;
        for (const Role role : {Role::filler, Role::address}) spans_[at].push_back({at + name.size(), role});
        // "Walter" is no slip for "water".
        if (may_slip && words_[at].letters == name.front().letters) guesses_[at].clear();
    }
}

void Sentence::join_number_words(std::size_t at) {
    const auto number_at = [&](std::size_t place) -> const Span* {
        if (place >= size()) return nullptr;
        const auto found = std::ranges::find(spans_[place], Role::number, &Span::role);
        return found == spans_[place].end() ? nullptr : &*found;
    };
    if (number_at(at) == nullptr) return;
    Span joined = *number_at(at);
    NumberReader tally(joined.value.as_number());
    while (const Span* next = number_at(after(Role::join, joined.end))) {
        if (is_ascii_digit(words_[next->end - 1].letters.back()) || !tally.add(next->value.as_number())) return;
        joined = {next->end, Role::number, Term::number(tally.total()), 0, joined.slips + next->slips};
        spans_[at].push_back(joined);
    }
}

const Lexicon::Guess* Sentence::as(std::size_t at, Lexicon::Id word) const {
    if (at >= size()) return nullptr;
    const auto found = std::ranges::find(guesses_[at], word, &Lexicon::Guess::word);
    return found == guesses_[at].end() ? nullptr : &*found;
}

std::size_t Sentence::after(Role role, std::size_t at) const {
    std::size_t end = at;
    if (at >= size()) return end;
    for (const Span& span : spans_[at]) {
        if (span.role == role) end = std::max(end, span.end);
    }
    return end;
}

std::size_t Sentence::after_fillers(std::size_t at) const {
    while (starts(Role::filler, at)) at = after(Role::filler, at);
    return at;
}

std::size_t Sentence::after_modifiers(std::size_t at) const {
    for (at = after_fillers(at); starts(Role::modifier, at);) at = after_fillers(after(Role::modifier, at));
    return at;
}

bool Sentence::has_doubt_outside(std::size_t begin, std::size_t end) const {
    for (std::size_t at = 0; at < size(); ++at) {
        if ((at < begin || at >= end) && starts(Role::doubt, at) && !is_spare(at)) return true;
    }
    return false;
}

std::size_t Sentence::first_telling_word() const {
    return static_cast<std::size_t>(std::ranges::find(spare_, false) - spare_.begin());
}

bool Sentence::is_negation(std::size_t at) const {
    return std::ranges::any_of(spans_[at], negates, &Span::role);
}

bool Sentence::has_negation(std::size_t begin, std::size_t end) const {
    for (std::size_t at = begin; at < end; ++at) {
        if (is_negation(at) && !is_spare(at)) return true;
    }
    return false;
}

bool Sentence::is_value(std::size_t at) const {
    const auto is_one = [](const Span& span) {
        return (span.role == Role::number || span.role == Role::value) && !span.value.is_nil() && span.slips == 0;
    };
    return is_ascii_digit(words_[at].letters.back()) || std::ranges::any_of(spans_[at], is_one);
}

const Sentence::Span* Sentence::nothing_but(Role role) const {
    for (std::size_t at = 0; at < size(); ++at) {
        for (const Span& span : spans_[at]) {
            if (span.role == role && after_fillers(span.end) == size()) return &span;
        }
        if (!is_spare(at)) break;
    }
    return nullptr;
}

bool Sentence::begins_clause(std::size_t at) const {
    while (at > 0 && !pauses_before(at) && is_spare(at - 1)) --at;
    return at == 0 || pauses_before(at) || after(Role::sequel, at - 1) == at || after(Role::join, at - 1) == at;
}

bool Sentence::asks_before(std::size_t at) const {
    if (at < size()) return words_[at].before == Pause::question;
    return size() > 0 && text_.find('?', words_.back().end) != std::string_view::npos;
}

std::optional<std::pair<std::size_t, std::size_t>> Sentence::last_question() const {
    for (std::size_t end = size(), begin = size(); begin-- > 0;) {
        if (begin > 0 && !pauses_before(begin)) continue;
        std::size_t at = begin;
        while (at < end && is_spare(at) && !starts(Role::question, at)) ++at;
        if (at + 1 < end && starts(Role::question, at)) return std::pair(begin, end);
        end = begin;
    }
    return std::nullopt;
}

std::string Sentence::quote_with_article(std::size_t begin, std::size_t end) const {
    return quote(begin > 0 && starts(Role::article, begin - 1) ? begin - 1 : begin, end);
}

std::string Sentence::quote(std::size_t begin, std::size_t end) const {
    return plain_text(text_.substr(words_[begin].begin, words_[end - 1].end - words_[begin].begin));
}

}  // namespace wits
