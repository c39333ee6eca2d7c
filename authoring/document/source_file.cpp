#include "document/source_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "document/diagnostics.hpp"
#include "document/text.hpp"
#include "logic/unicode.hpp"

namespace wits {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr std::string_view save_as_utf8 = "save the file as UTF-8";

enum class Encoding { utf8, utf16_little, utf16_big, utf32 };

/// Without a mark, the zero bytes tell: every file of ours is mostly ASCII near its start.
Encoding guess_encoding(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) return Encoding::utf32;
    if (bytes.starts_with("\xFF\xFE")) return Encoding::utf16_little;
    if (bytes.starts_with("\xFE\xFF")) return Encoding::utf16_big;
    const std::string_view start = bytes.substr(0, 4096);
    std::size_t even = 0;
    std::size_t odd = 0;
    for (std::size_t i = 0; i < start.size(); ++i) {
        if (start[i] == '\0') ++(i % 2 == 0 ? even : odd);
    }
    if (start.substr(0, 4).ends_with("\0\0\0"sv) && start.front() != '\0') return Encoding::utf32;
    if ((even + odd) * 8 <= start.size() || std::min(even, odd) * 4 > std::max(even, odd)) return Encoding::utf8;
    return odd > even ? Encoding::utf16_little : Encoding::utf16_big;
}

/// Appends as much of `bytes` as is sound, and says whether that was all.
bool append_utf16(std::string& text, std::string_view bytes, bool big_endian) {
    const auto unit = [&](std::size_t at) -> char32_t {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        return big_endian ? first << 8U | second : second << 8U | first;
    };
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        std::optional<char32_t> character = unit(at);
        if (is_surrogate(*character)) {
            at += 2;
            character = at + 1 < bytes.size() ? join_surrogates(*character, unit(at)) : std::nullopt;
        }
        if (!character) return false;
        append_utf8(text, *character);
    }
    return bytes.size() % 2 == 0;
}

/// Drops byte order marks and DOS's end-of-file mark, and turns CRLF and CR into LF.
std::string tidied(std::string_view text) {
    while (text.starts_with(utf8_mark)) text.remove_prefix(utf8_mark.size());
    if (text.ends_with('\x1A')) text.remove_suffix(1);
    std::string result;
    result.reserve(text.size());
    for (std::size_t end = 0; (end = text.find('\r')) != std::string_view::npos;) {
        result.append(text.substr(0, end)) += '\n';
        text.remove_prefix(end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
    }
    result.append(text);
    return result;
}

/// The first byte that is zero or is not part of a UTF-8 character.
std::optional<std::size_t> first_bad_byte(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = at;
        if (text[at] == '\0') return start;
        if (static_cast<unsigned char>(text[at]) < 0x80) {
            ++at;
        } else if (next_character(text, at) == replacement_character && text.substr(start, 3) != "\xEF\xBF\xBD") {
            return start;
        }
    }
    return std::nullopt;
}

}  // namespace

SourceFile::SourceFile(std::string name, std::string text)
    : name_(std::move(name)), text_(std::move(text)), line_starts_{0}, characters_before_block_{0} {
    for (std::size_t at = 0; (at = text_.find('\n', at)) != std::string::npos;) line_starts_.push_back(++at);
    for (std::size_t at = 0; at + block_size <= text_.size(); at += block_size) {
        const std::string_view block = std::string_view(text_).substr(at, block_size);
        characters_before_block_.push_back(characters_before_block_.back() + count_characters(block));
    }
}

std::shared_ptr<const SourceFile> SourceFile::decode(std::string name, std::string_view bytes,
                                                     Diagnostics& diagnostics) {
    const auto refuse = [&](std::string text, std::size_t offset, std::string message) {
        const Place place{std::make_shared<SourceFile>(std::move(name), std::move(text)), offset};
        diagnostics.error(place, std::move(message), std::string(save_as_utf8));
        return nullptr;
    };
    const Encoding encoding = guess_encoding(bytes);
    if (encoding == Encoding::utf32) return refuse("", 0, "this file is in UTF-32");

    std::string wide;
    const bool whole = encoding == Encoding::utf8 || append_utf16(wide, bytes, encoding == Encoding::utf16_big);
    std::string text = tidied(encoding == Encoding::utf8 ? bytes : wide);
    if (!whole) return refuse(text, text.size(), "this file is in UTF-16, but is damaged or cut short here");
    if (const auto bad = first_bad_byte(text)) {
        if (text[*bad] == '\0')
            return refuse(text.substr(0, *bad), *bad, "there is a zero byte here: this is not text");
        return refuse(valid_utf8(text), *bad,
                      fmt::format("the byte 0x{:02X} is not UTF-8: the file has an older encoding, such as "
                                  "Windows-1252 (\"ANSI\")",
                                  static_cast<unsigned char>(text[*bad])));
    }
    auto file = std::make_shared<SourceFile>(std::move(name), std::move(text));
    if (!trimmed(file->text()).starts_with("```")) return file;
    diagnostics.error({file, file->text().find('`')}, "this file was pasted with its Markdown fence",
                      "remove this line, and the ``` at the end");
    return nullptr;
}

std::size_t SourceFile::line_index(std::size_t offset) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin()) - 1;
}

std::size_t SourceFile::line_start(std::size_t offset) const {
    return line_starts_[line_index(offset)];
}

std::string_view SourceFile::line_at(std::size_t offset) const {
    const std::size_t index = line_index(offset);
    const std::size_t end = index + 1 < line_starts_.size() ? line_starts_[index + 1] - 1 : text_.size();
    return text().substr(line_starts_[index], end - line_starts_[index]);
}

std::size_t SourceFile::characters_before(std::size_t offset) const {
    const std::size_t end = std::min(offset, text_.size());
    const std::size_t block = end / block_size;
    return characters_before_block_[block] + count_characters(text().substr(block * block_size, end % block_size));
}

LineAndColumn SourceFile::position(std::size_t offset) const {
    return {line_index(offset) + 1, characters_before(offset) - characters_before(line_start(offset)) + 1};
}

std::string Place::to_string() const {
    if (!file) return {};
    const LineAndColumn position = file->position(offset);
    return fmt::format("{}:{}:{}", file->name(), position.line, position.column);
}

}  // namespace wits
