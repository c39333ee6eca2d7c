#pragma once

#include <cstddef>
#include <memory>
#include <string>

#include "store/backend.hpp"
#include "store/side_connections.hpp"
#include "store/store.hpp"

namespace wits::store {

/// A weight that SQLite commits in a few milliseconds.
inline constexpr std::size_t usual_slice = std::size_t{1024} * 1024;

/// A Store over a backend. One writer thread works in rounds, and each commits the oldest changes of all worlds
/// together. Unless the backend is shared, heavy reads and writes go a slice at a time, and others get their turn
/// in between. With `connect`, reads, claims and heavy writes go over side connections instead. Throws StoreError.
[[nodiscard]] std::unique_ptr<Store> make_queued_store(std::unique_ptr<Backend> backend, std::string location,
                                                       OpenAs role = OpenAs::writer, std::size_t slice = usual_slice,
                                                       Connect connect = nullptr);

}  // namespace wits::store
