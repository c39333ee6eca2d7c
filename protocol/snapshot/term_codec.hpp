#pragma once

#include <string>
#include <string_view>

#include "logic/term.hpp"

namespace wits::snapshot {

/// The first byte of every encoded term.
inline constexpr unsigned char term_format = 1;

/// The same bytes on every platform. They decode to an identical term.
std::string encode_term(const Term& term);

/// Throws Error if the bytes are damaged or of a later format. Its time and memory are bounded by their number.
Term decode_term(std::string_view bytes);

}  // namespace wits::snapshot
