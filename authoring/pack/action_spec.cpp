// The part of Scope that reads what to do.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "logic/compiler.hpp"
#include "mind/pack.hpp"
#include "pack/scope.hpp"
#include "pack/side_effects.hpp"

namespace wits {
namespace {

/// `Speak(*, *, meaning, *)`
Expression speech_that_means(Expression meaning, Variables& variables, const Vocabulary& vocabulary) {
    Expression speech = compile_pattern("Speak(*, *, *, *)", variables, vocabulary);
    speech.text = fmt::format("Speak(*, *, {}, *)", meaning.text);
    speech.operands[3] = std::move(meaning);
    speech.analyse();
    return speech;
}

constexpr std::string_view belongs_with_do = "it belongs beside the 'do' in the decider that is used";

void refuse_beside(const Input& input, std::string_view why) {
    if (input) input.key().error(fmt::format("'{}' does nothing here: {}", input.name(), why));
}

}  // namespace

std::optional<Expression> Scope::action(const Input& input) {
    const bool is_meaning = input.name() == "say";
    const std::string& text = input.node().text();
    if (is_meaning && text.find(' ') < text.find_first_of("(\"'")) {
        input.error("here 'say' takes the meaning of a line, such as Greet, and not its words",
                    "put the words in a line under 'dialogue', and give that a meaning");
        return std::nullopt;
    }
    auto compiled = compile(input, is_meaning ? "a meaning" : "an action", compile_pattern, ExpressionUse::name);
    if (!compiled) return std::nullopt;
    if (is_meaning) compiled = speech_that_means(std::move(*compiled), variables_, reader_.pack().vocabulary);
    reader_.usage().actions.push_back({compiled->shape(), input.place(), is_meaning});
    return compiled;
}

Expression Scope::target(Keys& keys) {
    Expression written = name(keys["target"]);
    if (written.kind == Expression::Kind::name) {
        keys["target"].error("a target is a plain name or a variable, and is not looked up",
                             fmt::format("add the condition $target = {}, and write $target", written.text));
    }
    return written;
}

void Scope::hand_over(Keys& keys, ActionSpec& spec) {
    std::vector<Term> handed;
    for (const Input& item : keys["with"].items()) {
        const auto variable = compile(item, "a variable", compile_pattern, ExpressionUse::name);
        if (variable && variable->kind != Expression::Kind::variable) item.wrong_type("a variable, such as $foe");
        if (!variable) continue;
        handed.push_back(variable->term);
        spec.with.push_back(*variable);
    }
    spec.use = reader_.decider(keys["use"], std::move(handed));
    for (const char* key : {"target", "data", "backoff", "answers"}) {
        refuse_beside(keys[key], belongs_with_do);
    }
}

bool Scope::has_only_effects(Keys& keys) {
    const auto is_written = [&](const char* key) { return !!keys[key].key(); };
    return std::ranges::count_if(std::array{"do", "say", "use"}, is_written) == 0 &&
           std::ranges::any_of(std::array{"remember", "post", "shout", "release"},
                               [&](const char* key) { return !!keys.input()[key]; });
}

ActionSpec Scope::spec(Keys& keys, bool times_out) {
    ActionSpec spec;
    const bool is_instant = has_only_effects(keys);
    const Input verb = is_instant ? keys["do"] : keys.one_of({"do", "say", "use"});
    if (is_instant) {
        for (const char* key : {"target", "data", "timeout", "backoff", "answers", "with", "claim", "gossip"})
            refuse_beside(keys[key], "it needs a 'do' beside it");
    } else if (verb.name() == "use") {
        hand_over(keys, spec);
        if (!times_out) refuse_beside(keys["timeout"], belongs_with_do);
    } else {
        spec.action = action(verb);
        spec.target = target(keys);
        spec.answers = name(keys["answers"]);
        spec.data = data(keys);
        spec.timeout = amount(keys["timeout"], spec.timeout.plain, {.least = 0});
        spec.backoff = amount(keys["backoff"], spec.backoff.plain, {.least = 0});
        const Input with = keys["with"];
        if (verb) refuse_beside(with, "it hands variables to a decider, so it goes with 'use'");
    }
    spec.side_effects = read_side_effects(keys, *this, reader_.usage());
    for (const SideEffectSpec::Posting& post : spec.side_effects.posts)
        reader_.usage().note_posted(post.name, post.value);
    spec.remember = remember(keys, !is_instant);
    return spec;
}

}  // namespace wits
