#pragma once

#include <cstddef>
#include <cstdio>
#include <functional>
#include <optional>
#include <string>
#include <vector>

// Where Windows and the others differ. All text is UTF-8.
namespace wits::platform {

/// Sets up signals and the console, and returns the command line.
std::vector<std::string> start_process(int argc, char** argv);

/// An environment variable. An empty one counts as not set.
std::optional<std::string> variable(const std::string& name);

/// Whether the program's window is its own, and so vanishes with it, as after a double-click.
bool owns_its_window();

/// Where the registry of Windows says that Steam is.
std::vector<std::string> registered_steam_folders();

/// Whether the process that started this one has ended.
bool parent_has_ended();

/// Whether standard input is a pipe or socket whose other end is closed. It takes nothing out of it.
bool input_is_closed();

/// From now on, a terminal that closes does not kill this process.
void outlast_the_terminal();

bool is_terminal(std::FILE* stream);

/// Runs `work` on a new thread with 8 MB of stack. Returns what waits for its end, or null if there can be no more.
std::function<void()> start_thread(std::function<void()> work);

/// The machine's memory in bytes, or less if this process or its container is limited to less.
std::size_t memory_allowed();

/// Returns freed memory to the system, where the allocator does not do that by itself.
void give_back_memory();

/// What this process uses of the machine.
struct ResourceUse {
    double cpu_seconds = 0;
    std::optional<std::size_t> resident_bytes;
};

ResourceUse usage();

}  // namespace wits::platform
