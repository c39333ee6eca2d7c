#pragma once

#include <span>

#include "decision/order.hpp"
#include "logic/solver.hpp"

namespace wits {

/// The beliefs that a `remember` stores under `row`. One with no single value is nil, which removes it.
inline Fields work_out(std::span<const Order::Note> notes, Row& row, Solver& solver) {
    Fields beliefs;
    for (const auto& [name, value] : notes)
        beliefs.push_back({solver.fill_arguments(name, row), solver.value(value, row).value_or(Term())});
    return beliefs;
}

}  // namespace wits
