#ifndef _WIN32

#include <poll.h>
#include <pthread.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <memory>

#ifdef WITS_JEMALLOC
#include <jemalloc/jemalloc.h>
#elif defined(__GLIBC__)
#include <malloc.h>
#endif

#include "platform/platform.hpp"

namespace wits::platform {
namespace {

const pid_t first_parent = getppid();

/// Those of a container under either version of cgroups, and of the groups that this process is in, as for a service.
std::vector<std::string> files_of_memory_limits() {
    std::vector<std::string> files{"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"};
    std::ifstream groups("/proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        if (!line.starts_with("0::/")) continue;
        for (line.erase(0, 3); !line.empty(); line.erase(line.rfind('/')))
            files.push_back("/sys/fs/cgroup" + line + "/memory.max");
    }
    return files;
}

}  // namespace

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

std::vector<std::string> registered_steam_folders() {
    return {};
}

bool parent_has_ended() {
    return getppid() != first_parent;
}

bool input_is_closed() {
    struct stat kind {};
    if (fstat(STDIN_FILENO, &kind) != 0 || !(S_ISFIFO(kind.st_mode) || S_ISSOCK(kind.st_mode))) return false;
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
    if (poll(&input, 1, 0) <= 0) return false;
    int waiting = 0;  // A socket that is half shut is only readable, with nothing to read.
    return (input.revents & POLLHUP) != 0 || (ioctl(STDIN_FILENO, FIONREAD, &waiting) == 0 && waiting == 0);
}

void outlast_the_terminal() {
    std::signal(SIGHUP, SIG_IGN);
}

bool is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

// Not std::thread, whose stack is 512 KB on macOS.
std::function<void()> start_thread(std::function<void()> work) {
    const auto kept = std::make_shared<std::function<void()>>(std::move(work));
    const auto start = [](void* given) -> void* {
        (*static_cast<std::function<void()>*>(given))();
        return nullptr;
    };
    const auto thread = std::make_shared<pthread_t>();
    std::function<void()> join = [thread, kept] { pthread_join(*thread, nullptr); };
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 8U << 20U);
    const int error = pthread_create(thread.get(), &attributes, start, kept.get());
    pthread_attr_destroy(&attributes);
    return error == 0 ? std::move(join) : nullptr;
}

std::size_t memory_allowed() {
    const auto pages = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES));
    std::uint64_t least = std::min<std::uint64_t>(pages * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE)), SIZE_MAX);
    for (const auto resource : {RLIMIT_DATA, RLIMIT_AS}) {
        if (rlimit limit{}; getrlimit(resource, &limit) == 0) least = std::min<std::uint64_t>(least, limit.rlim_cur);
    }
    for (const std::string& file : files_of_memory_limits()) {
        if (std::uint64_t bytes = 0; std::ifstream(file) >> bytes) least = std::min(least, bytes);
    }
    return static_cast<std::size_t>(least);
}

ResourceUse usage() {
    ResourceUse used{.cpu_seconds = static_cast<double>(std::clock()) / CLOCKS_PER_SEC};
    std::size_t mapped_pages = 0;
    std::size_t resident_pages = 0;
    if (std::ifstream("/proc/self/statm") >> mapped_pages >> resident_pages) {
        used.resident_bytes = resident_pages * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    }
    return used;
}

void give_back_memory() {
#ifdef WITS_JEMALLOC
    static_assert(MALLCTL_ARENAS_ALL == 4096);
    mallctl("arena.4096.purge", nullptr, nullptr, nullptr, 0);
#elif defined(__GLIBC__)
    malloc_trim(0);
#endif
}

}  // namespace wits::platform

#endif
