#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "actions/action_spec.hpp"
#include "decision/cooldown.hpp"
#include "logic/row.hpp"

namespace wits {

class DecisionContext;
struct Trace;

/// The keys that every choice has, be it a rule, option, duty, state, transition, node, gesture or goal: conditions
/// that let it through and pick values for the variables of what comes after, the order of their rows, and a cooldown.
struct Guard {
    Conditions when;
    /// Rows are tried from its least value up, or from its most down. With none, in the order in which they are found.
    std::optional<Expression> rank;
    bool wants_most = false;
    Cooldown cooldown;
    /// The variables that something after it mentions. The others are forgotten, and so are free to change.
    SlotSet passed_on = 0;

    [[nodiscard]] SlotSet mentions() const {
        return when.all.mentions | (rank ? rank->mentions : 0) | cooldown.mentions();
    }
    /// The variables that it gives values to for what comes after.
    [[nodiscard]] SlotSet picks() const { return when.all.outputs & (passed_on | cooldown.mentions()); }

    /// The ways to extend `outer`, best first. With none, `trace` says why. Nothing if the conditions are at fault.
    /// Once `enough` are found, the search ends if the rest could make no difference.
    std::optional<std::vector<Row>> rows(DecisionContext& context, const Row& outer, std::string_view part,
                                         Trace* trace, std::size_t enough = SIZE_MAX) const;
    /// Tells `trace` the conditions and their values under the row that its part runs on, which need not be the best,
    /// and may date from an earlier turn.
    void explain(DecisionContext& context, const Row& row, Trace& trace) const;
    /// `rows` without those that are cooling down, for a choice that is to start.
    std::optional<std::vector<Row>> open_rows(DecisionContext& context, const Row& outer, std::string_view part,
                                              Trace* trace) const;
    /// Each row in full, best first, for a choice that rates its rows. Throws Error.
    void each_row(Solver& solver, Row outer, Trace* trace, FunctionRef<void(Row&)> visit) const;
    /// Whether a row that was picked earlier still holds.
    bool holds(DecisionContext& context, Row& row, std::string_view part) const;
};

/// Where a row stands among those of its choice. With `least` or `most`, a choice puts forward one row at a time: the
/// one that is under way, and then the others in their order.
struct RowStanding {
    const Guard* guard = nullptr;
    std::size_t place = 0;
    bool is_under_way = false;

    template <class Rivals>
    [[nodiscard]] bool is_put_forward(const Rivals& rivals) const {
        return !guard->rank || std::ranges::none_of(rivals, [&](const RowStanding& other) {
            return other.guard == guard &&
                   std::pair(!other.is_under_way, other.place) < std::pair(!is_under_way, place);
        });
    }
};

/// `outer` with the values that `source` has for `slots`, as far as they are not bound already.
Row with_slots(Row outer, const Row& source, SlotSet slots);

/// The values of those of `slots` that are bound, by name.
Term save_slots(const Row& row, SlotSet slots, const Variables& variables);

/// `outer` with what `save_slots` gave, as far as it is among `slots` and is not bound already.
Row load_slots(Row outer, const Term& saved, SlotSet slots, const Variables& variables);

SlotSet variables_in(const ActionSpec& spec);

/// Puts the values of `slots` among the figures of `trace`, if there is one.
void show_slots(const Row& row, SlotSet slots, const Variables& variables, Trace* trace);

}  // namespace wits
