// The deciders that look ahead with the action model: `plan` and `search`.

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <unordered_set>
#include <utility>
#include <vector>

#include "decision/plan/plan.hpp"
#include "decision/search/search.hpp"
#include "document/unique_names.hpp"
#include "mind/pack.hpp"
#include "pack/scope.hpp"
#include "pack/sections.hpp"

namespace wits {
namespace {

using ActionList = std::vector<const Action*>;

constexpr Input::Range effort_range = {.least = 1, .most = 1e7};
constexpr Input::Range depth_range = {.least = 1, .most = 1000};

using TakenActions = std::unordered_set<const Action*>;

/// Null if there is none, which is reported.
const Action* refer_to_action(const Input& name, const PackReader& reader) {
    const auto index = reader.refer(name, "actions", "modelled action");
    if (!index) return nullptr;
    const ActionModel& model = reader.pack().action_model;
    // An entry whose name another has is left out of the model.
    const bool is_in_step = model.actions.size() == reader.names_in("actions").all().size();
    return is_in_step ? &model.actions[*index] : model.find(name.text());
}

bool can_be_chosen(const Action& action) {
    return action.spec.action || !action.spec.use.is_nil();
}

/// The actions that `names` lists. They are also added to `taken`, which holds those of the decider's other lists.
ActionList read_action_names(const Input& names, bool are_own, TakenActions& taken, PackReader& reader) {
    ActionList listed;
    for (const Input& name : names.items()) {
        const Action* action = refer_to_action(name, reader);
        if (action == nullptr) continue;
        if (taken.contains(action)) {
            name.error(fmt::format("this decider lists '{}' twice", action->name));
        } else if (are_own && !can_be_chosen(*action)) {
            name.error(fmt::format("'{}' has no 'do' or 'use', so a mind cannot take it", action->name));
        } else {
            listed.push_back(action);
            taken.insert(action);
        }
    }
    return listed;
}

/// A decider that an action uses is used by whoever takes that action.
void note_use(const Action& action, PackReader& reader) {
    if (action.spec.use.is_nil()) return;
    std::vector<Term> handed(action.spec.with.size());
    std::ranges::transform(action.spec.with, handed.begin(), &Expression::term);
    if (const auto index = reader.names_in("actions").find(action.name))
        reader.decider(reader.section("actions").entry(*index)["use"], std::move(handed));
}

/// Those under `actions`, or else all that can be chosen and are not `taken`.
ActionList read_own_actions(Keys& keys, TakenActions taken, PackReader& reader) {
    const Input names = keys["actions"];
    ActionList own = read_action_names(names, true, taken, reader);
    for (const Action& action : reader.pack().action_model.actions) {
        if (!names && can_be_chosen(action) && !taken.contains(&action)) own.push_back(&action);
    }
    if (own.empty() && names.node().items().empty() && !names.node().is_scalar()) {
        keys.input().key().error("this decider has no actions to choose from",
                                 "write some under 'actions', each with a 'do'");
    }
    for (const Action* action : own) note_use(*action, reader);
    return own;
}

void check_foreseeable(const Conditions& conditions, const Input& input, const lookahead::ActionSet& action_set) {
    if (!input || !(conditions.all.pinned || conditions.universal) || !action_set.affects(conditions.all)) return;
    input.error(
        "a decider looks ahead with this, so Random, #, CountSubs and 'quantifier: universal' cannot stand beside what "
        "actions change",
        "use 'outcomes' for chance, count(... where ...) to count, and not (A and not B) for all");
}

lookahead::ActionSet action_set_of(ActionList actions, PackReader& reader) {
    const Pack& pack = reader.pack();
    lookahead::ActionSet action_set(std::move(actions), pack.action_model.travel, pack.vocabulary, pack.needs);
    for (const Action* action : action_set.actions()) {
        check_foreseeable(action->when, reader.section("actions")[action->name]["when"], action_set);
    }
    return action_set;
}

/// What a decider strives for is tried in thought, and is of no use unless its actions bear on it.
void check_aim(const Expression& aim, const Input& input, const lookahead::ActionSet& action_set) {
    if (aim.tells()) input.error(fmt::format("'{}' cannot Tell, since it is also tried in thought", input.name()));
    if (!input || input.diagnostics().has_errors() || action_set.affects(aim)) return;
    input.warning(fmt::format("no action of this decider changes what '{}' reads", input.name()),
                  "give one of them an effect on it");
}

PlanGoal read_plan_goal(const Input& input, const lookahead::ActionSet& action_set, PackReader& reader) {
    PlanGoal goal;
    Keys keys(input);
    Scope scope(reader, goal.variables);
    goal.name = PackReader::part_name(keys["name"]);
    goal.guard = scope.guard(keys);
    goal.priority = scope.number(keys["priority"], 0);
    const Input want = keys.required("want");
    scope.nested([&] {
        goal.want = scope.conditions(want);
        return false;
    });
    goal.guard.passed_on = goal.want.all.mentions | goal.priority.mentions;
    check_aim(goal.want.all, want, action_set);
    check_foreseeable(goal.want, want, action_set);
    return goal;
}

void read_search_settings(Keys& keys, Search& search, Scope& scope) {
    const lookahead::SearchSettings usual;
    search.iterations = scope.count(keys["iterations"], static_cast<double>(usual.iterations), effort_range);
    search.depth = scope.count(keys["depth"], usual.depth, depth_range);
    search.exploration = scope.amount(keys["exploration"], usual.exploration, {.least = 0});
    search.discount = scope.amount(keys["discount"], usual.discount, {.least = 0, .most = 1});
    search.cost = scope.amount(keys["cost"], usual.cost, {.least = 0});
    if (keys["rethink"]) search.rethink = scope.amount(keys["rethink"], 0, {.least = 0});
}

}  // namespace

std::unique_ptr<const Decider> read_plan(const Input& body, PackReader& reader) {
    Keys keys(body);
    lookahead::ActionSet action_set = action_set_of(read_own_actions(keys, {}, reader), reader);
    std::vector<PlanGoal> goals;
    UniqueNames names;
    for (const Input& input : keys.required("goals").items()) {
        const PlanGoal& goal = goals.emplace_back(read_plan_goal(input, action_set, reader));
        if (!goal.name.empty() && names.take(goal.name) != goal.name) {
            input["name"].error(fmt::format("this decider has two goals called '{}'", goal.name));
        }
    }
    for (PlanGoal& goal : goals) {
        if (goal.name.empty()) goal.name = names.take(goal.want.empty() ? "goal" : goal.want.all.operands.front().text);
    }
    Variables none;
    Amount effort = Scope(reader, none).count(keys["effort"], PlanDecider::default_effort, effort_range);
    return std::make_unique<PlanDecider>(std::move(goals), std::move(action_set), std::move(effort));
}

std::unique_ptr<const Decider> read_search(const Input& body, PackReader& reader) {
    Keys keys(body);
    TakenActions taken;
    ActionList others = read_action_names(keys["against"], false, taken, reader);
    const std::size_t against_count = others.size();
    std::ranges::copy(read_action_names(keys["meanwhile"], false, taken, reader), std::back_inserter(others));
    ActionList actions = read_own_actions(keys, taken, reader);
    const std::size_t own_count = actions.size();
    actions.insert(actions.end(), others.begin(), others.end());

    Search search{action_set_of(std::move(actions), reader), own_count, against_count};
    Scope scope(reader, search.variables);
    search.reward = scope.number(keys.required("reward"));
    check_aim(search.reward, keys["reward"], search.action_set);
    if (const Input until = keys["until"]) {
        scope.nested([&] {
            const Conditions& conditions = search.until.emplace(scope.conditions(until));
            if (conditions.all.tells()) until.error("'until' cannot Tell, since it is also tried in thought");
            check_foreseeable(conditions, until, search.action_set);
            return false;
        });
    }
    read_search_settings(keys, search, scope);
    return std::make_unique<SearchDecider>(std::move(search));
}

}  // namespace wits
