#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace wits {

class Diagnostics;

/// Counted from 1. The column is in characters, as editors count it.
struct LineAndColumn {
    std::size_t line = 0;
    std::size_t column = 0;
};

/// The text of a file, as UTF-8 with `\n` for line ends.
class SourceFile {
public:
    SourceFile(std::string name, std::string text);

    /// Reads UTF-8 or UTF-16, with or without a byte order mark. Reports what is no such text, and returns null.
    static std::shared_ptr<const SourceFile> decode(std::string name, std::string_view bytes, Diagnostics& diagnostics);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] std::string_view text() const { return text_; }
    [[nodiscard]] LineAndColumn position(std::size_t offset) const;

    /// Where the line that holds `offset` starts, and that line without its end.
    [[nodiscard]] std::size_t line_start(std::size_t offset) const;
    [[nodiscard]] std::string_view line_at(std::size_t offset) const;

private:
    static constexpr std::size_t block_size = 256;

    [[nodiscard]] std::size_t line_index(std::size_t offset) const;
    [[nodiscard]] std::size_t characters_before(std::size_t offset) const;

    std::string name_;
    std::string text_;
    std::vector<std::size_t> line_starts_;
    /// A whole file of JSON may be on one line, which is too long to count through for each place in it.
    std::vector<std::size_t> characters_before_block_;
};

/// A point in a file. What no file holds has a place without one.
struct Place {
    std::shared_ptr<const SourceFile> file;
    std::size_t offset = 0;

    /// `file:line:column`
    [[nodiscard]] std::string to_string() const;
};

}  // namespace wits
