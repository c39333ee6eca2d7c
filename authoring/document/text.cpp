#include "document/text.hpp"

#include <algorithm>
#include <cmath>

#include "document/name_index.hpp"
#include "logic/decimal.hpp"
#include "logic/unicode.hpp"

namespace wits {

std::size_t count_characters(std::string_view text) {
    return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, continues_character));
}

std::optional<char32_t> join_surrogates(char32_t high, char32_t low) {
    if (high < 0xD800 || high > 0xDBFF || low < 0xDC00 || low > 0xDFFF) return std::nullopt;
    return 0x10000 + ((high - 0xD800) << 10U) + (low - 0xDC00);
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
    return text.substr(0, text.find_last_not_of(space) + 1);
}

std::optional<double> to_number(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    double number = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = read_decimal(text, number);
    if (error != std::errc() || stop != end || !std::isfinite(number)) return std::nullopt;
    return number;
}

std::optional<bool> to_boolean(std::string_view text) {
    if (text.size() != 4 && text.size() != 5) return std::nullopt;
    const std::string word = fold_case(text);
    if (word != "true" && word != "false") return std::nullopt;
    return word == "true";
}

std::string list_in_words(const std::vector<std::string>& words, std::string_view conjunction) {
    std::string result;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i > 0) result += i + 1 < words.size() ? ", " : " " + std::string(conjunction) + " ";
        result += words[i];
    }
    return result;
}

std::optional<std::string> closest(std::string_view word, const std::vector<std::string>& candidates) {
    return NameIndex(candidates).closest(word);
}

std::string did_you_mean(std::string_view word, const std::vector<std::string>& candidates) {
    return NameIndex(candidates).did_you_mean(word);
}

}  // namespace wits
