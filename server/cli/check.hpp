#pragma once

#include "cli/command.hpp"

namespace wits::cli {

[[nodiscard]] Command check_command();

}  // namespace wits::cli
