#include "decision/states/states.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "document/name_index.hpp"
#include "document/text.hpp"
#include "document/unique_names.hpp"
#include "logic/compiler.hpp"
#include "logic/unicode.hpp"
#include "mind/pack.hpp"
#include "pack/scope.hpp"
#include "pack/sections.hpp"

namespace wits {
namespace {

/// Finds all the states first, since a transition may name one that is written later.
class MachineReader {
public:
    MachineReader(const Input& body, PackReader& reader) : reader_(reader), scope_(reader, variables_) {
        states_.push_back({.name = "any"});
        inputs_.push_back(body["any"]);
        find_states(body, 0);
        if (body.node().is_map() && states_.size() == 1) body.error("a state machine needs at least one state");
    }

    std::unique_ptr<const Decider> read() {
        Keys keys(inputs_.front());
        read_transitions(keys, 0);
        read_children(0);
        warn_of_unreachable();
        return std::make_unique<StatesDecider>(std::move(states_), variables_);
    }

private:
    void find_states(const Input& map, std::size_t parent) {
        for (const Input& entry : map.entries()) {
            if (parent == 0 && entry.name() == "any") continue;
            if (!is_free_name(entry["name"] ? entry["name"] : entry.key())) continue;
            const std::size_t index = states_.size();
            states_.push_back({.name = PackReader::choice_name(entry), .parent = parent});
            names_.add(states_.back().name);
            states_[parent].children.push_back(index);
            scope_.nested([&] {
                states_[index].about = read_about(entry["about"]);
                return false;
            });
            inputs_.push_back(entry);
            find_states(entry["states"], index);
        }
    }

    SlotSet read_about(const Input& about) {
        SlotSet slots = 0;
        for (const Input& variable : about.items()) {
            if (const auto slot = scope_.given_variable(variable)) slots |= slot_bit(*slot);
        }
        return slots;
    }

    [[nodiscard]] bool is_free_name(const Input& key) const {
        const std::string name = fold_case(key.text());
        if (name == "any") {
            key.error("'any' stands only at the top of a machine, in small letters",
                      "the 'go' of a state holds for all the states inside it");
        } else if (name == "succeed" || name == "fail") {
            key.error(fmt::format("a state cannot be called '{0}': 'to: {0}' ends the machine", name));
        } else if (const auto first = find(name)) {
            key.error(fmt::format("this machine has two states called '{}'", key.text()),
                      "the first is at " + inputs_[*first].key().place().to_string());
        } else {
            return true;
        }
        return false;
    }

    [[nodiscard]] std::optional<std::size_t> find(const std::string& name) const {
        const auto found = names_.find(name);
        return found ? std::optional(*found + 1) : std::nullopt;
    }

    [[nodiscard]] std::string hint_for_target(const std::string& written) const {
        const std::vector<std::string> ends{"succeed", "fail"};
        if (names_.all().size() > NameIndex::most_in_a_hint) {
            const std::string slip = names_.did_you_mean(written);
            return slip.empty() ? did_you_mean(written, ends) : slip;
        }
        std::vector<std::string> names = names_.all();
        names.insert(names.end(), ends.begin(), ends.end());
        const std::string slip = did_you_mean(written, names);
        return slip.empty() ? "go to " + list_in_words(names) : slip;
    }

    void read_children(std::size_t parent) {
        for (const std::size_t child : states_[parent].children) {
            scope_.nested([&] {
                read_state(child);
                return false;
            });
        }
    }

    void read_state(std::size_t index) {
        if (!inputs_[index]) return;  // a state with nothing in it waits
        MachineState& state = states_[index];
        Keys keys(inputs_[index]);
        read_about(keys["about"]);
        state.guard = scope_.guard(keys);
        const auto is_written = [&](const char* key) { return !!keys[key].key(); };
        if (std::ranges::count_if(std::array{"do", "say", "use", "target", "with"}, is_written) > 0 ||
            Scope::has_only_effects(keys))
            state.spec = scope_.spec(keys);
        if (keys["states"] && state.spec) {
            keys["states"].key().error("a state has either an action or states inside it",
                                       "move the action into one of the inner states");
        }
        read_transitions(keys, index);
        read_children(index);
    }

