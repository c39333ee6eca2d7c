#include "logic/names.hpp"
#include "mind/properties/properties.hpp"

namespace wits {
namespace {

void valid_dialogue(Call& call) {
    if (!call.is_own_perspective()) return;
    const Identity& identity = call.solver().context().identity;
    for (const Line& line : mind_of(call).pack().lines) {
        LineKey key = line.key;
        for (Term& field : key) field = identity.without_alias(field);
        call.yield_if(key, Term::boolean(true));
    }
}

template <void (*Give)(Call&, const Mind&, const Talk&)>
void of_each_talk(Call& call) {
    if (!call.is_own_perspective()) return;
    const Mind& mind = mind_of(call);
    for (const Talk& talk : mind.dialogue().all()) Give(call, mind, talk);
}

void give_heard(Call& call, const Mind& mind, const Talk& talk) {
    if (mind.dialogue().is_news(talk)) call.yield_if({talk.partner, talk.heard}, Term::boolean(true));
}

void give_asked(Call& call, const Mind& mind, const Talk& talk) {
    if (talk.is_request_open(mind.activity())) call.yield_if({talk.partner, talk.request}, Term::boolean(true));
}

void give_asked_ago(Call& call, const Mind& mind, const Talk& talk) {
    if (talk.is_request_open(mind.activity())) call.yield_if({talk.partner}, Term::number(mind.now() - talk.asked_at));
}

void give_order_number(Call& call, const Mind& /*mind*/, const Talk& talk) {
    call.yield_if({talk.partner}, Term::integer(talk.orders.number()));
}

void give_order_failures(Call& call, const Mind& mind, const Talk& talk) {
    if (talk.is_request_open(mind.activity())) call.yield_if({talk.partner}, Term::integer(talk.orders.failures()));
}

void give_order_resumed(Call& call, const Mind& mind, const Talk& talk) {
    if (talk.is_request_open(mind.activity()) && talk.orders.current().is_resumed)
        call.yield_if({talk.partner}, Term::boolean(true));
}

void give_order_details(Call& call, const Mind& mind, const Talk& talk) {
    if (!talk.is_request_open(mind.activity())) return;
    for (const auto& [slot, value] : talk.orders.current().details) call.yield_if({talk.partner, slot}, value);
}

void give_referents(Call& call, const Mind& /*mind*/, const Talk& talk) {
    std::int64_t lines_ago = 0;
    for (const Term& thing : talk.context.mentioned) {
        if (thing.is_nil()) {
            ++lines_ago;
        } else {
            call.yield_if({talk.partner, thing}, Term::integer(lines_ago));
        }
    }
}

void give_typed(Call& call, const Mind& /*mind*/, const Talk& talk) {
    if (!talk.context.typed.is_nil()) call.yield_if({talk.partner}, talk.context.typed);
}

template <std::span<const Order> (OrderQueue::*Orders)() const>
void give_orders(Call& call, const Mind& /*mind*/, const Talk& talk) {
    std::int64_t place = 0;
    for (const Order& order : (talk.orders.*Orders)())
        call.yield_if({talk.partner, Term::integer(++place)}, order.intent);
}

/// The words of a line with that meaning, for another line to say as a part of its own.
void words_of_line(Call& call) {
    const Mind& mind = mind_of(call);
    Solver& solver = call.solver();
    const Term hearer = call.is_free(0) ? Term() : call.filled(0);
    const Term speech = speech_with_meaning(call.filled(1));
    std::optional<Term> words;
    call.with_own_rules([&] {
        std::vector<FittingLine> lines = fitting_lines(mind.pack().lines, speech, hearer, solver);
        if (lines.empty()) return;
        Random& random = solver.context().random;
        FittingLine& fitting = lines[random.below(lines.size())];
        const Locale locale = mind.locale_for(hearer);
        const std::vector<const Line::Wording*> wordings = wordings_in(fitting.line->wordings, locale);
        const Line::Wording& wording = *wordings[random.below(wordings.size())];
        const auto [text, gap] = wording.utterance.fill(solver, fitting.row, wording.locale_for(locale));
        solver.spend(std::ssize(text));
        if (gap.empty()) words = Term::symbol(text);
    });
    if (words) call.yield(*words);
}

void topic(Call& call) {
    if (!call.is_own_perspective()) return;
    const auto give = [&](const Talk* talk) {
        if (talk == nullptr) return;
        Term state = talk->trail.empty() ? Term() : talk->trail.back().state;
        for (const Monologue& monologue : mind_of(call).monologues().all()) {
            if (monologue.sequel && name_from_id(monologue.partner) == talk->partner) state = monologue.sequel->topic;
        }
        if (!state.is_nil()) call.yield_if({talk->partner}, state);
    };
    const DialogueState& dialogue = mind_of(call).dialogue();
    if (const Term partner = call.filled(0); partner.is_constant()) return give(dialogue.find(partner));
    for (const Talk& talk : dialogue.all()) give(&talk);
}

}  // namespace

void add_dialogue_properties(Vocabulary& vocabulary) {
    vocabulary.add({"ValidDialogue", 4, valid_dialogue, Reserved::always});
    vocabulary.add({"Heard", 2, of_each_talk<give_heard>});
    vocabulary.add({"Asked", 2, of_each_talk<give_asked>});
    vocabulary.add({"AskedAgo", 1, of_each_talk<give_asked_ago>});
    vocabulary.add({"OrderNumber", 1, of_each_talk<give_order_number>});
    vocabulary.add({"OrderFailures", 1, of_each_talk<give_order_failures>});
    vocabulary.add({"OrderResumed", 1, of_each_talk<give_order_resumed>});
    vocabulary.add({"OrderDetail", 2, of_each_talk<give_order_details>});
    vocabulary.add({"OrderWaiting", 2, of_each_talk<give_orders<&OrderQueue::waiting>>});
    vocabulary.add({"OrderSetAside", 2, of_each_talk<give_orders<&OrderQueue::stopped>>});
    vocabulary.add({"Referent", 2, of_each_talk<give_referents>});
    vocabulary.add({"Typed", 1, of_each_talk<give_typed>});
    vocabulary.add({"Words", 2, words_of_line});
    vocabulary.add({"Topic", 1, topic});
}

}  // namespace wits
