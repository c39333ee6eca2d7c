// A pack's own tests.

#include <fmt/format.h>

#include <algorithm>

#include "document/text.hpp"
#include "document/yaml_reader.hpp"
#include "logic/compiler.hpp"
#include "logic/error.hpp"
#include "logic/names.hpp"
#include "logic/special_names.hpp"
#include "mind/pack.hpp"
#include "pack/lone_test.hpp"
#include "pack/sections.hpp"
#include "pack/senses.hpp"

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

Fields read_given(const Input& facts, const Vocabulary& vocabulary) {
    Fields given;
    for (const Input& fact : facts.items()) {
        PackReader::attempt(fact, "a belief", [&](const std::string& text) {
            Variables variables;
            add_given(compile_condition(text, variables, vocabulary), given);
        });
    }
    return given;
}

std::string read_tested_character(const Input& input, PackReader& reader) {
    if (input) reader.refer(input, "characters", "character");
    return input.node().is_scalar() ? input.text() : "";
}

PackTest::Member read_test_member(const Input& input, PackReader& reader, const Vocabulary& vocabulary) {
    if (!is_valid_id(input.name())) input.key().error("a mind's id is 1 to 64 of the characters A-Z a-z 0-9 _ -");
    if (!input.node().is_map()) return {input.name(), read_tested_character(input, reader)};
    Keys keys(input);
    return {input.name(), read_tested_character(keys["character"], reader), read_given(keys["given"], vocabulary)};
}

