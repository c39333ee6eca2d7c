#pragma once

#include <initializer_list>
#include <optional>
#include <span>

#include "logic/solver.hpp"

namespace wits {

/// One use of a dynamic property under one row: its arguments, and where its results go. Arguments count from 0.
class Call {
public:
    Call(Solver& solver, const Expression& name, Row& row, Solver::ValueSink found)
        : solver_(solver), name_(name), row_(row), found_(found) {}

    [[nodiscard]] Solver& solver() const { return solver_; }
    [[nodiscard]] Row& row() const { return row_; }
    [[nodiscard]] std::size_t arity() const { return name_.operands.size() - 1; }
    /// The name before the bracket, for a function that serves several properties.
    [[nodiscard]] const Term& head() const { return name_.operands.front().term; }
    [[nodiscard]] const Expression& argument(std::size_t index) const { return name_.operands[index + 1]; }

    /// The argument with its bound variables and SELF filled in, and not looked up.
    [[nodiscard]] Term filled(std::size_t index) const { return solver_.fill(argument(index), row_); }
    /// Whether the argument is `*` or a variable with no value yet.
    [[nodiscard]] bool is_free(std::size_t index) const;
    /// Whether the mind is asked for its own view, and not for what it thinks another believes.
    [[nodiscard]] bool is_own_perspective() const { return solver_.perspective().is_self(); }

    /// Evaluates an argument, and calls `use` with each of its values.
    void each_value(std::size_t index, FunctionRef<void(const Term&)> use);
    /// Evaluates all the arguments, and calls `use` with each combination in which all are numbers.
    void each_numbers(FunctionRef<void(std::span<const double>)> use);

    /// Gives a result.
    void yield(const Term& value);
    /// Gives a result if the first arguments unify with `arguments`, binding their free variables. Returns whether they
    /// did.
    bool yield_if(std::span<const Term> arguments, const Term& value);
    bool yield_if(std::initializer_list<Term> arguments, const Term& value) {
        return yield_if(std::span(arguments.begin(), arguments.size()), value);
    }
    /// Gives a number, unless it is not finite.
    void yield_number(double value);
    /// Whether the caller wants no more results. Yielding is then harmless, but a long loop should end.
    [[nodiscard]] bool stopped() const { return stopped_; }

    /// Runs conditions or expressions of the pack's, in which SELF is whoever holds the present perspective. Yield
    /// afterwards, not from within `run`.
    void with_own_rules(FunctionRef<void()> run);

    /// Gives the values of an argument as `who` is thought to see them.
    void yield_as_seen_by(const Term& who, std::size_t index);
    /// How many distinct values or beliefs an argument has over all the rows that enter this condition.
    [[nodiscard]] std::int64_t count_over_rows(std::size_t index) {
        return solver_.count_over_rows(argument(index), row_);
    }

private:
    void collect_numbers(std::span<double> numbers, std::size_t next, FunctionRef<void(std::span<const double>)> use);

    Solver& solver_;
    const Expression& name_;
    Row& row_;
    Solver::ValueSink found_;
    bool stopped_ = false;
};

}  // namespace wits
