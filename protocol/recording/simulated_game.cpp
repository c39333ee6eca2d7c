#include "recording/simulated_game.hpp"

#include <fmt/format.h>

#include "api/router.hpp"
#include "recording/lines.hpp"
#include "v1/perceptions.hpp"
#include "v1/values.hpp"

namespace wits::recording {
namespace {

void write_sighting(wire::JsonWriter& out, const Sighting& sighting) {
    if (sighting.bare) return out.text(to_text(sighting.id));
    out.object([&] {
        out.key("id").text(to_text(sighting.id));
        for (const auto& [key, value] : sighting.fields) v1::write_value(out.key(to_text(key)), value);
    });
}

void write_perception(wire::JsonWriter& out, const Perception& perception) {
    if (!perception.self.empty()) v1::write_fields(out.key("self"), perception.self);
    if (perception.range) out.key("range").number(*perception.range);
    if (!perception.gone.empty()) v1::write_ids(out.key("gone"), perception.gone);
    out.key("groups").object([&] {
        for (const Group& group : perception.groups) {
            out.key(to_text(group.name)).array([&] {
                for (const Sighting& sighting : group.members) write_sighting(out, sighting);
            });
        }
    });
}

void write_mind_report(wire::JsonWriter& out, const sim::Frame::MindReport& report) {
    out.key("id").text(report.id);
    out.key("character").text(report.character);
    out.key("results").objects(report.results, [&](const sim::Frame::FinishedDecision& ending) {
        out.key("id").text(std::to_string(ending.decision));
        out.key("status").text(ending.result == Result::succeeded ? "succeeded" : "failed");
    });
    out.key("perception").object([&] { write_perception(out, report.perception); });
    out.key("events").array([&] {
        for (const Event& event : report.events) out.text(to_string(event.name()));
    });
    v1::write_ids(out.key("decide"), report.decide);
}

void write_stimulus(wire::JsonWriter& out, const Stimulus& stimulus) {
    out.key("at").array([&] {
        out.number(stimulus.at.x);
        if (stimulus.at.y) out.number(*stimulus.at.y);
        if (stimulus.at.z) out.number(*stimulus.at.z);
    });
    const Signs& signs = stimulus.signs;
    if (signs.visible) out.key("visible").boolean(*signs.visible);
    if (signs.sound) out.key("sound").number(*signs.sound);
    if (signs.smell) out.key("smell").number(*signs.smell);
    if (signs.touch) out.key("touch").boolean(*signs.touch);
    if (stimulus.light) out.key("light").number(*stimulus.light);
    if (!stimulus.blocked.empty()) v1::write_ids(out.key("blocked"), stimulus.blocked);
    if (!stimulus.muffled.empty()) v1::write_ids(out.key("muffled"), stimulus.muffled);
    if (!stimulus.deaf.empty()) v1::write_ids(out.key("deaf"), stimulus.deaf);
}

void write_occurrence(wire::JsonWriter& out, const sim::Frame::Occurrence& occurrence) {
    out.key("event").text(to_string(occurrence.event.name()));
    if (occurrence.stimulus) write_stimulus(out, *occurrence.stimulus);
}

std::string orders_of(const Mind* mind) {
    std::string orders;
    if (mind == nullptr) return "no mind";
    for (const LayerActivity& layer : mind->activity().layers()) {
        if (!layer.running) continue;
        const Candidate& candidate = layer.running->candidate;
        orders +=
            fmt::format("#{} {} {} ", layer.running->id, to_string(candidate.action), to_string(candidate.target));
    }
    return orders;
}

}  // namespace

std::string step_body(const sim::Frame& frame, const std::string& pack, std::uint64_t seed) {
    wire::JsonWriter out;
    out.object([&] {
        out.key("pack").text(pack);
        out.key("seed").integer(static_cast<std::int64_t>(seed));
        out.key("time").number(frame.time);
        if (!frame.facts.empty()) v1::write_fields(out.key("world"), frame.facts);
        if (!frame.events.empty())
            out.key("events").objects(frame.events, [&](const auto& each) { write_occurrence(out, each); });
        out.key("minds").objects(frame.minds,
                                 [&](const sim::Frame::MindReport& report) { write_mind_report(out, report); });
    });
    return out.take();
}

SimulatedGame::SimulatedGame(const std::shared_ptr<const AuthoredPack>& pack, std::uint64_t seed)
    : pack_name_(pack->name), seed_(seed), twin_("sim", std::make_shared<api::Packs>(api::Packs{{pack}}), {}) {}

std::vector<std::string> SimulatedGame::opening_lines(const std::string& pack_text) const {
    return {header_line(twin_.name(), twin_.options()), pack_line(pack_name_, pack_text)};
}

std::string SimulatedGame::line_for(const sim::Frame& frame, const World& simulated) {
    const RecordedRequest step{"POST", fmt::format("/v1/worlds/{}/step", twin_.name()),
                               step_body(frame, pack_name_, seed_)};
    const api::Reply reply = twin_.apply(api::decode(step.method, step.target, step.body)).reply;
    twin_.take_notes();
    if (reply.status() != 200)
        throw Error(fmt::format("cannot record the step at {} s: {}", frame.time, reply.encode()));
    for (const sim::Frame::MindReport& report : frame.minds) {
        const std::string here = orders_of(simulated.peek(report.id));
        const std::string there = orders_of(twin_.world().peek(report.id));
        if (here == there) continue;
        throw Error(
            fmt::format("cannot record beyond {} s: {} decides [ {}], but over the protocol [ {}]. Does a field "
                        "hold text that reads as a number?",
                        frame.time, report.id, here, there));
    }
    return request_line(step, reply);
}

}  // namespace wits::recording
