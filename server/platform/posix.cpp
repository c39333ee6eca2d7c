#ifndef _WIN32

#include <csignal>
#include <cstdlib>

#include "platform/platform.hpp"

namespace wits::platform {

std::vector<std::string> start_process(int argc, char** argv) {
    // A closed pipe, or a file at its size limit, is then a failed write and not the end of the process.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    return {argv, argv + argc};
}

std::optional<std::string> variable(const std::string& name) {
    const char* value = std::getenv(name.c_str());
    return value != nullptr && *value != '\0' ? std::optional<std::string>(value) : std::nullopt;
}

bool owns_its_window() {
    return false;
}

}  // namespace wits::platform

#endif
