#include "decision/states/states.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "decision/states/machine.hpp"

namespace wits {
namespace {

/// Tells each transition which variables its destination takes. Returns those that the transitions mention or carry.
SlotSet prepare_transitions(MachineState& state, std::span<const SlotSet> taken_on_entering) {
    SlotSet mentions = 0;
    for (std::vector<Transition>* transitions : {&state.go, &state.done, &state.failed}) {
        for (Transition& transition : *transitions) {
            transition.guard.passed_on = transition.ends ? 0 : taken_on_entering[transition.to];
            mentions |= transition.guard.mentions() | transition.guard.passed_on;
            mentions |= transition.after ? transition.after->mentions() : 0;
        }
    }
    return mentions;
}

/// For each state, the variables that it, those around it and those inside it are about.
std::vector<SlotSet> variables_taken(std::span<const MachineState> states) {
    std::vector<SlotSet> taken(states.size());
    for (std::size_t i = 1; i < states.size(); ++i) {
        for (std::size_t outer = i; outer != 0; outer = states[outer].parent) {
            taken[i] |= states[outer].about;
            taken[outer] |= states[i].about;
        }
    }
    return taken;
}

std::string text_of(const Conditions& conditions) {
    std::string text;
    for (const Expression& part : conditions.all.operands) {
        const bool needs_brackets = part.kind == Expression::Kind::any && conditions.all.operands.size() > 1;
        text += (text.empty() ? "" : " and ") + (needs_brackets ? '(' + part.text + ')' : part.text);
    }
    return text;
}

/// `result` is empty for a transition that is looked at on every turn.
std::string trigger_of(const Transition& transition, std::string_view result) {
    std::string text(result);
    const auto add = [&](const std::string& part) { text += (text.empty() ? "" : ", ") + part; };
    if (const std::optional<Amount>& after = transition.after)
        add(fmt::format("after {} s",
                        after->calculation ? after->calculation->text : to_text(Term::number(after->plain))));
    if (!transition.guard.when.empty()) add("when " + text_of(transition.guard.when));
    return text.empty() ? "at once" : text;
}

Outline outline_of(const MachineState& state, std::span<const MachineState> states) {
    Outline outline{"state", state.name, state.spec ? &*state.spec : nullptr};
    std::vector<Outline::Arrow>& arrows = outline.transitions.emplace();
    const auto add = [&](const std::vector<Transition>& transitions, std::string_view result) {
        for (const Transition& transition : transitions) {
            const std::string end = transition.ends == Result::succeeded ? "succeed" : "fail";
            arrows.push_back(
                {transition.name, transition.ends ? end : states[transition.to].name, trigger_of(transition, result)});
        }
    };
    add(state.go, "");
    add(state.done, "once done");
    add(state.failed, "on failure");
    for (const std::size_t child : state.children) outline.children.push_back(outline_of(states[child], states));
    return outline;
}

}  // namespace

StatesDecider::StatesDecider(std::vector<MachineState> states, Variables variables)
    : states_(std::move(states)), variables_(std::move(variables)) {
    for (MachineState& state : states_) {
        state.path = state.parent == 0 ? state.name : states_[state.parent].path + '/' + state.name;
    }
    const std::vector<SlotSet> taken = variables_taken(states_);
    for (auto state = states_.rbegin(); state != states_.rend(); ++state) {
        state->guard.passed_on |= prepare_transitions(*state, taken) | (state->spec ? variables_in(*state->spec) : 0);
        states_[state->parent].guard.passed_on |= state->guard.passed_on | state->guard.mentions();
    }
}

Outline StatesDecider::outline() const {
    Outline root = outline_of(states_.front(), states_);
    return {.children = std::move(root.children), .transitions = std::move(root.transitions)};
}

std::vector<std::string> StatesDecider::choices() const {
    std::vector<std::string> paths;
    for (const MachineState& state : states_) {
        if (state.spec && !state.spec->is_instant()) paths.push_back(state.path);
    }
    return paths;
}

bool StatesDecider::can_resume(const Term& progress) const {
    return Decider::can_resume(progress) && std::ranges::all_of(progress.arguments(), [&](const Term& saved) {
               const auto is_it = [&](const MachineState& state) {
                   return Term::symbol(state.name) == saved.argument(0);
               };
               return saved.arity() > 0 && std::ranges::any_of(states_, is_it);
           });
}

DeciderResult StatesDecider::decide(DecisionContext& context, const Bindings& given) const {
    return Machine(context, states_, variables_).run(Row(variables_, given));
}

}  // namespace wits
