// Making, describing and removing minds.

#include "v1/decisions.hpp"
#include "v1/routes.hpp"
#include "v1/values.hpp"

namespace wits::v1 {
namespace {

void write_feelings(JsonWriter& out, const Mind& mind) {
    out.key("mood").number(mind.mood());
    out.key("emotions").objects(mind.emotions(), [&](const Emotion& emotion) {
        out.key("type").text(to_text(emotion_name(emotion.type)));
        out.key("intensity").number(emotion.intensity);
        out.key("target").text(to_text(emotion.target));
        out.key("cause").text(to_string(emotion.cause));
        if (emotion.cause_id != 0) out.key("cause_id").integer(emotion.cause_id);
    });
    out.key("goals").objects(mind.goals(), [&](const Goal& goal) {
        out.key("name").text(to_string(goal.name));
        out.key("significance").number(goal.significance);
        out.key("likelihood").number(goal.likelihood);
    });
}

void write_needs(JsonWriter& out, Mind& mind) {
    Solver solver = mind.solver();
    out.key("needs").objects(mind.needs().meters(), [&](const Meter& meter) {
        out.key("name").text(to_text(meter.name));
        if (const auto level = meter.level(solver)) out.key("level").number(*level);
        out.key("empty").number(meter.need->empty);
        out.key("full").number(meter.need->full);
        std::optional<std::pair<double, bool>> standing;
        run_guarded(solver, [&] { standing = std::pair(meter.threshold(solver), meter.is_low(solver)); });
        if (!standing) return;
        out.key("threshold").number(standing->first);
        out.key("low").boolean(standing->second);
    });
}

void write_dithering(JsonWriter& out, const Mind& mind) {
    std::vector<std::pair<Term, std::string>> findings;
    for (const LayerActivity& layer : mind.activity().layers()) {
        if (const Dithering::Finding* found = layer.dithering.finding(mind.now()))
            findings.emplace_back(layer.layer, found->in_words());
    }
    if (findings.empty()) return;
    out.key("dithering").object([&] {
        for (const auto& [layer, words] : findings) out.key(to_text(layer)).text("It " + words + '.');
    });
}

/// Writes from a copy, which is up to date and is the reply's own.
Reply describe_mind(WorldSession& session, const std::string& id) {
    return Reply([mind = session.copy_of(id)](JsonWriter& out) {
        out.key("id").text(mind.id());
        out.key("character").text(mind.character_name());
        out.key("tick").integer(mind.tick());
        write_feelings(out, mind);
        if (!mind.needs().meters().empty()) {
            Mind asked = mind;
            write_needs(out, asked);
        }
        write_fields(out.key("data"), mind.character().data);
        out.key("layers").array([&] {
            for (const Character::Layer& layer : mind.character().layers) out.text(to_text(layer.name));
        });
        out.key("running").object([&] {
            for (const LayerActivity& layer : mind.activity().layers()) {
                if (layer.running && !layer.is_suspended())
                    write_decision(out.key(to_text(layer.layer)), *layer.running);
            }
        });
        write_dithering(out, mind);
    });
}

}  // namespace

Operation get_minds(RouteRequest& /*request*/) {
    return {.apply = [](WorldSession& session) {
        std::vector<std::pair<std::string, std::string>> minds;
        for (const std::string& id : session.world().mind_ids()) {
            minds.emplace_back(id, session.world().character_of(id));
        }
        return Reply([minds = std::move(minds)](JsonWriter& out) {
            out.key("minds").objects(minds, [&](const auto& mind) {
                out.key("id").text(mind.first);
                out.key("character").text(mind.second);
            });
        });
    }};
}

Operation post_mind(RouteRequest& request) {
    return {.effect = Operation::StoreEffect::commits,
            .apply = [id = request.id, character = request.body["character"].text_or("")](WorldSession& session) {
                session.add_mind(id, character);
                return describe_mind(session, id);
            }};
}

Operation get_mind(RouteRequest& request) {
    return {.apply = [id = request.id](WorldSession& session) { return describe_mind(session, id); }};
}

Operation delete_mind(RouteRequest& request) {
    return {.effect = Operation::StoreEffect::commits,
            .needs_no_room = true,
            .apply = [id = request.id](WorldSession& session) {
                session.world().remove_mind(session.mind(id).id());
                return Reply::verbatim("{}");
            }};
}

}  // namespace wits::v1
