#pragma once

#include <string>

#include "sim/observer.hpp"

namespace wits::cli {

/// One line, with no line end.
[[nodiscard]] std::string timeline_entry(double time, const sim::Happening& happening, std::size_t name_width);

/// To three or four digits that matter, and never with an exponent.
[[nodiscard]] std::string rounded(double number);

}  // namespace wits::cli
