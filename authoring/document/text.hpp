#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wits {

/// Looks like a space, and comes along with text that is copied from a web page.
inline constexpr std::string_view no_break_space = "\xC2\xA0";

/// Whether `byte` goes on with a UTF-8 character that an earlier byte began.
constexpr bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

std::size_t count_characters(std::string_view text);

constexpr bool is_surrogate(char32_t unit) {
    return unit >= 0xD800 && unit <= 0xDFFF;
}

/// The character that two UTF-16 units stand for, if they are a pair.
std::optional<char32_t> join_surrogates(char32_t high, char32_t low);

/// `text` without the white space around it.
std::string_view trimmed(std::string_view text);

/// The finite decimal number that is the whole of `text`.
std::optional<double> to_number(std::string_view text);

/// `true` or `false`, in any letter case.
std::optional<bool> to_boolean(std::string_view text);

/// "a", "a or b", "a, b or c", with the given word in place of "or".
std::string list_in_words(const std::vector<std::string>& words, std::string_view conjunction = "or");

/// The candidate that `word` is most likely a slip for, if any is close. For a list that grows with a pack and is asked
/// often, keep a NameIndex.
std::optional<std::string> closest(std::string_view word, const std::vector<std::string>& candidates);

/// "did you mean 'x'?", or nothing if no candidate is close.
std::string did_you_mean(std::string_view word, const std::vector<std::string>& candidates);

}  // namespace wits
