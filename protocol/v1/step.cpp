// One step of a game. First every mind takes in what is its own, then all witness the world's events, then each
// hears what was said to it, and only then does any of them decide.

#include "v1/step.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "document/text.hpp"
#include "logic/special_names.hpp"
#include "v1/hear.hpp"
#include "v1/perceptions.hpp"
#include "v1/routes.hpp"
#include "v1/world_events.hpp"

namespace wits::v1 {
namespace {

struct MindAnswer {
    std::string id;
    std::vector<Term> unknown;
    /// Each under the id of who spoke.
    std::vector<std::pair<std::string, Hearing>> heard;
    /// Each under its layer, as that was sent.
    std::vector<std::pair<std::string, Decision>> decisions;
};

struct StepAnswer {
    std::int64_t epoch = 0;
    bool resync = false;
    std::vector<MindAnswer> minds;
    ItemErrors errors;
    std::set<std::string> warnings;
};

/// Makes or removes the mind if the step says so. Null if there is none to go on with.
Mind* prepare_mind(WorldSession& session, const MindStep& step, StepAnswer& answer) {
    World& world = session.world();
    if (step.remove) {
        world.remove_mind(step.id);
        return nullptr;
    }
    const std::size_t count_before = world.size();
    Mind* mind = nullptr;
    const auto fetch = [&] {
        world.require_room();
        mind = step.character.empty() ? &session.mind(step.id) : &session.add_mind(step.id, step.character);
    };
    if (!answer.errors.attempt([&] { return step.where(); }, step.id, fetch)) return nullptr;
    const std::string& wanted = mind->character_name();
    if (wanted != mind->character().name && mind->pack().character(wanted) == nullptr) {
        answer.warnings.insert(fmt::format(
            "the pack has no character {}, so its minds go on as {} until it returns or they are given another", wanted,
            mind->character().name));
    }
    answer.resync = answer.resync || world.size() > count_before;
    return mind;
}

/// Results come before events, since the end of an action would otherwise be taken for its success.
MindAnswer take_in(World& world, Mind& mind, const MindStep& step, ItemErrors& errors) {
    MindAnswer answer{step.id};
    for (const auto& [decision, result] : step.results) world.finish(mind, decision, result);
    if (step.perception) {
        const auto where = [&] { return step.where() + ".perception"; };
        errors.attempt(where, step.id,
                       [&] { answer.unknown = deliver_perception(*step.perception, mind, where, errors); });
    }
    for (const Placed<Event>& event : step.events) {
        errors.attempt(event.where, step.id, [&] { world.perceive(mind, event.value); });
    }
    return answer;
}

bool decides_dialogue(const MindStep& step) {
    return std::ranges::count(step.decide, special::dialogue_layer, layer_named) > 0;
}

/// A game that shows decisions gets lines in a row as decisions, each when it has finished the one before.
void hear_remarks(WorldSession& session, const MindStep& step, MindAnswer& answer, ItemErrors& errors) {
    for (auto placed = step.remarks.begin(); placed != step.remarks.end(); ++placed) {
        Remark remark = placed->value;
        const auto is_theirs = [&](const Placed<Remark>& later) { return later.value.from == remark.from; };
        if (!remark.pace && remark.kind != Remark::Kind::next && decides_dialogue(step) &&
            std::none_of(placed + 1, step.remarks.end(), is_theirs))
            remark.pace = Remark::Pace::on_result;
        errors.attempt(placed->where, step.id, [&] {
            session.mind(step.id);  // A later item of the step may have removed it.
            answer.heard.emplace_back(remark.from, hear(session.world(), step.id, remark));
        });
    }
}

/// An answer stands for the Dialogue layer's decision, so a client that shows only decisions shows it too.
std::optional<Decision> decide_or_answer(WorldSession& session, Mind& mind, const Term& layer, MindAnswer& answer) {
    if (layer != special::dialogue_layer) return session.world().decide(mind, layer);
    std::optional<Decision> said;
    for (const auto& [from, hearing] : answer.heard) {
        if (const Decision* own = hearing.answer_of(answer.id)) said = *own;
    }
    for (const std::string& from : mind.monologues().take_due(mind.now()))
        answer.heard.emplace_back(from, hear(session.world(), answer.id, {from, Remark::Kind::next}));
    const std::optional<Decision> shown = mind.monologues().show(said ? said->id : 0, mind.now());
    return said ? said : shown ? shown : session.world().decide(mind, layer);
}

/// A game may ask every character for layers that only some have, so only what looks like a slip is pointed out.
void warn_of_misspelt_layer(const Character& character, const std::string& asked, std::set<std::string>& warnings) {
    if (std::ranges::count(character.layers, Term::symbol(asked), &Character::Layer::name) > 0) return;
    std::vector<std::string> names(character.layers.size());
    std::ranges::transform(character.layers, names.begin(), [](const auto& layer) { return to_text(layer.name); });
    if (!closest(asked, names)) return;
    warnings.insert(fmt::format("{} has no layer '{}': {}", character.name, asked, did_you_mean(asked, names)));
}

void decide_layers(WorldSession& session, const MindStep& step, MindAnswer& answer, StepAnswer& whole) {
    Mind* mind = nullptr;
    answer.decisions.reserve(step.decide.size());
    for (const std::string& layer : step.decide) {
        const auto decide = [&] {
            if (mind == nullptr) mind = &session.mind(step.id);  // A later item of the step may have removed it.
            std::optional<Decision> decision = decide_or_answer(session, *mind, layer_named(layer), answer);
            if (!decision) return warn_of_misspelt_layer(mind->character(), layer, whole.warnings);
            answer.decisions.emplace_back(layer, *std::move(decision));
        };
        whole.errors.attempt([&] { return step.where(); }, step.id, decide);
    }
}

StepAnswer run_step(WorldSession& session, const Step& step) {
    World& world = session.world();
    StepAnswer answer{.epoch = session.client_epoch(), .resync = session.take_resync(), .errors = step.errors};
    world.as_routine([&] { answer.errors.attempt("world", "", [&] { world.set_facts(step.world); }); });
    std::vector<const MindStep*> present;
    answer.minds.reserve(step.minds.size());
    for (const MindStep& own : step.minds) {
        const auto take = [&] {
            Mind* mind = prepare_mind(session, own, answer);
            if (mind == nullptr) return;
            present.push_back(&own);
            if (!own.decide.empty()) session.drive(own.id);
            answer.minds.push_back(take_in(world, *mind, own, answer.errors));
        };
        own.must_commit() ? take() : world.as_routine(take);
    }
    world.count_growth_anew();  // The minds that there was room for must not miss what happens.
    if (!step.events.empty())
        answer.errors.attempt("events", "", [&] { deliver_events(world, step.events, std::nullopt, answer.errors); });
    for (std::size_t i = 0; i < present.size(); ++i) hear_remarks(session, *present[i], answer.minds[i], answer.errors);
    world.as_routine([&] {
        for (std::size_t i = 0; i < present.size(); ++i) decide_layers(session, *present[i], answer.minds[i], answer);
    });
    return answer;
}

void write_mind_answer(JsonWriter& out, const MindAnswer& mind) {
    out.key("id").text(mind.id);
    if (!mind.unknown.empty()) write_ids(out.key("unknown"), mind.unknown);
    if (!mind.heard.empty()) {
        out.key("heard").objects(mind.heard, [&](const auto& heard) {
            out.key("from").text(heard.first);
            write_hearing(out, heard.second, mind.id);
        });
    }
    out.key("decisions").object([&] {
        for (const auto& [layer, decision] : mind.decisions) write_decision(out.key(layer), decision);
    });
}

void write_step_answer(JsonWriter& out, const StepAnswer& answer) {
    out.key("epoch").integer(answer.epoch);
    if (answer.resync) out.key("resync").boolean(true);
    out.key("minds").objects(answer.minds, [&](const MindAnswer& mind) { write_mind_answer(out, mind); });
    answer.errors.write(out);
}

/// Returns false if the time is held still.
bool advance(WorldSession& session, double time) {
    try {
        return session.set_time(time);
    } catch (const Error& error) {
        throw Refusal::of(error, "time");
    }
}

/// As against one that only makes minds and tells them of their surroundings.
bool is_play(const Step& step) {
    return step.must_commit() ||
           std::ranges::any_of(step.minds, [](const MindStep& mind) { return !mind.decide.empty(); });
}

bool only_removes(const Step& step) {
    const auto removes_fact = [](const Field& fact) { return fact.value.is_nil(); };
    return step.events.empty() && std::ranges::all_of(step.minds, &MindStep::remove) &&
           std::ranges::all_of(step.world, removes_fact);
}

Reply apply_step(WorldSession& session, const Step& step) {
    World& world = step.pack.empty() ? session.world() : session.open(step.pack, step.seed);
    if (!step.time && world.time() == 0 && is_play(step))
        world.set_time(0);  // The game has begun, so later time counts.
    const bool is_held = step.time && !advance(session, *step.time);
    StepAnswer answer = run_step(session, step);
    answer.errors.log(session, "a step");
    const std::size_t unlisted = answer.errors.count() - answer.errors.listed().size();
    const std::set<std::string> warnings = std::move(answer.warnings);
    Reply reply([answer = std::move(answer)](JsonWriter& out) { write_step_answer(out, answer); });
    for (const std::string& warning : warnings) reply.warn(warning);
    if (unlisted > 0) reply.warn(fmt::format("{} more items were skipped", unlisted));
    if (is_held) {
        reply.warn(
            fmt::format("time ran backward, so it is held at {}: after a rollback, open a session", world.time()));
    }
    return reply;
}

}  // namespace

Operation post_step(RouteRequest& request) {
    Step step = read_step(request);
    return {.effect = step.must_commit() ? Operation::StoreEffect::commits : Operation::StoreEffect::changes,
            .may_create = !step.pack.empty(),
            .needs_no_room = only_removes(step),
            .apply = [step = std::move(step)](WorldSession& session) { return apply_step(session, step); }};
}

}  // namespace wits::v1
