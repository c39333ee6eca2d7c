// The shape of a pack's deciders. A trace has only the parts that a decision looked at; this has them all.

#include <algorithm>

#include "decision/routine/routine.hpp"
#include "decision/rules.hpp"
#include "decision/states/states.hpp"
#include "decision/tree/tree.hpp"
#include "decision/utility/utility.hpp"
#include "inspect/routes.hpp"
#include "inspect/writing.hpp"

namespace wits::inspect {
namespace {

void write_heading(JsonWriter& out, std::string_view kind, const std::string& name, const Order* order) {
    out.key("kind").text(kind);
    out.key("name").text(name);
    if (order == nullptr) return;
    if (order->action) out.key("do").text(order->action->text);
    if (!order->use.is_nil()) out.key("use").text(to_text(order->use));
}

template <class Choices>
void write_choices(JsonWriter& out, std::string_view kind, const Choices& choices) {
    out.key("children").objects(choices, [&](const auto& one) { write_heading(out, kind, one.name, &one.order); });
}

void write_tree_nodes(JsonWriter& out, std::span<const TreeNode> nodes) {
    out.key("children").objects(nodes, [&](const TreeNode& node) {
        write_heading(out, node.kind_name(), node.name, &node.order);
        if (!node.children.empty()) write_tree_nodes(out, node.children);
    });
}

/// Its transitions, and the states inside it.
void write_state(JsonWriter& out, std::span<const MachineState> states, const MachineState& state) {
    out.key("transitions").array([&] {
        for (const auto* transitions : {&state.go, &state.done, &state.failed}) {
            for (const Transition& transition : *transitions) {
                out.object([&] {
                    out.key("name").text(transition.name);
                    if (!transition.ends) out.key("to").text(states[transition.to].name);
                });
            }
        }
    });
    out.key("children").objects(state.children, [&](std::size_t index) {
        const MachineState& child = states[index];
        write_heading(out, "state", child.name, child.order ? &*child.order : nullptr);
        write_state(out, states, child);
    });
}

void write_decider(JsonWriter& out, const std::string& name, const Decider* decider) {
    write_heading(out, decider->kind(), name, nullptr);
    if (const auto* rules = dynamic_cast<const RulesDecider*>(decider)) {
        write_choices(out, "rule", rules->rules());
    } else if (const auto* utility = dynamic_cast<const UtilityDecider*>(decider)) {
        write_choices(out, "option", utility->options());
    } else if (const auto* routine = dynamic_cast<const RoutineDecider*>(decider)) {
        write_choices(out, "duty", routine->duties());
    } else if (const auto* tree = dynamic_cast<const TreeDecider*>(decider)) {
        write_tree_nodes(out, std::span(&tree->root(), 1));
    } else if (const auto* machine = dynamic_cast<const StatesDecider*>(decider)) {
        write_state(out, machine->states(), machine->states().front());
    }
}

void write_outline(JsonWriter& out, const Pack& pack) {
    std::vector<Term> names;
    names.reserve(pack.deciders.size());
    for (const auto& [name, decider] : pack.deciders) names.push_back(name);
    std::ranges::sort(names, TermOrder());
    out.key("deciders").objects(names, [&](const Term& name) {
        write_decider(out, to_text(name), pack.decider(name));
    });
    out.key("definitions").objects(pack.vocabulary.definitions(), [&](const Definition& definition) {
        out.key("name").text(to_text(definition.head));
        out.key("arity").integer(static_cast<std::int64_t>(definition.arity));
    });
}

}  // namespace

Operation get_outline(Request& /*request*/) {
    return {.apply = [](Slot& slot) {
        return Reply([pack = slot.world().shared_pack()](JsonWriter& out) { write_outline(out, *pack); });
    }};
}

}  // namespace wits::inspect
