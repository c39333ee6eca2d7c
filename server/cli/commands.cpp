#include "cli/check.hpp"
#include "cli/command.hpp"
#include "cli/import.hpp"
#include "cli/serve.hpp"

namespace wits::cli {

std::vector<Command> all_commands() {
    // In the order of --help.
    return {
        serve_command(),
        check_command(),
        import_command(),
    };
}

}  // namespace wits::cli
