#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "logic/error.hpp"
#include "logic/special_names.hpp"
#include "mind/pack.hpp"
#include "pack/sections.hpp"
#include "pack/words.hpp"

namespace wits {
namespace {

constexpr double usual_sure_of_chat = 0.6;
constexpr double usual_sure_of_order = 0.85;

struct WrittenExample {
    Input input;
    Term language;
    std::vector<std::vector<Piece>> phrases;
};

void require_slots(const WrittenExample& example, const Grammars& grammars, const Grammar& grammar) {
    for (const std::vector<Piece>& phrase : example.phrases) {
        for (const auto& [kind, name, is_required] : phrase) {
            if (kind == Piece::Kind::words || grammar.find_slot(Term::symbol(name))) continue;
            const std::string slip = grammars.slot_names().did_you_mean(name);
            throw Error(
                fmt::format("there is no slot '{}': {}", name, slip.empty() ? "define it under 'slots'" : slip));
        }
    }
}

std::vector<WrittenExample> read_examples(const Input& input, const Term& usual_language, Grammars& grammars) {
    std::vector<WrittenExample> examples;
    const auto read = [&](const Input& list, const Term& language) {
        for (const Input& item : list.items()) {
            PackReader::attempt(item, "a phrase, in quotes if it has { } or [ ]", [&](const std::string& text) {
                WrittenExample example{item, language, expand_example(text)};
                require_slots(example, grammars, grammars.of(language));
                examples.push_back(std::move(example));
            });
        }
    };
    if (!input.node().is_map()) {
        read(input, usual_language);
        return examples;
    }
    for (const Input& list : PackReader::named(input)) read(list, Term::symbol(list.name()));
    return examples;
}

/// `Give` with the example "give me {count} {item}" is `Give($count, $item)`.
Term with_slots_in_order(const Term& meaning, const std::vector<WrittenExample>& examples) {
    if (!meaning.is_symbol()) return meaning;
    std::vector<Term> slots;
    for (const WrittenExample& example : examples) {
        for (const std::vector<Piece>& phrase : example.phrases) {
            for (const auto& [kind, name, is_required] : phrase) {
                const bool is_new = kind == Piece::Kind::slot && std::ranges::count(slots, Term::variable(name)) == 0;
                if (is_new) slots.push_back(Term::variable(name));
            }
        }
    }
    return slots.empty() ? meaning : Term::compose(meaning, slots);
}

Term read_meaning(const Input& input) {
    Term meaning = PackReader::name(input);
    if (meaning.has_wildcard() || meaning.has_self()) input.error("an intent cannot have * or SELF in it");
    if (!meaning.is_nil() && !meaning.head().is_symbol()) {
        input.error("an intent has a name of the pack's own, such as Follow or Give($item)");
    }
    return meaning;
}

void add_examples(const Intent& intent, const std::vector<WrittenExample>& examples, Grammars& grammars) {
    std::vector<const Grammar*> started;
    for (const WrittenExample& example : examples) {
        Grammar& grammar = grammars.of(example.language);
        if (std::ranges::count(started, &grammar) == 0) {
            if (grammar.intents.empty() && !grammar.lexicon.knows_negation()) {
                example.input.warning(
                    fmt::format("no negations are listed for the language {}, so only exact phrases are understood",
                                to_text(example.language)),
                    "list them under 'words'");
            }
            started.push_back(&grammar);
            grammar.intents.push_back(intent);
        }
        PackReader::attempt(example.input, "a phrase", [&](const std::string& /*text*/) {
            const Intent* rival = nullptr;
            for (const std::vector<Piece>& phrase : example.phrases) {
                const Intent* other = grammar.add_example(phrase);
                if (other != nullptr && other->priority == intent.priority) rival = other;
            }
            if (rival == nullptr) return;
            example.input.warning(fmt::format("this is also a phrase of '{}', so neither is understood", rival->name),
                                  "fillers do not tell phrases apart");
        });
    }
}

void read_intent(const Input& input, Grammars& grammars, PackReader& reader) {
    Intent intent{.name = input.name()};
    std::vector<WrittenExample> examples;
    if (input.node().is_map()) {
        Keys keys(input);
        const Term language = Term::symbol(keys["language"].text(reader.pack().language.spelling()));
        examples = read_examples(keys.required("examples"), language, grammars);
        intent.meaning = with_slots_in_order(read_meaning(keys["meaning"] ? keys["meaning"] : input.key()), examples);
        if (const Input negated = keys["negated"]) {
            const bool is_usual = Term::symbol(negated.node().text()) == special::dont;
            intent.negated = is_usual ? Term::compose(special::dont, {intent.meaning}) : read_meaning(negated);
        }
        intent.priority = static_cast<int>(keys["priority"].integer(0, {.least = -100, .most = 100}));
        const auto match = keys["match"].choice({"loose", "clause", "exact", "anywhere", "opening"}).value_or(0);
        const bool is_cue = match >= 3;
        using enum Intent::Strictness;
        intent.strictness = std::array{loose, clause, exact, exact, clause}[match];
        intent.is_chat = keys["chat"].boolean();
        if (is_cue && !intent.is_chat)
            keys["match"].error("only small talk can be matched anywhere in a line", "add 'chat: true'");
        intent.is_standing = keys["standing"].boolean();
        intent.is_pause = keys["pause"].boolean();
        if (const auto effect = keys["effect"].choice({"confirm", "resume", "repeat", "allege"}))
            intent.effect = static_cast<Intent::TalkEffect>(*effect + 1);
        if (intent.effect == Intent::TalkEffect::allege && intent.meaning.arity() != 3)
            keys["effect"].error("what is alleged needs three arguments: who did it, the action, and to whom",
                                 "as in Allege($person, Steal($item), $victim)");
        intent.is_detail = keys["detail"].boolean();
        if (intent.is_detail) intent.meaning = Term();
        // Like a detail, a cue is only ever a part of a line. Unlike one, it has a meaning.
        intent.is_detail = intent.is_detail || is_cue;
        if (const Input sure = keys["sure"]) intent.sure = sure.number(1, {.least = 0, .most = 1});
    } else {
        if (input.items().empty()) input.key().error("an intent needs at least one example phrase");
        examples = read_examples(input, reader.pack().language, grammars);
        intent.meaning = with_slots_in_order(read_meaning(input.key()), examples);
    }
    if (!intent.sure && intent.strictness != Intent::Strictness::exact)
        intent.sure = intent.is_chat ? usual_sure_of_chat : usual_sure_of_order;
    add_examples(intent, examples, grammars);
    for (const Term& made : {intent.meaning, intent.negated}) {
        if (!made.is_nil()) reader.usage().intents_made.push_back(made);
    }
}

}  // namespace

void read_intents(const Input& section, PackReader& reader) {
    Grammars grammars(reader);
    for (const Input& entry : PackReader::named(section)) read_intent(entry, grammars, reader);
    grammars.hand_to(reader.pack());
}

}  // namespace wits
