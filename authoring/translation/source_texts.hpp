#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "logic/term.hpp"

namespace wits {

/// Words of a pack that a player may see, as a translator gets them.
struct SourceText {
    struct Version {
        Term language;
        /// The key of the catalogue that has it. Empty if it stands beside the words themselves.
        std::string catalogue;
        /// False if it was made from other words than these, and so is not used.
        bool is_current = true;
    };

    std::string id;
    std::string text;
    /// Who says it and when, for the translator.
    std::string note;
    /// `file:line:column`
    std::string place;
    std::vector<Version> versions;

    /// The best of those in exactly this language, or null. Those of the catalogue `except` do not count.
    [[nodiscard]] const Version* version_in(const Term& language, std::string_view except = "-") const;
};

/// All the words of a pack, and the ids that they have been given. An id can be a file's name on any platform.
class SourceTexts {
public:
    /// `wanted`, unless other words in that language have it. It then gets an ending that depends on `salt`.
    std::string claim_id(std::string wanted, std::string_view salt, const Term& language = {});
    /// For an id that the author chose. Returns false if it is taken.
    bool claim_exact_id(const std::string& id);

    std::vector<SourceText> all;
    std::vector<Term> catalogue_languages;

private:
    std::set<std::string> ids_;
    /// How many of the numbered forms of each id with an ending are known to be taken.
    std::map<std::string, int> tries_;
};

/// `shop.welcome.any_news` for `shop/welcome/Any news?`.
std::string id_from_path(std::string_view path);

/// `my_ring_is_gone` for "My ring is gone, [[Name($target)]]. Will you help?".
std::string id_from_words(std::string_view text);

/// Letters, digits, `_`, `-` and `.`, with a letter or digit first.
bool is_line_id(std::string_view id);

}  // namespace wits
