// What makes a set of conditions hold. Pure sets are searched depth first, taking the cheapest condition at each turn.
// Sets whose order shows are run as FAtiMA runs them: in written order, each condition over the whole table of rows.

#include <bit>

#include "logic/solver.hpp"

namespace wits {
namespace {

/// How many rows to expect of a dynamic property or a definition with free arguments.
constexpr std::size_t unknown_row_count = 64;
/// And of a stored name whose first argument is known. To look for a better condition would cost more than it saves.
constexpr std::size_t indexed_row_count = 2;

/// The rows of `before` that bind a variable to a value which no row of `after` has.
std::vector<Row> rows_of_lost_values(const std::vector<Row>& before, const std::vector<Row>& after) {
    SlotSet bound = 0;
    for (const Row& row : before) bound |= row.bound();
    for (; bound != 0; bound &= bound - 1) {
        const int slot = std::countr_zero(bound);
        std::unordered_set<Term, TermHash> kept;
        for (const Row& row : after) {
            if (row.has(slot)) kept.insert(row[slot]);
        }
        std::vector<Row> lost;
        for (const Row& row : before) {
            if (row.has(slot) && !kept.contains(row[slot])) lost.push_back(row);
        }
        if (!lost.empty()) return lost;
    }
    return {};
}

}  // namespace

struct Solver::Join {
    std::span<const Expression> conditions;
    Row& row;
    RowSink found;
    /// Most joins give one row at most, and need no set.
    std::optional<Row> first;
    std::unique_ptr<RowSet> others;
    bool any = false;

    bool is_new() {
        if (!first) {
            first = row;
            return true;
        }
        if (!others) others = std::make_unique<RowSet>();
        return *first != row && others->insert(row).second;
    }
};

bool Solver::solve_all(const Expression& all, bool universal, Row& row, RowSink found, Failure* why) {
    const Depth depth(*this);
    if (all.pinned || universal || all.operands.size() >= 64) {
        for (const Row& result : tabulate(all, universal, row, why)) {
            const Row::Undo undo(row);
            row = result;
            if (!found()) return false;
        }
        return true;
    }
    if (all.operands.empty()) return found();
    Join state{all.operands, row, found};
    const bool finished = join(state, (std::uint64_t{1} << all.operands.size()) - 1, false);
    if (!state.any && why != nullptr) tabulate(all, false, row, why);
    return finished;
}

bool Solver::solve_part(std::span<const Expression> conditions, Row& row, RowSink found) {
    const Depth depth(*this);
    Join state{conditions, row, found};
    return join(state, (std::uint64_t{1} << conditions.size()) - 1, false);
}

bool Solver::join(Join& state, std::uint64_t pending, bool may_repeat) {
    while (pending != 0) {
        const int first = std::countr_zero(pending);
        const bool binds_nothing = (state.conditions[first].outputs & ~state.row.bound()) == 0;
        const int next = binds_nothing ? first : choose(state, pending);
        const Expression& condition = state.conditions[next];
        pending &= ~(std::uint64_t{1} << next);
        if ((condition.outputs & ~state.row.bound()) != 0) {
            return satisfy(condition, state.row, [&] { return join(state, pending, may_repeat || condition.repeats); });
        }
        if (!test(condition, state.row)) return true;
    }
    if (may_repeat) {
        spend(steps_per_kept_row);
        if (!state.is_new()) return true;
    }
    state.any = true;
    return state.found();
}

/// A condition may overtake an earlier one only if all the free variables that they share are plain joins in both.
/// Among those that may, one that binds nothing goes first, and otherwise the one with the fewest rows to give.
int Solver::choose(const Join& state, std::uint64_t pending) const {
    std::uint64_t ready = 0;
    SlotSet awaited = 0;
    SlotSet awaited_in_order = 0;
    for (; pending != 0; pending &= pending - 1) {
        const int index = std::countr_zero(pending);
        const Expression& condition = state.conditions[index];
        const SlotSet free = condition.mentions & ~state.row.bound();
        if ((free & awaited_in_order) == 0 && (free & ~condition.joins & awaited) == 0) {
            if ((free & condition.outputs) == 0) return index;
            ready |= std::uint64_t{1} << index;
        }
        awaited |= free;
        awaited_in_order |= free & ~condition.joins;
    }
    int best = std::countr_zero(ready);
    if (std::has_single_bit(ready)) return best;
    for (std::size_t fewest = SIZE_MAX; ready != 0 && fewest > indexed_row_count; ready &= ready - 1) {
        const std::size_t count = estimate(state.conditions[std::countr_zero(ready)], state.row);
        if (count >= fewest) continue;
        fewest = count;
        best = std::countr_zero(ready);
    }
    return best;
}

std::size_t Solver::estimate(const Expression& condition, const Row& row) const {
    if ((condition.outputs & ~row.bound()) == 0) return 1;
    if (condition.kind != Expression::Kind::name) {
        std::size_t most = 1;
        for (const Expression& operand : condition.operands) most = std::max(most, estimate(operand, row));
        return most;
    }
    if (condition.joins == 0) return unknown_row_count;
    const Beliefs& beliefs = context_.beliefs;
    const auto id = beliefs.find_relation(condition.operands[0].term, condition.operands.size() - 1, perspective());
    const std::size_t size = id ? beliefs.relations()[*id].size : 0;
    const Expression& subject = condition.operands[1];
    const bool is_indexed = (subject.mentions & ~row.bound()) == 0 && !subject.repeats;
    return is_indexed ? std::min(size, indexed_row_count) : size;
}

std::vector<Row> Solver::tabulate(const Expression& all, bool universal, const Row& start, Failure* why) {
    std::vector<Row> rows{start};
    for (const Expression& condition : all.operands) {
        Table table{rows};
        const ViewpointScope visit(*this, {frame_.perspective, frame_.self, &table});
        std::vector<Row> next = advance(condition, rows);
        const std::vector<Row> lost = universal ? rows_of_lost_values(rows, next) : std::vector<Row>();
        if (next.empty() || !lost.empty()) {
            if (why != nullptr) *why = explain(condition, lost.empty() ? rows : lost);
            return {};
        }
        rows = std::move(next);
    }
    return rows;
}

std::vector<Row> Solver::advance(const Expression& condition, const std::vector<Row>& rows) {
    std::vector<Row> next;
    RowSet seen;
    for (Row row : rows) {
        satisfy(condition, row, [&] {
            spend(steps_per_kept_row);
            if (seen.insert(row).second) next.push_back(row);
            return true;
        });
    }
    return next;
}

}  // namespace wits
