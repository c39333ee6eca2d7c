// All the minds of a world at a glance. No mind is copied or brought up to date, so it is cheap with thousands.

#include <algorithm>

#include "inspect/live_scene.hpp"
#include "inspect/routes.hpp"
#include "inspect/writing.hpp"
#include "logic/special_names.hpp"
#include "recording/past.hpp"
#include "v1/paging.hpp"
#include "world/journal.hpp"

namespace wits::inspect {
namespace {

struct Glance {
    std::string id;
    std::string character;
    Term name;
    double mood = 0;
    std::optional<Position> position;
    std::vector<Doing> doing;
    std::optional<double> silent_for;
    /// Of a mind that has a clock of its own.
    std::optional<double> time;
};

/// In the order of the character's layers.
std::vector<Doing> doings_of(const Mind& mind, const Journal& journal) {
    std::vector<Doing> doing;
    const Journal::Track* track = mind.drive_mode() == DriveMode::polled ? journal.track_of(mind.id()) : nullptr;
    for (const Character::Layer& layer : mind.character().layers) {
        for (const LayerActivity& activity : mind.activity().layers()) {
            if (activity.layer == layer.name && activity.running && !activity.is_suspended())
                doing.emplace_back(*activity.running);
        }
        if (track == nullptr) continue;
        const auto latest = std::ranges::find(track->latest, layer.name, &Decision::layer);
        if (latest != track->latest.end()) doing.emplace_back(*latest);
    }
    return doing;
}

std::vector<Glance> glance_at_minds(WorldSession& session, v1::PageRange range) {
    const Journal& journal = session.watch();
    const World& world = session.world();
    const double now = api::real_seconds();
    std::vector<Glance> glances;
    glances.reserve(std::min(world.size(), range.limit));
    std::size_t place = 0;
    for (const std::string& id : world.mind_ids()) {
        if (!range.has(place++)) continue;
        const Mind& mind = *world.peek(id);
        const Term* name = mind.beliefs().value_of(special::name, mind.name());
        const std::optional<double> used = world.stamp_of(id);
        glances.push_back({id, mind.character_name(), name != nullptr ? *name : Term(), mind.mood(),
                           position_of(mind.beliefs(), mind.name()), doings_of(mind, journal),
                           used ? std::optional(now - *used) : std::nullopt,
                           mind.drive_mode() == DriveMode::polled ? std::optional(mind.now()) : std::nullopt});
    }
    return glances;
}

void write_glance(JsonWriter& out, const Glance& glance) {
    out.key("id").text(glance.id);
    out.key("character").text(glance.character);
    if (!glance.name.is_nil()) out.key("name").text(to_text(glance.name));
    out.key("mood").number(glance.mood);
    write_place(out, glance.position);
    out.key("doing").objects(glance.doing, [&](const Doing& doing) { doing.write(out); });
    if (glance.silent_for) out.key("silent_for").integer(static_cast<std::int64_t>(*glance.silent_for));
    if (glance.time) out.key("time").number(*glance.time);
}

}  // namespace

Operation get_overview(RouteRequest& request) {
    return {.apply = [range = v1::read_page_range(request)](WorldSession& session) {
        const World& world = session.world();
        const auto sim = session.scene() != nullptr ? std::optional(session.scene()->status()) : std::nullopt;
        const Instant moment{session.past() != nullptr ? session.past()->last() : 0};
        return Reply([pack = world.pack().name, run = session.run(), time = world.time(), facts = world.facts(), sim,
                      moment, range, size = world.size(), glances = glance_at_minds(session, range)](JsonWriter& out) {
            out.key("pack").text(pack);
            out.key("run").text(run);
            out.key("time").number(time);
            write_moment(out, moment);
            if (sim) out.key("sim").object([&] { sim->write(out); });
            v1::Pager pager(out, range, range.offset);
            pager.objects("minds", glances, [&](const Glance& glance) { write_glance(out, glance); });
            pager.finish(range.offset + glances.size() < size);
            v1::write_fields(out.key("world"), facts);
        });
    }};
}

}  // namespace wits::inspect
