#pragma once

#include <optional>

#include "decision/decider.hpp"
#include "decision/route/roads.hpp"

namespace wits {

struct RouteSpec {
    /// `$a` and `$b`, the ends of a link.
    static constexpr int a_slot = 0;
    static constexpr int b_slot = 1;
    /// `$waypoint`, and `$x`, `$z` and `$y`, the spot beside it.
    static constexpr int waypoint_slot = 2;
    static constexpr int x_slot = 3;
    static constexpr int z_slot = 4;
    static constexpr int y_slot = 5;

    Variables variables;
    /// The entity to get to.
    Expression to;
    /// Each row is a link.
    Conditions links;
    std::optional<Expression> cost;
    /// See Roads::Manners.
    Amount keep_right;
    Amount sharpest_turn;
    /// For each waypoint in turn.
    ActionSpec spec;
};

/// Finds a way over waypoints when it starts, and has succeeded when the last of them is passed.
class RouteDecider : public Decider {
public:
    explicit RouteDecider(RouteSpec route) : route_(std::move(route)) {}

    [[nodiscard]] std::string_view kind() const override { return "route"; }
    [[nodiscard]] Outline outline() const override { return {.spec = &route_.spec}; }
    DeciderResult decide(DecisionContext& context, const Bindings& given) const override;

private:
    /// A list of `(waypoint, x, z, y)`. Nothing, and the trace says why, if there is no way.
    [[nodiscard]] std::optional<Term> find_way(DecisionContext& context, const Term& goal, Row& row) const;
    [[nodiscard]] Roads known_roads(Solver& solver, Row& row) const;
    DeciderResult walk_to(const Term& stop, DecisionContext& context, Row row, bool was_under_way) const;

    RouteSpec route_;
};

}  // namespace wits
