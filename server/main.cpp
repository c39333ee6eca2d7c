#include <csignal>

#include "cli/command.hpp"

int main(int argc, char** argv) {
#ifndef _WIN32
    // A closed pipe, or a file at its size limit, is then a failed write and not the end of the process.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    return wits::cli::run(wits::cli::all_commands(), argc, argv);
}
