#include "world/conversation/hearing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "dialogue/intents/paraphrases.hpp"
#include "dialogue/understanding.hpp"
#include "logic/names.hpp"
#include "logic/special_names.hpp"
#include "world/conversation/conversation.hpp"
#include "world/conversation/hearer.hpp"
#include "world/conversation/pacing.hpp"
#include "world/conversation/responding.hpp"
#include "world/journal.hpp"
#include "world/world.hpp"

namespace wits {
namespace {

bool is_guided(const Pack& pack) {
    return !pack.openings.empty() || std::ranges::any_of(pack.lines, &Line::by_player);
}

const Conversation& conversation_for(const Pack& pack) {
    return is_guided(pack) ? guided_conversation() : floor_conversation();
}

const Choice& find_shown_choice(const ConversationView& view, const std::string& wanted) {
    if (view.has_more) throw Error("no choice is open yet, since the mind has more to say: send 'next'");
    for (const Choice& choice : view.choices) {
        if (Term::symbol(choice.id) == Term::symbol(wanted)) return choice;
    }
    const std::int64_t number = value_from_text(wanted).as_integer();
    if (number >= 1 && number <= std::ssize(view.choices)) return view.choices[number - 1];
    if (view.choices.empty()) throw Error("no choice is open: open a conversation first");
    throw Error(fmt::format("'{}' is not open: give the id of an open choice, or its number from 1 to {}", wanted,
                            view.choices.size()));
}

const Choice& find_choice(const ConversationView& view, const std::string& wanted) {
    const Choice& choice = find_shown_choice(view, wanted);
    if (choice.is_disabled) throw Error(fmt::format("'{}' is shown, but is disabled", choice.id));
    return choice;
}

void note_language(World& world, const Term& player, const std::string& language) {
    const Term note = Term::compose(special::language, {player});
    if (!language.empty() && world.blackboard().read(note) != Term::symbol(language))
        world.blackboard().post(note, Term::symbol(language), Term());
}

/// Brings the talk up to date for the remark.
Hearer listening(Mind& mind, const Remark& remark, TalkContext& talk) {
    talk.begin_line(mind.now());
    Hearer hearer = hearer_of(mind, name_from_id(remark.from));
    hearer.situation.mentioned = talk.referents();
    hearer.may_guess = !remark.is_overheard;
    return hearer;
}

class RemarkHandler {
public:
    RemarkHandler(World& world, Mind& mind, const std::string& from, const std::function<void()>& before_deciding)
        : context_{world, mind, from, name_from_id(from)},
          conversation_(conversation_for(mind.pack())),
          before_deciding_(before_deciding) {}

    Hearing hear(const Remark& remark) {
        note_language(context_.world, context_.player, remark.language);
        context_.pace = remark.pace.value_or(Remark::Pace::at_once);
        context_.has_own_pace = remark.pace.has_value();
        switch (remark.kind) {
            case Remark::Kind::text: read(remark); break;
            case Remark::Kind::choice: choose(find_choice(view(), remark.text)); break;
            case Remark::Kind::open: conversation_.open(context_, remark.text); break;
            case Remark::Kind::next: go_on_speaking(context_, conversation_); break;
            case Remark::Kind::back: go_back(); break;
            case Remark::Kind::leave: conversation_.leave(context_); break;
        }
        keep_monologue(context_);
        hearing_.turns = std::move(context_.turns);
        hearing_.view = view();
        return std::move(hearing_);
    }

private:
    ConversationView view() { return conversation_.view(context_.world, context_.mind, context_.from); }

