#pragma once

#include <span>
#include <string_view>

namespace wits {

struct EmbeddedFile {
    std::string_view path;  ///< From the top of the source tree, as in "configs/packs/classic/pack.yaml".
    std::string_view bytes;
};

/// The files built into the binary, sorted by path: packs, mods and the like, as server/CMakeLists.txt lists them.
/// cmake/embed.cmake writes the definition.
[[nodiscard]] std::span<const EmbeddedFile> embedded_files();

}  // namespace wits
