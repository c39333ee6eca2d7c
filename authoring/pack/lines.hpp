#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "dialogue/lines.hpp"
#include "pack/scope.hpp"

// What the `dialogue`, `conversations`, `names` and `translations` sections share.
namespace wits {

/// What the id of a thing's name starts with. That of a line cannot have a colon.
inline constexpr std::string_view name_id_prefix = "name:";
/// The same for the lines that `add_last_resorts` adds.
inline constexpr std::string_view built_in_id_prefix = "wits.";

/// The id that the author gives in `id`, or else `usual`, made unique with the help of `name`.
std::string read_line_id(const Input& id, std::string usual, std::string_view name, PackReader& reader);

/// What a game and a translator know some words by.
struct Caption {
    std::string id;
    std::string note;
};

/// A text, a list of texts, or either for each language. The variables are the line's.
std::vector<Line::Wording> read_say(const Input& say, const Caption& caption, Line& line, Scope& scope,
                                    PackReader& reader);

/// The texts of `say` from which translations are made: those in the pack's language, or else in its first.
Input source_of_say(const Input& say, const PackReader& reader);

/// The keys `data`, `remember`, `post` and `do`.
void read_what_goes_with_line(Keys& keys, Line& line, Scope& scope, PackReader& reader);

/// The keys `requires` and `otherwise` of the choice `id`.
void read_requirements(Keys& keys, const std::string& id, Line& line, Scope& scope, PackReader& reader);

/// Adds built-in lines for what the pack may hear, and has no answer to.
void add_last_resorts(PackReader& reader);

/// Adds a version of the wording at `original`. Returns false, with a warning, if a blank in it is damaged.
bool read_translated_wording(std::size_t original, const Input& words, const Term& language, Line& line,
                             std::vector<Line::Wording>& wordings, PackReader& reader);
void read_translated_name(const std::string& id, const Input& words, const Term& language, PackReader& reader);

/// Lists `words` as a text to translate. `say` may have it in other languages too.
void note_source_text(const Caption& caption, const Input& words, const Input& say, PackReader& reader);

}  // namespace wits
