#include "dialogue/intents/matches.hpp"

#include <array>

#include "logic/unify.hpp"

namespace wits {
namespace {

constexpr int max_tries = 200000;
constexpr std::size_t max_matches = 400;
constexpr std::size_t max_text_words = 40;
constexpr std::size_t max_unknown_words = 8;
constexpr std::size_t max_unknown_words_within = 3;

bool may_begin_name(std::size_t at, const Sentence& sentence) {
    constexpr std::array roles{Role::filler, Role::modifier, Role::aside, Role::join,    Role::question, Role::subject,
                               Role::small,  Role::vague,    Role::doubt, Role::pronoun, Role::reference};
    // "Friend" and "boss" are fillers, but not after an article.
    if (at > 0 && sentence.starts(Role::article, at - 1) && sentence.starts(Role::address, at)) return true;
    return !sentence.is_negation(at) &&
           std::ranges::none_of(roles, [&](Role role) { return sentence.starts(role, at); });
}

bool ends_name(std::size_t at, const Sentence& sentence) {
    const std::size_t next = sentence.after_fillers(at);
    return next == sentence.size() || sentence.pauses_before(at) || sentence.is_negation(at) ||
           sentence.starts(Role::join, at) || sentence.starts(Role::aside, at) || sentence.starts(Role::doubt, at);
}

/// Where free text ends, less the "please" or "thanks" after it. It keeps at least one word.
std::size_t before_closers(std::size_t begin, std::size_t end, const Sentence& sentence) {
    for (std::size_t at = begin + 1; at < end; ++at) {
        const bool is_name = sentence.starts(Role::address, at) && !sentence.pauses_before(at);
        const bool closes = sentence.after(Role::filler, at) == end || sentence.after(Role::closer, at) == end;
        if (closes && !is_name && sentence[at].begin != sentence[at - 1].begin &&
            !sentence.starts(Role::article, at - 1))
            return before_closers(begin, at, sentence);
    }
    return end;
}

/// Lays each example over the sentence in every way that it can pay for.
class Aligner {
public:
    Aligner(const Grammar& grammar, const Sentence& sentence, Gaps gaps)
        : grammar_(grammar), sentence_(sentence), gaps_(gaps) {}

    std::optional<std::vector<Match>> run() {
        for (const Example* example : grammar_.examples().contained_in(sentence_)) {
            const Steps steps = example->tokens;
            Match match{.intent = &grammar_.intents[example->intent]};
            // With no negations listed, any stray word might be one.
            const bool may_be_loose = grammar_.lexicon.knows_negation();
            match.strictness = may_be_loose ? match.intent->strictness : Intent::Strictness::exact;
            match.ends_in_slot = steps.back().kind == Piece::Kind::slot;
            for (match.begin = 0; match.begin < sentence_.size(); ++match.begin) {
                match.end = match.begin;
                advance(match, steps);
            }
        }
        return is_spent() ? std::nullopt : std::optional(std::move(matches_));
    }

private:
    using Steps = std::span<const ExampleToken>;

    [[nodiscard]] bool is_spent() const { return tries_ > max_tries || matches_.size() > max_matches; }

    void advance(const Match& match, Steps steps) {
        if (steps.empty()) return finish(match);
        if (steps.front().is_optional) advance(match, steps.subspan(1));
        seek(match, steps);
        const bool lacks_last_value = steps.size() == 1 && steps.front().kind == Piece::Kind::slot &&
                                      !steps.front().is_optional && !grammar_.slots[steps.front().index].is_closed &&
                                      match.end > match.begin;
        if (lacks_last_value && may_leave_gap(match) && sentence_.after_modifiers(match.end) == sentence_.size())
            leave_gap(Match::Gap::missing, sentence_.size(), {}, match, steps);
    }

    /// Takes the first step at the match's end, or after passing over some words.
    void seek(Match match, Steps steps) {
        while (match.end < sentence_.size() && match.paid <= points::most_to_pay && !is_spent()) {
            take_step(match, steps);
            if (match.end == match.begin) return;
            ++tries_;
            pass_over(match, steps.front());
        }
    }

