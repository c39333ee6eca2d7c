#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "dialogue/intents/words.hpp"
#include "logic/term.hpp"

namespace wits {

/// What a word or phrase does in a sentence.
enum class Role : std::uint8_t {
    filler,        ///< means nothing anywhere: "please"
    opener,        ///< means nothing before an intent: "can you"
    starter,       ///< the same, but the first word of the intent may have an ending: "keep" following
    modifier,      ///< means nothing before a slot's value: "your"
    forbid,        ///< negates the intent after it: "do not"
    forbid_after,  ///< negates the intent that it stands in or after: "nicht"
    stop,          ///< negates the intent after it if its first word has an ending: "stop" following
    negation,      ///< any other denial: "nobody"
    doubt,         ///< shows that the intent is only spoken of: "said"
    aside,         ///< begins a remark after the intent: "because"
    join,          ///< may begin a second intent: "and"
    sequel,        ///< a join after which a second order is to be done next: "then"
    likewise,      ///< asks the same of another thing: "what about"
    question,      ///< begins a question: "why", "did you"
    subject,       ///< begins a statement: "i"
    topic,         ///< begins a statement, but may also stand before an order: "you"
    small,         ///< says little of what is meant: "of"
    article,       ///< is said back with a thing that is not known: "a"
    vague,         ///< stands where a slot's value is not said: "something"
    closer,        ///< is left off the end of free text: "thanks"
    address,       ///< a filler that may also end a name: "man"
    back,          ///< goes back in a conversation
    other,         ///< is only known, so that it is taken for no slip: "glass"
    number,
    value,      ///< of a slot
    pronoun,    ///< stands for the slot's value that was mentioned last
    speaker,    ///< stands for whoever speaks
    hearer,     ///< stands for the mind
    reference,  ///< in a sentence, one of those three with the value that it has there
};

/// The words that a pack knows in one language.
class Lexicon {
public:
    using Id = std::uint32_t;

    struct Lexeme {
        Role role = Role::filler;
        /// Of a number or a slot's value.
        Term value;
        std::size_t slot = 0;
        std::vector<Id> phrase;
    };

    /// A known word that a typed one may be.
    struct Guess {
        Id word = 0;
        bool has_ending = false;
        bool has_slip = false;
        /// The slip is not a plain one.
        bool is_doubtful = false;
    };

    /// Contractions come first, since they apply to all that is added later. `word` with no apostrophe also stands for
    /// its spellings with one. Each throws Error if there is no word in the text.
    void add_contraction(std::string_view word, std::string_view in_full);
    /// A word may end in `ending` where its stem ends in `stem_ending`: `ies` for `y`.
    void add_ending(std::string_view ending, std::string_view stem_ending);
    /// Replaces the entry with the same phrase, role and slot.
    void add(std::string_view phrase, Lexeme entry);
    Id learn(const Word& word);
    /// The words of an example, with its contractions spelt out.
    void learn_all(std::string_view text, std::vector<Id>& words);

    /// The decimal point.
    char32_t point = '.';

    /// With its contractions spelt out.
    [[nodiscard]] std::vector<Word> words_in(std::string_view text) const;
    /// Slips are guessed only for a word that is not known.
    [[nodiscard]] std::vector<Guess> guesses(const Word& word) const;
    [[nodiscard]] std::span<const Lexeme> entries_from(Id first_word) const { return entries_[first_word]; }
    /// `words` less the fillers, unless that leaves none and they `stand_alone`.
    [[nodiscard]] std::vector<Id> without_fillers(const std::vector<Id>& words, bool stand_alone) const;
    [[nodiscard]] bool has_role(Id word, Role role) const;
    [[nodiscard]] bool begins_phrase(Id word, Role role) const;
    [[nodiscard]] bool knows_negation() const { return knows_negation_; }

private:
    Id id_for(const Word& word);
    [[nodiscard]] std::vector<std::u32string> stems_of(const std::u32string& word) const;
    [[nodiscard]] std::vector<Guess> slips_for(const std::u32string& word, std::span<const std::u32string> stems) const;

    std::vector<std::u32string> spellings_;
    std::unordered_map<std::u32string, Id> ids_;
    /// By their first letter, the words that a slip may be for: all but those that are only listed as `other`.
    std::map<char32_t, std::vector<Id>> initials_;
    std::vector<bool> is_in_use_;
    /// What `learn_all` has made of each run of characters between spaces. Examples repeat them thousands of times.
    std::unordered_map<std::string, std::vector<Id>> learned_;
    /// By their first word.
    std::vector<std::vector<Lexeme>> entries_;
    /// Thousands of a slot's values may begin with one word, and these spare a search through them: a hash of each
    /// entry, and the phrases of the fillers by their first word.
    std::unordered_set<std::uint64_t> hashes_;
    std::unordered_multimap<Id, std::vector<Id>> fillers_;
    std::unordered_map<std::u32string, std::vector<Word>> contractions_;
    std::vector<std::pair<std::u32string, std::u32string>> endings_;
    bool knows_negation_ = false;
};

constexpr bool negates(Role role) {
    return role == Role::forbid || role == Role::forbid_after || role == Role::stop || role == Role::negation;
}

}  // namespace wits
