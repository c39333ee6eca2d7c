#pragma once

#include "cli/command.hpp"

namespace wits::cli {

[[nodiscard]] Command install_mod_command();

}  // namespace wits::cli
