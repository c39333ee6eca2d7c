#include "logic/vocabulary.hpp"

#include <fmt/format.h>

#include "logic/compiler.hpp"
#include "logic/error.hpp"
#include "logic/names.hpp"
#include "logic/saved.hpp"

namespace wits {
namespace {

Term declaration(const Term& outer, const Term& head, std::size_t arity) {
    return list_of({outer, head, Term::integer(static_cast<std::int64_t>(arity))});
}

template <class Entry>
const Entry* with_arity(const std::unordered_multimap<Term, const Entry*, TermHash>& by_head, const Term& head,
                        std::size_t arity) {
    for (auto [each, end] = by_head.equal_range(head); each != end; ++each) {
        if (each->second->arity == arity) return each->second;
    }
    return nullptr;
}

}  // namespace

Vocabulary::Vocabulary() {
    add_logic_properties(*this);
}

void Vocabulary::add(Property property) {
    const Property& added = properties_.emplace_back(std::move(property));
    const Term head = Term::symbol(added.name);
    if (with_arity(properties_by_head_, head, added.arity) == nullptr) properties_by_head_.emplace(head, &added);
}

void Vocabulary::declare(std::string_view head) {
    const Term name = parse_name(head);
    if (name.arity() == 0 || !name.head().is_symbol()) {
        throw Error(fmt::format("a definition needs a name and an argument, as in Hungry(SELF), not {}", head));
    }
    const Property* built_in = property(name.head(), name.arity());
    if (built_in != nullptr && built_in->reserved != Reserved::never) {
        throw Error(fmt::format("{} is one of FAtiMA's dynamic properties, and cannot be defined", built_in->name));
    }
    if (definition(name.head(), name.arity()) != nullptr) return;
    definitions_by_head_.emplace(name.head(), &definitions_.emplace_back(Definition{name.head(), name.arity()}));
}

const Definition::Clause& Vocabulary::define(std::string_view head, std::string_view body) {
    declare(head);
    Definition::Clause clause;
    clause.head = compile_pattern(head, clause.variables, *this);
    clause.body = compile_expression(body, clause.variables, *this);
    // A caller is compiled without seeing this body, so it could not know to keep its written order.
    if (clause.body.tells()) throw SyntaxError("a definition cannot change beliefs: use Tell in a rule", 0);
    has_impure_definition_ = has_impure_definition_ || clause.body.pinned;
    return const_cast<Definition*>(clause.head.definition)->clauses.emplace_back(std::move(clause));
}

void Vocabulary::declare_belief(const Term& name) {
    declared_.insert(declaration(Term(), name.head(), name.arity()));
}

bool Vocabulary::is_belief(const Term& head, std::size_t arity) const {
    return declared_.contains(declaration(Term(), head, arity));
}

void Vocabulary::declare_label(const Term& outer, const Term& name) {
    declared_.insert(declaration(outer, name.head(), name.arity()));
}

bool Vocabulary::is_label(const Term& outer, const Term& head, std::size_t arity) const {
    return declared_.contains(declaration(outer, head, arity));
}

const Property* Vocabulary::property(const Term& head, std::size_t arity) const {
    return with_arity(properties_by_head_, head, arity);
}

const Definition* Vocabulary::definition(const Term& head, std::size_t arity) const {
    return with_arity(definitions_by_head_, head, arity);
}

bool is_theory_of_mind(const Term& head) {
    return head == Term::symbol("ToM");
}

}  // namespace wits
