#include "cli/command.hpp"
#include "cli/serve.hpp"

namespace wits::cli {

std::vector<Command> all_commands() {
    // In the order of --help.
    return {
        serve_command(),
    };
}

}  // namespace wits::cli
