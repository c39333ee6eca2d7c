#include "store/data_folder.hpp"

#include <filesystem>

#include "platform/platform.hpp"
#include "store/store.hpp"

namespace wits::store {
namespace {

/// Empty if the variable is not set. XDG has it that a relative path does not count.
std::filesystem::path folder_in(const char* variable) {
    const std::filesystem::path folder = platform::variable(variable).value_or("");
    return folder.is_absolute() ? folder : std::filesystem::path();
}

}  // namespace

std::string usual_data_folder() {
#if defined(_WIN32)
    if (const auto local = folder_in("LOCALAPPDATA"); !local.empty()) return (local / "wits").string();
#elif defined(__APPLE__)
    if (const auto home = folder_in("HOME"); !home.empty()) return (home / "Library/Application Support/wits").string();
#else
    if (const auto data = folder_in("XDG_DATA_HOME"); !data.empty()) return (data / "wits").string();
    if (const auto home = folder_in("HOME"); !home.empty()) return (home / ".local/share/wits").string();
#endif
    throw StoreError("this user has no home folder to save in: choose a folder with --data");
}

}  // namespace wits::store
