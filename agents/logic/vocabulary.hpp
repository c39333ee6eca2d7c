#pragma once

#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "logic/expression.hpp"
#include "logic/field.hpp"
#include "logic/term.hpp"

namespace wits {

class Call;
class Solver;

/// Whether a belief may be stored under a dynamic property's name. Where one is, it wins over the property.
enum class Reserved { never, after_2018, always };

/// Conditions that use a property which is not pure run in their written order.
enum class Purity { pure, sees_other_rows, has_side_effects };

/// A name whose value is computed, such as `Math(1, Plus, 2)` or `Mood(SELF)`.
struct Property {
    std::string name;
    std::size_t arity = 1;
    /// Gives each result through Call::yield.
    void (*evaluate)(Call& call) = nullptr;
    /// Only FAtiMA's own properties are reserved, so that a new one breaks no pack.
    Reserved reserved = Reserved::never;
    Purity purity = Purity::pure;
    /// What it computes, if it is a plain function of numbers, for those who look ahead without a solver.
    double (*of_numbers)(std::span<const double>) = nullptr;
    /// If it only says yes or no: the values that decide that, for an explanation. One that is absent is nil.
    Fields (*grounds)(Solver& solver, const Term& asked) = nullptr;
};

/// A name whose value a pack defines: `Carried($kind): sum(...)`. The clauses share a head and an arity.
struct Definition {
    struct Clause {
        Variables variables;
        Expression head;
        Expression body;
    };

    Term head;
    std::size_t arity = 0;
    std::vector<Clause> clauses;
};

/// The computed names of a pack. Compiled expressions point into it, so it is never copied.
class Vocabulary {
public:
    /// Starts with the properties of the logic itself.
    Vocabulary();
    Vocabulary(const Vocabulary&) = delete;
    Vocabulary& operator=(const Vocabulary&) = delete;

    void add(Property property);

    /// Announces a definition such as `Carried($kind)`. Declare all before compiling anything, since definitions may
    /// use each other in any order. One hides a built-in property of its name, unless that is reserved. Throws Error.
    void declare(std::string_view head);
    /// Compiles a clause of a declared definition. Throws Error, and SyntaxError for a mistake in `body`.
    const Definition::Clause& define(std::string_view head, std::string_view body);

    /// A name with this head and arity is a belief, so as the argument of an action it stands for its value.
    void declare_belief(const Term& name);
    [[nodiscard]] bool is_belief(const Term& head, std::size_t arity) const;
    /// But directly inside `outer` it stands for itself, as `Price($it)` does in the meaning `Reply(Price($it))`.
    void declare_label(const Term& outer, const Term& name);
    [[nodiscard]] bool is_label(const Term& outer, const Term& head, std::size_t arity) const;

    [[nodiscard]] const Property* property(const Term& head, std::size_t arity) const;
    [[nodiscard]] const Definition* definition(const Term& head, std::size_t arity) const;
    [[nodiscard]] const std::deque<Property>& properties() const { return properties_; }
    [[nodiscard]] const std::deque<Definition>& definitions() const { return definitions_; }
    /// Whether the order and number of the calls of its definitions can show, as with a Random in one.
    [[nodiscard]] bool has_impure_definition() const { return has_impure_definition_; }

private:
    bool has_impure_definition_ = false;
    std::deque<Property> properties_;
    std::deque<Definition> definitions_;
    /// By their heads. Of two properties with one head and arity, only the first is here.
    std::unordered_multimap<Term, const Property*, TermHash> properties_by_head_;
    std::unordered_multimap<Term, const Definition*, TermHash> definitions_by_head_;
    /// Each is a list of `outer`, which is nil for a belief, the head and the arity.
    std::unordered_set<Term, TermHash> declared_;
};

void add_logic_properties(Vocabulary& vocabulary);

bool is_theory_of_mind(const Term& head);

}  // namespace wits
