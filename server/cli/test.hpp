#pragma once

#include "cli/command.hpp"

namespace wits::cli {

[[nodiscard]] Command test_command();

}  // namespace wits::cli
