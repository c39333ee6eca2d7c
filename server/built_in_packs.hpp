#pragma once

#include <span>

#include "pack/locate.hpp"

namespace wits {

/// The files of configs/packs/ that are built into the binary, as the loaders take them.
[[nodiscard]] std::span<const BuiltInFile> built_in_files();

}  // namespace wits
