#pragma once

#include <memory>
#include <string>

#include "store/backend.hpp"
#include "store/store.hpp"

namespace wits::store {

/// Opens the store in a folder, making both if need be. "" is the platform's usual folder. Throws StoreError, having
/// changed nothing, if the store is in use, read-only, damaged, newer or not ours.
[[nodiscard]] std::unique_ptr<Store> open_sqlite(const std::string& folder, OpenAs role = OpenAs::writer);

/// The same without the queue.
[[nodiscard]] std::unique_ptr<Backend> open_sqlite_backend(const std::string& folder, OpenAs role = OpenAs::writer);

/// Copies the store in a folder to a new file, while a server may be using it. Throws StoreError.
void back_up_sqlite(const std::string& folder, const std::string& copy);

/// A store that is gone when it is closed.
[[nodiscard]] std::unique_ptr<Store> open_sqlite_in_memory();

}  // namespace wits::store
