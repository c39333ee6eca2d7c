#include "decision/actions/deed.hpp"

namespace wits {
namespace {

/// A quick test that spares most of the model any matching.
bool has_other_verb(const Order& order, const Term& action) {
    if (!order.action) return true;
    const Expression& written = *order.action;
    const Expression& verb = written.kind == Expression::Kind::name ? written.operands.front() : written;
    return verb.kind == Expression::Kind::constant && verb.term != action.head();
}

}  // namespace

std::optional<Row> row_as_written(const Order& order, const Term& action, const Term& target, Solver& solver) {
    if (has_other_verb(order, action)) return std::nullopt;
    Row row;
    // Arithmetic in an order cannot be worked out without the conditions, so then the verb alone decides.
    const bool fits = order.action->has_computed_argument ? order.action->operands.size() == action.parts().size()
                                                          : solver.match(*order.action, action, row);
    return fits && solver.match(order.target, target, row) ? std::optional(std::move(row)) : std::nullopt;
}

std::optional<Deed> possible_deed(const ActionModel& model, const Term& action, const Term& target, Solver& solver) {
    for (const Action& entry : model.actions) {
        if (has_other_verb(entry.order, action)) continue;
        std::vector<Row> rows = rows_for(entry, action, target, solver);
        if (!rows.empty()) return Deed{&entry, std::move(rows.front())};
    }
    return std::nullopt;
}

std::optional<Deed> written_deed(const ActionModel& model, const Term& action, const Term& target, Solver& solver) {
    for (const Action& entry : model.actions) {
        if (auto row = row_as_written(entry.order, action, target, solver)) return Deed{&entry, *std::move(row)};
    }
    return std::nullopt;
}

}  // namespace wits
