#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "store/sqlite.hpp"

// The store's file as a whole: making, checking, upgrading, shrinking and copying it. Each call may throw StoreError.
namespace wits::store::sqlite {

inline constexpr const char* in_memory = ":memory:";

/// SQLite's own lock, held on a file apart: it works on every platform, ends with the process, and leaves the store
/// open to readers.
[[nodiscard]] Database lock_folder(const std::filesystem::path& folder);

/// Makes the file if it is new, and brings one of an earlier format up to this one.
[[nodiscard]] Database open_to_write(const std::string& path);

/// In a transaction, so that all its reads see the same moment.
[[nodiscard]] Database open_to_read(const std::string& path);

void check_pages(const Database& database);

/// 0 if there is no such file.
[[nodiscard]] std::uintmax_t size_of(const std::string& file);

/// Shrinks the file by a step, if much of it is unused. Returns whether there is more to give back.
[[nodiscard]] bool give_back_some_space(const Database& database);

/// Copies the store at `path` as it is at one moment, whatever a server writes meanwhile. `copy` must be new.
void back_up(const std::string& path, const std::string& copy);

}  // namespace wits::store::sqlite
