#include "built_in_packs.hpp"

#include <vector>

#include "embedded.hpp"

namespace wits {

std::span<const BuiltInFile> built_in_files() {
    static const std::vector<BuiltInFile> files = [] {
        constexpr std::string_view folder = "configs/packs/";
        std::vector<BuiltInFile> found;
        for (const auto& [path, bytes] : embedded_files()) {
            if (path.starts_with(folder)) found.push_back({path.substr(folder.size()), bytes});
        }
        return found;
    }();
    return files;
}

}  // namespace wits
