#include "logic/call.hpp"

#include <array>
#include <cmath>

namespace wits {

bool Call::is_free(std::size_t index) const {
    const Expression& asked = argument(index);
    return asked.kind == Expression::Kind::wildcard ||
           (asked.kind == Expression::Kind::variable && !row_.has(asked.slot));
}

void Call::each_value(std::size_t index, FunctionRef<void(const Term&)> use) {
    solver_.evaluate_operand(argument(index), row_, [&](const Term& value, double) {
        use(value);
        return !stopped_;
    });
}

void Call::each_numbers(FunctionRef<void(std::span<const double>)> use) {
    std::array<double, 4> few{};
    std::vector<double> many(arity() > few.size() ? arity() : 0);
    collect_numbers(many.empty() ? std::span(few).first(arity()) : std::span(many), 0, use);
}

void Call::collect_numbers(std::span<double> numbers, std::size_t next,
                           FunctionRef<void(std::span<const double>)> use) {
    if (next == numbers.size()) {
        use(numbers);
        return;
    }
    each_value(next, [&](const Term& value) {
        if (!value.is_number()) return;
        numbers[next] = value.as_number();
        collect_numbers(numbers, next + 1, use);
    });
}

void Call::yield(const Term& value) {
    stopped_ = stopped_ || !found_(value, 1);
}

bool Call::yield_if(std::span<const Term> arguments, const Term& value) {
    solver_.spend(1);
    const Row::Undo undo(row_);
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (!solver_.match(argument(i), arguments[i], row_)) return false;
    }
    yield(value);
    return true;
}

void Call::yield_number(double value) {
    if (std::isfinite(value)) yield(Term::number(value));
}

void Call::with_own_rules(FunctionRef<void()> run) {
    const Solver::ViewpointScope visit(solver_, solver_.own_frame());
    run();
}

void Call::yield_as_seen_by(const Term& who, std::size_t index) {
    const Solver::Viewpoint outer = solver_.frame_;
    const Term inner = solver_.context().identity.extend(outer.perspective, who);
    const Solver::ViewpointScope enter(solver_, {inner, outer.self, outer.table});
    stopped_ = !solver_.evaluate(argument(index), row_, [&](const Term& value, double certainty) {
        const Solver::ViewpointScope leave(solver_, outer);
        return found_(value, certainty);
    });
}

}  // namespace wits
