// How a state machine moves from state to state.

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <iterator>

#include "decision/context.hpp"
#include "decision/follow_through.hpp"
#include "decision/states/machine.hpp"
#include "logic/error.hpp"

namespace wits {
namespace {

void give_reason(Trace* trace, std::string reason) {
    if (trace != nullptr) trace->reason = std::move(reason);
}

}  // namespace

bool Machine::is_active(std::size_t state) const {
    return std::ranges::count(active_, state, &ActiveState::state) > 0;
}

bool Machine::is_about_one_of(std::size_t state, std::span<const Row> rows) const {
    const auto active = std::ranges::find(active_, state, &ActiveState::state);
    if (active == active_.begin()) return true;
    const SlotSet own = states_[state].about & active->taken.bound() & ~std::prev(active)->row.bound();
    return std::ranges::any_of(rows, [&](const Row& row) {
        for (SlotSet left = own & row.bound(); left != 0; left &= left - 1) {
            if (row[std::countr_zero(left)] != active->taken[std::countr_zero(left)]) return false;
        }
        return true;
    });
}

bool Machine::follow(std::span<const Transition> transitions, std::size_t depth, bool may_stay) {
    const std::size_t source = active_[depth].state;
    for (const Transition& transition : transitions) {
        Trace* trace = fresh_trace_of(source, transition);
        if (!is_due(transition, depth, trace)) continue;
        const std::string part = states_[source].path + '/' + transition.name;
        auto rows = transition.guard.open_rows(context_, active_[depth].row, part, trace).value_or(std::vector<Row>());
        if (rows.empty()) continue;
        auto taken = rows.begin();
        if (transition.ends) {
            end_ = transition.ends;
        } else if (may_stay && transition.to != source && is_active(transition.to)) {
            taken = entered_now_[transition.to] || is_about_one_of(transition.to, rows)
                        ? rows.end()
                        : std::ranges::find_if(rows, [&](const Row& row) { return move_to(transition.to, row); });
            if (taken == rows.end()) {
                // It outranks those after it, which would otherwise pull the machine to and fro.
                give_reason(trace, "the machine is there already, and stays");
                return false;
            }
        } else if (entered_now_[transition.to]) {
            give_reason(trace, "that state was entered once on this turn already");
            continue;
        } else if (taken = std::ranges::find_if(rows, [&](const Row& row) { return move_to(transition.to, row); });
                   taken == rows.end()) {
            if (trace != nullptr) blame_target(transition.to, *trace);
            continue;
        }
        if (transition.after) context_.move_on();
        transition.guard.cooldown.note(context_, *taken, part, {.succeeded = true});
        context_.show_result(trace, {.succeeded = true});
        return true;
    }
    return false;
}

void Machine::blame_target(std::size_t target, Trace& trace) {
    const Trace& obstacle = *trace_of(obstacle_);
    trace.failure = obstacle.failure;
    trace.reason = states_[target].name + " cannot be entered";
    if (obstacle_ != target) trace.reason += ", because of " + states_[obstacle_].name;
    trace.reason += ": " + (obstacle.reason.empty() ? "its conditions do not hold" : obstacle.reason);
}

bool Machine::is_due(const Transition& transition, std::size_t depth, Trace* trace) {
    if (!transition.after) return true;
    // An any-state timer counts the time in the present state of the top level.
    const std::size_t timed = std::max<std::size_t>(depth, 1);
    const double entered = timed < active_.size() ? active_[timed].entered : context_.now();
    double left = 0;
    const auto measure = [&] {
        const auto seconds = context_.steady_number(*transition.after, active_[depth].row, transition.name, entered);
        if (!seconds) throw Error("the timer " + transition.after->calculation->text + " is not a number");
        left = entered + *seconds - context_.now();
    };
    if (!context_.attempt(states_[active_[depth].state].path + '/' + transition.name, trace, measure)) return false;
    if (left < number_tolerance) return true;
    if (trace != nullptr) trace->reason = fmt::format("its timer has another {:.1f} s to run", left);
    return false;
}

/// The states around the target that are active stay so. Changes nothing if the target cannot be entered.
bool Machine::move_to(std::size_t target, const Row& carried) {
    std::vector<std::size_t> ahead{target};
    while (!is_active(states_[ahead.front()].parent)) ahead.insert(ahead.begin(), states_[ahead.front()].parent);
    const auto stays = std::ranges::find(active_, states_[ahead.front()].parent, &ActiveState::state);
    Path path(active_.begin(), std::next(stays));
    if (open(path, ahead, carried) != EntryResult::entered) return false;
    active_ = std::move(path);
    return true;
}

Machine::EntryResult Machine::open(Path& path, std::span<const std::size_t> ahead, const Row& carried) {
    if (ahead.empty()) return open_inside(path, carried);
    context_.solver().spend(1);
    const std::size_t index = ahead.front();
    const MachineState& state = states_[index];
    obstacle_ = index;
    const Row taken = with_slots(path.back().row, carried, state.about);
    if (const SlotSet missing = state.about & ~taken.bound(); missing != 0) {
        give_reason(trace_of(index), "nothing gives it " + variables_.written(std::countr_zero(missing)));
        return EntryResult::declined;
    }
    EntryResult result = EntryResult::declined;
    for (Row& row : state.guard.open_rows(context_, taken, state.path, trace_of(index)).value_or(std::vector<Row>())) {
        obstacle_ = index;
        const bool may_start = enters_though_refused_ || can_start(index, row);
        path.push_back(
            {.state = index, .entered = context_.now(), .taken = taken, .row = std::move(row), .is_checked = true});
        const EntryResult entry = may_start ? open(path, ahead.subspan(1), carried) : EntryResult::refused;
        if (entry == EntryResult::entered) {
            entered_now_[index] = true;
            return entry;
        }
        if (entry == EntryResult::refused) result = entry;
        path.pop_back();
    }
    return result;
}

Machine::EntryResult Machine::open_inside(Path& path, const Row& carried) {
    const std::vector<std::size_t>& children = states_[path.back().state].children;
    for (const std::size_t& child : children) {
        const EntryResult entry = entered_now_[child] ? EntryResult::declined : open(path, {&child, 1}, carried);
        if (entry != EntryResult::declined) return entry;
    }
    if (children.empty()) return EntryResult::entered;
    if (const std::size_t parent = path.back().state; parent != 0)
        give_reason(trace_of(parent), "no state inside it can be entered");
    return EntryResult::declined;
}

/// There is no state to stay in here, so one whose action is refused is entered all the same, and then fails.
bool Machine::start_inside() {
    const Row carried = active_.back().row;
    EntryResult entry = open_inside(active_, carried);
    enters_though_refused_ = true;
    if (entry == EntryResult::refused) entry = open_inside(active_, carried);
    enters_though_refused_ = false;
    return entry == EntryResult::entered;
}

bool Machine::can_start(std::size_t state, Row& row) {
    const std::optional<ActionSpec>& spec = states_[state].spec;
    if (!spec || !spec->action) return true;
    return follow_through(context_, *spec, row, states_[state].path, false, trace_of(state)).candidate.has_value();
}

}  // namespace wits
