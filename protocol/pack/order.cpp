// The part of Scope that reads what to do.

#include <fmt/core.h>

#include <utility>

#include "logic/compiler.hpp"
#include "pack.hpp"
#include "pack/scope.hpp"
#include "pack/sharing.hpp"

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
    auto compiled = compile(input, is_meaning ? "a meaning" : "an action", compile_pattern, Role::name);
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

std::vector<Order::Note> Scope::remember(Keys& keys) {
    std::vector<Order::Note> notes;
    for (const Input& entry : keys["remember"].entries()) notes.push_back({belief_to_set(entry.key()), value(entry)});
    return notes;
}

void Scope::hand_over(Keys& keys, Order& order) {
    std::vector<Term> handed;
    for (const Input& item : keys["with"].items()) {
        const auto variable = compile(item, "a variable", compile_pattern, Role::name);
        if (variable && variable->kind != Expression::Kind::variable) item.wrong_type("a variable, such as $foe");
        if (!variable) continue;
        handed.push_back(variable->term);
        order.with.push_back(*variable);
    }
    order.use = reader_.decider(keys["use"], std::move(handed));
    for (const char* key : {"target", "data", "backoff", "answers"}) {
        refuse_beside(keys[key], belongs_with_do);
    }
}

Order Scope::order(Keys& keys, bool times_out) {
    Order order;
    const Input verb = keys.one_of({"do", "say", "use"});
    if (verb.name() == "use") {
        hand_over(keys, order);
        if (!times_out) refuse_beside(keys["timeout"], belongs_with_do);
    } else {
        order.action = action(verb);
        order.target = target(keys);
        order.answers = name(keys["answers"]);
        order.data = PackReader::data(keys["data"]);
        order.patience = {keys["timeout"].number(order.patience.timeout, {.least = 0}),
                          keys["backoff"].number(order.patience.backoff, {.least = 0})};
        const Input with = keys["with"];
        if (verb) refuse_beside(with, "it hands variables to a decider, so it goes with 'use'");
    }
    order.sharing = read_sharing(keys, *this);
    for (const Sharing::Posting& post : order.sharing.posts) reader_.usage().notes_posted.push_back(post.name.shape());
    order.remember = remember(keys);
    return order;
}

}  // namespace wits
