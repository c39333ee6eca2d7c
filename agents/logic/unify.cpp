#include "logic/unify.hpp"

#include <algorithm>

namespace wits {
namespace {

bool unify_into(const Term& left, const Term& right, Bindings& bindings) {
    const Term a = substitute(left, bindings);
    const Term b = substitute(right, bindings);
    if (a.is_wildcard() || b.is_wildcard() || a == b) return true;
    if (a.is_variable() || b.is_variable()) {
        Binding binding = a.is_variable() ? Binding{a, b} : Binding{b, a};
        if (contains(binding.value, binding.variable)) return false;
        bindings.push_back(std::move(binding));
        return true;
    }
    return a.is_composed() && std::ranges::equal(a.parts(), b.parts(), [&](const Term& x, const Term& y) {
               return unify_into(x, y, bindings);
           });
}

/// The bindings whose values are being filled in, the innermost first.
struct Expansion {
    const Binding& binding;
    const Expansion* outer;
};

// Those of a row, unlike a unifier's, can lead in a circle. There the variable stays as it is.
Term substitute_within(const Expansion* within, const Term& term, const Bindings& bindings) {
    if (!term.has_variable() || bindings.empty()) return term;
    return map_atoms(term, [&](const Term& atom) {
        const auto found = std::ranges::find(bindings, atom, &Binding::variable);
        if (found == bindings.end()) return atom;
        for (const Expansion* each = within; each != nullptr; each = each->outer) {
            if (&each->binding == &*found) return atom;
        }
        const Expansion inner{*found, within};
        return substitute_within(&inner, found->value, bindings);
    });
}

}  // namespace

std::optional<Bindings> unify(const Term& a, const Term& b) {
    Bindings bindings;
    if (!unify_into(a, b, bindings)) return std::nullopt;
    return bindings;
}

Term substitute(const Term& term, const Bindings& bindings) {
    return substitute_within(nullptr, term, bindings);
}

Term map_atoms(const Term& term, FunctionRef<Term(const Term&)> change) {
    if (!term.is_composed()) return change(term);
    std::vector<Term> arguments;
    arguments.reserve(term.arity());
    for (const Term& argument : term.arguments()) arguments.push_back(map_atoms(argument, change));
    return Term::compose(map_atoms(term.head(), change), arguments);
}

bool contains(const Term& term, const Term& atom) {
    if (!term.is_composed()) return term == atom;
    return std::ranges::any_of(term.parts(), [&](const Term& part) { return contains(part, atom); });
}

}  // namespace wits
