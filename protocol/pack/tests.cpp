// A pack's own tests.

#include <fmt/core.h>

#include "logic/compiler.hpp"
#include "logic/error.hpp"
#include "logic/names.hpp"
#include "pack.hpp"
#include "pack/sections.hpp"

namespace wits {
namespace {

/// `Name`, `Name = value` or `not Name`, as beliefs to store.
void add_given(const Expression& fact, Fields& given) {
    using enum Expression::Kind;
    if (fact.kind == all) {
        for (const Expression& part : fact.operands) add_given(part, given);
        return;
    }
    const Expression& belief = fact.kind == name || fact.operands.empty() ? fact : fact.operands.front();
    const bool has_value = fact.kind == equal && fact.operands.back().is_pattern();
    if (belief.kind != name || !(fact.kind == name || fact.kind == negation || has_value) || fact.mentions != 0) {
        throw SyntaxError("a given is a belief with no variables: InSight(s1), Hunger(SELF) = 30 or not InSight(s1)",
                          fact.offset);
    }
    const Term plain_value = fact.kind == name ? Term::boolean(true) : Term();
    given.push_back({belief.shape(), has_value ? fact.operands.back().shape() : plain_value});
}

std::optional<Term> optional_name(const Input& input) {
    return input ? std::optional(PackReader::name(input)) : std::nullopt;
}

void read_expected_decision(Keys& keys, Expectation& wish) {
    wish.layer = PackReader::name(keys["layer"]);
    wish.nothing = keys["do"].text() == "nothing";
    if (!wish.nothing) wish.action = optional_name(keys["do"]);
    if (const auto meaning = optional_name(keys["say"])) {
        if (keys["do"]) keys["say"].key().error("'say' is short for 'do: Speak(...)', so give only one of them");
        wish.action =
            Term::compose(Term::symbol("Speak"), {Term::wildcard(), Term::wildcard(), *meaning, Term::wildcard()});
    }
    wish.target = optional_name(keys["target"]);
    wish.avoided = optional_name(keys["not"]);
    wish.rule = keys["rule"].text();
    if (keys["words"]) wish.words = keys["words"].text();
    const bool wants_something = wish.action || wish.words || !wish.rule.empty();
    if ((wish.avoided && (wants_something || wish.nothing)) || (wish.nothing && (wants_something || wish.target))) {
        keys.input().error("this expects a decision and also its absence", "'not' goes only with 'target' and 'layer'");
    }
}

Expectation read_expectation(const Input& input, const Vocabulary& vocabulary) {
    Expectation wish{.place = input.place().to_string()};
    const std::size_t errors_before = input.diagnostics().error_count();
    {
        Keys keys(input);
        read_expected_decision(keys, wish);
        for (const Input& condition : keys["holds"].items()) {
            PackReader::attempt(condition, "a condition", [&](const std::string& text) {
                wish.holds.add(compile_condition(text, wish.variables, vocabulary));
            });
        }
    }
    if (!wish.asks_for_decision() && wish.holds.empty() && input.diagnostics().error_count() == errors_before) {
        input.error("this expects nothing", "add 'do', 'say', 'not' or 'holds'");
    }
    return wish;
}

TestStep read_test_step(Keys& keys, const Vocabulary& vocabulary) {
    TestStep step{.place = keys.input().place().to_string()};
    if (const auto result = keys["result"].choice({"succeeded", "failed"})) step.result = static_cast<Result>(*result);
    step.wait = keys["wait"].number(0, {.least = 0});
    for (const Input& fact : keys["given"].items()) {
        PackReader::attempt(fact, "a belief", [&](const std::string& text) {
            Variables variables;
            add_given(compile_condition(text, variables, vocabulary), step.given);
        });
    }
    step.senses = PackReader::data(keys["senses"]);
    for (const Input& event : keys["events"].items()) step.events.push_back(PackReader::name(event));
    for (const Input& wish : keys["expect"].items()) step.expectations.push_back(read_expectation(wish, vocabulary));
    return step;
}

PackTest read_test(const Input& input, PackReader& reader) {
    constexpr double most_seeds = 1000;
    PackTest test{.name = input.name()};
    Keys keys(input);
    if (keys["character"] && reader.refer(keys["character"], "characters", "character"))
        test.character = keys["character"].text();
    test.seeds = keys["seeds"].integer(test.seeds, {.least = 1, .most = most_seeds});
    test.steps.push_back(read_test_step(keys, reader.pack().vocabulary));
    const std::vector<Input> later_steps = keys["then"].items();
    for (const Input& later : later_steps) {
        Keys step_keys(later);
        test.steps.push_back(read_test_step(step_keys, reader.pack().vocabulary));
        step_keys.required("expect");
    }
    if (later_steps.empty()) keys.required("expect");
    return test;
}

}  // namespace

void read_tests(const Input& section, PackReader& reader) {
    for (const Input& input : PackReader::named(section)) reader.pack().tests.push_back(read_test(input, reader));
}

}  // namespace wits
