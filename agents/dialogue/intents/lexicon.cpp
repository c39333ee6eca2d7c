#include "dialogue/intents/lexicon.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "logic/error.hpp"
#include "logic/random.hpp"

namespace wits {
namespace {

std::u32string only_word_of(std::string_view text) {
    std::vector<Word> words = split_words(text);
    if (words.size() != 1) throw Error(fmt::format("'{}' must be one word", text));
    return std::move(words.front().letters);
}

std::uint64_t hash_of_lexeme(const Lexicon::Lexeme& entry) {
    std::uint64_t hash = scramble(entry.slot << 8U | static_cast<std::size_t>(entry.role));
    for (const Lexicon::Id word : entry.phrase) hash = scramble(hash + word + 1);
    return hash;
}

std::vector<Word> split_at_apostrophes(std::u32string_view letters) {
    std::vector<Word> parts(1);
    for (const char32_t letter : letters) {
        if (letter == '\'') {
            parts.emplace_back();
        } else {
            parts.back().letters += letter;
        }
    }
    return parts;
}

}  // namespace

void Lexicon::add_contraction(std::string_view word, std::string_view in_full) {
    std::vector<Word> parts = split_words(in_full);
    if (parts.empty()) throw Error(fmt::format("'{}' must stand for at least one word", word));
    contractions_[only_word_of(word)] = std::move(parts);
}

void Lexicon::add_ending(std::string_view ending, std::string_view stem_ending) {
    endings_.emplace_back(only_word_of(ending), stem_ending.empty() ? U"" : only_word_of(stem_ending));
}

void Lexicon::add(std::string_view phrase, Lexeme entry) {
    for (const Word& word : words_in(phrase))
        entry.phrase.push_back(entry.role == Role::other ? id_for(word) : learn(word));
    if (entry.phrase.empty()) throw Error(fmt::format("'{}' has no word in it", phrase));
    knows_negation_ = knows_negation_ || negates(entry.role);
    std::vector<Lexeme>& entries = entries_[entry.phrase.front()];
    if (!hashes_.insert(hash_of_lexeme(entry)).second) {
        std::erase_if(entries, [&](const Lexeme& other) {
            return other.role == entry.role && other.slot == entry.slot && other.phrase == entry.phrase;
        });
    }
    if (entry.role == Role::filler) fillers_.emplace(entry.phrase.front(), entry.phrase);
    entries.push_back(std::move(entry));
}

Lexicon::Id Lexicon::id_for(const Word& word) {
    const auto [found, is_new] = ids_.try_emplace(word.letters, static_cast<Id>(spellings_.size()));
    if (is_new) {
        spellings_.push_back(word.letters);
        entries_.emplace_back();
        is_in_use_.push_back(false);
    }
    return found->second;
}

Lexicon::Id Lexicon::learn(const Word& word) {
    const Id id = id_for(word);
    if (!is_in_use_[id]) initials_[word.letters.front()].push_back(id);
    is_in_use_[id] = true;
    return id;
}

void Lexicon::learn_all(std::string_view text, std::vector<Id>& words) {
    while (!text.empty()) {
        const std::string_view run = text.substr(0, text.find(' '));
        text.remove_prefix(std::min(run.size() + 1, text.size()));
        if (run.empty()) continue;
        const auto [known, is_new] = learned_.try_emplace(std::string(run));
        if (is_new) {
            for (const Word& word : words_in(run)) known->second.push_back(learn(word));
        }
        for (const Id word : known->second) words.push_back(word);
    }
}

bool Lexicon::has_role(Id word, Role role) const {
    return std::ranges::any_of(entries_[word],
                               [&](const Lexeme& entry) { return entry.role == role && entry.phrase.size() == 1; });
}

bool Lexicon::begins_phrase(Id word, Role role) const {
    return std::ranges::count(entries_[word], role, &Lexeme::role) > 0;
}

std::vector<Word> Lexicon::words_in(std::string_view text) const {
    std::vector<Word> words;
    for (Word& word : split_words(text)) {
        std::u32string bare = word.letters;
        std::erase(bare, U'\'');
        auto found = contractions_.find(word.letters);
        if (found == contractions_.end()) found = contractions_.find(bare);
        for (const Word& part : found != contractions_.end() ? found->second : split_at_apostrophes(word.letters)) {
            words.push_back({part.letters, word.begin, word.end, std::exchange(word.before, Pause::none)});
        }
    }
    return words;
}

std::vector<std::u32string> Lexicon::stems_of(const std::u32string& word) const {
    std::vector<std::u32string> stems;
    for (const auto& [ending, stem_ending] : endings_) {
        // "his" is not a form of "hi", but "going" is one of "go".
        const std::size_t shortest = ending.size() + (ending.size() > 1 ? 2 : 3);
        if (word.size() < shortest || !word.ends_with(ending)) continue;
        const std::u32string stem = word.substr(0, word.size() - ending.size());
        stems.push_back(stem + stem_ending);
        const bool is_doubled = stem_ending.empty() && stem.back() == stem[stem.size() - 2];
        if (is_doubled && ending.size() > 1) stems.push_back(stem.substr(0, stem.size() - 1));
    }
    return stems;
}

std::vector<Lexicon::Guess> Lexicon::guesses(const Word& word) const {
    std::vector<Guess> found;
    if (const auto known = ids_.find(word.letters); known != ids_.end()) found.push_back({known->second});
    const std::vector<std::u32string> stems = stems_of(word.letters);
    for (const std::u32string& stem : stems) {
        if (const auto known = ids_.find(stem); known != ids_.end()) found.push_back({known->second, true});
    }
    return found.empty() ? slips_for(word.letters, stems) : found;
}

std::vector<Lexicon::Guess> Lexicon::slips_for(const std::u32string& word,
                                               std::span<const std::u32string> stems) const {
    std::vector<Guess> found;
    // The first two letters may have been swapped.
    for (std::size_t place = 0; place < std::min<std::size_t>(word.size(), 2); ++place) {
        const auto near = initials_.find(word[place]);
        if (near == initials_.end() || (place == 1 && word[0] == word[1])) continue;
        for (const Id id : near->second) {
            const std::u32string& meant = spellings_[id];
            const auto is_near = [&](const std::u32string& stem) {
                return stem.size() > 3 && is_slip_for(stem, meant);
            };
            if (is_slip_for(word, meant)) {
                found.push_back({id, false, true, !is_plain_slip(word, meant)});
            } else if (const auto stem = std::ranges::find_if(stems, is_near); stem != stems.end()) {
                found.push_back({id, true, true, !is_plain_slip(*stem, meant)});
            }
        }
    }
    return found;
}

std::vector<Lexicon::Id> Lexicon::without_fillers(const std::vector<Id>& words, bool stand_alone) const {
    std::vector<Id> kept;
    for (std::span<const Id> rest = words; !rest.empty();) {
        std::size_t filler = 0;
        for (auto [each, end] = fillers_.equal_range(rest.front()); each != end; ++each) {
            const std::vector<Id>& phrase = each->second;
            if (phrase.size() <= rest.size() && std::ranges::equal(phrase, rest.first(phrase.size())))
                filler = std::max(filler, phrase.size());
        }
        if (filler == 0) kept.push_back(rest.front());
        rest = rest.subspan(std::max<std::size_t>(filler, 1));
    }
    return kept.empty() && stand_alone ? words : kept;
}

}  // namespace wits
