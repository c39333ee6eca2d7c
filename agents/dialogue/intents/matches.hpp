#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "dialogue/intents/grammar.hpp"
#include "dialogue/intents/sentence.hpp"

namespace wits {

/// A match earns for each word of its example, and pays for whatever else was typed.
namespace points {
inline constexpr int word = 10;
inline constexpr int remark = 2;
inline constexpr int slip = 4;
inline constexpr int unknown_word = 10;
/// A word that the pack uses elsewhere most likely matters.
inline constexpr int known_word = 15;
inline constexpr int most_to_pay = 22;
}  // namespace points

/// An example phrase found among the words from `begin` to `end`, whatever stands round them.
struct Match {
    const Intent* intent = nullptr;
    Term meaning;
    Term negated;
    Intent::Strictness strictness = Intent::Strictness::loose;
    std::size_t begin = 0;
    std::size_t end = 0;
    /// How many of the example's words and slots were said, and what the words that said them earn.
    int steps = 0;
    int earned = 0;
    int paid = 0;
    bool has_stray_word = false;
    /// Whether its first word has an ending, as "following" has.
    bool has_ending = false;
    bool is_forbidden = false;
    bool has_value = false;
    bool ends_in_slot = false;

    /// One word may have a slip, two a stray word, and four two stray words.
    [[nodiscard]] int can_pay() const {
        return std::min(steps * points::word / 2 + points::remark, points::most_to_pay);
    }
    [[nodiscard]] bool overlaps(const Match& other) const { return begin < other.end && other.begin < end; }
};

/// What a word that nothing accounts for costs. Nothing can pay for a negation or a value.
int price_of_stray_word(const Sentence& sentence, std::size_t at);

/// Every match of every example. Nothing if there are too many ways to try.
std::optional<std::vector<Match>> find_matches(const Grammar& grammar, const Sentence& sentence);

}  // namespace wits
