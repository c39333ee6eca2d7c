#include "wire/json_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "logic/unicode.hpp"

namespace wits::wire {
namespace {

/// Inside a member of the outermost object.
constexpr int depth_of_items = 2;

/// Those that stand for themselves in a string.
constexpr auto plain_bytes = [] {
    std::array<bool, 256> plain{};
    for (unsigned byte = ' '; byte < 0x80; ++byte) plain[byte] = byte != '"' && byte != '\\';
    return plain;
}();

}  // namespace

void JsonWriter::require_room() const {
    if (json_.size() > room_ && depth_ >= depth_of_items) throw Full();
}

void JsonWriter::separate() {
    require_room();
    if (json_.empty() || json_.back() == ':') return;
    if (depth_ == depth_of_items) whole_ = json_.size();
    if (json_.back() != '{' && json_.back() != '[') json_ += ',';
}

JsonWriter& JsonWriter::key(std::string_view name) {
    text(name);
    json_ += ':';
    return *this;
}

void JsonWriter::text(std::string_view value) {
    separate();
    json_ += '"';
    const auto is_plain = [](unsigned char byte) { return plain_bytes[byte]; };
    const std::size_t plain = std::ranges::find_if_not(value, is_plain) - value.begin();
    json_ += value.substr(0, plain);
    for (std::size_t position = plain; position < value.size();) {
        switch (const char32_t character = next_character(value, position)) {
            case '"': json_ += "\\\""; break;
            case '\\': json_ += "\\\\"; break;
            case '\b': json_ += "\\b"; break;
            case '\f': json_ += "\\f"; break;
            case '\n': json_ += "\\n"; break;
            case '\r': json_ += "\\r"; break;
            case '\t': json_ += "\\t"; break;
            default: append_utf8(json_, character < ' ' ? replacement_character : character);
        }
    }
    json_ += '"';
}

void JsonWriter::number(double value) {
    constexpr double largest = std::numeric_limits<double>::max();
    separate();
    json_ += std::isnan(value) || value == 0 ? "0" : fmt::format("{}", std::clamp(value, -largest, largest));
}

void JsonWriter::integer(std::int64_t value) {
    separate();
    json_ += std::to_string(value);
}

void JsonWriter::boolean(bool value) {
    separate();
    json_ += value ? "true" : "false";
}

void JsonWriter::object(FunctionRef<void()> members) {
    nest('{', members, '}');
}

void JsonWriter::array(FunctionRef<void()> items) {
    nest('[', items, ']');
}

void JsonWriter::nest(char open, FunctionRef<void()> inside, char close) {
    separate();
    json_ += open;
    ++depth_ == depth_of_items ? write_what_fits(inside) : inside();
    --depth_;
    json_ += close;
    require_room();
}

void JsonWriter::write_what_fits(FunctionRef<void()> items) {
    constexpr std::size_t share_for_the_rest = 128;
    whole_ = json_.size();
    try {
        items();
        require_room();
    } catch (const Full&) {
        json_.resize(whole_);
        depth_ = depth_of_items;
        is_cut_ = true;
        room_ += room_ / share_for_the_rest;
    }
}

}  // namespace wits::wire
