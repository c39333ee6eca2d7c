// What makes one condition hold.

#include "logic/comparison.hpp"
#include "logic/solver.hpp"

namespace wits {
namespace {

/// In `Distance($x) < Feared($kind)`, the belief is cheap to read and often absent, and then no distance is needed.
bool reads_right_side_first(const Expression& comparison, const Row& row) {
    const Expression& right = comparison.operands.back();
    return comparison.operands.front().is_computed() && right.kind == Expression::Kind::name && !right.is_computed() &&
           !comparison.pinned && (comparison.outputs & ~row.bound()) == 0;
}

}  // namespace

bool apply_comparison(Expression::Kind sign, const Term& left, const Term& right) {
    using enum Expression::Kind;
    if (sign == equal || sign == not_equal) return (left == right) == (sign == equal);
    if (!left.is_number() || !right.is_number()) return false;
    if (left == right) return sign == less_or_equal || sign == greater_or_equal;
    const bool is_less = left.is_integer() && right.is_integer() ? left.as_integer() < right.as_integer()
                                                                 : left.as_number() < right.as_number();
    return is_less == (sign == less || sign == less_or_equal);
}

bool Solver::satisfy(const Expression& condition, Row& row, RowSink found) {
    using enum Expression::Kind;
    if (condition.is_comparison()) return compare(condition, row, found);
    if (condition.kind == all) return solve_all(condition, false, row, found, nullptr);
    if (condition.kind == negation) return test(condition.operands.front(), row) || found();
    if (condition.kind == any) {
        return std::ranges::all_of(condition.operands,
                                   [&](const Expression& branch) { return satisfy(branch, row, found); });
    }
    return evaluate(condition, row, [&](const Term& value, double) { return !value.is_true() || found(); });
}

bool Solver::test(const Expression& condition, Row& row) {
    if (condition.kind == Expression::Kind::negation) return !test(condition.operands.front(), row);
    if (condition.kind != Expression::Kind::name) return !satisfy(condition, row, [] { return false; });
    spend(1);
    return !evaluate_name(condition, row, [](const Term& value, double) { return !value.is_true(); });
}

bool Solver::compare(const Expression& comparison, Row& row, RowSink found) {
    using enum Expression::Kind;
    const Expression& left = comparison.operands.front();
    const Expression& right = comparison.operands.back();
    if (comparison.kind == equal && (comparison.outputs & ~row.bound()) != 0) {
        if (const std::optional<bool> finished = look_up_by_value(left, right, row, found)) return *finished;
        if (const std::optional<bool> finished = look_up_by_value(right, left, row, found)) return *finished;
    }
    const Comparison sides = Comparison::of(comparison, row);
    if (sides.form == Comparison::Form::assignment) return assign(sides.first, sides.second, row, found);
    if (sides.form == Comparison::Form::truth_test) {
        return evaluate(sides.first, row, [&](const Term& value, double) {
            return !(sides.wants_true ? value.is_true() : value.is_false()) || found();
        });
    }
    const bool reversed = reads_right_side_first(comparison, row);
    return evaluate(reversed ? right : left, row, [&](const Term& a, double) {
        return evaluate_operand(reversed ? left : right, row, [&](const Term& b, double) {
            return !apply_comparison(comparison.kind, reversed ? b : a, reversed ? a : b) || found();
        });
    });
}

bool Solver::assign(const Expression& variable, const Expression& source, Row& row, RowSink found) {
    const auto take = [&](const Term& value, double certainty) {
        if (row.has(variable.slot)) return row[variable.slot] != value || found();
        const Row::Undo undo(row);
        row.bind(variable.slot, value, certainty);
        return found();
    };
    // Between two variables a composed value is copied, where any other operator would look it up.
    if (source.kind == Expression::Kind::variable) return !row.has(source.slot) || take(Term(row[source.slot]), 1);
    return evaluate(source, row, take);
}

}  // namespace wits
