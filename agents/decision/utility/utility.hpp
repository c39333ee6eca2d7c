#pragma once

#include <string>
#include <utility>
#include <vector>

#include "decision/decider.hpp"
#include "decision/guard.hpp"
#include "decision/utility/curve.hpp"
#include "logic/expression.hpp"

namespace wits {

struct Consideration {
    std::string name;
    /// A number, or a condition, which is 1 or 0.
    Expression input;
    Curve curve;
    /// The numbers of the curve that are calculations.
    std::vector<std::pair<double Curve::*, Amount>> calculated;
};

struct UtilityOption {
    static constexpr double default_inertia = 0.1;

    /// Unique in its decider.
    std::string name;
    Variables variables;
    Guard guard;
    Expression weight = Expression::constant(Term::integer(1));
    std::vector<Consideration> considerations;
    /// While it is under way, its score counts for this share more.
    Amount inertia{default_inertia};
    ActionSpec spec;
};

/// Each row of each option scores its weight times the geometric mean of its considerations: their product, with
/// compensation for their number. The best score above 0 that has something to do wins.
class UtilityDecider : public Decider {
public:
    /// Scores within the share `near_best` of the best are drawn from, each in proportion to its size.
    UtilityDecider(std::vector<UtilityOption> options, Amount near_best)
        : options_(std::move(options)), near_best_(std::move(near_best)) {}

    [[nodiscard]] std::string_view kind() const override { return "utility"; }
    [[nodiscard]] Outline outline() const override { return Outline::of_list("option", options_); }
    DeciderResult decide(DecisionContext& context, const Bindings& given) const override;

private:
    class Weighing;

    std::vector<UtilityOption> options_;
    Amount near_best_;
};

}  // namespace wits
