// How a state machine comes to rest, and what it keeps.

#include "decision/states/machine.hpp"

#include <algorithm>

#include "decision/context.hpp"
#include "decision/follow_through.hpp"

namespace wits {
namespace {

/// Progress is `States(state...)` from the top down, and a state is `(name, entered, about, picks, goes on)`.
const Term& states_head() {
    static const Term head = Term::symbol("States");
    return head;
}

}  // namespace

Machine::Machine(DecisionContext& context, std::span<const MachineState> states, const Variables& variables)
    : context_(context),
      states_(states),
      variables_(variables),
      entered_now_(states.size()),
      traces_(context.trace() != nullptr ? states.size() : 0) {}

DeciderResult Machine::run(const Row& given) {
    restore(given);
    const bool was_under_way = active_.size() > 1;
    std::optional<DeciderResult> result;
    while (!result && !end_) result = look();
    if (end_) result = {.succeeded = end_ == Result::succeeded};
    result->ended = was_under_way && !result->holds_the_layer();
    if (result->holds_the_layer()) save();
    if (context_.trace() != nullptr) explain(*result);
    return *std::move(result);
}

/// As far down as the saved states still lie inside one another.
void Machine::restore(const Row& given) {
    active_.push_back({.taken = given, .row = given, .is_checked = true});
    const Term progress = progress_of_kind(context_, states_head());
    for (const Term& saved : progress.arguments()) {
        const std::vector<std::size_t>& children = states_[active_.back().state].children;
        const auto found = std::ranges::find(children, saved.argument(0),
                                             [&](std::size_t child) { return Term::symbol(states_[child].name); });
        if (found == children.end()) return;
        const MachineState& state = states_[*found];
        Row taken = load_slots(active_.back().row, saved.argument(2), state.about, variables_);
        Row row = load_slots(taken, saved.argument(3), state.guard.picks(), variables_);
        active_.push_back(
            {*found, saved.argument(1).as_number(), std::move(taken), std::move(row), saved.argument(4).is_true()});
    }
}

void Machine::save() {
    std::vector<Term> saved;
    for (ActiveState& active : std::span(active_).subspan(1)) {
        const MachineState& state = states_[active.state];
        state.guard.cooldown.note(context_, active.row, state.path, {.waiting = true});
        saved.push_back(list_of(
            {Term::symbol(state.name), Term::number(active.entered), save_slots(active.taken, state.about, variables_),
             save_slots(active.row, state.guard.picks(), variables_), Term::boolean(state.spec.has_value())}));
    }
    context_.set_progress(Term::compose(states_head(), saved));
}

/// From the outside in, so that an outer state's transition interrupts all that is inside it.
std::optional<DeciderResult> Machine::look() {
    for (std::size_t depth = 0; depth < active_.size(); ++depth) {
        context_.solver().spend(1);
        const bool holds = refresh(depth);
        if (follow(states_[active_[depth].state].go, depth, true)) return std::nullopt;
        if (!holds) return lapse(depth);
    }
    if (states_[active_.back().state].children.empty()) return work();
    // The machine is starting, or an edit has taken away the state that it was in.
    if (start_inside() || take_up(Result::failed, active_.size() - 1)) return std::nullopt;
    return DeciderResult();
}

/// Keeps what the state's guard picked while that holds, and otherwise picks again. Returns whether there is a row.
bool Machine::refresh(std::size_t depth) {
    ActiveState& active = active_[depth];
    if (active.is_checked) return true;
    const MachineState& state = states_[active.state];
    active.taken = with_slots(active_[depth - 1].row, active.taken, state.about);
    const SlotSet picks = state.guard.picks() & ~active.taken.bound();
    active.row = with_slots(active.taken, active.row, picks);
    active.is_checked = (picks & ~active.row.bound()) == 0 && state.guard.holds(context_, active.row, state.path);
    if (active.is_checked) return true;
    for (Row& row :
         state.guard.rows(context_, active.taken, state.path, trace_of(active.state)).value_or(std::vector<Row>())) {
        const Cooldown& cooldown = state.guard.cooldown;
        const bool is_cooling = !cooldown.was_at_work(context_, row, state.path) &&
                                cooldown.is_running(context_, row, state.path, trace_of(active.state));
        if (is_cooling || !can_start(active.state, row)) continue;
        active.row = std::move(row);
        active.is_checked = true;
        break;
    }
    return active.is_checked;
}

/// A state whose guard no longer holds has failed, unless it was the success of its own action that undid it.
std::optional<DeciderResult> Machine::lapse(std::size_t depth) {
    const Outcome* outcome = context_.outcome(states_[active_[depth].state].path);
    if (outcome != nullptr && outcome->result == Result::succeeded && take_up(Result::succeeded, depth))
        return std::nullopt;
    return take_up(Result::failed, depth) ? std::nullopt : std::optional(DeciderResult());
}

std::optional<DeciderResult> Machine::work() {
    ActiveState& active = active_.back();
    const MachineState& state = states_[active.state];
    if (!state.spec) return DeciderResult{.waiting = true};
    const bool went_on = std::exchange(active.goes_on, false);
    // A state with no action has its effects once, and from then on is done.
    const bool is_instant = state.spec->is_instant();
    DeciderResult result = is_instant && went_on ? DeciderResult{.succeeded = true}
                                                 : follow_through(context_, *state.spec, active.row, state.path,
                                                                  went_on, trace_of(active.state));
    if (result.holds_the_layer()) return result;
    context_.show_result(trace_of(active.state), result);
    state.guard.cooldown.note(context_, active.row, state.path, result);
    if (take_up(result.succeeded ? Result::succeeded : Result::failed, active_.size() - 1)) return std::nullopt;
    if (!result.succeeded) return DeciderResult();
    if (!went_on || is_instant) return DeciderResult{.waiting = true};
    // With nowhere to go, it does its work again, on whatever is best now.
    active.row = active.taken;
    active.is_checked = false;
    return std::nullopt;
}

/// Offers a result to the state at `depth`, and then to those around it. Returns whether a transition was taken.
bool Machine::take_up(Result result, std::size_t depth) {
    for (std::size_t level = depth + 1; level-- > 0;) {
        const MachineState& state = states_[active_[level].state];
        if (follow(result == Result::succeeded ? state.done : state.failed, level, false)) return true;
    }
    return false;
}

void Machine::explain(const DeciderResult& result) {
    if (!result.holds_the_layer()) return;
    context_.aside([&] { explain_closed_states(); });
    for (const ActiveState& active : std::span(active_).subspan(1)) {
        const MachineState& state = states_[active.state];
        Trace* trace = trace_of(active.state);
        trace->chosen = true;
        trace->failure.reset();
        trace->reason.clear();
        trace->figures.push_back({Term::symbol("seconds active"), Term::number(context_.now() - active.entered)});
        show_slots(active.row, state.about | state.guard.picks(), variables_, trace);
        state.guard.explain(context_, active.row, *trace);
    }
    if (result.candidate) trace_of(active_[1].state)->options.push_back(*result.candidate);
    context_.trace()->figures.push_back({Term::symbol("active"), Term::symbol(states_[active_.back().state].path)});
}

/// A state that no transition has tried to enter may also have conditions of its own that keep the machine out.
void Machine::explain_closed_states() {
    for (const ActiveState& around : active_) {
        for (const std::size_t index : states_[around.state].children) {
            const MachineState& state = states_[index];
            // Only a transition can give values to what a state is about.
            if (traces_[index] != nullptr || is_active(index) || (state.about & ~around.row.bound()) != 0) continue;
            if (state.guard.when.all.tells()) continue;
            Trace tried;
            state.guard.open_rows(context_, around.row, state.path, &tried);
            if (!tried.failure && tried.reason.empty()) continue;
            trace_of(index)->failure = std::move(tried.failure);
            trace_of(index)->reason = std::move(tried.reason);
        }
    }
}

Trace* Machine::trace_of(std::size_t state) {
    if (traces_.empty()) return nullptr;
    if (traces_[state] == nullptr) {
        const std::size_t parent = states_[state].parent;
        traces_[state] = &(parent == 0 ? context_.trace() : trace_of(parent))->add("state", states_[state].name);
    }
    return traces_[state];
}

Trace* Machine::fresh_trace_of(std::size_t state, const Transition& transition) {
    Trace* owner = trace_of(state);
    if (owner == nullptr) return nullptr;
    for (Trace& child : owner->children) {
        if (child.kind == "transition" && child.name == transition.name && child.status != Trace::Status::done)
            return &(child = {child.kind, child.name});
    }
    return &owner->add("transition", transition.name);
}

}  // namespace wits
