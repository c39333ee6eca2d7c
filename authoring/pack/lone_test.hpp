#pragma once

#include <string>

#include "mind/pack.hpp"
#include "playtest/pack_test.hpp"

namespace wits {

/// Reads a file that has one test under `tests`, for a pack that is loaded already. Throws Error with every mistake.
PackTest read_lone_test(std::string text, const Pack& pack);

}  // namespace wits