    void read_transitions(Keys& keys, std::size_t index) {
        MachineState& state = states_[index];
        UniqueNames names;
        for (const auto& [key, transitions] :
             {std::pair{"go", &state.go}, {"done", &state.done}, {"failed", &state.failed}}) {
            for (const Input& input : keys[key].items()) {
                Transition& transition = transitions->emplace_back(read_transition(input, index));
                transition.name = names.take(input["name"] ? PackReader::part_name(input["name"])
                                                           : fmt::format("{} {}", key, transition.name));
            }
        }
    }

    Transition read_transition(const Input& input, std::size_t source) {
        Transition transition;
        if (input.node().is_scalar()) {
            aim(transition, input, source);
            return transition;
        }
        Keys keys(input);
        if (const Input after = keys["after"]) transition.after = scope_.amount(after, 0);
        // The timer is looked at before the conditions, so it does not see their variables.
        scope_.nested([&] {
            transition.guard = scope_.guard(keys);
            aim(transition, keys.required("to"), source);
            return false;
        });
        return transition;
    }

    void aim(Transition& transition, const Input& to, std::size_t source) {
        if (!to.expect_scalar("the name of a state")) return;
        const std::string name = fold_case(to.text());
        transition.name = "to " + to.text();
        if (name == "succeed" || name == "fail") {
            transition.ends = name == "succeed" ? Result::succeeded : Result::failed;
        } else if (const auto target = find(name)) {
            transition.to = *target;
            targets_.push_back(*target);
            require_variables(*target, source, to);
        } else {
            to.error(fmt::format("this machine has no state '{}'", to.text()), hint_for_target(to.text()));
            has_lost_transition_ = true;
        }
    }

    /// The transition must give values to all that the target, and the states around it, are about.
    void require_variables(std::size_t target, std::size_t source, const Input& to) {
        for (std::size_t state = target; state != 0; state = states_[state].parent) {
            if (state != target && lies_in(source, state)) return;
            for (int slot = 0; slot < variables_.size(); ++slot) {
                if ((states_[state].about & slot_bit(slot)) == 0) continue;
                scope_.note(Scope::ExpressionUse::name,
                            compile_pattern(variables_.variable(slot), variables_, reader_.pack().vocabulary), to);
            }
        }
    }

    [[nodiscard]] bool lies_in(std::size_t inner, std::size_t outer) const {
        while (inner != outer && inner != 0) inner = states_[inner].parent;
        return inner == outer;
    }

    /// A state can be reached by a transition to it or into it, or as a start if those before it may refuse.
    void warn_of_unreachable() const {
        if (has_lost_transition_) return;
        std::vector<bool> is_entered(states_.size());
        for (std::size_t state : targets_) {
            for (; state != 0; state = states_[state].parent) is_entered[state] = true;
        }
        for (const MachineState& parent : states_) {
            bool may_start = true;
            for (const std::size_t child : parent.children) {
                if (!may_start && !is_entered[child]) {
                    inputs_[child].key().warning(
                        fmt::format("no transition leads to the state '{}'", states_[child].name));
                }
                const Guard& guard = states_[child].guard;
                may_start = may_start && (!guard.when.empty() || guard.cooldown.seconds || states_[child].about != 0);
            }
        }
    }

    PackReader& reader_;
    Variables variables_;
    Scope scope_;
    std::vector<MachineState> states_;
    /// Of the states after `any`.
    NameIndex names_;
    /// What each state was read from.
    std::vector<Input> inputs_;
    std::vector<std::size_t> targets_;
    bool has_lost_transition_ = false;
};

}  // namespace

std::unique_ptr<const Decider> read_states(const Input& body, PackReader& reader) {
    return MachineReader(body, reader).read();
}

}  // namespace wits
