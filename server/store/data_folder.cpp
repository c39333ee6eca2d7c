#include "store/data_folder.hpp"

#include <filesystem>

#include "document/native_path.hpp"
#include "platform/platform.hpp"
#include "store/store.hpp"

namespace wits::store {
namespace {

/// Empty if the variable is not set. XDG has it that a relative path does not count.
std::filesystem::path folder_in(const char* variable) {
    const std::filesystem::path folder = disk::native(platform::variable(variable).value_or(""));
    return folder.is_absolute() ? folder : std::filesystem::path();
}

}  // namespace

std::string usual_data_folder() {
#if defined(_WIN32)
    if (const auto local = folder_in("LOCALAPPDATA"); !local.empty()) return disk::utf8(local / "wits");
#elif defined(__APPLE__)
    if (const auto home = folder_in("HOME"); !home.empty())
        return disk::utf8(home / "Library/Application Support/wits");
#else
    if (const auto data = folder_in("XDG_DATA_HOME"); !data.empty()) return disk::utf8(data / "wits");
    if (const auto home = folder_in("HOME"); !home.empty()) return disk::utf8(home / ".local/share/wits");
#endif
    throw StoreError("this user has no home folder to save in: choose a folder with --data");
}

}  // namespace wits::store
