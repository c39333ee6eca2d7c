#pragma once

#include <algorithm>
#include <optional>

#include "logic/expression.hpp"
#include "logic/random.hpp"
#include "logic/term.hpp"

namespace wits {

/// An entry of a pack's `needs`: a meter that is read as `name(SELF)`, and is best when it is full.
struct Need {
    Term name;
    /// The game sends the level. Otherwise the mind keeps it.
    bool perceived = false;
    double empty = 0;
    double full = 100;
    /// The first level is rolled for each mind between these two.
    double lowest_start = 100;
    double highest_start = 100;

    Variables variables;
    /// The change in a second.
    Expression rate = Expression::constant(Term::integer(0));
    /// Below this the need is low.
    Expression threshold = Expression::constant(Term::integer(0));
    /// A need that is low stays so until it is back at this.
    std::optional<Expression> enough;
    /// Its values are the places that satisfy the need. Absent means those of the actions that raise it.
    std::optional<Expression> place;

    [[nodiscard]] double clamped(double level) const { return std::clamp(level, empty, full); }

    /// Depends on no other need, so an edit elsewhere in the pack leaves it alone.
    [[nodiscard]] double first_level(std::uint64_t seed) const {
        return lowest_start + (highest_start - lowest_start) * Random(seed ^ name.hash()).fraction();
    }
};

}  // namespace wits
