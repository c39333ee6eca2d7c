#include "dialogue/intents/example_index.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <utility>

namespace wits {
namespace {

/// The weight of a feature that every family uses, and the share of its weight that a small word keeps.
constexpr double commonest_weight = 0.3;
constexpr double small_word_share = 0.4;

std::uint64_t hash_of(std::span<const ExampleToken> tokens) {
    std::uint64_t hash = 0;
    for (const ExampleToken& token : tokens) hash = (hash + ExampleIndex::of(token) + 1) * 0x9E3779B97F4A7C15;
    return hash;
}

}  // namespace

std::vector<ExampleIndex::Feature> ExampleIndex::features_in(const Sentence& sentence) {
    std::vector<Feature> features;
    for (std::size_t at = 0; at < sentence.size(); ++at) {
        for (const Lexicon::Guess& guess : sentence.guesses(at)) features.push_back(of_word(guess.word));
        for (const Sentence::Span& span : sentence.spans(at)) {
            if (span.role == Role::value || span.role == Role::reference) features.push_back(of_slot(span.slot));
        }
    }
    std::ranges::sort(features);
    features.erase(std::unique(features.begin(), features.end()), features.end());
    return features;
}

std::vector<std::size_t> ExampleIndex::intents_with(std::span<const ExampleToken> tokens) const {
    std::vector<std::size_t> intents;
    for (auto [same, end] = by_hash_.equal_range(hash_of(tokens)); same != end; ++same) {
        const Example& example = examples_[same->second];
        if (std::ranges::equal(example.tokens, tokens)) intents.push_back(example.intent);
    }
    std::ranges::sort(intents);
    return intents;
}

void ExampleIndex::add(std::vector<ExampleToken> tokens, std::size_t intent) {
    by_hash_.emplace(hash_of(tokens), examples_.size());
    examples_.push_back({std::move(tokens), intent});
}

void ExampleIndex::finish(std::span<const Intent> intents, std::span<const Slot> slots, const Lexicon& lexicon) {
    by_hash_ = {};
    std::unordered_map<Term, std::size_t, TermHash> heads;
    // Cues are never guessed at, so their words have no bearing on what any word weighs.
    const std::size_t cues = intents.size();
    for (const Intent& intent : intents) {
        if (intent.is_detail && !intent.meaning.is_nil()) {
            families_.push_back(cues);
            continue;
        }
        families_.push_back(heads.try_emplace(intent.meaning.head(), heads.size()).first->second);
    }
    for (std::uint32_t example = 0; example < examples_.size(); ++example) note_uses(example, slots);

    const double all_families = static_cast<double>(heads.size()) + 1;
    for (Feature feature = 0; feature < uses_.size(); ++feature) {
        FeatureUse& use = uses_[feature];
        std::erase(use.families, cues);
        std::ranges::sort(use.families);
        use.families.erase(std::unique(use.families.begin(), use.families.end()), use.families.end());
        if (use.families.empty()) continue;
        const double rarity =
            std::log(all_families / static_cast<double>(use.families.size())) / std::log(all_families);
        const bool is_small = feature % 2 == 0 && lexicon.has_role(feature / 2, Role::small);
        use.weight = static_cast<float>((commonest_weight + (1 - commonest_weight) * rarity) *
                                        (is_small ? small_word_share : 1));
        for (const std::uint32_t example : use.required_by) examples_[example].weight += use.weight;
        for (const std::uint32_t example : use.filled_in) examples_[example].weight += use.weight;
    }
}

void ExampleIndex::note_uses(std::uint32_t example, std::span<const Slot> slots) {
    const std::size_t family = families_[examples_[example].intent];
    for (const ExampleToken& token : examples_[example].tokens) {
        const Feature feature = of(token);
        if (uses_.size() <= feature) uses_.resize(feature + 1);
        FeatureUse& use = uses_[feature];
        if (use.families.empty() || use.families.back() != family) use.families.push_back(family);

        const bool is_word = token.kind == Piece::Kind::words;
        if (!is_word && (token.is_optional || slots[token.index].takes_text || slots[token.index].takes_numbers))
            continue;
        std::vector<std::uint32_t>& users = token.kind == Piece::Kind::slot ? use.filled_in : use.required_by;
        if (!users.empty() && users.back() == example) continue;
        users.push_back(example);
        if (token.kind != Piece::Kind::slot) ++examples_[example].required;
    }
}

bool ExampleIndex::is_used_by(Feature feature, std::size_t family) const {
    return feature < uses_.size() && std::ranges::binary_search(uses_[feature].families, family);
}

std::vector<const Example*> ExampleIndex::contained_in(const Sentence& sentence) const {
    std::vector<int> found(examples_.size());
    for (const Feature feature : features_in(sentence)) {
        if (feature >= uses_.size()) break;
        for (const std::uint32_t example : uses_[feature].required_by) ++found[example];
    }
    std::vector<const Example*> contained;
    for (std::size_t example = 0; example < examples_.size(); ++example) {
        if (found[example] == examples_[example].required) contained.push_back(&examples_[example]);
    }
    return contained;
}

std::vector<float> ExampleIndex::overlaps_with(const Sentence& sentence) const {
    std::vector<float> overlaps(examples_.size());
    for (const Feature feature : features_in(sentence)) {
        if (feature >= uses_.size()) break;
        const FeatureUse& use = uses_[feature];
        for (const std::uint32_t example : use.required_by) overlaps[example] += use.weight;
        for (const std::uint32_t example : use.filled_in) overlaps[example] += use.weight;
    }
    return overlaps;
}

}  // namespace wits
