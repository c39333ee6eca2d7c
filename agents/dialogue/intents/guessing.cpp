#include "dialogue/intents/guessing.hpp"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "dialogue/intents/likeness.hpp"

namespace wits {
namespace {

/// Only so many examples are compared closely, and few of one intent, whose phrases are often nearly the same.
constexpr std::size_t most_compared = 40;
constexpr int most_compared_per_intent = 5;
constexpr float least_overlap = 0.45F;

/// An order is asked about down to this confidence, and a thing that is not known is named.
constexpr double least_worth_asking = 0.6;
/// "It" and "that" fit any example, so they tell little of which one was meant.
constexpr double least_with_pronoun = 0.9;
/// A guess loses this much if another meaning is as likely, and nothing if that is less likely by as much.
constexpr double margin = 0.08;

std::vector<const Example*> nearest_examples(const Grammar& grammar, const Sentence& sentence) {
    const std::span<const Example> examples = grammar.examples().all();
    const std::vector<float> overlaps = grammar.examples().overlaps_with(sentence);
    const float best_overlap = overlaps.empty() ? 0 : std::ranges::max(overlaps);
    std::vector<std::pair<float, std::size_t>> ranked;
    for (std::size_t i = 0; i < examples.size(); ++i) {
        if (overlaps[i] == 0 || overlaps[i] < least_overlap * examples[i].weight) continue;
        ranked.emplace_back(-overlaps[i] / (examples[i].weight + (best_overlap - overlaps[i]) / 2), i);
    }
    std::ranges::sort(ranked);

    std::vector<const Example*> nearest;
    std::vector<int> taken(grammar.intents.size());
    for (const auto& [rank, i] : ranked) {
        const Intent& intent = grammar.intents[examples[i].intent];
        const bool may_be_guessed = (intent.sure || intent.meaning.is_nil()) && !intent.is_detail;
        if (may_be_guessed && taken[examples[i].intent]++ < most_compared_per_intent) nearest.push_back(&examples[i]);
        if (nearest.size() == most_compared) break;
    }
    return nearest;
}

std::size_t first_shared(const Likeness& likeness) {
    return static_cast<std::size_t>(std::ranges::find(likeness.shared, true) - likeness.shared.begin());
}

/// "Did you get wood" and "I will get wood" are no orders, and "getting wood is dull" is none either.
bool may_be_order(const Likeness& likeness, const Sentence& sentence) {
    const std::size_t first = first_shared(likeness);
    bool has_subject = false;
    for (std::size_t at = 0; at < sentence.size(); ++at) {
        if (likeness.shared[at] || sentence.is_spare(at)) continue;
        if (sentence.starts(Role::doubt, at) || sentence.is_negation(at)) return false;
        if (at >= first) continue;
        if (sentence.pauses_before(at)) has_subject = false;
        has_subject = has_subject || sentence.starts(Role::subject, at) || sentence.starts(Role::question, at);
    }
    return likeness.has_plain_start && (!has_subject || sentence.pauses_before(first));
}

/// All of the example was said, with nothing before it in its clause, and nothing after it but a remark.
bool is_plainly_order(const Likeness& likeness, const Intent& intent, const Sentence& sentence) {
    const std::size_t first = first_shared(likeness);
    for (std::size_t at = first; at > 0 && !sentence.pauses_before(at); --at) {
        if (!sentence.is_spare(at - 1)) return false;
    }
    // "Come on" only leads up to what follows it.
    if (first < sentence.first_telling_word() && sentence.first_telling_word() < sentence.size()) {
        const auto rest = likeness.shared.begin() + static_cast<std::ptrdiff_t>(sentence.first_telling_word());
        if (std::find(rest, likeness.shared.end(), true) == likeness.shared.end()) return false;
    }
    bool is_remark = false;
    for (std::size_t at = 0; at < sentence.size(); ++at) {
        if (likeness.shared[at]) is_remark = false;
        if (likeness.shared[at] || sentence.is_spare(at)) continue;
        if (sentence.is_value(at)) return false;
        const bool is_aside = intent.strictness == Intent::Strictness::loose && sentence.starts(Role::aside, at);
        is_remark = is_remark || at < first || is_aside || sentence.pauses_before(at);
        const bool is_inside = std::find(likeness.shared.begin() + static_cast<std::ptrdiff_t>(at),
                                         likeness.shared.end(), true) != likeness.shared.end();
        if (!is_remark && !is_inside) return false;
    }
    return likeness.is_whole;
}

std::vector<Likeness> likeliest_first(const Grammar& grammar, const Sentence& sentence) {
    std::vector<Likeness> found;
    for (const Example* example : nearest_examples(grammar, sentence)) {
        std::optional<Likeness> likeness = liken(*example, grammar, sentence);
        const Intent& intent = grammar.intents[example->intent];
        if (likeness && (intent.is_chat || intent.meaning.is_nil() || may_be_order(*likeness, sentence)))
            found.push_back(*std::move(likeness));
    }
    std::ranges::stable_sort(found, std::greater(), &Likeness::score);
    return found;
}

double confidence_in_first(std::span<const Likeness> found, const ExampleIndex& index) {
    const std::size_t family = index.family_of(found.front().example->intent);
    const auto is_rival = [&](const Likeness& other) { return index.family_of(other.example->intent) != family; };
    const auto rival = std::ranges::find_if(found, is_rival);
    const double lead = rival == found.end() ? margin : found.front().score - rival->score;
    // A whole 1 is kept for what is read exactly.
    return std::min(found.front().score - std::max(margin - lead, 0.0), 0.99);
}

}  // namespace

Reading guess_reading(const Grammar& grammar, const Sentence& sentence) {
    // With no negations listed, any word might be one.
    if (!grammar.lexicon.knows_negation()) return {};
    const std::vector<Likeness> found = likeliest_first(grammar, sentence);
    if (found.empty()) return {};
    const Likeness& best = found.front();
    const Intent& intent = grammar.intents[best.example->intent];
    if (intent.meaning.is_nil()) return {};

    Reading reading = grammar.reading_of(intent, best.values);
    reading.confidence = confidence_in_first(found, grammar.examples());
    reading.has_pronoun = best.has_pronoun;
    reading.has_remark = true;
    const Term meaning = grammar.filled(intent.meaning, best.values);
    const bool has_unknown_value = !best.unknown.is_nil();
    if (best.has_pronoun && reading.confidence < least_with_pronoun) return {};
    const bool is_sure = reading.confidence >= intent.sure.value_or(1);
    if (is_sure && !has_unknown_value && (intent.is_chat || is_plainly_order(best, intent, sentence))) {
        reading.intent = meaning;
        return reading;
    }
    if (reading.confidence < least_worth_asking || (intent.is_chat && !(is_sure && has_unknown_value))) return {};
    reading.guess = meaning;
    reading.unknown = best.unknown;
    reading.failure = has_unknown_value ? ReadingFailure::unknown_value : ReadingFailure::unsure;
    return reading;
}

}  // namespace wits
