#pragma once

#include <optional>

#include "logic/beliefs.hpp"

namespace wits {

/// Where a mind believes something is: its `PosX`, and its `PosY` or `PosZ` or both.
struct Position {
    double x = 0;
    std::optional<double> y;
    std::optional<double> z;

    bool operator==(const Position&) const = default;
};

std::optional<Position> position_of(const Beliefs& beliefs, const Term& entity);

/// Along the axes that both have, so that a game may leave out the height of what lies on the ground.
double distance_between(const Position& a, const Position& b);
/// Nothing unless both have a position.
std::optional<double> distance_between(const Beliefs& beliefs, const Term& one, const Term& other);

}  // namespace wits
