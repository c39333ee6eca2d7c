#pragma once

#include "cli/command.hpp"

namespace wits::cli {

[[nodiscard]] Command new_command();

}  // namespace wits::cli
