#include "mind/properties/properties.hpp"

#include <algorithm>

#include "memory/position.hpp"

namespace wits {
namespace {

void yield_matching_ids(Call& call, std::span<const Episode> episodes) {
    std::uint64_t wanted = 0;
    for (std::size_t i = 0; i < 4; ++i) wanted |= Episodes::signature_of(call.filled(i));
    call.solver().spend(std::ssize(episodes) / 32);
    const Mind& mind = mind_of(call);
    bool any = false;
    for (const Episode& episode : episodes) {
        if ((episode.signature & wanted) != wanted) continue;
        const Term event = mind.identity().without_self(episode.event);
        if (call.yield_if(event.arguments(), Term::integer(episode.id))) any = true;
        if (call.stopped()) return;
    }
    if (!any) call.yield(Term::integer(-1));
}

void event_id(Call& call) {
    yield_matching_ids(call, mind_of(call).episodes().all());
}

void last_event_id(Call& call) {
    yield_matching_ids(call, mind_of(call).episodes().latest());
}

void event_elapsed_time(Call& call) {
    const Mind& mind = mind_of(call);
    const auto age = [&](const Episode& episode) { return Term::integer(mind.tick() - episode.tick); };
    if (call.is_free(0)) {
        for (const Episode& episode : mind.episodes().all()) call.yield_if({Term::integer(episode.id)}, age(episode));
        return;
    }
    call.each_value(0, [&](const Term& id) {
        if (const Episode* episode = id.is_integer() ? mind.episodes().find(id.as_integer()) : nullptr) {
            call.yield(age(*episode));
        }
    });
}

void is_agent(Call& call) {
    if (!call.is_own_perspective()) return;
    const Mind& mind = mind_of(call);
    if (!call.is_free(0)) {
        call.each_value(0, [&](const Term& who) { call.yield(Term::boolean(who == mind.name() || mind.knows(who))); });
        return;
    }
    call.yield_if({mind.name()}, Term::boolean(true));
    for (const Term& agent : mind.known_agents()) call.yield_if({agent}, Term::boolean(true));
}

void tick(Call& call) {
    yield_of_self(call, Term::integer(mind_of(call).tick()));
}

void seconds_lived(Call& call) {
    yield_of_self(call, Term::number(mind_of(call).now()));
}

void yield_distance(Call& call, const Term& from, const Term& to) {
    const std::optional<double> distance = distance_between(call.solver().context().beliefs, from, to);
    if (distance && call.is_own_perspective()) call.yield_number(*distance);
}

void distance_from_self(Call& call) {
    call.each_value(0, [&](const Term& entity) { yield_distance(call, call.solver().self(), entity); });
}

void distance_apart(Call& call) {
    call.each_value(
        0, [&](const Term& from) { call.each_value(1, [&](const Term& to) { yield_distance(call, from, to); }); });
}

}  // namespace

void add_memory_properties(Vocabulary& vocabulary) {
    vocabulary.add({"EventId", 4, event_id, Reserved::always});
    vocabulary.add({"LastEventId", 4, last_event_id, Reserved::always});
    vocabulary.add({"EventElapsedTime", 1, event_elapsed_time, Reserved::always});
    vocabulary.add({"IsAgent", 1, is_agent, Reserved::always});
    vocabulary.add({"Tick", 1, tick, Reserved::after_2018});
    vocabulary.add({"Time", 1, seconds_lived});
    vocabulary.add({"Distance", 1, distance_from_self});
    vocabulary.add({"Distance", 2, distance_apart});
}

}  // namespace wits
