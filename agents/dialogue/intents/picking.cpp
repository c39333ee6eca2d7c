#include "dialogue/intents/picking.hpp"

#include <algorithm>
#include <vector>

namespace wits {
namespace {

constexpr std::size_t letters_in_telling_word = 4;

/// The places of the words that are not fillers, or of all if none is left.
std::vector<std::size_t> telling_words(const Sentence& sentence) {
    std::vector<std::size_t> places;
    for (std::size_t at = sentence.after_fillers(0); at < sentence.size(); at = sentence.after_fillers(at + 1)) {
        places.push_back(at);
    }
    if (!places.empty()) return places;
    for (std::size_t at = 0; at < sentence.size(); ++at) places.push_back(at);
    return places;
}

bool says_choice(const Sentence& typed, const Sentence& choice, Share share) {
    const std::vector<std::size_t> said = telling_words(typed);
    const std::vector<std::size_t> offered = telling_words(choice);
    std::size_t found = 0;
    bool has_long_word = false;
    for (const std::size_t at : offered) {
        const std::u32string& meant = choice[at].letters;
        const bool is_said =
            found < said.size() && (typed[said[found]].letters == meant ||
                                    (!typed.is_known(said[found]) && is_slip_for(typed[said[found]].letters, meant)));
        if (!is_said && (share == Share::whole || choice.is_negation(at))) return false;
        found += is_said ? 1 : 0;
        has_long_word = has_long_word || (is_said && meant.size() >= letters_in_telling_word);
    }
    return found > 0 && found == said.size() && (has_long_word || found * 2 >= offered.size());
}

bool has_same_words(const Sentence& a, const Sentence& b) {
    for (std::size_t at = 0; at < std::min(a.size(), b.size()); ++at) {
        if (a[at].letters != b[at].letters) return false;
    }
    return a.size() == b.size() && a.size() > 0;
}

}  // namespace

std::optional<std::size_t> pick_by_words(const Sentence& typed, std::span<const std::string> choices, Share share,
                                         const Lexicon& lexicon) {
    std::vector<std::size_t> picked;
    for (std::size_t i = 0; i < choices.size(); ++i) {
        const Sentence choice(lexicon, choices[i], {});
        if (has_same_words(typed, choice)) return i;
        if (says_choice(typed, choice, share)) picked.push_back(i);
    }
    return picked.size() == 1 ? std::optional(picked.front()) : std::nullopt;
}

}  // namespace wits
