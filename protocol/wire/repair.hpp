#pragma once

#include <string>
#include <string_view>

namespace wits::wire {

/// Turns what games write into JSON, and leaves every other mistake for the parser to refuse.
///
/// `\'` becomes an apostrophe and raw control bytes are escaped. Broken UTF-8 and half a surrogate pair become the
/// replacement character. NaN and the infinities, however they are spelled, become null. A byte order mark goes.
std::string repair_json(std::string_view text);

}  // namespace wits::wire
