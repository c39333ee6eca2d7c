#pragma once

#include "cli/command.hpp"

namespace wits::cli {

[[nodiscard]] Command sim_command();

}  // namespace wits::cli
