#pragma once

#include <optional>
#include <vector>

#include "logic/function_ref.hpp"
#include "logic/term.hpp"

namespace wits {

struct Binding {
    Term variable;
    Term value;
};
using Bindings = std::vector<Binding>;

/// First-order unification with an occurs check. `*` on either side matches anything and binds nothing.
/// Conditions do not come this way: they are compiled, and match through Solver.
std::optional<Bindings> unify(const Term& a, const Term& b);

Term substitute(const Term& term, const Bindings& bindings);

/// `term` with each atom, heads too, replaced by what `change` makes of it.
Term map_atoms(const Term& term, FunctionRef<Term(const Term&)> change);

/// Whether `atom` stands anywhere in `term`.
bool contains(const Term& term, const Term& atom);

}  // namespace wits
