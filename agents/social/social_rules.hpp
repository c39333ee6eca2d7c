#pragma once

#include <memory>
#include <string>
#include <vector>

#include "logic/expression.hpp"

namespace wits {

/// Each row adds `value` to the social importance of whoever matches `target`.
struct ImportanceRule {
    std::string name;
    Variables variables;
    Expression target;
    Conditions when;
    Expression value;
};

/// A piece of conversation in which two take turns, as in Comme il Faut. Saying a line with the meaning
/// `SE(name, step)` takes a step.
struct Exchange {
    /// Adds its value to the volition once, if its conditions have a row.
    struct Influence {
        Conditions when;
        Expression value;
        Term mode;
    };

    Term name;
    std::string description;
    /// At least one.
    std::vector<Term> steps;
    /// Shared by all its conditions.
    Variables variables;
    /// Matched against the partner.
    Expression target{.kind = Expression::Kind::wildcard};
    /// For the first step only.
    Conditions when;
    std::vector<Influence> influences;
    /// As in FAtiMA: the step is read from the latest events, so that any later event starts it afresh.
    bool stateless = false;
    /// Seconds without a step after which it is given up.
    double lapse = 60;
    /// Seconds after its last step before the mind would start it again with the same partner.
    double cooldown = 0;
};

/// The social rules of one character.
struct SocialRules {
    std::vector<std::shared_ptr<const ImportanceRule>> importance;
    std::vector<std::shared_ptr<const Exchange>> exchanges;
};

}  // namespace wits
