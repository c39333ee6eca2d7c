#pragma once

#include <string_view>

#include "logic/term.hpp"

namespace wits {

/// Reads `Likes($who, "wild berries")` and the like. Throws SyntaxError.
Term parse_name(std::string_view text);

/// A string from a game, as data and never as a pattern. What spells a number or a boolean is one, and `-` is nil. All
/// the rest is a symbol, even `*`, `SELF` or `a b`.
Term value_from_text(std::string_view text);

/// The name in the logic of an entity or mind, which `to_text` turns back into exactly `id`: an integer where `id` is
/// the plain way to write one, and otherwise a symbol.
Term name_from_id(std::string_view id);

/// 1 to 64 of `A-Z a-z 0-9 _ -`.
bool is_valid_id(std::string_view id);

}  // namespace wits
