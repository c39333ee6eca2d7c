// What a failed condition saw.

#include "logic/solver.hpp"

namespace wits {
namespace {

/// Enough to show the pattern of a failure, where sixty entities would bury it.
constexpr std::size_t max_observations = 8;

bool has_side_effects(const Expression& expression) {
    bool found = false;
    expression.visit([&](const Expression& part) {
        found = found || (part.property != nullptr && part.property->purity == Purity::has_side_effects);
    });
    return found;
}

void note(std::vector<Observation>& saw, std::string name, std::optional<Term> value) {
    const auto same = [&](const Observation& known) { return known.name == name && known.value == value; };
    if (saw.size() < max_observations && std::ranges::none_of(saw, same))
        saw.push_back({std::move(name), std::move(value)});
}

}  // namespace

Failure Solver::explain(const Expression& condition, std::span<const Row> rows) {
    Failure failure{condition.text};
    for (Row row : rows.first(std::min(rows.size(), max_observations))) observe(condition, row, failure.saw);
    return failure;
}

void Solver::observe(const Expression& expression, Row& row, std::vector<Observation>& saw) {
    using enum Expression::Kind;
    if (expression.kind == all) {
        observe_all(expression, row, saw);
    } else if (expression.kind == variable) {
        note(saw, expression.text, row.has(expression.slot) ? std::optional(row[expression.slot]) : std::nullopt);
    } else if (expression.kind == name) {
        observe_name(expression, row, saw);
    } else if (expression.is_aggregate() || expression.kind == distinct) {
        if (!has_side_effects(expression)) note(saw, expression.text, value(expression, row));
    } else {
        for (const Expression& operand : expression.operands) observe(operand, row, saw);
    }
}

/// Later parts need the variables of earlier ones, so this shows the part that fails, or else a row that holds.
void Solver::observe_all(const Expression& all, Row& row, std::vector<Observation>& saw) {
    if (has_side_effects(all)) return;
    Failure failure;
    std::vector<Row> results = tabulate(all, false, row, &failure);
    for (Observation& seen : failure.saw) note(saw, std::move(seen.name), std::move(seen.value));
    if (results.empty()) return;
    for (const Expression& part : all.operands) observe(part, results.front(), saw);
}

void Solver::observe_name(const Expression& name, Row& row, std::vector<Observation>& saw) {
    if (has_side_effects(name)) return;
    bool any = false;
    beliefs(name, row, [&](const Belief& belief) {
        any = true;
        note(saw, to_string(belief.name), belief.value);
        if (name.property != nullptr && name.property->grounds != nullptr) {
            for (const auto& [ground, value] : name.property->grounds(*this, fill_arguments(name, row)))
                note(saw, to_string(ground), value.is_nil() ? std::nullopt : std::optional(value));
        }
        return saw.size() < max_observations;
    });
    if (!any) note(saw, to_string(fill(name, row)), std::nullopt);
}

}  // namespace wits
