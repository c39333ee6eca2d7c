// The records are laid end to end, each as its key and its bytes, with a length of four bytes before either, the lowest
// first. That is deflated, and written in Base64 as a list of strings.

#include "snapshot/export.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/beast/core/detail/base64.hpp>
#include <boost/beast/zlib.hpp>
#include <boost/crc.hpp>
#include <cstdint>

#include "snapshot/records.hpp"
#include "wire/refusal.hpp"

namespace wits::snapshot {
namespace {

namespace base64 = boost::beast::detail::base64;
namespace zlib = boost::beast::zlib;

constexpr std::int64_t most_unpacked_bytes = std::int64_t{1} << 31;
/// In Base64 this is within what one string of a request may have.
constexpr std::size_t bytes_in_a_string = 3000;

[[noreturn]] void refuse_export(const std::string& why, std::string where) {
    throw wire::Refusal(422, "bad_export", why, std::move(where));
}

/// As text, since some games would write so large a number back with an exponent.
std::string crc_of(std::string_view bytes) {
    boost::crc_32_type crc;
    crc.process_bytes(bytes.data(), bytes.size());
    return fmt::format("crc32:{:08x}", crc.checksum());
}

void append_sized(std::string& bytes, std::string_view part) {
    for (unsigned shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(part.size() >> shift);
    bytes += part;
}

std::string_view take_sized(std::string_view& bytes) {
    std::size_t size = 0;
    for (std::size_t i = std::min<std::size_t>(bytes.size(), 4); i-- > 0;)
        size = size << 8U | static_cast<unsigned char>(bytes[i]);
    if (bytes.size() < 4 || bytes.size() - 4 < size) throw Error("a record is cut short");
    const std::string_view part = bytes.substr(4, size);
    bytes.remove_prefix(4 + size);
    return part;
}

std::string deflated(std::string_view bytes) {
    constexpr int quick_level = 3;
    zlib::deflate_stream stream;
    stream.reset(quick_level, 15, 8, zlib::Strategy::normal);
    std::string packed(stream.upper_bound(bytes.size()), '\0');
    zlib::z_params flow{
        .next_in = bytes.data(), .avail_in = bytes.size(), .next_out = packed.data(), .avail_out = packed.size()};
    boost::system::error_code outcome;
    stream.write(flow, zlib::Flush::finish, outcome);
    if (outcome != zlib::error::end_of_stream) throw Error("the export cannot be packed: " + outcome.message());
    packed.resize(flow.total_out);
    return packed;
}

/// It takes memory as the bytes come, so a wrong `size` costs nothing.
std::string inflated(std::string_view packed, std::size_t size) {
    zlib::inflate_stream stream;
    zlib::z_params flow{.next_in = packed.data(), .avail_in = packed.size()};
    std::string bytes;
    for (boost::system::error_code outcome; !outcome && flow.total_out <= size;) {
        bytes.resize(std::min(2 * flow.total_out + packed.size(), size) + 1);
        flow.next_out = &bytes[flow.total_out];
        flow.avail_out = bytes.size() - flow.total_out;
        stream.write(flow, zlib::Flush::sync, outcome);
    }
    if (flow.total_out != size) throw Error("it does not unpack to the size that it gives");
    bytes.resize(size);
    return bytes;
}

/// Passes over the line breaks that an editor or a mail program may have put in.
std::string packed_bytes_in(const wire::Json& data) {
    std::string text;
    data.each_item([&](const wire::Json& item) { text += item.text(); });
    std::erase_if(text, [](char letter) { return letter == '\r' || letter == '\n' || letter == ' '; });
    std::string packed(base64::decoded_size(text.size()) + 3, '\0');
    packed.resize(base64::decode(packed.data(), text.data(), text.size()).first);
    return packed;
}

void check_export_format(const wire::Json& document) {
    const wire::Json format = document["wits_export"];
    if (!format) refuse_export("this is not an export of a world: send all that GET W/export gave, as it is", "body");
    if (format.integer() == export_format) return;
    refuse_export(fmt::format("this export has format {}, and this wits reads format {}: upgrade wits",
                              format.integer(), export_format),
                  "wits_export");
}

}  // namespace

void write_export(wire::JsonWriter& out, const WorldState& state) {
    std::string bytes;
    each_record(state, [&](const std::string& key, const std::string& value) {
        if (value.empty()) return;
        append_sized(bytes, key);
        append_sized(bytes, value);
    });
    if (std::ssize(bytes) > most_unpacked_bytes) throw LimitError("a world of over 2 GiB cannot be exported");
    const std::string packed = deflated(bytes);
    out.cut_at(SIZE_MAX);  // A part of an export is of no use.
    out.key("wits_export").integer(export_format);
    out.key("minds").integer(std::ssize(state.minds));
    out.key("bytes").integer(std::ssize(bytes));
    out.key("checksum").text(crc_of(packed));
    out.key("data").array([&] {
        for (std::size_t start = 0; start < packed.size(); start += bytes_in_a_string) {
            const std::string_view part = std::string_view(packed).substr(start, bytes_in_a_string);
            std::string text(base64::encoded_size(part.size()), '\0');
            base64::encode(text.data(), part.data(), part.size());
            out.text(text);
        }
    });
}

std::string encode_export(const WorldState& state) {
    wire::JsonWriter out;
    out.object([&] { write_export(out, state); });
    return out.take();
}

WorldState read_export(const wire::Json& document) {
    check_export_format(document);
    const std::int64_t size = document["bytes"].integer();
    if (size < 0 || size > most_unpacked_bytes) refuse_export("an export can unpack to 2 GiB", "bytes");
    const std::string packed = packed_bytes_in(document["data"]);
    if (crc_of(packed) != document["checksum"].text())
        refuse_export("this export fails its checksum: a part of it is missing, or has been changed", "data");
    try {
        const std::string bytes = inflated(packed, static_cast<std::size_t>(size));
        WorldState state;
        for (std::string_view rest = bytes; !rest.empty();) {
            const std::string_view key = take_sized(rest);
            add_record(state, key, take_sized(rest));
        }
        return state;
    } catch (const Error& error) {
        refuse_export(fmt::format("this export is damaged, or from a newer wits: {}", error.what()), "data");
    }
}

WorldState decode_export(const std::string& text) {
    try {
        const wire::Body body(text);
        return read_export(body.root());
    } catch (const wire::Refusal& refusal) {
        if (refusal.code() != "bad_json") throw;
        refuse_export(fmt::format("{} ({})", export_is_not_json, refusal.what()), "body");
    }
}

}  // namespace wits::snapshot