    void pass_over(Match& match, const ExampleToken& wanted) const {
        const std::size_t at = match.end;
        match.end = sentence_.after(Role::filler, at);
        if (wanted.kind == Piece::Kind::slot) match.end = std::max(match.end, sentence_.after(Role::modifier, at));
        if (match.end > at) return;
        match.end = sentence_.after(Role::forbid_after, at);
        if (match.end > at && !std::exchange(match.is_forbidden, true)) return;
        match.end = at + 1;
        match.has_stray_word = true;
        const bool is_at_pause = sentence_.pauses_before(at) || sentence_.pauses_before(at + 1);
        match.paid += price_of_stray_word(sentence_, at) * (is_at_pause ? 2 : 1);
    }

    void take_step(const Match& match, Steps steps) {
        const ExampleToken& step = steps.front();
        if (step.kind == Piece::Kind::words) {
            if (const auto* guess = sentence_.as(match.end, static_cast<Lexicon::Id>(step.index))) {
                take({.end = match.end + 1,
                      .slips = guess->has_slip ? 1 : 0,
                      .has_ending = guess->has_ending,
                      .is_doubtful = guess->is_doubtful},
                     match, steps);
            }
            return;
        }
        const Slot& slot = grammar_.slots[step.index];
        for (const Sentence::Span& span : sentence_.spans(match.end)) {
            if (fits(span, step, slot) && (!span.is_wild || may_leave_gap(match))) take(span, match, steps);
        }
        if (slot.takes_text) {
            take_text(match, steps);
        } else if (step.kind == Piece::Kind::slot && may_leave_gap(match)) {
            if (slot.is_closed) return;
            take_stand_in(match, steps);
            if (!slot.takes_numbers) take_unknown(match, steps);
        }
    }

    void take(const Sentence::Span& span, Match match, Steps steps) {
        const bool is_slot = steps.front().kind == Piece::Kind::slot;
        if (match.end == match.begin) match.has_ending = span.has_ending && !is_slot;
        // A pronoun that stands for something outdoes an example that has it as a mere word, the more for the latest.
        match.earned += static_cast<int>(span.end - match.end) * points::word - (span.has_ending ? 1 : 0) +
                        (span.age == 1  ? 2
                         : span.age > 1 ? 1
                                        : 0);
        match.paid += span.slips * points::slip;
        match.has_value = match.has_value || is_slot;
        match.has_pronoun = match.has_pronoun || span.age > 0;
        match.has_doubtful_slip = match.has_doubtful_slip || span.is_doubtful;
        if (is_slot && match.gap == Match::Gap::none && is_in_meaning(match, steps.front())) {
            if (match.cut_end == 0) match.cut_begin = match.end;
            match.cut_end = span.end;
        }
        if (span.is_wild) match.gap = Match::Gap::wild;
        match.end = span.end;
        ++match.steps;
        bind_and_advance(span.value, match, steps);
    }

    [[nodiscard]] bool is_in_meaning(const Match& match, const ExampleToken& step) const {
        return contains(match.intent->meaning, Term::variable(grammar_.slots[step.index].name.spelling()));
    }

    [[nodiscard]] bool may_leave_gap(const Match& match) const {
        return gaps_ == Gaps::allowed && match.gap == Match::Gap::none && !match.has_stray_word &&
               !match.has_doubtful_slip && !match.intent->is_detail;
    }

    void leave_gap(Match::Gap gap, std::size_t end, const Term& value, Match match, Steps steps) {
        match.gap = gap;
        match.cut_begin = match.end;
        match.cut_end = match.end = end;
        match.has_value = true;
        ++match.steps;
        bind_and_advance(value, match, steps);
    }

    /// "Something", or a pronoun with nothing to stand for.
    void take_stand_in(const Match& match, Steps steps) {
        if (steps.front().is_optional || match.end == match.begin) return;
        for (const Sentence::Span& span : sentence_.spans(match.end)) {
            const bool is_own_pronoun = span.role == Role::pronoun && span.slot == steps.front().index;
            if (is_own_pronoun || span.role == Role::vague) leave_gap(Match::Gap::missing, span.end, {}, match, steps);
        }
    }

