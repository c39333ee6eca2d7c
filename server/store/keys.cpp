#include "store/keys.hpp"

#include <zlib.h>

namespace wits::store {

std::int64_t checksum_of(std::string_view world, std::string_view key, std::string_view value) {
    uLong crc = 0;
    for (const std::string_view part : {world, key, value}) {
        constexpr Bytef end = 0;
        // With a null pointer, zlib would start again.
        if (!part.empty()) crc = crc32_z(crc, reinterpret_cast<const Bytef*>(part.data()), part.size());
        crc = crc32_z(crc, &end, 1);
    }
    return static_cast<std::int64_t>(crc);
}

std::optional<std::string> key_after(std::string_view prefix) {
    std::string next(prefix.substr(0, prefix.find_last_not_of('\xFF') + 1));
    if (next.empty()) return std::nullopt;
    next.back() = static_cast<char>(static_cast<unsigned char>(next.back()) + 1);
    return next;
}

}  // namespace wits::store
