#pragma once

#include <optional>
#include <string>
#include <string_view>

// A target is the path and query of a request.
namespace wits::wire {

/// The part of a target before its query, not decoded.
[[nodiscard]] std::string_view path_of(std::string_view target);

/// Decodes `%41`. A `%` that starts no such escape stands for itself.
[[nodiscard]] std::string percent_decode(std::string_view text);

/// The decoded value of the first parameter called `name` in a target's query, where `+` is a space.
[[nodiscard]] std::optional<std::string> query_parameter(std::string_view target, std::string_view name);

/// The target with every parameter called `name` taken out.
[[nodiscard]] std::string without_parameter(std::string_view target, std::string_view name);

}  // namespace wits::wire
