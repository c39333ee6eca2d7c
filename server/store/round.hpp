#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "store/backend.hpp"
#include "store/write_queue.hpp"

namespace wits::store {

/// Heavier work is *large*. A long write costs twice as much, which a busy world's usual saves should not pay.
inline constexpr std::size_t most_slices_at_once = 3;

/// With the records that they erase, as far as it takes to tell that they are heavier than `most`. Throws StoreError.
[[nodiscard]] std::size_t whole_weight(const std::string& world, const Changes& changes, Backend& backend,
                                       std::size_t most);

/// Whether a shared backend surely commits these in a few milliseconds. A prefix may erase any number of records.
[[nodiscard]] bool fits_a_shared_round(const Changes& changes, std::size_t slice);

/// What the writer commits next: every light group, and of the others as many as make a slice, in their order. One
/// that is much heavier than a slice becomes a long write. Marks those that are served. Throws StoreError.
[[nodiscard]] ChangesByWorld plan_round(std::vector<FrontGroup>& fronts, Backend& backend, std::size_t slice);

}  // namespace wits::store
