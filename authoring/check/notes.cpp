// Notes that are read otherwise than the pack posts them. The game may post too, so only slips are worth a word.

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "check/checks.hpp"
#include "check/pattern_index.hpp"
#include "document/name_index.hpp"
#include "logic/special_names.hpp"
#include "logic/vocabulary.hpp"

namespace wits {
namespace {

bool asks_about_note(const Term& name) {
    return name.arity() == 1 &&
           std::ranges::any_of(std::vector{"Posted", "PostedBy", "PostedAgo"},
                               [&](const char* head) { return name.head() == Term::symbol(head); });
}

/// The notes that the pack posts.
class PostedNotes {
public:
    explicit PostedNotes(const std::vector<Usage::PostedNote>& notes) : notes_(notes) {
        for (const auto& [name, value] : notes) {
            names_.add(name);
            first_with_head_.try_emplace(name.head(), name);
            for (std::size_t i = 0; i < name.arity(); ++i) {
                Arguments& known = arguments_[with_only(name, i, Term())];
                known.terms.push_back(name.argument(i));
                known.texts.add(to_text(name.argument(i)));
            }
        }
    }

    /// Empty if it is posted, or is like nothing that is.
    [[nodiscard]] std::string hint_for(const Term& note) const {
        const auto namesake = first_with_head_.find(note.head());
        if (namesake == first_with_head_.end() || names_.covers(note)) return {};
        if (!note.is_composed() || !arguments_.contains(with_only(note, 0, Term())))
            return "it posts " + to_string(namesake->second);
        std::vector<Term> meant;
        for (std::size_t i = 0; i < note.arity(); ++i) meant.push_back(argument_meant(note, i));
        const auto found = names_.find(Term::compose(note.head(), meant));
        return found ? fmt::format("did you mean {}?", to_string(names_[*found])) : "";
    }

    /// Adds the words that are posted to the note, if `name` reads one.
    void add_words(const Term& name, NameIndex& words) const {
        if (name.arity() != 1 || name.head() != Term::symbol("Posted")) return;
        std::ignore = names_.find(loosened(name.argument(0)), [&](std::size_t place) {
            if (notes_[place].value.is_symbol()) words.add(to_text(notes_[place].value));
            return false;
        });
    }

private:
    /// What stands in one place of the notes with one head and arity.
    struct Arguments {
        std::vector<Term> terms;
        NameIndex texts;
    };

    /// `note` with `argument` at `index`, and `*` for the others.
    static Term with_only(const Term& note, std::size_t index, const Term& argument) {
        std::vector arguments(note.arity(), Term::wildcard());
        arguments[index] = argument;
        return Term::compose(note.head(), arguments);
    }

    [[nodiscard]] Term argument_meant(const Term& note, std::size_t index) const {
        const Term& written = note.argument(index);
        if (names_.covers(with_only(note, index, written))) return written;
        const Arguments& known = arguments_.at(with_only(note, index, Term()));
        const auto text = known.texts.closest(to_text(written), [](const auto& each) { return each.size() > 3; });
        return text ? known.terms[known.texts.find(*text).value_or(0)] : written;
    }

    const std::vector<Usage::PostedNote>& notes_;
    PatternIndex names_;
    std::unordered_map<Term, Term, TermHash> first_with_head_;
    std::unordered_map<Term, Arguments, TermHash> arguments_;
};

/// The words that the pack posts to a note, or to those that a definition reads, and the definition's own.
struct PossibleWords {
    NameIndex posted;
    std::unordered_set<Term, TermHash> own;

    PossibleWords(const Term& name, const Definition* definition, const PostedNotes& notes) {
        notes.add_words(name, posted);
        if (definition == nullptr) return;
        for (const Definition::Clause& clause : definition->clauses) {
            clause.body.visit([&](const Expression& part) {
                if (part.kind == Expression::Kind::constant) own.insert(part.term);
                if (part.kind == Expression::Kind::name) notes.add_words(part.shape(), posted);
            });
        }
    }
};

}  // namespace

void check_notes(const Usage& usage, const Vocabulary& vocabulary, Diagnostics& diagnostics) {
    if (usage.properties_read.empty() && usage.words_compared.empty()) return;
    const PostedNotes notes(usage.notes_posted);
    for (const auto& [name, place] : usage.properties_read) {
        if (!asks_about_note(name) || name.argument(0).head() == special::standing) continue;
        const Term note = loosened(name.argument(0));
        if (const std::string hint = notes.hint_for(note); !hint.empty())
            diagnostics.warning(place, fmt::format("the pack never posts {}", to_string(note)), hint);
    }
    std::unordered_map<Term, PossibleWords, TermHash> known;
    for (const auto& [name, word] : usage.words_compared) {
        const Definition* definition = vocabulary.definition(name.head(), name.arity());
        // A definition has the same words whatever its arguments.
        const Term key = definition != nullptr ? Term::compose(name.head(), std::vector<Term>(name.arity())) : name;
        const PossibleWords& words = known.try_emplace(key, name, definition, notes).first->second;
        if (words.posted.contains(to_text(word.name)) || words.own.contains(word.name)) continue;
        if (const std::string slip = words.posted.did_you_mean(to_text(word.name)); !slip.empty())
            diagnostics.warning(word.place, fmt::format("the pack never posts '{}' there", to_text(word.name)), slip);
    }
}

}  // namespace wits
