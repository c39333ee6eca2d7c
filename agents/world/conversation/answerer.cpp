#include "world/conversation/answerer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "logic/special_names.hpp"
#include "world/conversation/hearer.hpp"
#include "world/world.hpp"

namespace wits {

/// A rule that speaks to the player comes first, and one that speaks to nobody in particular last.
void Answerer::answer(const Term& intent) {
    Mind& mind = context_.mind;
    const auto is_cued = [&](const Opening& opening) { return std::ranges::count(opening.cues, intent) > 0; };
    const Opening* opening = find_opening(mind, context_.player, is_cued);
    if (opening != nullptr && conversation_.view(context_.world, mind, context_.from).state.is_nil()) {
        mind.dialogue().commit(special::dialogue_layer, nullptr);
        return conversation_.open(context_, opening->name.spelling());
    }
    std::optional<Decision> decision = decide_afresh();
    const bool is_to_player =
        decision && (decision->candidate.target == context_.player || decision->candidate.answers == context_.player);
    if (!is_to_player && say(Term::compose(special::reply, {intent}))) return;
    if (is_to_player || (decision && decision->candidate.target.is_nil() && !has_spoken())) {
        note_mentions(decision->candidate.action);
        context_.turns.push_back({mind.id(), *std::move(decision)});
        join_turns();
    } else if (hearer_.may_guess && !has_spoken()) {
        say_last_resort(Term::compose(special::reply, {intent}), Term());
    }
}

void Answerer::promise(const Term& order) {
    say(Term::compose(special::queued, {order}));
}

bool Answerer::ask_whether(const Reading& reading) {
    const Term meaning = Term::compose(special::confirm, {reading.guess, Term::symbol(reading.paraphrase)});
    if (say(meaning) || say(special::not_understood, Term::symbol(to_string(reading.failure)))) return true;
    if (base_language(context_.mind.locale_for(context_.player).language) != Term::symbol("en")) return false;
    say_in_plain_words(fmt::format("Do you mean \"{}\"?", reading.paraphrase), meaning);
    return true;
}

bool Answerer::ask_for_value(const Reading& reading) {
    if (reading.failure == ReadingFailure::missing_value)
        return say(Term::compose(special::missing_value, {reading.guess}));
    return say(Term::compose(special::unknown_value, {reading.guess, reading.unknown}));
}

void Answerer::admit(std::string_view style) {
    if (say(special::not_understood, Term::symbol(style)) || say(special::not_understood, Term())) return;
    if (say_last_resort(special::not_understood, has_spoken() ? Term::symbol("part") : Term())) return;
    // A pack with neither intents nor conversations has no built-in lines.
    say_in_plain_words("Sorry, I did not understand that.", special::not_understood);
}

bool Answerer::shrug_at(SentenceForm form) {
    if (form == SentenceForm::other || has_spoken()) return false;
    return say(special::not_understood, Term::symbol(form == SentenceForm::question ? "question" : "statement"));
}

/// Being spoken to ends what the mind was saying, so that the same question twice gets two answers.
std::optional<Decision> Answerer::decide_afresh() {
    const std::vector<LayerActivity>& layers = context_.mind.activity().layers();
    const auto layer = std::ranges::find(layers, special::dialogue_layer, &LayerActivity::layer);
    if (layer != layers.end() && layer->running)
        context_.world.finish(context_.mind, layer->running->id, Result::succeeded);
    if (before_deciding_) before_deciding_();
    return context_.world.decide(context_.mind, special::dialogue_layer);
}

bool Answerer::say(const Term& meaning, const Term& style) {
    std::optional<Speech> speech;
    try {
        speech = context_.mind.speak(speech_with_meaning(meaning, style), context_.player);
    } catch (const Error& error) {
        context_.mind.faults().report(fmt::format("{}: {}", to_string(meaning.head()), error.what()));
    }
    if (!speech) return false;
    const Bindings named = speech->row.bindings(speech->line->variables);
    for (auto binding = named.rbegin(); binding != named.rend(); ++binding) note_mentions(binding->value);
    context_.add_turn(context_.mind, *std::move(speech), context_.player);
    join_turns();
    return true;
}

bool Answerer::say_last_resort(const Term& meaning, const Term& style) {
    std::optional<Speech> speech = context_.mind.speak(
        speech_with_meaning(Term::compose(special::last_resort, {meaning}), style), context_.player);
    if (!speech) return false;
    speech->action = speech_with_meaning(meaning);
    context_.add_turn(context_.mind, *std::move(speech), context_.player);
    join_turns();
    return true;
}

void Answerer::say_in_plain_words(std::string words, const Term& meaning) {
    context_.add_turn(context_.mind, {nullptr, std::move(words), speech_with_meaning(meaning)}, context_.player);
    join_turns();
}

void Answerer::join_turns() {
    std::vector<Spoken>& turns = context_.turns;
    if (turns.size() < 2) return;
    Spoken& earlier = turns[turns.size() - 2];
    const Decision& later = turns.back().decision;
    std::optional<std::string>& words = earlier.decision.utterance;
    if (earlier.mind != context_.mind.id() || !words || !later.utterance) return;
    if (!words->ends_with(*later.utterance)) {
        *words += ' ' + *later.utterance;
        earlier.decision.label = {};  // No voice file has the two together.
    }
    // No game will report on a decision that it never sees.
    context_.world.finish(context_.mind, later.id, Result::succeeded);
    turns.pop_back();
}

/// After "Mind your purse around Rook", "he" is Rook.
void Answerer::note_mentions(const Term& said) {
    for (const Term& part : said.arguments()) note_mentions(part);
    if (said != context_.player && is_slot_value(hearer_, said)) context_.talk().context.mention(said);
}

}  // namespace wits
