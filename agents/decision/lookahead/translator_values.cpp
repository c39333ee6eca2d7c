// What an expression is worth.

#include <algorithm>

#include "decision/lookahead/translator.hpp"

namespace wits::lookahead {
namespace {

Op calculation_op(Expression::Kind kind) {
    using enum Expression::Kind;
    switch (kind) {
        case add: return Op::add;
        case subtract: return Op::subtract;
        case multiply: return Op::multiply;
        case divide: return Op::divide;
        case count: return Op::count;
        case sum: return Op::sum;
        case minimum: return Op::minimum;
        default: return Op::maximum;
    }
}

/// The sign in `Math(a, Plus, b)`.
std::optional<Op> op_named(const Term& word) {
    for (const auto& [name, op] :
         {std::pair("Plus", Op::add), {"Minus", Op::subtract}, {"Times", Op::multiply}, {"Div", Op::divide}}) {
        if (word == Term::symbol(name)) return op;
    }
    return std::nullopt;
}

}  // namespace

Formula Translator::formula_of(const Term& term) {
    return is_stand_in(term) ? stood_for(term) : formulas_.constant(term);
}

Term Translator::term_for(Formula formula) {
    const bool is_known = formulas_.is_constant(formula) && formula != Formulas::nothing;
    return is_known ? formulas_.term_of(formulas_.cell(formula)) : stand_in(formula);
}

Formula Translator::value(const Expression& expression, Row& row) {
    if (!varies(expression, row)) {
        const std::optional<Term> fixed = solver_.value(expression, row);
        return fixed ? formulas_.constant(*fixed) : Formulas::nothing;
    }
    std::vector<Formula> values;
    evaluate(expression, row, [&](Formula value) { values.push_back(value); });
    return formulas_.make(Op::only, values);
}

void Translator::evaluate(const Expression& expression, Row& row, Sink found) {
    solver_.spend(formulas_.take_steps());
    if (!varies(expression, row)) {
        solver_.evaluate(expression, row, [&](const Term& value, double) {
            found(formulas_.constant(value));
            return true;
        });
        return;
    }
    solver_.spend(1);
    if (expression.kind == Expression::Kind::variable) return found(stood_for(row[expression.slot]));
    if (expression.kind == Expression::Kind::distinct) refuse(expression.text, "actions change what it counts");
    if (expression.is_condition()) return evaluate_condition(expression, row, found);
    if (expression.is_aggregate()) return found(aggregate(expression, row));
    if (expression.kind == Expression::Kind::name) {
        if (!calculate_property(expression, row, found)) look_up(expression, row, found);
        return;
    }
    std::vector<Formula> values;
    evaluate_all(expression.operands, row, values,
                 [&] { found(formulas_.make(calculation_op(expression.kind), values)); });
}

/// Calls `found` with each combination in `values`.
void Translator::evaluate_all(std::span<const Expression> operands, Row& row, std::vector<Formula>& values,
                              FunctionRef<void()> found) {
    if (operands.empty()) return found();
    evaluate(operands.front(), row, [&](Formula value) {
        values.push_back(value);
        evaluate_all(operands.subspan(1), row, values, found);
        values.pop_back();
    });
}

void Translator::evaluate_condition(const Expression& condition, Row& row, Sink found) {
    if ((condition.outputs & ~row.bound()) == 0) return found(test(condition, row));
    std::vector<Formula> guards;
    satisfy(condition, row, [&](Formula guard) {
        guards.push_back(guard);
        found(formulas_.make(Op::when, {guard, Formulas::yes}));
    });
    const Formula none = formulas_.make(Op::negation, {formulas_.make(Op::any, guards)});
    found(formulas_.make(Op::when, {none, Formulas::no}));
}

Formula Translator::aggregate(const Expression& expression, Row& row) {
    const Expression& operand = expression.operands.front();
    std::vector<Formula> values;
    satisfy(expression.operands.back(), row, [&](Formula guard) {
        const auto take = [&](Formula value) { values.push_back(formulas_.make(Op::when, {guard, value})); };
        if (operand.kind == Expression::Kind::variable && row.has(operand.slot))
            return take(formula_of(row[operand.slot]));
        evaluate(operand, row, take);
    });
    return formulas_.make(calculation_op(expression.kind), values);
}

/// Returns whether the name is a property that only works on the values of its arguments.
bool Translator::calculate_property(const Expression& name, Row& row, Sink found) {
    if (name.property == nullptr) return false;
    const Property& property = *name.property;
    const std::span<const Expression> arguments = std::span(name.operands).subspan(1);
    if (property.of_numbers != nullptr) {
        std::vector<Formula> values;
        evaluate_all(arguments, row, values, [&] { found(formulas_.make(Op::call, values, property.of_numbers)); });
    } else if (property.name == "Math") {
        const std::optional<Op> op = op_named(solver_.fill(arguments[1], row));
        if (!op) return true;
        evaluate(arguments[0], row, [&](Formula a) {
            evaluate(arguments[2], row, [&](Formula b) { found(formulas_.make(*op, {a, b})); });
        });
    } else if (property.name == "Exists") {
        const bool is_name =
            solver_.fill(arguments[0], row).is_composed() && arguments[0].kind == Expression::Kind::name;
        found(is_name ? formulas_.make(Op::is_present, {first_value(arguments[0], row)}) : Formulas::no);
    } else if (property.name == "Ask") {
        const Formula first = first_value(arguments[0], row);
        found(either(formulas_.make(Op::is_present, {first}), first, formulas_.constant(nil_cell)));
    } else if (property.name == "Default") {
        const Formula first = first_value(arguments[0], row);
        found(either(formulas_.make(Op::is_present, {first}), first, first_value(arguments[1], row)));
    } else if (property.name == "If") {
        const Formula holds = formulas_.make(Op::is_true, {first_value(arguments[0], row)});
        found(either(holds, first_value(arguments[1], row), first_value(arguments[2], row)));
    } else if (reads_need(property)) {
        read_need(name, row, found);
    } else {
        return false;
    }
    return true;
}

Formula Translator::either(Formula condition, Formula first, Formula second) {
    const Formula otherwise = formulas_.make(Op::negation, {condition});
    return formulas_.make(
        Op::only, {formulas_.make(Op::when, {condition, first}), formulas_.make(Op::when, {otherwise, second})});
}

Formula Translator::first_value(const Expression& expression, Row& row) {
    std::vector<Formula> values;
    Formula earlier = Formulas::no;
    evaluate(expression, row, [&](Formula value) {
        values.push_back(formulas_.make(Op::when, {formulas_.make(Op::negation, {earlier}), value}));
        earlier = formulas_.make(Op::any, {earlier, formulas_.make(Op::is_present, {value})});
    });
    return formulas_.make(Op::only, values);
}

}  // namespace wits::lookahead
