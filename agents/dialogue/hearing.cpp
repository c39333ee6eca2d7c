#include "dialogue/hearing.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "dialogue/conversation.hpp"
#include "dialogue/understanding.hpp"
#include "journal.hpp"
#include "logic/names.hpp"
#include "world.hpp"

namespace wits {
namespace {

/// For a pack that has no line with the meaning NotUnderstood.
constexpr const char* honest_line = "Sorry, I did not understand that.";

bool is_guided(const Pack& pack) {
    return !pack.openings.empty() || std::ranges::any_of(pack.lines, &Line::by_player);
}

const Conversation& conversation_for(const Pack& pack) {
    return is_guided(pack) ? guided_conversation() : floor_conversation();
}

Term speech_meaning(const Term& meaning, const Term& style = Term::wildcard()) {
    return Term::compose(Term::symbol("Speak"), {Term::wildcard(), Term::wildcard(), meaning, style});
}

const Choice& find_choice(const Prospect& prospect, const std::string& wanted) {
    for (const Choice& choice : prospect.choices) {
        if (Term::symbol(choice.id) == Term::symbol(wanted)) return choice;
    }
    const std::int64_t number = value_from_text(wanted).as_integer();
    if (number >= 1 && number <= std::ssize(prospect.choices)) return prospect.choices[number - 1];
    if (prospect.choices.empty()) throw Error("no choice is open: open a conversation first");
    throw Error(fmt::format("'{}' is not open: give the id of an open choice, or its number from 1 to {}", wanted,
                            prospect.choices.size()));
}

class Listener {
public:
    Listener(World& world, Mind& mind, const std::string& from, const std::function<void()>& before_deciding)
        : scene_{world, mind, from, name_from_id(from)},
          conversation_(conversation_for(mind.pack())),
          before_deciding_(before_deciding) {}

    Hearing hear(const Remark& remark) {
        switch (remark.kind) {
            case Remark::Kind::text: read(remark.text); break;
            case Remark::Kind::choice: choose(find_choice(prospect(), remark.text)); break;
            case Remark::Kind::open: conversation_.open(scene_, remark.text); break;
            case Remark::Kind::back: conversation_.go_back(scene_); break;
            case Remark::Kind::leave: conversation_.leave(scene_); break;
        }
        hearing_.turns = std::move(scene_.turns);
        hearing_.prospect = prospect();
        return std::move(hearing_);
    }

private:
    Prospect prospect() { return conversation_.prospect(scene_.world, scene_.mind, scene_.from); }

    void read(const std::string& text) {
        const Prospect now = prospect();
        const auto [reading, choice, goes_back] = understand(scene_.mind, text, now);
        if (choice) {
            choose(now.choices[*choice]);
        } else if (goes_back) {
            conversation_.go_back(scene_);
        } else if (reading.intent.is_nil()) {
            admit(reading.puzzle);
        } else {
            take_in(reading.intent, reading.is_chat);
            answer(reading.intent, now);
        }
    }

    void choose(const Choice& choice) {
        hearing_.choice = choice;
        const Term& meaning = choice.speech.argument(2);
        if (is_guided(scene_.mind.pack()) && !meaning.is_nil() && meaning.is_constant()) {
            take_in(meaning, is_small_talk(scene_.mind, meaning));
        }
        conversation_.choose(scene_, choice);
    }

    void take_in(const Term& intent, bool is_chat) {
        hearing_.intent = intent;
        scene_.happen_in_private(scene_.player, Term::compose(Term::symbol("Say"), {intent}), scene_.mind.name());
        scene_.mind.talks().with(scene_.player).hear(intent, is_chat, scene_.mind.now());
    }

    /// A rule that speaks to the player comes first, and one that speaks to nobody in particular last.
    void answer(const Term& intent, const Prospect& now) {
        const auto is_cued = [&](const Opening& opening) { return std::ranges::count(opening.cues, intent) > 0; };
        if (const Opening* opening = now.state.is_nil() ? find_opening(scene_.mind, scene_.player, is_cued) : nullptr) {
            scene_.mind.talks().commit(dialogue_layer(), std::nullopt);
            return conversation_.open(scene_, opening->name.spelling());
        }
        std::optional<Decision> decision = decide_afresh();
        const bool is_to_player =
            decision && (decision->option.target == scene_.player || decision->option.answers == scene_.player);
        if (!is_to_player && say(speech_meaning(Term::compose(Term::symbol("Reply"), {intent})))) return;
        if (is_to_player || (decision && decision->option.target.is_nil())) {
            scene_.turns.push_back({scene_.mind.id(), *std::move(decision)});
        }
    }

    /// Being spoken to ends what the mind was saying, so that the same question twice gets two answers.
    std::optional<Decision> decide_afresh() {
        const std::vector<LayerActivity>& layers = scene_.mind.activity().layers();
        const auto layer = std::ranges::find(layers, dialogue_layer(), &LayerActivity::layer);
        if (layer != layers.end() && layer->running) scene_.mind.finish(layer->running->id, Result::succeeded);
        if (before_deciding_) before_deciding_();
        return scene_.world.decide(scene_.mind, dialogue_layer());
    }

    /// The pack's line for this very puzzle, or else its line for any.
    void admit(Puzzle puzzle) {
        hearing_.puzzle = puzzle;
        const Term meaning = Term::symbol("NotUnderstood");
        if (say(speech_meaning(meaning, Term::symbol(to_string(puzzle)))) || say(speech_meaning(meaning, Term())))
            return;
        scene_.add_turn(scene_.mind, {nullptr, honest_line, speech_meaning(meaning)}, scene_.player);
    }

    bool say(const Term& wanted) {
        std::optional<Speech> speech;
        try {
            speech = scene_.mind.speak(wanted, scene_.player);
        } catch (const Error& error) {
            scene_.mind.faults().report(fmt::format("{}: {}", to_string(wanted.argument(2).head()), error.what()));
        }
        if (!speech) return false;
        scene_.add_turn(scene_.mind, *std::move(speech), scene_.player);
        return true;
    }

    Scene scene_;
    const Conversation& conversation_;
    const std::function<void()>& before_deciding_;
    Hearing hearing_;
};

}  // namespace

const Decision* Hearing::answer_of(const std::string& mind) const {
    const auto own = std::ranges::find(turns, mind, &Spoken::mind);
    return own == turns.end() ? nullptr : &own->decision;
}

const Term& dialogue_layer() {
    static const Term layer = Term::symbol("Dialogue");
    return layer;
}

Hearing hear(World& world, const std::string& mind, const Remark& remark,
             const std::function<void()>& before_deciding) {
    Mind& hearer = *world.mind(mind);
    if (name_from_id(remark.from) == hearer.name())
        throw Error("a mind cannot hear itself: 'from' is whoever speaks to it");
    Journal* journal = world.journal();
    const bool is_noted =
        journal != nullptr && (remark.kind == Remark::Kind::text || remark.kind == Remark::Kind::choice);
    if (is_noted) journal->heard(hearer, remark.from, remark.text);
    Hearing hearing = Listener(world, hearer, remark.from, before_deciding).hear(remark);
    if (is_noted) journal->understood(hearer, hearing.intent, hearing.choice ? hearing.choice->text : "");
    for (const auto& [speaker, decision] : hearing.turns) {
        if (journal != nullptr) journal->decided(*world.peek(speaker), decision.layer, decision);
    }
    return hearing;
}

Prospect prospect_of(const World& world, Mind mind, const std::string& from) {
    return conversation_for(world.pack()).prospect(world, mind, from);
}

}  // namespace wits
