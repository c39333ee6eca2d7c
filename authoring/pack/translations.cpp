// The section `translations`, which is made from a pack's PO files.

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "logic/unicode.hpp"
#include "mind/pack.hpp"
#include "pack/lines.hpp"
#include "pack/sections.hpp"
#include "translation/catalogue.hpp"

namespace wits {
namespace {

/// The translation that a text gets in one language.
struct ChosenText {
    std::size_t text = 0;
    Term language;
    Input words;
    bool is_current = false;
};

void add_plurals(const Input& plurals, const Term& language, Phrasebook& phrasebook) {
    const auto is_given = [&](const Language& each) { return language_fit(each.tag, language) > 0; };
    if (built_in_language(language) != nullptr || std::ranges::any_of(phrasebook.languages, is_given)) return;
    PackReader::attempt(plurals, "a rule", [&](const std::string& rule) {
        phrasebook.languages.push_back({language, PluralRule(rule)});
    });
}

class TranslationReader {
public:
    explicit TranslationReader(PackReader& reader) : reader_(reader), texts_(reader.pack().texts.all) {}

    void read(const Input& catalogue) {
        Keys keys(catalogue);
        const Term language = Term::symbol(keys.required("language").text());
        reader_.pack().texts.catalogue_languages.push_back(language);
        add_plurals(keys["plurals"], language, reader_.pack().phrasebook);
        const std::vector<Input> inputs = keys["texts"].items();
        std::vector<PoEntry> entries;
        for (const Input& input : inputs) {
            Keys own(input);
            entries.push_back({.id = own["id"].text(),
                               .source = own.required("source").text(),
                               .text = own.required("text").text(),
                               .is_fuzzy = own["fuzzy"].boolean()});
        }
        const std::vector<const PoEntry*> matches = match_entries(texts_, entries);
        for (std::size_t i = 0; i < texts_.size(); ++i) {
            if (matches[i] == nullptr) continue;
            const bool is_current = !matches[i]->is_fuzzy && matches[i]->source == texts_[i].text;
            choose({i, language, inputs[matches[i] - entries.data()]["text"], is_current}, catalogue.name());
        }
    }

    /// Gives each line and name the versions that are current.
    void apply() {
        std::map<std::string, std::tuple<Line*, std::vector<Line::Wording>*, std::size_t>> owners;
        for (Line& line : reader_.pack().lines) {
            for (auto* wordings : {&line.wordings, &line.refusals}) {
                for (std::size_t i = 0; i < wordings->size(); ++i)
                    owners.try_emplace((*wordings)[i].id, &line, wordings, i);
            }
        }
        for (const auto& [key, chosen] : chosen_) {
            SourceText& text = texts_[chosen.text];
            if (!chosen.is_current) {
                chosen.words.warning("this translation is out of date, so it is not used",
                                     fmt::format("the words at {} are: {}", text.place, text.text));
            } else if (text.id.starts_with(name_id_prefix)) {
                read_translated_name(text.id, chosen.words, chosen.language, reader_);
            } else if (const auto owner = owners.find(text.id); owner != owners.end()) {
                const auto [line, wordings, original] = owner->second;
                if (!read_translated_wording(original, chosen.words, chosen.language, *line, *wordings, reader_))
                    mark_unusable(text, chosen.language);
            }
        }
    }

private:
    /// A version that stands beside the words wins, and otherwise the last one that is current.
    void choose(const ChosenText& chosen, const std::string& catalogue) {
        SourceText& text = texts_[chosen.text];
        const SourceText::Version* known = text.version_in(chosen.language);
        const bool wins = known == nullptr || (!known->catalogue.empty() && chosen.is_current);
        text.versions.push_back({chosen.language, catalogue, chosen.is_current});
        if (wins) chosen_.insert_or_assign({chosen.text, fold_case(chosen.language.spelling())}, chosen);
    }

    static void mark_unusable(SourceText& text, const Term& language) {
        for (SourceText::Version& version : text.versions) {
            if (version.language == language) version.is_current = false;
        }
    }

    PackReader& reader_;
    std::vector<SourceText>& texts_;
    std::map<std::pair<std::size_t, std::string>, ChosenText> chosen_;
};

}  // namespace

void read_translations(const Input& section, PackReader& reader) {
    if (!section) return;
    TranslationReader translations(reader);
    for (const Input& catalogue : section.entries()) translations.read(catalogue);
    translations.apply();
}

}  // namespace wits
