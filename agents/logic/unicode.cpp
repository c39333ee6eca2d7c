#include "logic/unicode.hpp"

#include <algorithm>
#include <array>

namespace wits {
namespace {

struct CharacterRange {
    char32_t first;
    char32_t last;

    [[nodiscard]] constexpr bool has(char32_t character) const { return character >= first && character <= last; }
};

/// Punctuation, symbols, spaces and private use above ASCII. All the rest counts as part of a word.
constexpr auto not_words = std::to_array<CharacterRange>(
    {{0x80, 0xA9},       {0xAB, 0xB4},       {0xB6, 0xB9},     {0xBB, 0xBF},     {0xD7, 0xD7},     {0xF7, 0xF7},
     {0x37E, 0x37E},     {0x589, 0x58A},     {0x60C, 0x60D},   {0x61B, 0x61F},   {0x6D4, 0x6D4},   {0x964, 0x965},
     {0x2000, 0x2BFF},   {0x2E00, 0x2E7F},   {0x3000, 0x3004}, {0x3008, 0x3020}, {0x30FB, 0x30FB}, {0xD800, 0xF8FF},
     {0xFE00, 0xFE6F},   {0xFEFF, 0xFF0F},   {0xFF1A, 0xFF20}, {0xFF3B, 0xFF40}, {0xFF5B, 0xFF65}, {0xFFE0, 0xFFFF},
     {0x1F000, 0x1FFFF}, {0xE0000, 0x10FFFF}});

/// Capitals whose small letters lie a fixed distance away.
struct CaseShift {
    CharacterRange capitals;
    int distance;
};
constexpr auto case_shifts = std::to_array<CaseShift>({{{0xC0, 0xD6}, 32},
                                                       {{0xD8, 0xDE}, 32},
                                                       {{0x178, 0x178}, -121},
                                                       {{0x386, 0x386}, 38},
                                                       {{0x388, 0x38A}, 37},
                                                       {{0x38C, 0x38C}, 64},
                                                       {{0x38E, 0x38F}, 63},
                                                       {{0x391, 0x3A1}, 32},
                                                       {{0x3A3, 0x3AB}, 32},
                                                       {{0x3C2, 0x3C2}, 1},
                                                       {{0x400, 0x40F}, 80},
                                                       {{0x410, 0x42F}, 32},
                                                       {{0x531, 0x556}, 48}});

/// Runs in which each capital is followed by its small letter.
constexpr auto case_pairs = std::to_array<CharacterRange>({{0x100, 0x12F},
                                                           {0x132, 0x137},
                                                           {0x139, 0x148},
                                                           {0x14A, 0x177},
                                                           {0x179, 0x17E},
                                                           {0x1A0, 0x1A5},
                                                           {0x1AF, 0x1B0},
                                                           {0x1CD, 0x1DC},
                                                           {0x1DE, 0x1EF},
                                                           {0x1F8, 0x21F},
                                                           {0x460, 0x481},
                                                           {0x48A, 0x4BF},
                                                           {0x4C1, 0x4CE},
                                                           {0x4D0, 0x52F},
                                                           {0x1E00, 0x1E95},
                                                           {0x1EA0, 0x1EFF}});

std::size_t continuation_bytes(unsigned char lead) {
    if (lead >= 0xC2 && lead <= 0xDF) return 1;
    if (lead >= 0xE0 && lead <= 0xEF) return 2;
    return lead >= 0xF0 && lead <= 0xF4 ? 3 : 0;
}

}  // namespace

char32_t next_character(std::string_view text, std::size_t& position) {
    const auto lead = static_cast<unsigned char>(text[position++]);
    if (lead < 0x80) return lead;
    const std::size_t more = continuation_bytes(lead);
    if (more == 0 || position + more > text.size()) return replacement_character;
    char32_t character = lead & (0x3FU >> more);
    for (const char byte : text.substr(position, more)) {
        if ((byte & 0xC0) != 0x80) return replacement_character;
        character = character << 6 | (byte & 0x3F);
    }
    constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < smallest[more] || character > 0x10FFFF || surrogate) return replacement_character;
    position += more;
    return character;
}

void append_utf8(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    const int more = 1 + static_cast<int>(character >= 0x800) + static_cast<int>(character >= 0x10000);
    text += static_cast<char>(0xFF80U >> more | character >> (6 * more));
    for (int i = more - 1; i >= 0; --i) text += static_cast<char>(0x80 | (character >> (6 * i) & 0x3F));
}

std::string valid_utf8(std::string_view text) {
    std::string valid;
    for (std::size_t at = 0; at < text.size();) append_utf8(valid, next_character(text, at));
    return valid;
}

bool is_word_character(char32_t character) {
    if (character < 0x80)
        return CharacterRange{'a', 'z'}.has(character | 0x20) || CharacterRange{'0', '9'}.has(character);
    return std::ranges::none_of(not_words, [&](CharacterRange range) { return range.has(character); });
}

char32_t fold_case(char32_t character) {
    if (character < 0x80) return character >= 'A' && character <= 'Z' ? character + 32 : character;
    for (const auto& [capitals, distance] : case_shifts) {
        if (capitals.has(character)) return character + distance;
    }
    for (const CharacterRange run : case_pairs) {
        if (run.has(character) && (character - run.first) % 2 == 0) return character + 1;
    }
    return character;
}

std::string fold_case(std::string_view text) {
    std::string folded(text.begin(), std::ranges::find_if(text, [](char byte) { return (byte & 0x80) != 0; }));
    for (char& letter : folded) letter = static_cast<char>(letter >= 'A' && letter <= 'Z' ? letter + 32 : letter);
    for (std::size_t at = folded.size(); at < text.size();) append_utf8(folded, fold_case(next_character(text, at)));
    return folded;
}

}  // namespace wits
