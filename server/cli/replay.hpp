#pragma once

#include "cli/command.hpp"

namespace wits::cli {

[[nodiscard]] Command replay_command();

}  // namespace wits::cli
