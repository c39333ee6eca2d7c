#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace wits {

inline constexpr char32_t replacement_character = 0xFFFD;

/// Reads the character at `position` and moves past it. A byte that is not UTF-8 reads as the replacement character.
char32_t next_character(std::string_view text, std::size_t& position);

void append_utf8(std::string& text, char32_t character);

/// `text` with every byte that is not UTF-8 turned into the replacement character.
std::string valid_utf8(std::string_view text);

/// A letter, digit or combining mark of any script.
bool is_word_character(char32_t character);

/// Lower case for the Latin, Greek, Cyrillic and Armenian scripts. It uses no locale, so every machine agrees.
char32_t fold_case(char32_t character);
std::string fold_case(std::string_view text);

}  // namespace wits
