// The sections `languages` and `names`.

#include <fmt/format.h>

#include <utility>

#include "document/text.hpp"
#include "mind/pack.hpp"
#include "pack/lines.hpp"
#include "pack/sections.hpp"

namespace wits {
namespace {

constexpr const char* note_on_names =
    "The name of a thing: (indefinite/definite article), and then each of its plural forms, with | between them";

void read_joining_word(const Input& input, std::string& word) {
    const char* space = word.starts_with(' ') ? " " : "";
    if (input) word = fmt::format("{0}{1}{0}", space, trimmed(input.text()));
}

void read_noun(const Input& input, const Term& language, std::vector<Noun>& nouns, const Phrasebook& phrasebook) {
    PackReader::attempt(input, "a name such as (an) axe | axes", [&](const std::string& text) {
        const Noun& noun = nouns.emplace_back(parse_noun(text, language));
        const std::size_t forms = phrasebook.language(language).plurals.forms();
        if (noun.forms.size() > forms) {
            input.error(
                fmt::format("this name has {} forms, and {} has {}", noun.forms.size(), to_text(language), forms),
                "if it has more, give its 'plurals' under 'languages'");
        } else if (noun.forms.front().starts_with("a ") || noun.forms.front().starts_with("an ")) {
            input.warning("this article will be said with every number", "put it in brackets, as in (an) axe | axes");
        }
    });
}

}  // namespace

void read_languages(const Input& section, PackReader& reader) {
    Phrasebook& phrasebook = reader.pack().phrasebook;
    std::vector<Language> languages;
    for (const Input& entry : PackReader::named(section)) {
        Language& language = languages.emplace_back(phrasebook.language(Term::symbol(entry.name())));
        language.tag = Term::symbol(entry.name());
        Keys keys(entry);
        PackReader::attempt(keys["plurals"], "a rule",
                            [&](const std::string& text) { language.plurals = PluralRule(text); });
        read_joining_word(keys["and"], language.conjunction);
        read_joining_word(keys["or"], language.disjunction);
        language.comma = keys["comma"].text(language.comma);
        language.decimal_point = keys["point"].text(language.decimal_point);
    }
    phrasebook.languages = std::move(languages);
}

void read_translated_name(const std::string& id, const Input& words, const Term& language, PackReader& reader) {
    Phrasebook& phrasebook = reader.pack().phrasebook;
    const auto place = reader.names_in("names").find(id.substr(name_id_prefix.size()));
    if (!place) return;
    const Term thing = PackReader::value(reader.section("names").entry(*place).key());
    read_noun(words, language, phrasebook.nouns[thing], phrasebook);
}

void read_names(const Input& section, PackReader& reader) {
    Phrasebook& phrasebook = reader.pack().phrasebook;
    for (const Input& entry : PackReader::named(section)) {
        std::vector<Noun>& nouns = phrasebook.nouns[PackReader::value(entry.key())];
        if (!entry) entry.key().error(fmt::format("'{}' needs a name, such as (an) axe | axes", entry.name()));
        note_source_text({std::string(name_id_prefix) + entry.name(), note_on_names}, source_of_say(entry, reader),
                         entry, reader);
        if (!entry.node().is_map()) {
            read_noun(entry, reader.pack().language, nouns, phrasebook);
            continue;
        }
        for (const Input& text : PackReader::named(entry))
            read_noun(text, Term::symbol(text.name()), nouns, phrasebook);
    }
}

}  // namespace wits
