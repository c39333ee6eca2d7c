#pragma once

#include <optional>
#include <string>
#include <vector>

#include "decision/decider.hpp"
#include "decision/guard.hpp"

namespace wits {

struct Gesture {
    /// Unique in its decider.
    std::string name;
    Amount priority;
    Variables variables;
    Guard guard;
    Expression target;
    /// How long it plays. With none, it is held for as long as its guard holds.
    std::optional<Expression> seconds;
    std::vector<BeliefUpdate> remember;
    /// Its name, as GesturesDecider fills it in.
    Term key;
};

/// A part of the body, which shows one gesture at a time.
struct Region {
    std::string name;
    std::vector<Gesture> gestures;
    /// The keys of its gesture, target and seconds in a pose's data, as GesturesDecider fills them in.
    Term key;
    Term target_key;
    Term seconds_key;
};

/// Gives each region to its gesture of the highest priority, and all of them to the game as one action:
/// `Pose(wave(bo), -, smile)`. The mind times the gestures itself, so a pose needs no result.
class GesturesDecider : public Decider {
public:
    explicit GesturesDecider(std::vector<Region> regions);

    [[nodiscard]] std::string_view kind() const override { return "gestures"; }
    [[nodiscard]] Outline outline() const override;
    [[nodiscard]] bool can_resume(const Term& progress) const override;
    DeciderResult decide(DecisionContext& context, const Bindings& given) const override;

private:
    /// The gestures of each are in falling order of the most that their priority can be.
    std::vector<Region> regions_;
    /// Does the action that is in the first slot of its row.
    ActionSpec do_the_pose_{.action = Expression{.kind = Expression::Kind::variable}, .timeout = {}, .backoff = {}};
};

bool is_pose(const Term& action);

}  // namespace wits
