#pragma once

#include <optional>
#include <span>
#include <vector>

#include "decision/states/states.hpp"
#include "decision/trace.hpp"

namespace wits {

/// One decision of a state machine. It follows transitions until it comes to rest, but enters no state twice, so it
/// never loops.
class Machine {
public:
    Machine(DecisionContext& context, std::span<const MachineState> states, const Variables& variables);

    DeciderResult run(const Row& given);

private:
    /// A state that the machine is in.
    struct ActiveState {
        std::size_t state = 0;
        double entered = 0;
        /// The variables of the states around it, and those that it is about.
        Row taken;
        /// The same, and those that its guard picked.
        Row row;
        /// Its action has been running since the last decision.
        bool goes_on = false;
        /// Its guard is known to hold on this turn.
        bool is_checked = false;
    };
    using Path = std::vector<ActiveState>;

    /// A state declines if its conditions do not hold, and is refused if its action would be, as when it is backed off.
    enum class EntryResult { entered, declined, refused };

    // machine.cpp: coming to rest. What returns no result has changed the active states, which need another look.

    void restore(const Row& given);
    void save();
    std::optional<DeciderResult> look();
    bool refresh(std::size_t depth);
    std::optional<DeciderResult> lapse(std::size_t depth);
    std::optional<DeciderResult> work();
    bool take_up(Result result, std::size_t depth);
    void explain(const DeciderResult& result);
    void explain_closed_states();

    // transitions.cpp

    /// Takes the first of the transitions of the active state at `depth` that can be taken, if any.
    bool follow(std::span<const Transition> transitions, std::size_t depth, bool may_stay);
    bool is_due(const Transition& transition, std::size_t depth, Trace* trace);
    /// Says on a transition why its target could not be entered.
    void blame_target(std::size_t target, Trace& trace);
    bool move_to(std::size_t target, const Row& carried);
    /// Adds `ahead` to `path`, and then the first state inside that does not decline, down to one with no children.
    EntryResult open(Path& path, std::span<const std::size_t> ahead, const Row& carried);
    EntryResult open_inside(Path& path, const Row& carried);
    bool start_inside();
    bool can_start(std::size_t state, Row& row);
    [[nodiscard]] bool is_active(std::size_t state) const;
    /// Whether one of a transition's rows has the values that an active state was entered with.
    [[nodiscard]] bool is_about_one_of(std::size_t state, std::span<const Row> rows) const;

    /// Each is null when nobody asked why. A state or transition that is looked at again keeps its place.
    Trace* trace_of(std::size_t state);
    Trace* fresh_trace_of(std::size_t state, const Transition& transition);

    DecisionContext& context_;
    std::span<const MachineState> states_;
    const Variables& variables_;
    /// From the machine itself down.
    Path active_;
    std::vector<bool> entered_now_;
    bool enters_though_refused_ = false;
    /// The state that last kept the machine out, by its own conditions or action.
    std::size_t obstacle_ = 0;
    /// Set by the transition that ends the machine.
    std::optional<Result> end_;
    std::vector<Trace*> traces_;
};

}  // namespace wits
