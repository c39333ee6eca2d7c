#pragma once

#include <optional>
#include <string>

namespace wits::store::sqlite {

/// Says what is wrong with a -wal file, if SQLite would drop finished commits from it. SQLite takes the first bad frame
/// for the end of the log, as it must after a crash, and does not look whether later commits lie behind it.
[[nodiscard]] std::optional<std::string> damage_in_wal(const std::string& path);

}  // namespace wits::store::sqlite
