#include "logic/beliefs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "logic/error.hpp"

namespace wits {
namespace {

std::uint64_t relation_hash(const Term& head, std::size_t arity, const Term& perspective) {
    return head.hash() + arity + (perspective.is_self() ? 0 : 31 * perspective.hash());
}

/// A subject has few facts, and a scan of them is easier to predict than a search.
std::span<const Beliefs::Fact> facts_in(std::span<const Beliefs::Fact> all, Beliefs::RelationId relation) {
    constexpr std::size_t longest_scan = 8;
    const auto first = all.size() > longest_scan ? std::ranges::lower_bound(all, relation, {}, &Beliefs::Fact::relation)
                                                 : std::ranges::find(all, relation, &Beliefs::Fact::relation);
    if (first == all.end() || first->relation != relation) return {};
    if (!first->has_later_arguments) return {first, 1};
    return {first, std::ranges::upper_bound(first, all.end(), relation, {}, &Beliefs::Fact::relation)};
}

/// A value that was saved before games' strings kept their notation is not news when it is sent again.
bool reads_alike(const Term& a, const Term& b) {
    return a == b && a.as_number() == b.as_number() && a.spelling() == b.spelling();
}

}  // namespace

[[gnu::flatten]] std::optional<Beliefs::RelationId> Beliefs::find_relation(const Term& head, std::size_t arity,
                                                                           const Term& perspective) const {
    if (perspective.is_self()) {
        return relation_index_.find(relation_hash(head, arity, Term::self()), [&](std::uint32_t id) {
            const Relation& relation = relations_[id];
            return relation.head == head && relation.arity == arity && relation.perspective.is_self();
        });
    }
    return relation_index_.find(relation_hash(head, arity, perspective), [&](std::uint32_t id) {
        const Relation& relation = relations_[id];
        return relation.head == head && relation.arity == arity && relation.perspective == perspective;
    });
}

[[gnu::flatten]] std::optional<Beliefs::SubjectId> Beliefs::find_subject(const Term& name) const {
    const auto is_wanted = [&](SubjectId id) { return subjects_[id].name == name; };
    const std::optional<SubjectId> found = subject_index_.find(name.hash(), is_wanted);
    if (found || name.kind() != Term::Kind::real) return found;
    // An equal real may hash as its neighbour on either side.
    const auto below = subject_index_.find(Term::number(name.as_number() - number_tolerance).hash(), is_wanted);
    return below ? below : subject_index_.find(Term::number(name.as_number() + number_tolerance).hash(), is_wanted);
}

[[gnu::flatten]] std::span<const Beliefs::Fact> Beliefs::facts(SubjectId subject, RelationId relation) const {
    if (!relations_[relation].subjects.contains(subject)) return {};
    const Subject& owner = subjects_[subject];
    const std::span<const Fact> found = facts_in(owner.facts, relation);
    return found.empty() && owner.flags ? facts_in(*owner.flags, relation) : found;
}

std::optional<Beliefs::SubjectId> Beliefs::next_with_value(RelationId relation, const Term& symbol, SubjectId from) {
    ValueIndex& index = value_indexes_[relation];
    if (!std::exchange(relations_[relation].has_value_index, true)) {
        const BitSet& members = relations_[relation].subjects;
        for (auto id = members.next(0); id; id = members.next(*id + 1))
            index.insert(facts(*id, relation)[0].content, *id);
    }
    std::optional<SubjectId> next = index.next(symbol, from);
    while (symbol.is_exact() && next && facts(*next, relation)[0].content != symbol)
        next = index.next(symbol, *next + 1);
    return next;
}

const Beliefs::Fact* Beliefs::find_fact(SubjectId subject, RelationId relation, std::span<const Term> later) const {
    for (const Fact& fact : facts(subject, relation)) {
        if (std::ranges::equal(fact.later_arguments(), later)) return &fact;
    }
    return nullptr;
}

Term Beliefs::name_of(const Term& subject, const Fact& fact) const {
    std::vector<Term> arguments{subject};
    arguments.insert(arguments.end(), fact.later_arguments().begin(), fact.later_arguments().end());
    return Term::compose(relations_[fact.relation].head, arguments);
}

Belief Beliefs::belief_of(const Term& subject, const Fact& fact) const {
    return {name_of(subject, fact), fact.value(), fact.certainty(), relations_[fact.relation].perspective, fact.origin};
}

std::optional<Belief> Beliefs::get(const Address& address) const {
    const auto& [name, perspective] = address;
    const auto relation = find_relation(name.head(), name.arity(), perspective);
    const auto subject = relation ? find_subject(name.argument(0)) : std::nullopt;
    const Fact* fact = subject ? find_fact(*subject, *relation, name.arguments().subspan(1)) : nullptr;
    if (fact == nullptr) return std::nullopt;
    return Belief{name, fact->value(), fact->certainty(), perspective, fact->origin};
}

[[gnu::flatten]] const Term* Beliefs::value_of(const Term& head, const Term& subject) const {
    const auto relation = find_relation(head, 1, Term::self());
    const auto id = relation ? find_subject(subject) : std::nullopt;
    const Fact* fact = id ? find_fact(*id, *relation, {}) : nullptr;
    return fact != nullptr ? &fact->content : nullptr;
}

std::vector<Belief> Beliefs::list() const {
    std::vector<Belief> all;
    all.reserve(size_);
    for (const Subject& subject : subjects_) {
        for (const Fact& fact : with_flags(subject)) all.push_back(belief_of(subject.name, fact));
    }
    return all;
}

void Beliefs::set(const Belief& belief) {
    const Term& subject = belief.name.argument(0);
    Fact fact{.content = belief.value,
              .rough_certainty = belief.perspective.is_wildcard() ? 1 : static_cast<float>(belief.certainty),
              .relation = ensure_relation(belief.name.head(), belief.name.arity(), belief.perspective),
              .origin = belief.origin,
              .has_later_arguments = belief.name.arity() > 1};
    if (fact.has_later_arguments) {
        std::vector<Term> content(belief.name.arguments().begin() + 1, belief.name.arguments().end());
        content.push_back(belief.value);
        fact.content = list_of(content);
    }
    put(subject, std::move(fact));
}

// Runs for much of every perception, where the calls to look it up would cost more than the lookups.
[[gnu::flatten]] bool Beliefs::renew(const Term& head, const Term& subject, const Term& value, Origin origin) {
    const RelationId relation = ensure_relation(head, 1, Term::self());
    const auto id = claim_subject(subject);
    auto* known = const_cast<Fact*>(id ? find_fact(*id, relation, {}) : nullptr);
    if (known != nullptr && known->origin == origin && known->content.is_identical(value)) {
        known->renewed = true;
        return false;
    }
    const bool same = known != nullptr && reads_alike(known->content, value);
    Fact fact{.content = value, .relation = relation, .origin = origin, .renewed = true};
    if (known != nullptr) {
        replace(*id, *known, std::move(fact));
    } else {
        require_room_for_one();
        insert(id ? *id : add_subject(subject), std::move(fact));
    }
    return !same;
}

// Most fields are as they were, and come in the order that they are kept in, so a short scan finds them with no
// hashing.
void Beliefs::renew_all(const Term& subject, const Fields& fields, FunctionRef<void(const Field&)> changed) {
    constexpr std::size_t longest_scan = 32;
    const std::optional<SubjectId> id = claim_subject(subject);
    std::size_t next = 0;
    const auto is_as_it_was = [&](const Field& field) {
        Facts& all = own_facts(*id);
        for (std::size_t tries = std::min(all.size(), longest_scan); tries > 0; --tries) {
            if (next >= all.size()) next = 0;
            Fact& fact = all[next++];
            if (fact.origin != Origin::perceived || fact.has_later_arguments ||
                relations_[fact.relation].head != field.key)
                continue;
            fact.renewed = true;
            return fact.content.is_identical(field.value);
        }
        return false;
    };
    for (const Field& field : fields) {
        if (field.value.is_nil() || (id && is_as_it_was(field))) continue;
        const bool differs = field.key.is_composed() ? renew_with_arguments(subject, field)
                                                     : renew(field.key, subject, field.value, Origin::perceived);
        if (differs) changed(field);
    }
}

bool Beliefs::renew_with_arguments(const Term& subject, const Field& field) {
    std::vector<Term> content(field.key.arguments().begin(), field.key.arguments().end());
    content.push_back(field.value);
    const RelationId relation = ensure_relation(field.key.head(), content.size(), Term::self());
    const auto id = claim_subject(subject);
    auto* known = const_cast<Fact*>(id ? find_fact(*id, relation, field.key.arguments()) : nullptr);
    if (known != nullptr && known->origin == Origin::perceived && known->value().is_identical(field.value)) {
        known->renewed = true;
        return false;
    }
    put(subject, {.content = list_of(content),
                  .relation = relation,
                  .origin = Origin::perceived,
                  .has_later_arguments = true,
                  .renewed = true});
    return true;
}

std::optional<Beliefs::SubjectId> Beliefs::claim_subject(const Term& name) {
    const auto id = find_subject(name);
    if (!id) return id;
    own_facts(*id);
    if (name.is_exact() && !subjects_[*id].name.is_exact()) {
        subjects_[*id].name = name;
        touch(*id);
    }
    return id;
}

void Beliefs::put(const Term& subject_name, Fact fact) {
    const auto subject = claim_subject(subject_name);
    if (const Fact* known = subject ? find_fact(*subject, fact.relation, fact.later_arguments()) : nullptr) {
        return replace(*subject, *const_cast<Fact*>(known), std::move(fact));
    }
    require_room_for_one();
    insert(subject ? *subject : add_subject(subject_name), std::move(fact));
}

void Beliefs::replace(SubjectId subject, Fact& known, Fact fact) {
    if (fact.origin != Origin::authored) note_revision(subject, known);
    if (known.is_sensed() && known.origin != fact.origin) ++upsets_;
    if (relations_[fact.relation].has_value_index) {
        value_indexes_[fact.relation].erase(known.content, subject);
        value_indexes_[fact.relation].insert(fact.content, subject);
    }
    content_bytes_ += fact.content.heap_bytes() - known.content.heap_bytes();
    known = std::move(fact);
    touch(subject);
}

void Beliefs::require_room_for_one() const {
    if (size_ >= capacity_)
        throw LimitError(fmt::format("this mind already has {} beliefs, which is the limit", size_));
}

void Beliefs::insert(SubjectId subject, Fact fact) {
    Relation& relation = relations_[fact.relation];
    relation.subjects.insert(subject);
    if (relation.has_value_index) value_indexes_[fact.relation].insert(fact.content, subject);
    ++relation.size;
    ++size_;
    content_bytes_ += fact.content.heap_bytes();
    Facts& all = own_facts(subject);
    make_room_for_one(all);
    const bool comes_last = all.empty() || all.back().relation <= fact.relation;
    const auto after = comes_last ? all.end() : std::ranges::upper_bound(all, fact.relation, {}, &Fact::relation);
    all.insert(after, std::move(fact));
    touch(subject);
}

Beliefs::RelationId Beliefs::ensure_relation(const Term& head, std::size_t arity, const Term& perspective) {
    if (const auto known = find_relation(head, arity, perspective)) return *known;
    auto place = relations_.size() < max_relations ? relations_.emplace(relations_.end())
                                                   : std::ranges::find(relations_, 0U, &Relation::size);
    if (place == relations_.end()) {
        throw LimitError(fmt::format("this mind already has {} kinds of belief, which is the limit, so {} is refused",
                                     max_relations, to_string(head)));
    }
    const auto id = static_cast<RelationId>(place - relations_.begin());
    if (place->arity > 0) relation_index_.erase(relation_hash(place->head, place->arity, place->perspective), id);
    *place = {.head = head, .perspective = perspective, .arity = arity};
    relation_index_.insert(relation_hash(head, arity, perspective), id);
    has_common_knowledge_ = has_common_knowledge_ || perspective.is_wildcard();
    relations_changed_ = true;
    return id;
}

Beliefs::SubjectId Beliefs::add_subject(const Term& name) {
    // Always the lowest free id: the order of a scan then follows from the saved pages alone.
    const SubjectId id = free_subjects_.next(0).value_or(subjects_.size());
    if (id == subjects_.size()) {
        make_room_for_one(subjects_);
        subjects_.emplace_back();
    }
    free_subjects_.erase(id);
    subjects_[id].name = name;
    subject_index_.insert(name.hash(), id);
    return id;
}

void Beliefs::erase_from(SubjectId subject, FunctionRef<bool(const Fact&)> doomed) {
    Subject& owner = subjects_[subject];
    const std::size_t erased = std::erase_if(own_facts(subject), [&](const Fact& fact) {
        if (!doomed(fact)) return false;
        note_revision(subject, fact);
        Relation& relation = relations_[fact.relation];
        --relation.size;
        content_bytes_ -= fact.content.heap_bytes();
        relation.subjects.erase(subject);
        if (relation.has_value_index) value_indexes_[fact.relation].erase(fact.content, subject);
        return true;
    });
    if (erased == 0) return;
    size_ -= erased;
    touch(subject);
    for (const Fact& fact : owner.facts) relations_[fact.relation].subjects.insert(subject);
    if (!owner.facts.empty()) return;
    subject_index_.erase(owner.name.hash(), subject);
    owner = {};
    free_subjects_.insert(subject);
}

void Beliefs::erase_in(RelationId relation, const Term& name) {
    erase_facts(name.argument(0), [&](const Fact& fact) {
        const bool is_it =
            fact.relation == relation && std::ranges::equal(fact.later_arguments(), name.arguments().subspan(1));
        if (is_it && fact.is_sensed()) ++upsets_;
        return is_it;
    });
}

void Beliefs::erase(const Address& address) {
    const auto& [name, perspective] = address;
    if (const auto relation = find_relation(name.head(), name.arity(), perspective)) erase_in(*relation, name);
}

void Beliefs::erase_in_every_perspective(const Term& name) {
    for (std::size_t id = 0; id < relations_.size(); ++id) {
        if (relations_[id].head == name.head() && relations_[id].arity == name.arity()) erase_in(id, name);
    }
}

void Beliefs::erase_facts(const Term& subject, FunctionRef<bool(const Fact&)> doomed) {
    if (const auto id = find_subject(subject)) erase_from(*id, doomed);
}

void Beliefs::drop_stale(const Term& subject, FunctionRef<void(const Term&)> dropped) {
    const auto id = find_subject(subject);
    if (!id) return;
    erase_from(*id, [&](const Fact& fact) {
        if (fact.origin != Origin::perceived || fact.renewed) return false;
        const Term& head = relations_[fact.relation].head;
        dropped(fact.has_later_arguments ? Term::compose(head, fact.later_arguments()) : head);
        return true;
    });
    for (Fact& fact : subjects_[*id].facts) fact.renewed = false;
}

void Beliefs::note_revision(SubjectId subject, const Fact& fact) {
    if (fact.origin != Origin::authored) return;
    revised_.push_back(list_of({name_of(subjects_[subject].name, fact), relations_[fact.relation].perspective}));
    revised_changed_ = true;
}

void Beliefs::reauthor(std::span<const Belief> authored) {
    const std::unordered_set<Term, TermHash> revised(revised_.begin(), revised_.end());
    const std::size_t revisions = revised_.size();
    for (SubjectId id = 0; id < subjects_.size(); ++id) {
        erase_from(id, [](const Fact& fact) { return fact.origin == Origin::authored; });
    }
    revised_.resize(revisions);
    for (Belief belief : authored) {
        const std::optional<Belief> known = get({belief.name, belief.perspective});
        if (known && known->origin != Origin::authored) continue;
        belief.origin = Origin::authored;
        if (!revised.contains(list_of({belief.name, belief.perspective}))) set(belief);
    }
}

}  // namespace wits
