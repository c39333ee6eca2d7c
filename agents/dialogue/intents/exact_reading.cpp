#include "dialogue/intents/exact_reading.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "dialogue/intents/context.hpp"
#include "dialogue/intents/matches.hpp"

namespace wits {
namespace {

/// A clear guess outdoes these, and a weak one does not.
namespace confidence {
constexpr double doubtful_slip = 0.7;
constexpr double gap = 0.8;
constexpr double per_word_in_gap = 0.04;
/// A name for a thing seldom has such a word as "you" or "is" in it.
constexpr double per_small_word_in_gap = 0.12;
}  // namespace confidence

/// Of the readings that share words, only the best stand.
std::vector<PlausibleMatch> without_outdone(const std::vector<PlausibleMatch>& candidates) {
    std::vector<PlausibleMatch> standing;
    for (const PlausibleMatch& candidate : candidates) {
        const auto outdoes = [&](const PlausibleMatch& other) {
            return other.match->overlaps(*candidate.match) && other.score > candidate.score &&
                   (!other.is_second || candidate.is_second);
        };
        if (std::ranges::none_of(candidates, outdoes)) standing.push_back(candidate);
    }
    return standing;
}

std::vector<PlausibleMatch> plausible_among(std::span<const Match> matches, const Sentence& sentence, Gaps gaps) {
    std::vector<PlausibleMatch> candidates;
    for (const Match& match : matches) {
        if (match.intent->is_detail || (gaps == Gaps::allowed && match.gap == Match::Gap::none)) continue;
        if (auto candidate = judge_in_context(match, matches, sentence)) candidates.push_back(*std::move(candidate));
    }
    return candidates;
}

Reading reading_for(const PlausibleMatch& found, const Grammar& grammar, const Sentence& sentence) {
    const Match& match = *found.match;
    Reading reading = grammar.reading_of(*match.intent, found.values);
    reading.has_pronoun = match.has_pronoun;
    reading.has_remark = found.has_remark;
    reading.may_govern = found.is_forbidden && !match.has_ending;
    if (match.cut_begin > 0) {
        reading.frame = {std::string(sentence.text().substr(0, sentence.offset(match.cut_begin))),
                         std::string(sentence.text().substr(sentence.offset(match.cut_end)))};
    }
    return reading;
}

double confidence_in_gap(const Match& match, const Sentence& sentence) {
    double result = confidence::gap;
    for (std::size_t at = match.cut_begin; match.gap == Match::Gap::unknown && at < match.cut_end; ++at) {
        const bool is_small = sentence.starts(Role::small, at) || sentence.starts(Role::subject, at) ||
                              sentence.starts(Role::question, at) || sentence.starts(Role::reference, at);
        result -= is_small ? confidence::per_small_word_in_gap : confidence::per_word_in_gap;
    }
    return std::max(result, confidence::per_word_in_gap);
}

}  // namespace

Reading read_exactly(const Grammar& grammar, const Sentence& sentence) {
    const std::optional<std::vector<Match>> matches = find_matches(grammar, sentence, Gaps::refused);
    if (sentence.is_too_long() || !matches) return {.failure = ReadingFailure::too_long, .confidence = 1};
    const std::vector<PlausibleMatch> candidates = without_outdone(plausible_among(*matches, sentence, Gaps::refused));
    if (candidates.empty()) {
        const auto has_meaning = [](const Match& match) { return !match.meaning.is_nil() && !match.intent->is_detail; };
        const bool is_negated = std::ranges::any_of(*matches, has_meaning) && sentence.has_negation(0, sentence.size());
        // "Follow me? No" takes back an order, and leaves nothing to guess at.
        const auto is_taken_back = [&](const Match& match) {
            return !match.intent->is_chat && !match.meaning.is_nil() && match.steps > 1 && !match.has_stray_word &&
                   sentence.has_negation(match.end, sentence.size());
        };
        return {.failure = is_negated ? ReadingFailure::negated : ReadingFailure::unknown,
                .confidence = is_negated && std::ranges::any_of(*matches, is_taken_back) ? 1.0 : 0.0};
    }

    const auto rank = [](const PlausibleMatch& each) { return std::pair(each.priority, !each.is_second); };
    const PlausibleMatch& best = *std::ranges::max_element(candidates, {}, rank);
    const auto is_rival = [&](const PlausibleMatch& other) {
        return other.priority == best.priority && other.meaning != best.meaning;
    };
    const bool is_order = !best.match->intent->is_chat && !best.meaning.is_nil();
    if (std::ranges::any_of(candidates, is_rival))
        return {.failure = ReadingFailure::ambiguous, .confidence = is_order ? 1.0 : 0.0};
    // "Sneaking" is no slip for "stealing" on which to start a rumour.
    const bool has_effect = best.match->intent->effect != Intent::TalkEffect::none;
    if (best.is_second || (has_effect && best.match->has_doubtful_slip)) return {};
    // "Bo stole it?" asks, and tells nothing.
    if (best.match->intent->effect == Intent::TalkEffect::allege && sentence.asks_before(best.match->end)) return {};

    Reading reading = reading_for(best, grammar, sentence);
    if (is_order && best.match->has_doubtful_slip) {
        reading.guess = best.meaning;
        reading.failure = ReadingFailure::unsure;
        reading.confidence = confidence::doubtful_slip;
        return reading;
    }
    reading.intent = best.meaning;
    reading.failure = best.is_forbidden ? ReadingFailure::negated : ReadingFailure::unknown;
    // "I can not thank you enough" forbids nothing, and "I am cold, what now?" has more to it than what is listed.
    const bool is_settled =
        reading.is_understood() || (best.is_forbidden ? !best.match->intent->is_chat : !best.has_remark);
    reading.confidence = is_settled ? 1 : 0;
    return reading;
}

Reading read_with_gap(const Grammar& grammar, const Sentence& sentence) {
    const std::vector<Match> matches = find_matches(grammar, sentence, Gaps::allowed).value_or(std::vector<Match>());
    std::vector<PlausibleMatch> candidates = plausible_among(matches, sentence, Gaps::allowed);
    std::erase_if(candidates, [](const PlausibleMatch& each) { return each.is_second || each.meaning.is_nil(); });
    if (candidates.empty()) return {};
    const auto rank = [](const PlausibleMatch& each) {
        return std::tuple(each.score, each.match->gap == Match::Gap::wild, each.priority);
    };
    const PlausibleMatch& best = *std::ranges::max_element(candidates, {}, rank);

    Reading reading = reading_for(best, grammar, sentence);
    reading.confidence = confidence_in_gap(*best.match, sentence);
    if (best.match->gap == Match::Gap::wild) {
        reading.intent = best.meaning;
        return reading;
    }
    reading.guess = best.meaning;
    if (best.match->gap == Match::Gap::unknown)
        reading.unknown = Term::symbol(sentence.quote_with_article(best.match->cut_begin, best.match->cut_end));
    reading.failure =
        best.match->gap == Match::Gap::missing ? ReadingFailure::missing_value : ReadingFailure::unknown_value;
    return reading;
}

}  // namespace wits
