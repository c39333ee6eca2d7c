#pragma once

#include "cli/command.hpp"

namespace wits::cli {

[[nodiscard]] Command import_command();

}  // namespace wits::cli