std::string read_tested_mind(const Input& input, const PackTest& test) {
    std::vector<std::string> ids(test.minds.size());
    std::ranges::transform(test.minds, ids.begin(), &PackTest::Member::id);
    std::string id = input.text();
    if (input && std::ranges::count(ids, id) == 0)
        input.error(fmt::format("'{}' is not among this test's 'minds'", id), did_you_mean(id, ids));
    return id;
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
        wish.action = Term::compose(special::speak, {Term::wildcard(), Term::wildcard(), *meaning, Term::wildcard()});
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

void read_expected_hearing(Keys& keys, Expectation& wish) {
    wish.intent = keys["intent"].text() == "nothing" ? Term() : optional_name(keys["intent"]);
    for (const auto& [key, list] : {std::pair("choices", &wish.choices), std::pair("disabled", &wish.disabled)}) {
        if (keys[key]) list->emplace();
        for (const Input& words : keys[key].items()) (*list)->push_back(words.text());
    }
}

/// What was typed, or a map as the route takes it.
Remark read_test_remark(const Input& input) {
    using enum Remark::Kind;
    constexpr const char* usual_speaker = "player";
    if (!input.node().is_map()) return {usual_speaker, text, input.text()};
    Keys keys(input);
    const std::string from = keys["from"].text(usual_speaker);
    if (!is_valid_id(from)) keys["from"].wrong_type("an id, such as ann");
    const Input what = keys.one_of({"text", "choice", "open", "next", "back", "leave"});
    const std::string& key = what.name();
    if (key != "text" && key != "choice" && what.text() == "false") what.wrong_type("true, or left out");
    Remark remark{from, key == "choice"  ? choice
                        : key == "open"  ? open
                        : key == "next"  ? next
                        : key == "back"  ? back
                        : key == "leave" ? leave
                                         : text};
    if (key == "text" || key == "choice" || what.text() != "true") remark.text = what.text();
    if (keys["paced"]) remark.pace = keys["paced"].boolean() ? Remark::Pace::on_request : Remark::Pace::at_once;
    remark.language = keys["language"].text();
    return remark;
}

Expectation read_expectation(const Input& input, const Vocabulary& vocabulary) {
    Expectation wish{.place = input.place().to_string()};
    const std::size_t errors_before = input.diagnostics().error_count();
    {
        Keys keys(input);
        read_expected_decision(keys, wish);
        read_expected_hearing(keys, wish);
        for (const Input& condition : keys["holds"].items()) {
            PackReader::attempt(condition, "a condition", [&](const std::string& text) {
                wish.holds.add(compile_condition(text, wish.variables, vocabulary));
            });
        }
    }
    if (!wish.asks_for_decision() && !wish.intent && !wish.choices && !wish.disabled && wish.holds.empty() &&
        input.diagnostics().error_count() == errors_before) {
        input.error("this expects nothing", "add 'do', 'say', 'not' or 'holds'");
    }
    return wish;
}

/// As a game sends them: a key may have arguments, and `-` is no value.
Fields read_sent_fields(const Input& map, std::string_view but = {}) {
    Fields fields;
    for (const Input& entry : PackReader::named(map)) {
        if (entry.name() == but || !entry.expect_scalar("text, a number, true or false")) continue;
        const Term key = entry.name().ends_with(')') ? PackReader::name(entry.key()) : Term::symbol(entry.name());
        if (!key.is_constant()) entry.key().error("the name of a belief cannot have a variable or * here");
        fields.push_back({key, entry.text() == "-" ? Term() : PackReader::datum(entry)});
    }
    return fields;
}

Term read_perceived_id(const Input& input) {
    const std::string id = input.text();
    if (is_valid_id(id)) return name_from_id(id);
    if (input.node().is_scalar()) input.wrong_type("an id, such as ann");
    return {};
}

Sighting read_test_sighting(const Input& member) {
    if (!member.node().is_map()) return {read_perceived_id(member), true};
    if (!member["id"]) member.error("a member of a group needs an 'id'");
    return {read_perceived_id(member["id"]), false, read_sent_fields(member, "id")};
}

Perception read_test_perception(Keys& keys) {
    Perception perception{.self = read_sent_fields(keys["self"])};
    for (const Input& members : PackReader::named(keys["groups"])) {
        Group& group = perception.groups.emplace_back(Group{Term::symbol(members.name())});
        for (const Input& member : members.items()) group.members.push_back(read_test_sighting(member));
    }
    for (const Input& id : keys["gone"].items()) perception.gone.push_back(read_perceived_id(id));
    return perception;
}

void read_test_results(const Input& input, TestStep& step) {
    const auto result_in = [](const Input& word) -> std::optional<Result> {
        const auto index = word.choice({"succeeded", "failed"});
        return index ? std::optional(static_cast<Result>(*index)) : std::nullopt;
    };
    if (!input.node().is_map()) {
        step.result = result_in(input);
        return;
    }
    for (const Input& entry : PackReader::named(input)) {
        if (!entry) entry.key().error(fmt::format("say whether the action on {} succeeded or failed", entry.name()));
        if (const auto result = result_in(entry)) step.layer_results.emplace_back(Term::symbol(entry.name()), *result);
    }
}

TestStep read_test_step(Keys& keys, const PackTest& test, const Vocabulary& vocabulary) {
    TestStep step{.place = keys.input().place().to_string(), .mind = read_tested_mind(keys["mind"], test)};
    read_test_results(keys["result"], step);
    step.wait = keys["wait"].number(0, {.least = 0});
    step.facts = read_sent_fields(keys["world"]);
    step.given = read_given(keys["given"], vocabulary);
    step.posted = read_given(keys["posted"], vocabulary);
    step.perception = read_test_perception(keys);
    for (const Input& event : keys["events"].items()) step.events.push_back(PackReader::name(event));
    for (const Input& event : keys["happens"].items()) {
        Keys event_keys(event);
        step.happens.push_back(read_scripted_event(event_keys));
    }
    for (const Input& remark : keys["hear"].items()) step.remarks.push_back(read_test_remark(remark));
    for (const Input& wish : keys["expect"].items()) step.expectations.push_back(read_expectation(wish, vocabulary));
    return step;
}

/// With a slip in the name of an action that must not come, the test could never fail.
void note_avoided_actions(const Input& step, Usage& usage) {
    for (const Input& wish : step["expect"].items()) {
        if (wish["not"]) usage.actions_awaited.push_back({PackReader::name(wish["not"]), wish["not"].place()});
    }
}

PackTest read_test(const Input& input, PackReader& reader, const Vocabulary& vocabulary) {
    constexpr double most_seeds = 1000;
    PackTest test{.name = input.name()};
    Keys keys(input);
    test.character = read_tested_character(keys["character"], reader);
    for (const Input& member : PackReader::named(keys["minds"])) {
        PackTest::Member& added = test.minds.emplace_back(read_test_member(member, reader, vocabulary));
        if (added.character.empty()) added.character = test.character;
    }
    test.seeds = keys["seeds"].integer(test.seeds, {.least = 1, .most = most_seeds});
    test.steps.push_back(read_test_step(keys, test, vocabulary));
    note_avoided_actions(input, reader.usage());
    const std::vector<Input> later_steps = keys["then"].items();
    for (const Input& later : later_steps) {
        Keys step_keys(later);
        test.steps.push_back(read_test_step(step_keys, test, vocabulary));
        note_avoided_actions(later, reader.usage());
        const bool prepares_a_mind = step_keys["mind"] && &later != &later_steps.back();
        if (!prepares_a_mind) step_keys.required("expect");
    }
    if (later_steps.empty()) keys.required("expect");
    return test;
}

}  // namespace

void read_tests(const Input& section, PackReader& reader) {
    for (const Input& input : PackReader::named(section))
        reader.pack().tests.push_back(read_test(input, reader, reader.pack().vocabulary));
}

PackTest read_lone_test(std::string text, const Pack& pack) {
    Diagnostics diagnostics;
    std::optional<PackTest> test;
    const auto documents = read_yaml(std::make_shared<const SourceFile>("test", std::move(text)), diagnostics);
    if (documents && documents->size() == 1) {
        const Input root(documents->front(), diagnostics);
        AuthoredPack unused;
        PackReader reader(unused, root, {.whole = false});
        Keys keys(root);
        const std::vector<Input> tests = PackReader::named(keys["tests"]);
        if (tests.size() == 1) test = read_test(tests.front(), reader, pack.vocabulary);
    }
    if (diagnostics.has_errors()) throw Error(std::string(trimmed(diagnostics.to_string(Severity::error))));
    if (!test) throw Error("give one YAML document, with one test under 'tests'");
    return *std::move(test);
}

}  // namespace wits
