#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "decision/decider.hpp"
#include "decision/guard.hpp"
#include "decision/lookahead/repertoire.hpp"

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
    static constexpr std::int64_t default_effort = 5000;

    /// `effort` is the most states that one search may look at.
    PlanDecider(std::vector<PlanGoal> goals, lookahead::Repertoire repertoire, std::int64_t effort)
        : goals_(std::move(goals)), repertoire_(std::move(repertoire)), effort_(effort) {}

    [[nodiscard]] std::string_view kind() const override { return "plan"; }
    [[nodiscard]] std::vector<std::string> choices() const override;
    Verdict decide(Turn& turn, const Bindings& given) const override;

private:
    std::vector<PlanGoal> goals_;
    lookahead::Repertoire repertoire_;
    std::int64_t effort_;
};

}  // namespace wits
