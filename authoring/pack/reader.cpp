#include "pack/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "check/checks.hpp"
#include "check/question.hpp"
#include "check/values.hpp"
#include "document/text.hpp"
#include "document/unique_names.hpp"
#include "logic/error.hpp"
#include "logic/names.hpp"
#include "logic/scanner.hpp"
#include "mind/pack.hpp"

namespace wits {
namespace {

/// Whether text was meant as a name, so that a mistake in it must not pass for a sentence.
bool looks_like_name(std::string_view text) {
    const std::size_t word = word_length(text);
    return text.starts_with('$') || (word > 0 && text.substr(word).starts_with('('));
}

/// Word processors and web pages put in characters that look right and are not.
std::string lookalike_hint(std::string_view rest) {
    if (rest.starts_with(no_break_space)) return "this is a no-break space (U+00A0): write an ordinary one";
    return rest.starts_with("“") || rest.starts_with("‘") ? "write straight quotes, not curly ones" : "";
}

Term typed_as_yaml(const Node& scalar) {
    const std::string& text = scalar.text();
    const Term typed = value_from_text(text);
    if (!scalar.is_quoted() && (typed.is_number() || typed.is_boolean())) return typed;
    const auto number = scalar.is_quoted() ? std::nullopt : to_number(text);
    return number ? Term::number(*number) : Term::symbol(text);
}

SlotSet slots_among(const std::unordered_set<Term, TermHash>& handed, const Variables& variables) {
    SlotSet slots = 0;
    for (int slot = 0; slot < variables.size(); ++slot) {
        if (handed.contains(variables.variable(slot))) slots |= slot_bit(slot);
    }
    return slots;
}

void declare_labels_in(const Term& meaning, Vocabulary& vocabulary) {
    for (const Term& inner : meaning.arguments()) {
        if (inner.is_composed()) vocabulary.declare_label(meaning.head(), inner);
        declare_labels_in(inner, vocabulary);
    }
}

Place first_place_in(const VariableUse& use) {
    for (const auto* parts : {&use.conditions, &use.values, &use.names}) {
        if (!parts->empty()) return parts->front().source.place();
    }
    return {};
}

std::size_t count_unbound(const VariableUse& use, const Variables& variables) {
    Diagnostics found;
    check_variables(use, variables, Severity::error, found);
    return found.error_count();
}

}  // namespace

PackReader::PackReader(AuthoredPack& pack, const Input& root, Options options)
    : pack_(pack), root_(root), options_(options), leniency_(root.node(), options.lenient) {}

std::vector<Input> PackReader::named(const Input& map) {
    std::unordered_map<Term, Place, TermHash> places;
    std::vector<Input> entries;
    for (const Input& entry : map.entries()) {
        const auto [first, is_new] = places.emplace(Term::symbol(entry.name()), entry.key().place());
        if (is_new) {
            entries.push_back(entry);
        } else {
            entry.key().error(fmt::format("'{}' is defined twice: names ignore letter case", entry.name()),
                              "the first is at " + first->second.to_string());
        }
    }
    return entries;
}

std::vector<Input> PackReader::choices(const Input& map) {
    std::vector<Input> entries = named(map);
    UniqueNames names;
    for (const Input& entry : entries) {
        const std::string name = choice_name(entry);
        if (names.take(name) != name) entry.key().error(fmt::format("another of these is called '{}' too", name));
    }
    return entries;
}

std::string PackReader::part_name(const Input& input) {
    std::string text = input.text();
    if (text.find('/') != std::string::npos) input.error("a name cannot have a '/', which parts the names in a path");
    return text;
}

bool PackReader::attempt(const Input& input, std::string_view wanted, FunctionRef<void(const std::string&)> work) {
    if (!input.expect_scalar(wanted)) return false;
    try {
        work(input.node().text());
        return true;
    } catch (const SyntaxError& error) {
        const std::string_view text = input.node().text();
        input.diagnostics().error(input.node().place_of(error.offset()), error.what(),
                                  lookalike_hint(text.substr(std::min(error.offset(), text.size()))));
    } catch (const Error& error) {
        input.error(error.what());
    }
    return false;
}

Term PackReader::name(const Input& input) {
    Term result;
    attempt(input, "a name", [&](const std::string& text) { result = parse_name(text); });
    return result;
}

Term PackReader::value(const Input& input) {
    Term result;
    attempt(input, "a value", [&](const std::string& text) {
        try {
            result = parse_name(text);
        } catch (const SyntaxError&) {
            if (looks_like_name(text)) throw;
            result = typed_as_yaml(input.node());
        }
        if (result.has_variable()) throw Error("no variable has a value here");
    });
    return result;
}

Term PackReader::datum(const Input& input) {
    Term typed = typed_as_yaml(input.node());
    warn_if_misread(input, typed);
    return typed;
}

Fields PackReader::data(const Input& input) {
    Fields fields;
    for (const Input& entry : named(input)) {
        if (entry.expect_scalar("text, a number, true or false")) {
            fields.push_back({Term::symbol(entry.name()), datum(entry)});
        }
    }
    return fields;
}

const NameIndex& PackReader::names_in(std::string_view key) const {
    const auto [found, is_new] = names_by_section_.try_emplace(std::string(key));
    if (is_new) {
        for (const Node::Entry& entry : section(key).node().entries()) found->second.add(entry.key.text());
    }
    return found->second;
}

bool PackReader::is_defined(std::string_view head) const {
    const auto& definitions = pack_.vocabulary.definitions();
    for (std::size_t i = defined_heads_.all().size(); i < definitions.size(); ++i)
        defined_heads_.add(definitions[i].head.spelling());
    return defined_heads_.contains(head);
}

std::optional<std::size_t> PackReader::refer(const Input& input, std::string_view key, std::string_view what) const {
    if (!input.expect_scalar(fmt::format("the name of a {}", what))) return std::nullopt;
    const std::optional<std::size_t> found = names_in(key).find(trimmed(input.text()));
    if (found || !options_.whole) return found;
    const std::string slip = names_in(key).did_you_mean(input.text());
    input.error(fmt::format("there is no {} '{}'", what, input.text()),
                slip.empty() ? fmt::format("define it under '{}'", key) : slip);
    return std::nullopt;
}

Term PackReader::decider(const Input& input, std::vector<Term> with) {
    const auto index = refer(input, "deciders", "decider");
    if (!index) return {};
    const std::string& used = names_in("deciders").all()[*index];
    if (!decider_.empty()) usage_.uses.push_back({decider_, used, input.place(), std::move(with)});
    return Term::symbol(used);
}

void PackReader::check_later(VariableUse use, const Variables& variables) {
    pending_.push_back({std::move(use), variables, decider_});
}

/// Finds the `use` that leaves out a variable which another hands down, and which the decider cannot do without.
void PackReader::check_each_use(PendingCheck check, SlotSet handed, Callers& callers) const {
    const SlotSet given = check.use.given |= handed;
    const std::size_t unbound_anyway = count_unbound(check.use, check.variables);
    for (int slot = 0; slot < check.variables.size(); ++slot) {
        check.use.given = given & ~slot_bit(slot);
        if ((handed & slot_bit(slot)) == 0 || count_unbound(check.use, check.variables) <= unbound_anyway) continue;
        const Term& variable = check.variables.variable(slot);
        if (!callers.checked.insert(variable).second) continue;
        const std::string name = "$" + variable.spelling();
        for (const Usage::Use* use : callers.uses) {
            if (std::ranges::count(use->with, variable) > 0) continue;
            diagnostics().warning(use->place,
                                  fmt::format("'{}' needs {}, which is not handed down here", use->used, name),
                                  fmt::format("add it to 'with', as in with: [{}]", name));
        }
    }
}

/// Tells the vocabulary which arguments of an action are to be looked up.
void PackReader::declare_beliefs_and_labels() {
    for (const Term& belief : usage_.beliefs_set) pack_.vocabulary.declare_belief(belief);
    for (const Usage::LineUse& line : usage_.lines) {
        for (const Term& part : line.speech.arguments()) declare_labels_in(part, pack_.vocabulary);
    }
}

void PackReader::check_pending() {
    std::unordered_map<std::string, Callers> by_decider;
    for (const Usage::Use& use : usage_.uses) {
        Callers& callers = by_decider[use.used];
        callers.uses.push_back(&use);
        callers.handed.insert(use.with.begin(), use.with.end());
    }
    for (PendingCheck& check : pending_) {
        Callers& callers = by_decider[check.decider];
        const SlotSet handed = slots_among(callers.handed, check.variables) & ~check.use.given;
        if (handed != 0) check_each_use(check, handed, callers);
        check.use.given |= handed;
        check_variables(check.use, check.variables, strictness(first_place_in(check.use)), diagnostics());
    }
}

void PackReader::finish() {
    declare_beliefs_and_labels();
    check_pending();
    check_cycles(usage_, diagnostics());
    if (!options_.whole) return;
    check_beliefs(usage_, pack_.vocabulary, diagnostics());
    check_emotions(usage_, diagnostics());
    check_needs(usage_, pack_, diagnostics());
    check_society(usage_, pack_.reputation, diagnostics());
    check_actions(usage_, pack_.vocabulary, diagnostics());
    if (!leniency_.is_total()) {
        check_values(usage_, pack_.vocabulary, diagnostics());
        check_notes(usage_, pack_.vocabulary, diagnostics());
        check_spelling(usage_, pack_, diagnostics());
    }
    check_dialogue_states(usage_, diagnostics());
    check_intents(usage_, diagnostics());
    pack_.provisions = provisions_in(usage_);
}

}  // namespace wits
