#pragma once

#include <map>
#include <string>
#include <string_view>

namespace wits::install {

/// Contents by their path within a folder.
using Files = std::map<std::string, std::string_view>;

/// The files that are built into the binary under this folder of the source tree, which ends in a slash.
[[nodiscard]] Files embedded_under(std::string_view folder);

enum class Outcome { installed, updated, current };

/// Makes `folder` hold these files, and a list of them. It replaces or removes only what an earlier call put there and
/// nobody has edited since. If anything else is in the way it throws Error, having changed nothing.
Outcome install_files(const Files& files, const std::string& folder);

}  // namespace wits::install
