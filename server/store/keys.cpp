#include "store/keys.hpp"

#include <boost/crc.hpp>

namespace wits::store {

std::int64_t checksum_of(std::string_view world, std::string_view key, std::string_view value) {
    boost::crc_32_type crc;
    for (const std::string_view part : {world, key, value}) {
        crc.process_bytes(part.data(), part.size());
        crc.process_byte(0);
    }
    return crc.checksum();
}

std::optional<std::string> key_after(std::string_view prefix) {
    std::string next(prefix.substr(0, prefix.find_last_not_of('\xFF') + 1));
    if (next.empty()) return std::nullopt;
    next.back() = static_cast<char>(static_cast<unsigned char>(next.back()) + 1);
    return next;
}

}  // namespace wits::store
