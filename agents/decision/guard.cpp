#include "decision/guard.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "decision/context.hpp"
#include "logic/faults.hpp"
#include "logic/override.hpp"
#include "logic/saved.hpp"

namespace wits {
namespace {

struct RankedRow {
    double rank = 0;
    Row row;
};

/// Less is better, and a row with no value comes last.
double rank_of(const Guard& guard, Solver& solver, Row& row) {
    if (!guard.rank) return 0;
    const std::optional<double> value = solver.number(*guard.rank, row);
    if (!value) return std::numeric_limits<double>::infinity();
    return guard.wants_most ? -*value : *value;
}

std::vector<Row> best_first(std::vector<RankedRow> found) {
    constexpr std::size_t most_to_scan = 16;
    if (found.size() > 1) std::ranges::stable_sort(found, {}, &RankedRow::rank);
    std::vector<Row> rows;
    rows.reserve(found.size());
    RowSet seen;
    for (RankedRow& ranked : found) {
        const bool is_new =
            found.size() <= most_to_scan ? std::ranges::count(rows, ranked.row) == 0 : seen.insert(ranked.row).second;
        if (is_new) rows.push_back(std::move(ranked.row));
    }
    return rows;
}

/// `(condition, (name, value)...)`, where a name with no value stands alone.
Term describe_ground(const Expression& condition, Solver& solver, Row& row) {
    std::vector<Observation> saw;
    if (!condition.pinned) solver.observe(condition, row, saw);
    std::vector<Term> parts{Term::symbol(condition.text)};
    for (const auto& [name, value] : saw)
        parts.push_back(value ? list_of({Term::symbol(name), *value}) : list_of({Term::symbol(name)}));
    return list_of(parts);
}

void forget_grounds(Trace& trace) {
    std::erase_if(trace.figures, [](const Field& figure) { return figure.key == Term::symbol("held"); });
}

/// Gives `trace` the figure `held`: `(whether they still hold, ground...)`. The decision's work and draws stay as they
/// were, and what has side effects is not run again.
void show_grounds(const Conditions& when, Solver& solver, Row row, Trace& trace) {
    if (when.empty()) return;
    const Override draws(solver.context().random, solver.context().random);
    const std::int64_t work_left = solver.work_left();
    std::vector<Term> grounds;
    const auto fault = run_guarded(solver, [&] {
        std::optional<Row> whole;
        if (when.all.pinned || when.universal) {
            whole = row;
        } else {
            solver.solve(when, row, [&] {
                whole = row;
                return false;
            });
        }
        grounds.push_back(Term::boolean(whole.has_value()));
        for (const Expression& each : when.all.operands)
            grounds.push_back(describe_ground(each, solver, whole ? *whole : row));
    });
    solver.set_work_left(work_left);
    forget_grounds(trace);
    if (!fault) trace.figures.push_back({Term::symbol("held"), list_of(grounds)});
}

}  // namespace

std::optional<std::vector<Row>> Guard::rows(DecisionContext& context, const Row& outer, std::string_view part,
                                            Trace* trace, std::size_t enough) const {
    if (when.empty()) return std::vector{outer};
    Solver& solver = context.solver();
    const SlotSet wanted = picks() & ~outer.bound();
    const bool needs_all = rank || solver.context().vocabulary.has_impure_definition();
    std::vector<RankedRow> found;
    Row row = outer;
    const auto keep = [&] {
        solver.spend(Solver::steps_per_kept_row);
        found.push_back({rank_of(*this, solver, row), with_slots(outer, row, wanted)});
        return wanted != 0 && (needs_all || found.size() < enough);
    };
    Failure failure;
    if (!context.attempt(part, trace, [&] { solver.solve(when, row, keep, trace != nullptr ? &failure : nullptr); })) {
        return std::nullopt;
    }
    std::vector<Row> best = found.empty() ? std::vector<Row>() : best_first(std::move(found));
    if (trace != nullptr && best.empty()) {
        trace->failure = std::move(failure);
        forget_grounds(*trace);
    } else if (trace != nullptr) {
        show_grounds(when, solver, best.front(), *trace);
    }
    return best;
}

void Guard::explain(DecisionContext& context, const Row& row, Trace& trace) const {
    show_grounds(when, context.solver(), row, trace);
}

std::optional<std::vector<Row>> Guard::open_rows(DecisionContext& context, const Row& outer, std::string_view part,
                                                 Trace* trace) const {
    if (!cooldown.seconds) return rows(context, outer, part, trace);
    const auto is_cooling = [&](Row row) { return cooldown.is_running(context, row, part, trace); };
    if (cooldown.per.mentions == 0 && is_cooling(outer)) return std::vector<Row>();
    std::optional<std::vector<Row>> found = rows(context, outer, part, trace);
    if (found && std::erase_if(*found, is_cooling) > 0 && !found->empty() && trace != nullptr) trace->reason.clear();
    return found;
}

void Guard::each_row(Solver& solver, Row outer, Trace* trace, FunctionRef<void(Row&)> visit) const {
    std::vector<RankedRow> ranked;
    std::optional<Row> first;
    const auto take = [&](Row& row) {
        if (trace != nullptr && !first) first = row;
        visit(row);
    };
    const auto keep = [&] {
        solver.spend(Solver::steps_per_kept_row);
        if (rank) {
            ranked.push_back({rank_of(*this, solver, outer), outer});
        } else {
            take(outer);
        }
        return true;
    };
    Failure failure;
    solver.solve(when, outer, keep, trace != nullptr ? &failure : nullptr);
    if (trace != nullptr && !failure.condition.empty()) trace->failure = std::move(failure);
    for (Row& row : best_first(std::move(ranked))) take(row);
    if (trace != nullptr && first) show_grounds(when, solver, *first, *trace);
}

bool Guard::holds(DecisionContext& context, Row& row, std::string_view part) const {
    bool still = when.empty();
    if (!still) context.attempt(part, nullptr, [&] { still = context.solver().holds(when, row); });
    return still;
}

Row with_slots(Row outer, const Row& source, SlotSet slots) {
    for (SlotSet left = slots & source.bound() & ~outer.bound(); left != 0; left &= left - 1) {
        outer.bind(std::countr_zero(left), source[std::countr_zero(left)]);
    }
    return outer;
}

Term save_slots(const Row& row, SlotSet slots, const Variables& variables) {
    SlotSet left = slots & row.bound();
    const auto take_next = [&] {
        const int slot = std::countr_zero(std::exchange(left, left & (left - 1)));
        return list_of({variables.variable(slot), row[slot]});
    };
    if (left == 0) return {};
    if (std::has_single_bit(left)) return list_of({take_next()});
    std::vector<Term> named(std::popcount(left));
    std::ranges::generate(named, take_next);
    return list_of(named);
}

Row load_slots(Row outer, const Term& saved, SlotSet slots, const Variables& variables) {
    for (const Term& named : saved.arguments()) {
        const std::optional<int> slot = variables.find(named.argument(0));
        if (slot && (slots & slot_bit(*slot)) != 0 && !outer.has(*slot)) outer.bind(*slot, named.argument(1));
    }
    return outer;
}

SlotSet variables_in(const ActionSpec& spec) {
    SlotSet slots = spec.target.mentions | (spec.action ? spec.action->mentions : 0) | spec.answers.mentions |
                    spec.timeout.mentions() | spec.backoff.mentions();
    for (const DataField& field : spec.data) {
        for (const Expression& part : field.parts) slots |= part.mentions;
    }
    for (const Expression& variable : spec.with) slots |= variable.mentions;
    for (const Expression* shared : expressions_in(spec.side_effects)) slots |= shared->mentions;
    for (const BeliefUpdate& update : spec.remember) slots |= update.name.mentions | update.value.mentions;
    return slots;
}

void show_slots(const Row& row, SlotSet slots, const Variables& variables, Trace* trace) {
    if (trace == nullptr) return;
    for (SlotSet left = slots & row.bound(); left != 0; left &= left - 1) {
        const int slot = std::countr_zero(left);
        trace->figures.push_back({Term::symbol(variables.written(slot)), row[slot]});
    }
}

}  // namespace wits
