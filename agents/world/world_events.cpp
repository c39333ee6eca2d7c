// Events that happen in a world, and what follows from them.

#include <algorithm>

#include "world/world.hpp"

namespace wits {
namespace {

bool answers_to(const Mind& mind, const Term& name) {
    return name == mind.name() || name == mind.identity().alias;
}

Event change_for(const Mind& observer, const Event& cause, const Consequence& effect) {
    const Identity& identity = observer.identity();
    return {Event::Type::property_change, cause.subject(), identity.without_alias(effect.property),
            identity.without_alias(effect.value)};
}

}  // namespace

std::vector<Consequence> World::effects_of(const Event& event) const {
    return pack_->world_model.effects_of(event, [&](const Term& written, const Term& actual) {
        const auto id = ids_in_logic_.find(actual);
        return id != ids_in_logic_.end() && answers_to(*peek(id->second), written);
    });
}

void World::place_those_that_moved() {
    for (MindEntry* entry : std::exchange(unplaced_, {})) {
        auto& [id, record] = *entry;
        record.may_have_moved = false;
        const std::optional<Position> position = position_of(record.mind->beliefs(), record.mind->name());
        if (std::exchange(record.position, position) != position) whereabouts_.place(id, position);
    }
}

std::vector<std::string> World::within_reach(const Event& event, const std::optional<Stimulus>& stimulus) {
    if (!stimulus) return mind_ids();
    place_those_that_moved();
    const SenseRules& rules = pack_->senses;
    auto ids = whereabouts_.around(stimulus->at, rules.reach(rules.signs_of(event.name(), stimulus->signs)));
    for (const Term& party : {event.subject(), event.target()}) {
        const std::string* id = id_of(party);
        if (id != nullptr && !std::ranges::binary_search(ids, *id)) ids.insert(std::ranges::lower_bound(ids, *id), *id);
    }
    return ids;
}

World::EventReport World::happen(const Event& event, std::span<const std::string> witnesses,
                                 std::optional<Stimulus> stimulus) {
    if (stimulus) stimulus->signs = pack_->senses.signs_of(event.name(), stimulus->signs);
    // Those that are evicted come back first, so that if one cannot, none has seen the event.
    for (const std::string& id : witnesses) std::ignore = peek(id);
    EventReport report{effects_of(event)};
    const auto deliver = [&](const Mind& witness, FunctionRef<void()> work) {
        try {
            work();
            return true;
        } catch (const Error& error) {
            report.errors.push_back({witness.id(), error.what()});
            return false;
        }
    };
    for (const std::string& id : witnesses) {
        Mind* witness = mind(id);
        bool noticed = true;
        const auto take_in = [&] {
            require_room();
            const std::optional<SenseSet> by = stimulus ? witness->sense(event, *stimulus) : seen_and_heard;
            noticed = by.has_value();
            if (by) perceive(*witness, event, *by);
        };
        if (witness == nullptr || !deliver(*witness, take_in) || !noticed) continue;
        for (const Consequence& effect : report.effects) {
            if (!effect.observer.is_wildcard() && !answers_to(*witness, effect.observer)) continue;
            deliver(*witness, [&] {
                witness->absorb(change_for(*witness, event, effect), seen_and_heard, Mind::ValueKept::result);
            });
        }
    }
    return report;
}

}  // namespace wits
