#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "decision/decider.hpp"
#include "decision/guard.hpp"
#include "decision/lookahead/action_set.hpp"

namespace wits {

struct PlanGoal {
    /// Unique in its decider.
    std::string name;
    Variables variables;
    /// Each row that gives `want` other values is a goal of its own.
    Guard guard;
    Conditions want;
    Expression priority = Expression::constant(Term::integer(0));
};

/// Takes the most pressing goal that is not met and can be, and follows the cheapest plan for it while that holds.
class PlanDecider : public Decider {
public:
    static constexpr double default_effort = 5000;

    /// `effort` is the most states that one search may look at.
    PlanDecider(std::vector<PlanGoal> goals, lookahead::ActionSet action_set, Amount effort)
        : goals_(std::move(goals)), action_set_(std::move(action_set)), effort_(std::move(effort)) {}

    [[nodiscard]] std::string_view kind() const override { return "plan"; }
    [[nodiscard]] Outline outline() const override;
    [[nodiscard]] std::vector<std::string> choices() const override;
    DeciderResult decide(DecisionContext& context, const Bindings& given) const override;

private:
    std::vector<PlanGoal> goals_;
    lookahead::ActionSet action_set_;
    Amount effort_;
};

}  // namespace wits
