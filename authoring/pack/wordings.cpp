// The words of a line, in each language.

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "document/text.hpp"
#include "logic/scanner.hpp"
#include "mind/pack.hpp"
#include "pack/lines.hpp"

namespace wits {
namespace {

/// Such brackets may be the game's own markup, so this is only a doubt, and only where they seem to hold a name.
void warn_of_markup(const Utterance::Markup& markup, const Input& input, const Line& line, const PackReader& reader) {
    const Place place = input.node().place_of(markup.start);
    const std::string word(trimmed(markup.inside));
    std::string hint;
    if (!markup.mistake.empty()) {
        if (word.find_first_of("($") == std::string::npos) return;
        hint = markup.mistake;
    } else if (line.variables.find(Term::variable(word))) {
        hint = fmt::format("did you mean [[${}]]?", word);
    } else if (reader.is_defined(word)) {
        hint = fmt::format("give it its arguments, as in [[{}(SELF)]]", word);
    } else {
        return;
    }
    input.diagnostics().warning(place, "this [[...]] is no blank, and will be said as it is",
                                hint + " (for the game's own markup, write \\[[)");
}

void note_phrase(const Phrase& phrase, const Input& input, Scope& scope) {
    if (phrase.kind == Phrase::Kind::value)
        return scope.note(Scope::ExpressionUse::value, phrase.value, input, phrase.start);
    scope.nested([&] {
        for (const Expression& condition : phrase.where.all.operands) {
            scope.note(Scope::ExpressionUse::condition, condition, input, phrase.where_start);
        }
        for (const Phrase& part : phrase.parts) note_phrase(part, input, scope);
        return false;
    });
}

/// A thing needs no entry under `names`, so only one that looks like an entry is worth a word.
void warn_of_misspelt_things(const Phrase& phrase, const Input& input, PackReader& reader) {
    using enum Phrase::Kind;
    for (const Phrase& part : phrase.parts) warn_of_misspelt_things(part, input, reader);
    if (phrase.kind != a && phrase.kind != the && phrase.kind != many && phrase.kind != amount) return;
    const Phrase& thing = phrase.parts.back();
    if (thing.kind != value || thing.value.kind != Expression::Kind::constant || !thing.value.term.is_symbol()) return;
    const NameIndex& names = reader.names_in("names");
    if (names.contains(thing.value.term.spelling())) return;
    if (const std::string slip = names.did_you_mean(to_text(thing.value.term)); !slip.empty()) {
        input.diagnostics().warning(input.node().place_of(thing.start + thing.value.offset),
                                    fmt::format("'{}' is not under 'names'", to_text(thing.value.term)), slip);
    }
}

/// The text, with spaces in place of its blanks and of what is markup.
std::string outside_brackets(const Utterance& utterance) {
    std::string text = utterance.text();
    for (std::size_t open = 0; (open = text.find("[[", open)) != std::string::npos;) {
        const std::size_t length = std::min(text.find("]]", open), text.size()) - open;
        text.replace(open, length, length, ' ');
    }
    return text;
}

/// Where one of the line's variables stands among the words, as in `Hello, {$target}`. Otherwise npos.
std::size_t find_stray_variable(const Utterance& utterance, const Variables& variables) {
    if (utterance.text().find('$') == std::string::npos) return std::string::npos;
    const std::string text = outside_brackets(utterance);
    for (std::size_t at = text.find('$'); at != std::string::npos; at = text.find('$', at + 1)) {
        const std::string_view rest = std::string_view(text).substr(at + 1);
        if (word_length(rest) > 0 && variables.find(Term::variable(rest.substr(0, word_length(rest))))) return at;
    }
    return std::string::npos;
}

Line::Wording read_wording(const Input& input, const Term& language, std::string id, Line& line, Scope& scope,
                           PackReader& reader) {
    Line::Wording wording{language, Utterance(input.node().text(), line.variables, reader.pack().vocabulary),
                          std::move(id)};
    for (const Utterance::Blank& blank : wording.utterance.blanks()) {
        note_phrase(blank.phrase, input, scope);
        warn_of_misspelt_things(blank.phrase, input, reader);
    }
    for (const Utterance::Markup& markup : wording.utterance.markup()) warn_of_markup(markup, input, line, reader);
    if (const std::size_t stray = find_stray_variable(wording.utterance, line.variables); stray != std::string::npos) {
        input.diagnostics().warning(input.node().place_of(stray), "this variable will be said as it is written",
                                    "for its value, put it in a blank, as in [[$item]] or [[Name($target)]]");
    }
    return wording;
}

/// What is wrong with the blanks of a translation. Empty if nothing is.
std::string damage_in(const std::string& text, const Utterance& source, const Line& line, const Pack& pack) {
    Variables variables = line.variables;
    const Utterance translation(text, variables, pack.vocabulary);
    for (const Utterance::Markup& markup : translation.markup()) {
        const bool is_in_source = std::ranges::count(source.markup(), markup.inside, &Utterance::Markup::inside) > 0;
        if (!is_in_source) return fmt::format("[[{}]] is no blank, and is not in the source", markup.inside);
    }
    const std::string words = outside_brackets(translation);
    for (const auto& [start, end, phrase] : source.blanks()) {
        const std::string inside = source.text().substr(start + 2, end - start - 4);
        if (words.find(inside) != std::string::npos) return fmt::format("{} has lost its [[ and ]]", inside);
    }
    if (find_stray_variable(translation, variables) != std::string::npos) return "a variable stands outside [[ and ]]";
    // A list brings variables of its own.
    if (variables.size() > line.variables.size() && text.find(" where ") == std::string::npos)
        return fmt::format("the line has no variable {}", variables.written(line.variables.size()));
    return {};
}

}  // namespace

std::string read_line_id(const Input& id, std::string usual, std::string_view name, PackReader& reader) {
    SourceTexts& texts = reader.pack().texts;
    if (!id.expect_scalar("an id")) return texts.claim_id(std::move(usual), name);
    if (!is_line_id(id.text())) {
        id.wrong_type("letters, digits, '_', '-' and '.', so that it can name a file");
    } else if (!texts.claim_exact_id(id.text())) {
        id.error(fmt::format("another line has the id '{}'", id.text()));
    }
    return id.text();
}

Input source_of_say(const Input& say, const PackReader& reader) {
    if (say.node().entries().empty()) return say;
    const std::vector<Input> all = say.entries();
    const auto language_of = [](const Input& each) { return Term::symbol(each.name()); };
    const Input* best = best_in_language(all, language_of, reader.pack().language, reader.pack().language);
    return best != nullptr ? *best : all.front();
}

void note_source_text(const Caption& caption, const Input& words, const Input& say, PackReader& reader) {
    if (words.node().text().empty()) return;
    SourceText text{caption.id, words.node().text(), caption.note, words.place().to_string()};
    for (const Node::Entry& version : say.node().entries()) text.versions.push_back({Term::symbol(version.key.text())});
    reader.pack().texts.all.push_back(std::move(text));
}

std::vector<Line::Wording> read_say(const Input& say, const Caption& caption, Line& line, Scope& scope,
                                    PackReader& reader) {
    const std::size_t errors_before = reader.diagnostics().error_count();
    const Input source = source_of_say(say, reader);
    std::vector<Line::Wording> wordings;
    for (const Input& texts : say.node().is_map() ? PackReader::named(say) : std::vector{say}) {
        const Term language = say.node().is_map() ? Term::symbol(texts.name()) : Term();
        const bool is_source = &texts.node() == &source.node();
        const std::vector<Input> inputs = texts.items();
        for (const Input& input : inputs) {
            PackReader::attempt(input, "text", [&](const std::string& text) {
                const std::string id = inputs.size() == 1
                                           ? caption.id
                                           : reader.pack().texts.claim_id(caption.id + '.' + id_from_words(text), text,
                                                                          is_source ? Term() : language);
                wordings.push_back(read_wording(input, language, id, line, scope, reader));
                if (is_source) note_source_text({id, caption.note}, input, say, reader);
            });
        }
    }
    if (say && wordings.empty() && reader.diagnostics().error_count() == errors_before)
        say.error("this line has no words");
    return wordings;
}

bool read_translated_wording(std::size_t original, const Input& words, const Term& language, Line& line,
                             std::vector<Line::Wording>& wordings, PackReader& reader) {
    bool is_sound = false;
    PackReader::attempt(words, "text", [&](const std::string& text) {
        const Utterance& source = wordings[original].utterance;
        if (const std::string damage = damage_in(text, source, line, reader.pack()); !damage.empty())
            return words.warning(damage + ", so this translation is not used", "the source is: " + source.text());
        Scope scope(reader, line.variables);
        for (int slot = 0; slot < line.variables.size(); ++slot) scope.given(line.variables.variable(slot).spelling());
        wordings.push_back(read_wording(words, language, wordings[original].id, line, scope, reader));
        is_sound = true;
    });
    return is_sound;
}

}  // namespace wits
