#include "check/question.hpp"

#include <algorithm>
#include <cstddef>
#include <unordered_set>

#include "check/checks.hpp"
#include "check/values.hpp"
#include "mind/mind.hpp"

namespace wits {
namespace {

/// In bytes. Each unknown name is compared with all that are known, and nobody types more than this.
constexpr std::size_t longest_checked = 2000;

std::vector<Term> without_repeats(std::vector<Term> terms) {
    std::unordered_set<Term, TermHash> seen;
    std::erase_if(terms, [&](const Term& term) { return !seen.insert(term).second; });
    return terms;
}

/// A pack need not list what its game sends. The mind's own names are then also what a slip is most likely meant for.
void add_stored_names(Usage& usage, const Beliefs& beliefs) {
    std::unordered_set<Term, TermHash> listed;
    for (const Term& name : usage.beliefs_set) listed.insert(name.head());
    for (const Beliefs::Relation& relation : beliefs.relations()) {
        if (listed.contains(relation.head)) continue;
        usage.beliefs_set.push_back(Term::compose(relation.head, std::vector(relation.arity, Term::wildcard())));
    }
}

void drop_what_is_stored(std::vector<Usage::Mention>& read, const Beliefs& beliefs) {
    std::erase_if(read, [&](const Usage::Mention& mention) {
        const Term wanted = loosened(mention.name);
        if (!beliefs.find_relation(wanted.head(), wanted.arity(), Term::self())) return false;
        if (std::ranges::all_of(wanted.arguments(), &Term::is_wildcard)) return true;
        return beliefs.get({.name = wanted, .perspective = Term::self()}).has_value();
    });
}

}  // namespace

std::shared_ptr<const Usage> provisions_in(const Usage& usage) {
    const auto kept = std::make_shared<Usage>();
    kept->beliefs_set = without_repeats(usage.beliefs_set);
    kept->game_declared = usage.game_declared;
    kept->goals = without_repeats(usage.goals);
    kept->intents_made = without_repeats(usage.intents_made);
    kept->notes_posted = usage.notes_posted;
    std::vector<Term> verbs = usage.game_actions;
    for (const Usage::ActionUse& action : usage.actions) verbs.push_back(action.name.head());
    for (const Usage::Mention& awaited : usage.actions_awaited) verbs.push_back(awaited.name.head());
    kept->game_actions = without_repeats(std::move(verbs));
    std::unordered_set<Term, TermHash> layers;
    for (const Usage::Mention& layer : usage.layers) {
        if (layers.insert(layer.name).second) kept->layers.push_back({layer.name, {}});
    }
    return kept;
}

std::vector<std::string> doubts_about(std::span<const Expression> question, const Usage& provisions, const Mind& mind) {
    Usage usage = provisions;
    std::size_t length = 0;
    for (const Expression& part : question) {
        length += part.text.size();
        if (length > longest_checked) break;
        // A file of its own gives each name a place, by which the checks tell one doubt from another.
        const Place place{std::make_shared<SourceFile>(part.text, part.text)};
        usage.note_evaluated(part, Node::plain(part.text, place));
    }
    drop_what_is_stored(usage.beliefs_read, mind.beliefs());
    add_stored_names(usage, mind.beliefs());

    const Pack& pack = mind.pack();
    Diagnostics found;
    if (!usage.beliefs_read.empty()) check_beliefs(usage, pack.vocabulary, found);
    check_emotions(usage, found);
    check_needs(usage, pack, found);
    check_society(usage, pack.reputation, found);
    check_notes(usage, pack.vocabulary, found);
    check_spelling(usage, pack, found);
    check_intents(usage, found);
    check_values(usage, pack.vocabulary, found);
    std::vector<std::string> doubts;
    for (const Diagnostic& doubt : found.all()) {
        // What has no place is about the pack itself.
        if (doubt.place.file) doubts.push_back(doubt.message + (doubt.hint.empty() ? "" : ": " + doubt.hint));
    }
    return doubts;
}

}  // namespace wits