    void read(const Remark& remark) {
        const ConversationView now = view();
        TalkContext& talk = context_.talk().context;
        const Hearer hearer = listening(context_.mind, remark, talk);
        const TalkContext::Thread thread = std::exchange(talk.thread, {});
        Understanding understood = understand(hearer, remark.text, now, thread);
        if (understood.is_blank() && hearer.may_guess && !remark.paraphrase.empty()) {
            Reading reading = read_paraphrase(hearer, remark.paraphrase);
            if (!is_unread(reading)) understood.readings = {std::move(reading)};
        }
        if (understood.choice) return choose(now.choices[*understood.choice]);
        if (understood.goes_back) return conversation_.go_back(context_);
        note_line(remark.text, understood, hearer);
        Answerer answerer(context_, conversation_, hearer, before_deciding_);
        hearing_.parts = respond(understood, thread, context_, hearer, answerer);
        context_.talk().context.typed = Term();
        hearing_.intent = hearing_.parts.front().intent;
        hearing_.failure = hearing_.parts.front().failure;
    }

    /// An order's own values say what it is about. Any other line may name things that its reading passed over.
    void note_line(const std::string& text, const Understanding& understood, const Hearer& hearer) {
        TalkContext& talk = context_.talk().context;
        const Sentence typed = hearer.sentence(text);
        talk.typed = typed.size() == 0 ? Term() : Term::symbol(typed.quote(0, typed.size()));
        const auto is_exact_order = [](const Reading& reading) {
            return reading.is_understood() && reading.is_order();
        };
        if (std::ranges::any_of(understood.readings, is_exact_order)) return;
        const std::vector<Term> named = things_named(hearer, text);
        for (auto thing = named.rbegin(); thing != named.rend(); ++thing) talk.mention(*thing);
    }

    void go_back() {
        if (context_.mind.monologues().sequel_for(context_.from) == nullptr) return conversation_.go_back(context_);
        go_on_speaking(context_, conversation_, true);
    }

    void choose(const Choice& choice) {
        hearing_.choice = choice;
        if (choice.is_disabled) return context_.refuse(choice);
        const Term& meaning = choice.speech.argument(2);
        if (is_guided(context_.mind.pack()) && !meaning.is_nil() && meaning.is_constant()) {
            hearing_.intent = meaning;
            context_.take_in(meaning);
            if (!is_ban(meaning) && !is_small_talk(context_.mind.pack(), meaning))
                context_.talk().take_order({meaning}, context_.mind.now());
        }
        conversation_.choose(context_, choice);
    }

    RemarkContext context_;
    const Conversation& conversation_;
    const std::function<void()>& before_deciding_;
    Hearing hearing_;
};

}  // namespace

const Decision* Hearing::answer_of(const std::string& mind) const {
    const auto own = std::ranges::find(turns, mind, &Spoken::mind);
    return own == turns.end() ? nullptr : &own->decision;
}

Hearing hear(World& world, const std::string& mind, const Remark& remark,
             const std::function<void()>& before_deciding) {
    Mind& hearer = *world.mind(mind);
    if (name_from_id(remark.from) == hearer.name())
        throw Error("a mind cannot hear itself: 'from' is whoever speaks to it");
    hearer.attend_to(name_from_id(remark.from));
    Journal* journal = world.journal();
    const bool is_noted =
        journal != nullptr && (remark.kind == Remark::Kind::text || remark.kind == Remark::Kind::choice);
    if (is_noted) journal->heard(hearer, remark.from, remark.text);
    Hearing hearing = RemarkHandler(world, hearer, remark.from, before_deciding).hear(remark);
    if (is_noted) journal->understood(hearer, hearing.intent, hearing.choice ? hearing.choice->text : "");
    for (const auto& [speaker, decision] : hearing.turns) {
        if (journal != nullptr) journal->decided(*world.peek(speaker), decision.layer, decision);
    }
    return hearing;
}

std::vector<std::string> phrases_if_unread(const World& world, Mind mind, const Remark& remark) {
    const ConversationView view = conversation_for(world.pack()).view(world, mind, remark.from);
    TalkContext talk = mind.dialogue().with(name_from_id(remark.from)).context;
    const Hearer hearer = listening(mind, remark, talk);
    const bool is_blank = hearer.may_guess && understand(hearer, remark.text, view, talk.thread).is_blank();
    return is_blank ? plain_phrases(hearer) : std::vector<std::string>();
}

ConversationView view_of(const World& world, Mind mind, const std::string& from) {
    return conversation_for(world.pack()).view(world, mind, from);
}

}  // namespace wits
