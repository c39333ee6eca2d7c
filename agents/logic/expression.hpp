#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "logic/function_ref.hpp"
#include "logic/term.hpp"

namespace wits {

struct Definition;
struct Property;

/// One bit for each variable slot.
using SlotSet = std::uint64_t;

constexpr SlotSet slot_bit(int slot) {
    return SlotSet{1} << slot;
}

/// A compiled name, sum or condition. Variables are slots of a Row, and names are tied to what computes them.
struct Expression {
    enum class Kind : std::uint8_t {
        constant,  ///< `term`, which may be SELF
        wildcard,
        variable,  ///< `term` in `slot`
        name,      ///< operands: the head, then the arguments
        add,
        subtract,
        multiply,
        divide,
        distinct,   ///< `#$x`; the operand is the variable
        certainty,  ///< of the row
        count,      ///< like the next three, has a value and then a condition
        sum,
        minimum,
        maximum,
        equal,  ///< the first of the kinds that are conditions
        not_equal,
        less,
        less_or_equal,
        greater,
        greater_or_equal,
        all,
        any,
        negation,
    };

    Kind kind = Kind::constant;
    Term term;
    int slot = 0;
    std::vector<Expression> operands;
    /// What computes a name, where no belief is stored under it.
    const Property* property = nullptr;
    const Definition* definition = nullptr;

    /// As written, and where in the compiled text it starts.
    std::string text;
    std::size_t offset = 0;

    // What the solver must know to reorder conditions without changing their answer.

    SlotSet mentions = 0;
    /// The variables that it may bind.
    SlotSet outputs = 0;
    /// The variables that stand only as arguments of stored beliefs, so that it does not matter who binds them first.
    SlotSet joins = 0;
    /// Has side effects or sees the other rows, so the written order holds.
    bool pinned = false;
    /// May give the same row twice.
    bool repeats = false;
    /// A name with an argument that is arithmetic, a dynamic property or a definition.
    bool has_computed_argument = false;

    /// Nil by default.
    static Expression constant(Term value);

    [[nodiscard]] bool is_condition() const { return kind >= Kind::equal; }
    [[nodiscard]] bool is_comparison() const { return kind >= Kind::equal && kind <= Kind::greater_or_equal; }
    [[nodiscard]] bool is_aggregate() const { return kind >= Kind::count && kind <= Kind::maximum; }
    /// An atom or a composed name, as opposed to a calculation.
    [[nodiscard]] bool is_pattern() const { return kind <= Kind::name; }
    [[nodiscard]] bool is_computed() const { return !is_pattern() || property != nullptr || definition != nullptr; }

    /// Whether a `Tell` stands anywhere in it.
    [[nodiscard]] bool tells() const;

    /// The name as written, with its variables. Each calculation in it becomes `*`.
    [[nodiscard]] Term shape() const;

    /// Calls `visitor` for this and for all below it.
    void visit(FunctionRef<void(const Expression&)> visitor) const;

    /// Works out the fields from `mentions` on, once the operands are in place.
    void analyse();
};

/// A set of conditions that must all hold. With none, it holds.
struct Conditions {
    Expression all{.kind = Expression::Kind::all};
    /// The first condition picks the values of its variables, and every later one must hold for all of them.
    bool universal = false;

    /// Adds a compiled condition. `a and b` is added as two.
    void add(Expression condition);
    [[nodiscard]] bool empty() const { return all.operands.empty(); }
};

/// The variables of one rule, or of whatever else shares a Row.
class Variables {
public:
    static constexpr int max_count = 64;

    /// The slot of a variable, which is added if it is new. Throws LimitError past `max_count`.
    int declare(const Term& variable, std::string_view written);
    /// The same for `$name`.
    int declare(std::string_view name);
    [[nodiscard]] std::optional<int> find(const Term& variable) const;

    [[nodiscard]] int size() const { return static_cast<int>(variables_.size()); }
    [[nodiscard]] const Term& variable(int slot) const { return variables_[slot]; }
    /// `$x` or `[x]`, as it was first written.
    [[nodiscard]] const std::string& written(int slot) const { return written_[slot]; }

private:
    std::vector<Term> variables_;
    std::vector<std::string> written_;
};

}  // namespace wits
