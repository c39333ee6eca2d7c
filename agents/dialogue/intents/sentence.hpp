#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "dialogue/intents/intent.hpp"
#include "dialogue/intents/lexicon.hpp"
#include "dialogue/intents/situation.hpp"

namespace wits {

/// What someone typed, with all that the lexicon makes of each word. Places count words from 0.
class Sentence {
public:
    static constexpr std::size_t max_bytes = 1000;
    static constexpr std::size_t max_words = 60;

    /// Some words from a given place on, and what they may be.
    struct Span {
        std::size_t end = 0;
        Role role = Role::filler;
        Term value;
        std::size_t slot = 0;
        int slips = 0;
        /// Whether its first word has an ending.
        bool has_ending = false;
        bool is_doubtful = false;
        /// The slot takes it only for its ending.
        bool is_wild = false;
        /// For a pronoun, its value's place among what was mentioned, from 1.
        std::size_t age = 0;
    };

    /// `names` are the hearer's own, and count as fillers. A text that is too long has no words.
    Sentence(const Lexicon& lexicon, std::string_view text, std::span<const std::string> names);

    /// Adds what the slots take beyond the lexicon: the names that the hearer knows, and what pronouns stand for.
    void find_references(std::span<const Slot> slots, const Situation& situation);

    [[nodiscard]] std::string_view text() const { return text_; }
    [[nodiscard]] bool is_too_long() const { return is_too_long_; }
    [[nodiscard]] std::size_t size() const { return words_.size(); }
    [[nodiscard]] const Word& operator[](std::size_t at) const { return words_[at]; }
    [[nodiscard]] bool pauses_before(std::size_t at) const { return at < size() && words_[at].before != Pause::none; }

    /// Null unless the word at `at` may be `word`.
    [[nodiscard]] const Lexicon::Guess* as(std::size_t at, Lexicon::Id word) const;
    [[nodiscard]] std::span<const Lexicon::Guess> guesses(std::size_t at) const { return guesses_[at]; }
    [[nodiscard]] bool is_known(std::size_t at) const { return !guesses_[at].empty() && !guesses_[at][0].has_slip; }

    [[nodiscard]] std::span<const Span> spans(std::size_t at) const { return spans_[at]; }
    /// Where the longest phrase in that role that starts at `at` ends, or `at` if there is none.
    [[nodiscard]] std::size_t after(Role role, std::size_t at) const;
    [[nodiscard]] bool starts(Role role, std::size_t at) const { return after(role, at) > at; }
    [[nodiscard]] std::size_t after_fillers(std::size_t at) const;

    /// Where the words from `at` on stop being fillers or modifiers.
    [[nodiscard]] std::size_t after_modifiers(std::size_t at) const;
    /// Whether the word is part of a filler, an opener or a starter.
    [[nodiscard]] bool is_spare(std::size_t at) const { return spare_[at]; }
    /// The first that is not spare, or the size.
    [[nodiscard]] std::size_t first_telling_word() const;
    /// Whether only spare words stand before it, back to a pause, an "and" or the start.
    [[nodiscard]] bool begins_clause(std::size_t at) const;
    /// Whether a question mark stands before that word, or at the end for the size.
    [[nodiscard]] bool asks_before(std::size_t at) const;
    /// Where the last clause begins and ends that asks something. Nothing if there is none.
    [[nodiscard]] std::optional<std::pair<std::size_t, std::size_t>> last_question() const;
    [[nodiscard]] bool is_negation(std::size_t at) const;
    [[nodiscard]] bool has_negation(std::size_t begin, std::size_t end) const;
    /// Whether a number or a slot's value starts here.
    [[nodiscard]] bool is_value(std::size_t at) const;
    /// Whether a word outside these shows that they are only spoken of.
    [[nodiscard]] bool has_doubt_outside(std::size_t begin, std::size_t end) const;
    /// The span in that role that is the whole sentence but for fillers and openers, or null.
    [[nodiscard]] const Span* nothing_but(Role role) const;

    /// The words as they were typed, less what a game might take for markup.
    [[nodiscard]] std::string quote(std::size_t begin, std::size_t end) const;
    /// The same with the article before them, if there is one.
    [[nodiscard]] std::string quote_with_article(std::size_t begin, std::size_t end) const;
    /// Where the word begins in the text, or the text's end.
    [[nodiscard]] std::size_t offset(std::size_t at) const { return at < size() ? words_[at].begin : text_.size(); }

private:
    void find_entries(const Lexicon& lexicon, std::size_t at);
    void find_name(std::span<const Word> name);
    void find_known(const KnownName& known);
    void resolve(std::size_t at, std::span<const Slot> slots, const Situation& situation);
    void share_with_including_slots(std::size_t at, std::span<const Slot> slots);
    /// Replaces a later mention of the same words for the same slot, and gives way to any other.
    void offer(std::size_t at, Span span);
    void join_number_words(std::size_t at);

    std::string_view text_;
    bool is_too_long_ = false;
    std::vector<Word> words_;
    std::vector<std::vector<Lexicon::Guess>> guesses_;
    std::vector<std::vector<Span>> spans_;
    std::vector<bool> spare_;
};

}  // namespace wits
