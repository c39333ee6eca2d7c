// Events that happen in the world, for many minds to witness.

#include "v1/world_events.hpp"

#include <fmt/core.h>

#include <set>

#include "v1/events.hpp"
#include "v1/routes.hpp"

namespace wits::v1 {
namespace {

/// Events times witnesses, in one request.
constexpr std::size_t max_deliveries = 250'000;

struct Happenings {
    std::vector<Placed<Event>> events;
    /// Absent for all minds.
    std::optional<std::set<std::string>> witnesses;
    bool dry_run = false;
};

Happenings read_happenings(const Json& body) {
    Happenings read{.dry_run = body["dry_run"].boolean_or(false)};
    body["events"].each_item([&](const Json& item) { read.events.push_back({read_event(item), item.where()}); });
    if (const Json witnesses = body["witnesses"]) {
        std::set<std::string>& ids = read.witnesses.emplace();
        witnesses.each_item([&](const Json& item) { ids.insert(api::read_id(item)); });
    }
    return read;
}

std::vector<std::string> witnesses_in(Slot& slot, const Happenings& happenings) {
    if (!happenings.witnesses) return slot.world().mind_ids();
    for (const std::string& id : *happenings.witnesses) {
        if (!slot.world().has_mind(id)) {
            throw Refusal(404, "no_mind", fmt::format("the world {} has no mind {}", slot.name(), id), "witnesses");
        }
    }
    return {happenings.witnesses->begin(), happenings.witnesses->end()};
}

Reply apply_happenings(Slot& slot, const Happenings& happenings) {
    std::vector<std::string> witnesses = witnesses_in(slot, happenings);
    if (happenings.dry_run) witnesses.clear();
    ItemErrors errors;
    std::vector<Consequence> effects = deliver_events(slot.world(), happenings.events, witnesses, errors);
    return Reply([effects = std::move(effects), errors = std::move(errors)](JsonWriter& out) {
        out.key("effects").objects(effects, [&](const Consequence& effect) {
            out.key("property").text(to_string(effect.property));
            out.key("value").text(to_string(effect.value));
            out.key("observer").text(to_text(effect.observer));
        });
        errors.write(out);
    });
}

}  // namespace

std::vector<Consequence> deliver_events(World& world, std::span<const Placed<Event>> events,
                                        std::span<const std::string> witnesses, ItemErrors& errors) {
    if (events.size() * witnesses.size() > max_deliveries) {
        throw LimitError(fmt::format("{} events for {} minds are more than the {} deliveries that one request may make",
                                     events.size(), witnesses.size(), max_deliveries));
    }
    std::vector<Consequence> effects;
    for (const auto& [event, where] : events) {
        const World::Aftermath aftermath = world.happen(event, witnesses);
        effects.insert(effects.end(), aftermath.effects.begin(), aftermath.effects.end());
        for (const auto& [mind, why] : aftermath.refusals) errors.add(Refusal::of(Error(why), where), mind);
    }
    return effects;
}

Operation post_world_events(Request& request) {
    Happenings happenings = read_happenings(request.body);
    return {.effect = happenings.dry_run ? Operation::Effect::reads : Operation::Effect::commits,
            .apply = [happenings = std::move(happenings)](Slot& slot) { return apply_happenings(slot, happenings); }};
}

}  // namespace wits::v1