    /// At the end of an example, words that are not known run as far as they can.
    void take_unknown(const Match& match, Steps steps) {
        const std::size_t begin = match.end;
        const bool is_first = begin == match.begin;
        if (!may_begin_name(begin, sentence_) || (!is_first && sentence_.pauses_before(begin))) return;
        const std::size_t most = steps.size() == 1 ? max_unknown_words : max_unknown_words_within;
        for (std::size_t end = begin + 1; end <= begin + most; ++end) {
            const bool is_last = ends_name(end, sentence_);
            const auto is_value = [&](const Sentence::Span& span) {
                return span.end == end && span.slips == 0 &&
                       fits(span, steps.front(), grammar_.slots[steps.front().index]);
            };
            if ((is_last || steps.size() > 1) && std::ranges::none_of(sentence_.spans(begin), is_value))
                leave_gap(Match::Gap::unknown, end, Term::symbol(sentence_.quote_with_article(begin, end)), match,
                          steps);
            if (is_last) return;
        }
    }

    /// Text at the end of an example runs to the end of the sentence, or if it is not wanted, of the clause.
    void take_text(Match match, Steps steps) {
        const std::size_t begin = match.end;
        const bool is_wanted = steps.front().kind == Piece::Kind::slot;
        if (begin > match.begin && (match.has_stray_word || sentence_[begin].begin == sentence_[begin - 1].begin))
            return;
        const bool is_whole_rest =
            is_wanted && !match.intent->is_detail && !grammar_.slots[steps.front().index].is_short;
        while (match.end < std::min(sentence_.size(), begin + max_text_words)) {
            if (begin == match.begin && sentence_.is_negation(match.end)) return;
            ++match.end;
            ++match.earned;
            const bool ends_clause = sentence_.pauses_before(match.end);
            const bool is_last = match.end == sentence_.size() || (!is_whole_rest && ends_clause);
            if (is_last || steps.size() > 1) {
                const std::size_t end = steps.size() == 1 ? before_closers(begin, match.end, sentence_) : match.end;
                bind_and_advance(Term::symbol(sentence_.quote(begin, end)), match, steps);
            }
            if (is_last) return;
        }
    }

    void bind_and_advance(const Term& value, const Match& match, Steps steps) {
        ++tries_;
        const bool binds = steps.front().kind == Piece::Kind::slot;
        if (binds) values_.push_back({grammar_.slots[steps.front().index].name, value});
        advance(match, steps.subspan(1));
        if (binds) values_.pop_back();
    }

    void finish(Match match) {
        if (match.end == match.begin || match.paid > match.can_pay()) return;
        if (match.has_stray_word && match.strictness != Intent::Strictness::loose) return;
        if (match.gap != Match::Gap::none && (match.steps < 2 || match.earned == 0 || match.has_stray_word)) return;
        match.meaning = grammar_.filled(match.intent->meaning, values_);
        match.negated = grammar_.filled(match.intent->negated, values_);
        match.values = values_;
        matches_.push_back(std::move(match));
    }

    const Grammar& grammar_;
    const Sentence& sentence_;
    Gaps gaps_;
    /// By the slot's name.
    Fields values_;
    std::vector<Match> matches_;
    int tries_ = 0;
};

}  // namespace

bool fits(const Sentence::Span& span, const ExampleToken& token, const Slot& slot) {
    if (span.role == Role::number) return slot.takes_numbers && (slot.takes_fractions || span.value.is_integer());
    return (span.role == Role::value || span.role == Role::reference) && span.slot == token.index &&
           (token.kind != Piece::Kind::slot || !span.value.is_nil());
}

int price_of_stray_word(const Sentence& sentence, std::size_t at) {
    if (sentence.is_negation(at) || sentence.is_value(at) || sentence.starts(Role::doubt, at)) {
        return points::most_to_pay + 1;
    }
    return sentence.is_known(at) ? points::known_word : points::unknown_word;
}

std::optional<std::vector<Match>> find_matches(const Grammar& grammar, const Sentence& sentence, Gaps gaps) {
    return Aligner(grammar, sentence, gaps).run();
}

}  // namespace wits
