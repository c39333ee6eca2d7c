#include "translation/source_texts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <utility>

#include "dialogue/language.hpp"
#include "document/text.hpp"
#include "logic/random.hpp"
#include "logic/unicode.hpp"

namespace wits {
namespace {

constexpr std::size_t longest_id = 120;

std::string short_hash(std::string_view text) {
    return fmt::format("{:06x}", hash_text(text) & 0xFFFFFFU);
}

std::string cut_to(std::string text, std::size_t bytes) {
    while (bytes < text.size() && continues_character(text[bytes])) --bytes;
    text.resize(std::min(bytes, text.size()));
    return text;
}

/// Its first words in lower case, joined by `_`.
std::string slug_of(std::string_view text, std::size_t most_words) {
    std::string slug;
    std::size_t words = 0;
    bool is_in_word = false;
    for (std::size_t at = 0; at < text.size();) {
        const char32_t character = next_character(text, at);
        if (character == U'\'' || character == U'’') continue;
        const bool was_in_word = std::exchange(is_in_word, is_word_character(character));
        if (!is_in_word) continue;
        if (!was_in_word && words++ == most_words) break;
        if (!was_in_word && !slug.empty()) slug += '_';
        append_utf8(slug, fold_case(character));
    }
    return slug.empty() ? short_hash(text) : slug;
}

}  // namespace

const SourceText::Version* SourceText::version_in(const Term& language, std::string_view except) const {
    const Version* best = nullptr;
    for (const Version& version : versions) {
        if (language_fit(version.language, language) < 3 || version.catalogue == except) continue;
        if (best == nullptr || (version.is_current && !best->is_current)) best = &version;
    }
    return best;
}

std::string SourceTexts::claim_id(std::string wanted, std::string_view salt, const Term& language) {
    if (wanted.size() > longest_id) wanted = fmt::format("{}-{}", cut_to(wanted, longest_id - 7), short_hash(wanted));
    const std::string prefix = language.is_nil() ? "" : fold_case(language.spelling()) + '/';
    if (ids_.insert(prefix + fold_case(wanted)).second) return wanted;
    const std::string salted = fmt::format("{}-{}", wanted, short_hash(salt));
    for (int& tries = tries_[prefix + fold_case(salted)];;) {
        std::string id = ++tries == 1 ? salted : fmt::format("{}-{}", salted, tries);
        if (ids_.insert(prefix + fold_case(id)).second) return id;
    }
}

bool SourceTexts::claim_exact_id(const std::string& id) {
    return ids_.insert(fold_case(id)).second;
}

std::string id_from_path(std::string_view path) {
    std::string id;
    for (std::size_t start = 0; start <= path.size();) {
        const std::size_t end = std::min(path.find('/', start), path.size());
        id += (id.empty() ? "" : ".") + slug_of(path.substr(start, end - start), path.size());
        start = end + 1;
    }
    return id;
}

std::string id_from_words(std::string_view text) {
    constexpr std::size_t most_words = 4;
    constexpr std::size_t most_bytes = 36;
    std::string plain(text);
    for (std::size_t open = 0; (open = plain.find("[[", open)) != std::string::npos;) {
        const std::size_t close = plain.find("]]", open);
        plain.replace(open, close == std::string::npos ? 2 : close + 2 - open, " ");
    }
    return cut_to(slug_of(trimmed(plain).empty() ? text : plain, most_words), most_bytes);
}

bool is_line_id(std::string_view id) {
    for (std::size_t at = 0; at < id.size();) {
        const bool is_first = at == 0;
        const char32_t character = next_character(id, at);
        const bool is_sign = character == U'_' || character == U'-' || character == U'.';
        if (is_sign ? is_first : !is_word_character(character)) return false;
    }
    return !id.empty() && id.size() <= longest_id;
}

}  // namespace wits
