// All that a mind believes about someone, wherever in a belief they stand.
#include <algorithm>
#include <vector>

#include "logic/beliefs.hpp"
#include "logic/unify.hpp"

namespace wits {

bool Beliefs::mentions(const Fact& fact, const Term& name) const {
    return std::ranges::count(fact.later_arguments(), name) > 0 ||
           contains(relations_[fact.relation].perspective, name);
}

std::vector<Beliefs::SubjectId> Beliefs::subjects_mentioning(const Term& name) const {
    std::vector<SubjectId> found;
    for (std::size_t relation = 0; relation < relations_.size(); ++relation) {
        if (relations_[relation].arity < 2 && !contains(relations_[relation].perspective, name)) continue;
        const BitSet& members = relations_[relation].subjects;
        for (auto id = members.next(0); id; id = members.next(*id + 1)) {
            if (std::ranges::any_of(facts(*id, relation), [&](const Fact& fact) { return mentions(fact, name); }))
                found.push_back(*id);
        }
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

void Beliefs::erase_mentions(const Term& subject, FunctionRef<bool(const Fact&)> doomed) {
    erase_facts(subject, doomed);
    for (const SubjectId id : subjects_mentioning(subject))
        erase_from(id, [&](const Fact& fact) { return mentions(fact, subject) && doomed(fact); });
}

std::vector<Belief> Beliefs::about(const Term& subject) const {
    const std::optional<SubjectId> own = find_subject(subject);
    std::vector<SubjectId> ids = subjects_mentioning(subject);
    if (own && !std::ranges::binary_search(ids, *own)) ids.push_back(*own);
    std::vector<Belief> found;
    for (const SubjectId id : ids) {
        for (const Fact& fact : with_flags(subjects_[id])) {
            if (id == own || mentions(fact, subject)) found.push_back(belief_of(subjects_[id].name, fact));
        }
    }
    return found;
}

bool Beliefs::knows_of(const Term& subject, std::optional<Origin> origin) const {
    const auto counts = [&](const Fact& fact) { return !origin || fact.origin == *origin; };
    const std::optional<SubjectId> own = find_subject(subject);
    if (own && std::ranges::any_of(subjects_[*own].facts, counts)) return true;
    if (own && subjects_[*own].flags && counts(subjects_[*own].flags->front())) return true;
    return std::ranges::any_of(subjects_mentioning(subject), [&](SubjectId id) {
        return std::ranges::any_of(subjects_[id].facts,
                                   [&](const Fact& fact) { return counts(fact) && mentions(fact, subject); });
    });
}

}  // namespace wits
