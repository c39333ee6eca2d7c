#include "world/conversation/responding.hpp"

#include <algorithm>
#include <utility>

#include "logic/special_names.hpp"
#include "world/conversation/hearer.hpp"
#include "world/world.hpp"

namespace wits {
namespace {

using Thread = TalkContext::Thread;

/// A line that is only somewhat like a yes starts no order.
constexpr double least_to_confirm = 0.85;

Order order_for(const Reading& reading) {
    const bool is_plain = reading.meant().head() == reading.source->meaning.head();
    return {reading.meant(), reading.details, is_plain && reading.source->is_standing,
            is_plain && reading.source->is_pause};
}

bool knows_a_yes(const Hearer& hearer) {
    return std::ranges::any_of(hearer.grammars, [](const Grammar* grammar) {
        return std::ranges::count(grammar->intents, Intent::TalkEffect::confirm, &Intent::effect) > 0;
    });
}

class Responder {
public:
    Responder(RemarkContext& context, const Hearer& hearer, Answerer& answerer, Thread earlier, bool is_sequel)
        : context_(context),
          hearer_(hearer),
          answerer_(answerer),
          earlier_(std::move(earlier)),
          is_sequel_(is_sequel) {}

    HeardPart respond(const Reading& reading) {
        context_.talk().follow_up(context_.mind.activity(), context_.mind.now());
        for (auto value = reading.values.rbegin(); value != reading.values.rend(); ++value) {
            if (is_slot_value(hearer_, value->value)) context_.talk().context.mention(value->value);
        }
        HeardPart part{.guess = reading.guess, .details = reading.details, .confidence = reading.confidence};
        if (reading.is_understood()) {
            part.intent = act_on(reading);
        } else {
            part.failure = reading.failure;
            if (!ask_about(reading) && !answerer_.shrug_at(reading.form))
                answerer_.admit(answerer_.has_spoken() ? "part" : to_string(reading.failure));
        }
        return part;
    }

private:
    /// Returns the intent that it came to.
    Term act_on(const Reading& reading) {
        if (!is_waiting_for_reply() && !reading.frame.empty()) {
            context_.talk().context.thread = {reading.is_chat() ? Thread::Kind::question : Thread::Kind::order,
                                              reading.frame, reading.intent.head()};
        }
        const Intent::TalkEffect effect = reading.source->effect;
        if (effect == Intent::TalkEffect::confirm && earlier_.proposal && reading.confidence >= least_to_confirm) {
            is_sequel_ = is_sequel_ || earlier_.is_sequel;
            return take_order(*std::exchange(earlier_.proposal, std::nullopt));
        }
        if (effect == Intent::TalkEffect::resume && resume(reading.intent)) return reading.intent;
        if (const Term repeated = effect == Intent::TalkEffect::repeat ? repeat() : Term(); !repeated.is_nil())
            return repeated;
        if (!reading.is_chat()) return take_order(order_for(reading));

        if (effect == Intent::TalkEffect::allege) weigh_claim(reading.intent);
        if (effect == Intent::TalkEffect::none && !reading.is_courtesy())
            context_.talk().context.question = reading.intent;
        return hear_and_answer(reading.intent);
    }

    Term hear_and_answer(const Term& intent) {
        context_.take_in(intent);
        answerer_.answer(intent);
        return intent;
    }

    Term take_order(Order order) {
        Term intent = order.intent;
        if (is_ban(intent)) return hear_and_answer(intent);
        Talk& talk = context_.talk();
        talk.context.question = Term();
        if (!std::exchange(is_sequel_, true)) {
            talk.take_order(std::move(order), context_.mind.now());
        } else if (talk.request.is_nil() || talk.orders.current().is_endless()) {
            talk.put_first(std::move(order), context_.mind.now());
        } else {
            queue(std::move(order));
            return intent;
        }
        return hear_and_answer(intent);
    }

    /// The rules hear of it when its turn comes.
    void queue(Order order) {
        const Term intent = order.intent;
        context_.happen_in_private(context_.player, Term::compose(special::say, {intent}), context_.mind.name());
        if (context_.talk().orders.add(std::move(order))) return answerer_.promise(intent);
        answerer_.admit("too_many");
    }

    bool resume(const Term& said) {
        if (!context_.talk().resume(context_.mind.now())) return false;
        context_.take_in(said);
        const Term order = context_.talk().request;
        context_.talk().hear(order);
        answerer_.answer(order);
        is_sequel_ = true;
        return true;
    }

    /// Nil if there is nothing to repeat.
    Term repeat() {
        const Talk& talk = context_.talk();
        if (!talk.context.question.is_nil()) return hear_and_answer(Term(talk.context.question));
        Order last = talk.orders.current();
        last.is_resumed = false;
        return last.intent.is_nil() || last.is_pause ? Term() : take_order(std::move(last));
    }

    void weigh_claim(const Term& claim) {
        if (claim.arity() != 3) return;
        const Event action(Event::Type::action_end, claim.argument(0), claim.argument(1), claim.argument(2));
        if (const std::optional<Event> telling = context_.mind.hear_claim(action, context_.player))
            context_.world.perceive(context_.mind, *telling);
    }

    [[nodiscard]] bool is_waiting_for_reply() const {
        const Thread& thread = context_.talk().context.thread;
        return thread.proposal || thread.kind == Thread::Kind::wants_value;
    }

    /// The mind asks one thing at a time. Returns whether it said anything.
    bool ask_about(const Reading& reading) {
        if (reading.guess.is_nil() || !hearer_.may_guess || is_waiting_for_reply()) return false;
        Thread thread{.frame = reading.frame, .head = reading.guess.head(), .is_sequel = is_sequel_};
        if (reading.failure == ReadingFailure::unsure) {
            if (!knows_a_yes(hearer_) || !answerer_.ask_whether(reading)) return false;
            thread.proposal = order_for(reading);
        } else {
            if (!answerer_.ask_for_value(reading)) return false;
            thread.kind = Thread::Kind::wants_value;
        }
        context_.talk().context.thread = std::move(thread);
        return true;
    }

    RemarkContext& context_;
    const Hearer& hearer_;
    Answerer& answerer_;
    Thread earlier_;
    /// The next order is to wait behind the request.
    bool is_sequel_;
};

}  // namespace

std::vector<HeardPart> respond(const Understanding& understood, const TalkContext::Thread& thread,
                               RemarkContext& context, const Hearer& hearer, Answerer& answerer) {
    Responder responder(context, hearer, answerer, thread, understood.is_sequel);
    std::vector<HeardPart> parts;
    parts.reserve(understood.readings.size());
    for (const Reading& reading : understood.readings) parts.push_back(responder.respond(reading));
    return parts;
}

}  // namespace wits
