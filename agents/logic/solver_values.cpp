// What an expression is worth.

#include <cstdint>
#include <unordered_set>

#include "logic/call.hpp"
#include "logic/compiler.hpp"
#include "logic/solver.hpp"

namespace wits {
namespace {

/// Nothing if the result does not fit. Unsigned numbers wrap round, which the signs, or a division, then show.
std::optional<std::int64_t> exact_arithmetic(Expression::Kind sign, std::int64_t a, std::int64_t b) {
    using enum Expression::Kind;
    const auto left = static_cast<std::uint64_t>(a);
    const auto right = static_cast<std::uint64_t>(b);
    const auto result = static_cast<std::int64_t>(sign == add        ? left + right
                                                  : sign == subtract ? left - right
                                                                     : left * right);
    if (sign == add && ((a ^ result) & (b ^ result)) >= 0) return result;
    if (sign == subtract && ((a ^ b) & (a ^ result)) >= 0) return result;
    if (sign == multiply && (a == -1 ? b != INT64_MIN : a == 0 || result / a == b)) return result;
    return std::nullopt;
}

Term accumulate(Expression::Kind kind, const std::optional<Term>& so_far, const Term& value) {
    using enum Expression::Kind;
    if (!so_far) return value;
    if (kind == sum) return apply_arithmetic(add, *so_far, value).value_or(*so_far);
    return std::is_lt(compare_terms(value, *so_far)) == (kind == minimum) ? value : *so_far;
}

}  // namespace

std::optional<Term> apply_arithmetic(Expression::Kind sign, const Term& left, const Term& right) {
    using enum Expression::Kind;
    if (!left.is_number() || !right.is_number()) return std::nullopt;
    if (left.is_integer() && right.is_integer()) {
        if (const auto exact = exact_arithmetic(sign, left.as_integer(), right.as_integer()))
            return Term::integer(*exact);
    }
    const double a = left.as_number();
    const double b = right.as_number();
    Term result;
    if (sign == add) result = Term::number(a + b);
    if (sign == subtract) result = Term::number(a - b);
    if (sign == multiply) result = Term::number(a * b);
    if (sign == divide && b != 0) result = Term::number(a / b);
    return result.is_nil() ? std::nullopt : std::optional(result);
}

bool Solver::evaluate(const Expression& expression, Row& row, ValueSink found) {
    using enum Expression::Kind;
    spend(1);
    switch (expression.kind) {
        case constant: return found(Term(resolve(expression.term)), 1);
        case wildcard: return true;
        case certainty: return found(Term::number(row.certainty()), 1);
        case distinct: return found(Term::integer(count_over_rows(expression.operands.front(), row)), 1);
        case name: return evaluate_name(expression, row, found);
        case variable: {
            if (!row.has(expression.slot)) return true;
            const Term value = row[expression.slot];
            if (!value.is_composed()) return found(value, 1);
            // Stored beliefs only: the name may have come from a game, and must not run as a Tell.
            const auto give_stored = [&](const Term&, const Beliefs::Fact& fact) {
                return found(read(fact.value()), fact.certainty());
            };
            Variables none;
            return value.has_variable() || look_up(compile_pattern(value, none, context_.vocabulary), row, give_stored);
        }
        default: break;
    }
    const Depth depth(*this);
    if (expression.is_condition()) return evaluate_condition(expression, row, found);
    if (!expression.is_aggregate()) return calculate(expression, row, found);
    const std::optional<Term> result = aggregate(expression, row);
    return !result || found(*result, 1);
}

bool Solver::calculate(const Expression& arithmetic, Row& row, ValueSink found) {
    return evaluate(arithmetic.operands.front(), row, [&](const Term& left, double) {
        return evaluate_operand(arithmetic.operands.back(), row, [&](const Term& right, double) {
            const std::optional<Term> result = apply_arithmetic(arithmetic.kind, left, right);
            return !result || found(*result, 1);
        });
    });
}

std::optional<Term> Solver::aggregate(const Expression& expression, Row& row) {
    using enum Expression::Kind;
    const Expression& operand = expression.operands.front();
    std::unordered_set<Term, TermHash> counted;
    std::optional<Term> result;
    const auto take = [&](const Term& value, double) {
        if (expression.kind == count) {
            counted.insert(value);
        } else if (value.is_number()) {
            result = accumulate(expression.kind, result, value);
        }
        return true;
    };
    satisfy(expression.operands.back(), row, [&] {
        const bool is_bound_variable = operand.kind == variable && row.has(operand.slot);
        return is_bound_variable ? take(row[operand.slot], 1) : evaluate(operand, row, take);
    });
    if (expression.kind == count) return Term::integer(std::ssize(counted));
    return expression.kind == sum ? result.value_or(Term::integer(0)) : result;
}

bool Solver::evaluate_condition(const Expression& condition, Row& row, ValueSink found) {
    if ((condition.outputs & ~row.bound()) == 0) return found(Term::boolean(test(condition, row)), 1);
    bool any = false;
    const bool finished = satisfy(condition, row, [&] {
        any = true;
        return found(Term::boolean(true), 1);
    });
    return any ? finished : found(Term::boolean(false), 1);
}

// Most of a decision is spent here, on a name with one known argument, or on one that is only ever computed.
bool Solver::evaluate_name(const Expression& name, Row& row, ValueSink found) {
    const auto give_stored = [&](const Term&, const Beliefs::Fact& fact) {
        return found(read(fact.value()), fact.certainty());
    };
    if (!reads_one_relation(name)) return look_up(name, row, give_stored) && compute_unless_stored(name, row, found);
    const Beliefs& store = context_.beliefs;
    const auto relation = store.find_relation(name.operands.front().term, name.operands.size() - 1, perspective());
    if (!relation) return !name.is_computed() || compute(name, row, found);
    const Term* subject = name.operands.size() == 2 ? closed_value(name.operands.back(), row) : nullptr;
    if (subject == nullptr)
        return scan_relation(name, *relation, row, give_stored) && compute_unless_stored(name, row, found);
    const auto id = store.find_subject(*subject);
    const std::span<const Beliefs::Fact> facts = id ? store.facts(*id, *relation) : std::span<const Beliefs::Fact>();
    if (facts.empty()) return !name.is_computed() || compute(name, row, found);
    spend(1);
    return found(Term(read(facts.front().content)), facts.front().certainty());
}

bool Solver::compute_unless_stored(const Expression& name, Row& row, ValueSink found) {
    if (!name.is_computed()) return true;
    const Term& head = name.operands.front().term;
    const std::size_t arity = name.operands.size() - 1;
    const Beliefs& store = context_.beliefs;
    const bool may_be_stored = store.find_relation(head, arity, perspective()) ||
                               (store.has_common_knowledge() && store.find_relation(head, arity, Term::wildcard()));
    return compute(name, row, [&](const Term& value, double certainty) {
        return (may_be_stored && stored(fill_arguments(name, row))) || found(value, certainty);
    });
}

bool Solver::compute(const Expression& name, Row& row, ValueSink found) {
    const Depth depth(*this);
    if (name.definition != nullptr) return call_definition(name, row, found);
    if (name.property->purity == Purity::has_side_effects) recalls_ = false;
    Call call(*this, name, row, found);
    name.property->evaluate(call);
    return !call.stopped();
}

std::int64_t Solver::count_over_rows(const Expression& counted, const Row& row) {
    const std::vector<Row> alone = frame_.table == nullptr ? std::vector{row} : std::vector<Row>();
    Table own_table{alone};
    Table& table = frame_.table == nullptr ? own_table : *frame_.table;
    for (const auto& [expression, count] : table.counts) {
        if (expression == &counted) return count;
    }
    std::unordered_set<Term, TermHash> distinct;
    for (Row each : table.rows) {
        if (counted.kind == Expression::Kind::variable) {
            if (each.has(counted.slot)) distinct.insert(each[counted.slot]);
            continue;
        }
        beliefs(counted, each, [&](const Belief& belief) {
            distinct.insert(list_of({belief.name, belief.value}));
            return true;
        });
    }
    return table.counts.emplace_back(&counted, std::ssize(distinct)).second;
}

}  // namespace wits
