// What a mind notices of events around it, and what it learns and tells of the deeds of others.

#include <fmt/core.h>

#include <algorithm>

#include "world.hpp"

namespace wits {

bool Mind::is_asleep() {
    if (pack_->senses.asleep.empty()) return false;
    bool asleep = false;
    Solver asker = solver();
    Row row;
    if (const auto fault = run_guarded(asker, [&] { asleep = asker.holds(pack_->senses.asleep, row); }))
        faults_.report("Asleep(SELF): " + *fault);
    return asleep;
}

bool Mind::sense(const Event& event, const Stimulus& stimulus) {
    const bool is_own = event.is_action() && event.subject() == name();
    const bool asleep = !is_own && is_asleep();
    SenseSet senses = senses_reached(stimulus, name(), beliefs_, character_->faculties, asleep);
    if (event.is_action() && event.target() == name() && stimulus.signs.touch.value_or(false))
        senses.set(static_cast<std::size_t>(Sense::touch));
    if (senses.none() && !is_own) return false;
    // Before it is taken in, so that the rules which judge it can ask how it came.
    const SenseSet usual = std::exchange(arriving_by_, senses);
    if (!is_own) impressions_.add({event.name(), senses, now(), stimulus.at.x, depth_of(stimulus.at), asleep});
    try {
        perceive(event);
    } catch (const Error&) {
        arriving_by_ = usual;
        throw;
    }
    arriving_by_ = usual;
    return true;
}

std::optional<double> Mind::judge(const DeedRule& deed, const Term& event, const Conditions& when) {
    std::optional<double> value;
    Solver asker = solver();
    const auto fault = run_guarded(asker, [&] {
        Row row;
        if (!asker.match(deed.event, event, row) || !asker.holds(when, row)) return;
        value = asker.number(deed.value, row);
        if (!value) throw Error(fmt::format("the value {} is not a number", deed.value.text));
    });
    if (fault) faults_.report(fmt::format("deed '{}': {}", to_text(deed.name), *fault));
    return value;
}

void Mind::witness(const Event& event) {
    if (event.subject() == name()) return;
    const ReputationRules& rules = pack_->reputation;
    for (auto deed = rules.deeds.rbegin(); deed != rules.deeds.rend(); ++deed) {
        const std::optional<double> value = judge(*deed, event.name(), deed->when);
        if (!value) continue;
        const double time = blackboard().now();
        const std::int64_t id = rumours_.id_for(event.name(), time);
        rumours_.learn({id, deed->name, event.name(), time, time, *value, 1, name()}, rules);
        in_world("deed", [&](World& world) {
            Row row;
            rules.count(world.blackboard(), id, event.subject(), Term(), *value);
            if (const std::optional<Term> faction = solver().value(rules.faction, row))
                rules.count(world.blackboard(), id, event.subject(), *faction, *value);
        });
        return;
    }
}

void Mind::gossip(const Term& listener, std::size_t most) {
    if (listener.is_nil() || listener == name()) return;
    in_world("gossip", [&](World& world) {
        Mind* other = world.mind_named(listener);
        if (other != nullptr && other->is_asleep()) return;
        for (Rumour& rumour : rumours_.tell(listener, most, pack_->reputation, blackboard().now())) {
            if (other != nullptr) other->be_told(std::move(rumour), name());
        }
    });
}

void Mind::be_told(Rumour rumour, const Term& teller) {
    const ReputationRules& rules = pack_->reputation;
    if (const auto deed = std::ranges::find(rules.deeds, rumour.deed, &DeedRule::name); deed != rules.deeds.end())
        rumour.value = judge(*deed, rumour.event, {}).value_or(rumour.value);
    rumour.learned = blackboard().now();
    rumour.certainty *= rules.hop;
    rumour.teller = teller;
    ++rumour.hops;
    rumour.told.clear();
    const Event telling(Event::Type::action_end, teller, section("Gossip", {rumour.deed, rumour.subject()}), name());
    if (rumours_.learn(std::move(rumour), rules)) perceive(telling);
}

}  // namespace wits
