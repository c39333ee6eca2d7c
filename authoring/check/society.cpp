// The words that the properties of senses, reputation and the blackboard take.

#include <fmt/format.h>

#include "check/checks.hpp"
#include "document/name_index.hpp"
#include "senses/stimulus.hpp"
#include "social/reputation.hpp"

namespace wits {
namespace {

struct Wordlist {
    std::string_view what;
    NameIndex words;
    /// Other words may turn up at run time, so only what looks like a slip is worth a word.
    bool is_open = false;

    void check(const Term& word, const Place& place, Diagnostics& diagnostics) const {
        if (!word.is_symbol() || words.contains(word.spelling())) return;
        std::string hint = words.did_you_mean(to_text(word));
        if (hint.empty() && is_open) return;
        if (hint.empty() && words.all().size() <= NameIndex::most_in_a_hint) {
            for (const std::string& each : words.all()) hint += (hint.empty() ? "there are: " : ", ") + each;
        }
        diagnostics.warning(place, fmt::format("there is no {} '{}'", what, to_text(word)), hint);
    }
};

}  // namespace

void check_society(const Usage& usage, const ReputationRules& reputation, Diagnostics& diagnostics) {
    const Wordlist senses{"sense", NameIndex({sense_names.begin(), sense_names.end()})};
    const Wordlist kinds{"kind of reputation",
                         NameIndex({ReputationRules::kind_names.begin(), ReputationRules::kind_names.end()})};
    Wordlist deeds{"deed"};
    for (const DeedRule& deed : reputation.deeds) deeds.words.add(to_text(deed.name));
    Wordlist notes{"action that posts", NameIndex(std::vector<std::string>{"Standing"}), true};
    for (const Usage::PostedNote& note : usage.notes_posted) notes.words.add(to_text(note.name.head()));

    for (const auto& [name, place] : usage.properties_read) {
        const auto is = [&name = name](std::string_view head) { return name.head() == Term::symbol(head); };
        if (is("Sensed") || is("SensedBy")) senses.check(name.argument(0), place, diagnostics);
        if (is("Reputation") && name.arity() == 2) kinds.check(name.argument(1), place, diagnostics);
        if (is("Rumour")) deeds.check(name.argument(0), place, diagnostics);
        if (is("News") && name.arity() == 3) deeds.check(name.argument(1), place, diagnostics);
        if (is("Posted") || is("PostedBy") || is("PostedAgo")) notes.check(name.argument(0).head(), place, diagnostics);
    }
}

}  // namespace wits
