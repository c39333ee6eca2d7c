#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "dialogue/intents/examples.hpp"
#include "logic/expression.hpp"
#include "logic/term.hpp"

namespace wits {

/// Something that a player may mean.
struct Intent {
    /// What else the player may say with it.
    enum class Strictness {
        loose,   ///< a stray word, and remarks
        clause,  ///< remarks that punctuation sets apart
        exact,   ///< only what means nothing, and intents of lower priority
    };

    /// What it does to the talk, besides being answered.
    enum class TalkEffect {
        none,
        confirm,  ///< settles what the mind asked whether it was meant
        resume,   ///< takes up the orders that were set aside
        repeat,   ///< stands for the last question or order
        allege,   ///< its arguments are who did what to whom, and become a rumour
    };

    std::string name;
    /// Has a variable for each slot. Nil for phrases that are listed so as not to be understood, and for details.
    Term meaning;
    /// What it means when it is forbidden. With nil, that is not understood.
    Term negated;
    /// Of two intents in one breath the higher is meant.
    int priority = 0;
    Strictness strictness = Strictness::loose;
    /// The confidence from which a guess is taken without asking. With none, it is never guessed.
    std::optional<double> sure;
    /// Small talk, which leaves the speaker's last request standing.
    bool is_chat = false;
    /// Only ever a part of a line. With no meaning it may follow an order: "until morning". With one it is a cue, which
    /// must open a clause if its strictness is `clause`.
    bool is_detail = false;
    /// An order with no end of its own, so that no other can wait for it.
    bool is_standing = false;
    /// An order that only holds up the others, until they are resumed.
    bool is_pause = false;
    TalkEffect effect = TalkEffect::none;
    /// Its first phrase, with which to ask whether it was meant.
    std::vector<Piece> sample;
};

/// A gap in example phrases. Its phrases are in the lexicon.
struct Slot {
    Term name;
    bool takes_numbers = false;
    bool takes_text = false;
    /// Its text ends with its clause, and not with the line.
    bool is_short = false;
    bool takes_fractions = false;
    /// Words that it does not know are never taken for a value of it.
    bool is_closed = false;
    /// Its values are what talk can be about, and so are kept in mind wherever they are named.
    bool has_pronouns = false;
    /// With one, the slot may be left out.
    std::optional<Term> fallback;
    /// As `<name>` it takes any word that ends so, where nothing else explains the line.
    std::u32string ending;
    /// Other slots, whose phrases it takes too.
    std::vector<std::size_t> includes;
    /// Those that the pack lists, and its first phrase.
    std::vector<Term> values;
    std::string sample;
    /// Each row is a value `$it` that the hearer knows, by the words `$word` or else by its name.
    Variables variables;
    Conditions known;
};

}  // namespace wits
