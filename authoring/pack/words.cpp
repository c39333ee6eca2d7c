#include "pack/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>
#include <unordered_map>
#include <unordered_set>

#include "logic/error.hpp"
#include "mind/pack.hpp"
#include "pack/scope.hpp"

namespace wits {
namespace {

constexpr auto word_list_keys = std::to_array<std::pair<std::string_view, Role>>({
    {"fillers", Role::filler},     {"openers", Role::opener},     {"starters", Role::starter},
    {"modifiers", Role::modifier}, {"forbid", Role::forbid},      {"forbid_after", Role::forbid_after},
    {"stop", Role::stop},          {"negations", Role::negation}, {"doubts", Role::doubt},
    {"asides", Role::aside},       {"joins", Role::join},         {"sequels", Role::sequel},
    {"sequels", Role::join},       {"likewise", Role::likewise},  {"questions", Role::question},
    {"subjects", Role::subject},   {"topics", Role::topic},       {"small", Role::small},
    {"articles", Role::article},   {"vague", Role::vague},        {"closers", Role::closer},
    {"addresses", Role::address},  {"addresses", Role::filler},   {"back", Role::back},
    {"others", Role::other},
});

Term language_of_words(const Input& lists) {
    return Term::symbol(lists["language"].text(lists.name()));
}

void add_phrase(const Input& phrase, Lexicon::Lexeme entry, Lexicon& lexicon) {
    PackReader::attempt(phrase, "a word or phrase", [&](const std::string& text) { lexicon.add(text, entry); });
}

void read_spelling(const Input& lists, Lexicon& lexicon) {
    for (const Input& entry : lists["contractions"].entries()) {
        PackReader::attempt(entry, "words",
                            [&](const std::string& text) { lexicon.add_contraction(entry.name(), text); });
    }
    for (const Input& entry : lists["endings"].entries()) {
        for (const Input& stem : entry.items()) {
            PackReader::attempt(stem, "letters",
                                [&](const std::string& text) { lexicon.add_ending(entry.name(), text); });
        }
    }
}

void read_word_lists(const Input& lists, Lexicon& lexicon) {
    Keys keys(lists);
    for (const char* key : {"language", "contractions", "endings"}) keys[key];
    for (const auto& [key, role] : word_list_keys) {
        for (const Input& phrase : keys[key].items()) add_phrase(phrase, {role}, lexicon);
    }
    for (const Input& entry : keys["numbers"].entries()) {
        add_phrase(entry.key(), {Role::number, Term::number(entry.number(0, {.least = 0, .most = 1e9}))}, lexicon);
    }
    if (const auto point = keys["point"].choice({".", ","})) lexicon.point = *point == 0 ? U'.' : U',';
}

void take_traits(Intent& to, const Intent& from) {
    to.is_standing = to.is_standing || from.is_standing;
    to.is_pause = to.is_pause || from.is_pause;
    if (to.effect == Intent::TalkEffect::none) to.effect = from.effect;
}

/// What one entry says of how an intent works holds for the others with its meaning, in any language.
void share_traits(std::span<Intent* const> intents) {
    std::unordered_map<Term, Intent, TermHash> by_head;
    for (const Intent* from : intents) take_traits(by_head[from->meaning.head()], *from);
    for (Intent* to : intents) take_traits(*to, by_head[to->meaning.head()]);
}

}  // namespace

Grammars::Grammars(PackReader& reader) : reader_(reader) {
    word_lists_ = PackReader::named(reader.section("words"));
    for (const Input& slot : PackReader::named(reader.section("slots"))) read_slot(slot);
    for (Slot& usual : std::array{Slot{.name = Term::symbol("count"), .takes_numbers = true},
                                  Slot{.name = Term::symbol("number"), .takes_numbers = true, .takes_fractions = true},
                                  Slot{.name = Term::symbol("text"), .takes_text = true}}) {
        if (std::ranges::count(slots_, usual.name, &Slot::name) == 0) add_slot(std::move(usual));
    }
    complete_slots();
    of(reader.pack().language);
    for (const Input& lists : reader.section("words").entries()) of(language_of_words(lists));
}

void Grammars::add_slot(Slot slot) {
    slot_names_.add(slot.name.spelling());
    slots_.push_back(std::move(slot));
    synonyms_.emplace_back();
    bases_.emplace_back();
}

void Grammars::complete_slots() {
    for (const auto& [slot, name] : included_) include(slot, name);
    for (std::size_t index = 0; index < slots_.size(); ++index) {
        Slot& slot = slots_[index];
        std::unordered_set<Term, TermHash> values;
        for (const auto& [phrase, value, role] : synonyms_[index]) {
            if (role == Role::value && slot.sample.empty()) slot.sample = phrase.node().text();
            if (!value.is_nil() && values.insert(value).second) slot.values.push_back(value);
        }
        // A slot takes the names that are known to one that extends it.
        for (std::optional<std::size_t> base = bases_[index]; base && !slot.known.empty(); base = bases_[*base]) {
            slots_[*base].includes.push_back(index);
        }
    }
    for (Slot& slot : slots_) {
        for (std::size_t i = 0; i < slot.includes.size(); ++i) {
            for (const std::size_t part : slots_[slot.includes[i]].includes) {
                const bool is_new = &slots_[part] != &slot && std::ranges::count(slot.includes, part) == 0;
                if (is_new) slot.includes.push_back(part);
            }
        }
    }
}

void Grammars::read_slot(const Input& input) {
    add_slot({Term::symbol(input.name())});
    const auto read_values = [&](const Input& values) {
        const bool has_synonyms = values.node().is_map();
        for (const Input& entry : has_synonyms ? values.entries() : values.items()) {
            const Input own_name = has_synonyms ? entry.key() : entry;
            const Term value = PackReader::value(own_name);
            if (value.has_wildcard() || value.has_self()) own_name.error("a slot's value cannot be * or SELF");
            if (!value.is_composed()) synonyms_.back().push_back({own_name, value});
            if (!has_synonyms) continue;
            for (const Input& synonym : entry.items()) synonyms_.back().push_back({synonym, value});
        }
    };
    if (!input.node().is_map()) return read_values(input);
    Keys keys(input);
    read_values(keys["values"]);
    // Words that stand for no value can only be used as <name>, and may be left unsaid elsewhere.
    for (const Input& phrase : keys["words"].items()) synonyms_.back().push_back({phrase, Term()});
    slots_.back().takes_numbers = keys["numbers"].boolean();
    slots_.back().takes_fractions = keys["fractions"].boolean();
    slots_.back().takes_numbers = slots_.back().takes_numbers || slots_.back().takes_fractions;
    slots_.back().is_closed = keys["closed"].boolean();
    slots_.back().takes_text = keys["text"].boolean();
    slots_.back().is_short = keys["short"].boolean();
    for (const Word& word : split_words(keys["ending"].text())) slots_.back().ending += word.letters;
    read_references(keys);
    for (const Input& name : keys["includes"].items()) included_.emplace_back(slots_.size() - 1, name);
    if (const Input fallback = keys["default"]) slots_.back().fallback = PackReader::value(fallback);
    if (const Input base = keys["extends"]) extend(base, slots_.size() - 1, false);
    if (const Input base = keys["replaces"]) extend(base, slots_.size() - 1, true);
}

void Grammars::read_references(Keys& keys) {
    for (const auto& [key, role] : {std::pair("pronouns", Role::pronoun), std::pair("speaker", Role::speaker),
                                    std::pair("hearer", Role::hearer)}) {
        for (const Input& phrase : keys[key].items()) synonyms_.back().push_back({phrase, Term(), role});
    }
    slots_.back().has_pronouns = !keys["pronouns"].items().empty();
    const Input known = keys["known"];
    if (!known) return;
    Slot& slot = slots_.back();
    Scope scope(reader_, slot.variables);
    scope.given("target");
    slot.known = scope.conditions(known);
    if (!slot.variables.find(Term::variable("it")))
        known.error("'known' must give a value to $it", "as in IsPerson($it)");
}

std::optional<std::size_t> Grammars::earlier_slot(const Input& name) const {
    const auto found = slot_names_.find(name.text());
    if (found && *found + 1 < slots_.size()) return found;
    name.error(fmt::format("there is no slot '{}' before this one", name.text()),
               slot_names_.did_you_mean(name.text()));
    return std::nullopt;
}

void Grammars::include(std::size_t slot, const Input& name) {
    const auto part = slot_names_.find(name.text());
    if (!part)
        return name.error(fmt::format("there is no slot '{}'", name.text()), slot_names_.did_you_mean(name.text()));
    if (*part != slot) slots_[slot].includes.push_back(*part);
}

void Grammars::extend(const Input& name, std::size_t by, bool replace) {
    const std::optional<std::size_t> found = earlier_slot(name);
    if (!found) return;
    const std::size_t base = *found;
    bases_[by] = base;
    std::unordered_set<const Node*> replaced;
    if (replace) {
        for (const Synonym& old : synonyms_[base]) replaced.insert(&old.phrase.node());
    }
    const auto is_replaced = [&](const Synonym& old) { return replaced.contains(&old.phrase.node()); };
    for (std::optional<std::size_t> slot = base; slot; slot = bases_[*slot]) {
        if (replace) std::erase_if(synonyms_[*slot], is_replaced);
        synonyms_[*slot].insert(synonyms_[*slot].end(), synonyms_[by].begin(), synonyms_[by].end());
    }
}

Grammar& Grammars::of(const Term& language) {
    for (const auto& grammar : grammars_) {
        if (grammar->language == language) return *grammar;
    }
    Grammar& grammar = *grammars_.emplace_back(std::make_shared<Grammar>());
    grammar.language = language;
    grammar.set_slots(slots_);
    for (const auto read : {read_spelling, read_word_lists}) {
        for (const Input& lists : word_lists_) {
            const Term own = language_of_words(lists);
            if (own == language || own == base_language(language)) read(lists, grammar.lexicon);
        }
    }
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
        for (const auto& [phrase, value, role] : synonyms_[slot])
            add_phrase(phrase, {role, value, slot}, grammar.lexicon);
    }
    return grammar;
}

void Grammars::hand_to(Pack& pack) const {
    std::vector<Intent*> all;
    for (const auto& grammar : grammars_) {
        for (Intent& intent : grammar->intents) all.push_back(&intent);
    }
    share_traits(all);
    for (const auto& grammar : grammars_) grammar->finish();
    pack.grammars.assign(grammars_.begin(), grammars_.end());
}

}  // namespace wits
