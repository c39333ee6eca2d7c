#include "embedded.hpp"

#include <gmock/gmock.h>

#include <map>

#include "scratch.hpp"

namespace wits {
namespace {

TEST(Embedded, HoldsTheShippedPacksAndTheApiByteForByte) {
    const std::filesystem::path root = WITS_SOURCE_DIR;
    std::map<std::string, std::string> wanted;
    for (const char* folder : {"configs", "protocol"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(root / folder)) {
            const std::string path = entry.path().lexically_relative(root).generic_string();
            const bool shipped = path.starts_with("configs/packs/") || path == "protocol/openapi.yaml";
            if (shipped && entry.is_regular_file() && path.find("/.") == std::string::npos) {
                wanted[path] = test::file_bytes(entry.path());
            }
        }
    }
    ASSERT_EQ(embedded_files().size(), wanted.size());
    for (const EmbeddedFile& file : embedded_files())
        EXPECT_EQ(file.bytes, wanted[std::string(file.path)]) << file.path;
}

}  // namespace
}  // namespace wits
