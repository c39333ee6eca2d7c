#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// What every backend does with keys in the same way.
namespace wits::store {

/// The CRC-32 that is stored with a record.
[[nodiscard]] std::int64_t checksum_of(std::string_view world, std::string_view key, std::string_view value);

/// The keys that start with a prefix are those from it up to, but not including, this. With none, they have no end.
[[nodiscard]] std::optional<std::string> key_after(std::string_view prefix);

}  // namespace wits::store
