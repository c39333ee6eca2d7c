#pragma once

#include "document/input.hpp"
#include "pack/reader.hpp"

namespace wits {

/// A character with all that it `extends` merged in. Maps merge entry by entry, anything else replaces what was
/// inherited, and an empty value removes it.
Node with_ancestors(const Input& character, const PackReader& reader);

}  // namespace wits
