// Events that happen in a world, and what follows from them.

#include "logic/names.hpp"
#include "world.hpp"

namespace wits {
namespace {

bool answers_to(const Mind& mind, const Term& name) {
    return name == mind.name() || name == mind.identity().alias || name == value_from_text(mind.id());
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

World::Aftermath World::happen(const Event& event, std::span<const std::string> witnesses) {
    Aftermath aftermath{effects_of(event)};
    const auto deliver = [&](const Mind& witness, FunctionRef<void()> perceive) {
        try {
            perceive();
            return true;
        } catch (const Error& error) {
            aftermath.refusals.push_back({witness.id(), error.what()});
            return false;
        }
    };
    // Minds share nothing, so each can take the event and all its effects before the next one does.
    for (const std::string& id : witnesses) {
        Mind* witness = mind(id);
        if (witness == nullptr || !deliver(*witness, [&] { witness->perceive(event); })) continue;
        for (const Consequence& effect : aftermath.effects) {
            if (!effect.observer.is_wildcard() && !answers_to(*witness, effect.observer)) continue;
            deliver(*witness, [&] { witness->perceive(change_for(*witness, event, effect), Mind::Keep::result); });
        }
    }
    return aftermath;
}

}  // namespace wits
