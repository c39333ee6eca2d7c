#pragma once

#include <cstddef>
#include <vector>

#include "store/backend.hpp"
#include "store/write_queue.hpp"

namespace wits::store {

/// What the writer commits next: every light group, and of the others as many as make a slice, in their order. One
/// that is much heavier than a slice becomes a long write. Marks those that are served. Throws StoreError.
[[nodiscard]] ChangesByWorld plan_round(std::vector<FrontGroup>& fronts, Backend& backend, std::size_t slice);

}  // namespace wits::store
