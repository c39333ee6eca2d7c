#include "inspect/live_scene.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "inspect/routes.hpp"
#include "inspect/writing.hpp"
#include "recording/past.hpp"
#include "recording/simulated_game.hpp"

namespace wits::inspect {
namespace {

/// In real seconds. Requests wait while steps are taken, so a scene that cannot keep up runs slower instead.
constexpr double longest_burst = 0.05;

/// An edit may have taken the scene away, and then the first will do.
const sim::Scene& scene_in(const AuthoredPack& pack, const LiveScene::Playback& wanted) {
    if (pack.scenes.empty()) throw Error(fmt::format("the pack {} no longer has a scene", pack.name));
    const auto found = std::ranges::find_if(pack.scenes, [&](const sim::Scene& scene) {
        return scene.name == wanted.scene && scene.variant == wanted.variant;
    });
    return found != pack.scenes.end() ? *found : pack.scenes.front();
}

struct Controls {
    std::optional<bool> paused;
    std::optional<double> speed;
    std::optional<std::string> scene;
    std::optional<std::string> variant;
    bool restart = false;
    bool step = false;
};

Controls read_controls(const wire::Json& body) {
    Controls controls{.restart = body["restart"].boolean_or(false), .step = body["step"].boolean_or(false)};
    if (body["paused"]) controls.paused = body["paused"].boolean();
    if (body["scene"]) controls.scene = std::string(body["scene"].text());
    if (body["variant"]) controls.variant = std::string(body["variant"].text());
    if (const wire::Json speed = body["speed"]) {
        controls.speed = speed.number();
        if (speed.number() < LiveScene::lowest_speed || speed.number() > LiveScene::highest_speed) {
            speed.refuse(fmt::format("speed must be from {} to {}", LiveScene::lowest_speed, LiveScene::highest_speed));
        }
    }
    return controls;
}

}  // namespace

void LiveScene::Playback::write(JsonWriter& out) const {
    out.key("scene").text(scene);
    out.key("variant").text(variant);
    out.key("description").text(description);
    out.key("seconds").number(seconds);
    out.key("speed").number(speed);
    if (reached_speed && !paused && !over) out.key("reached_speed").number(*reached_speed);
    out.key("paused").boolean(paused);
    out.key("over").boolean(over);
    if (!problem.empty()) out.key("problem").text(problem);
    out.key("scenes").objects(scenes, [&](const SceneName& each) {
        out.key("scene").text(each.scene);
        out.key("variant").text(each.variant);
    });
}

void LiveScene::StepKeeper::answered(const sim::Frame& frame, const World& world) {
    if (is_wanted) body = recording::step_body(frame, world.pack().name, world.seed());
}

void LiveScene::set_speed(double speed) {
    status_.speed = speed;
    status_.reached_speed.reset();
    real_seconds_played_ = game_seconds_played_ = 0;
}

void LiveScene::keep_up(WorldSession& session) {
    make_sure(session);
    const double now = api::real_seconds();
    const double elapsed = now - last_call_.value_or(now);
    last_call_ = now;
    if (!simulation_ || status_.paused || status_.over) return;
    owed_ += elapsed * status_.speed;
    double played = elapsed * status_.speed;
    while (owed_ >= scene_->step && !status_.over) {
        advance(session);
        owed_ -= scene_->step;
        if (status_.paused) owed_ = 0;
        if (api::real_seconds() - now >= longest_burst) played -= std::exchange(owed_, 0);
    }
    measure_speed(elapsed, played);
}

void LiveScene::measure_speed(double real_seconds, double game_seconds) {
    constexpr double near_enough = 0.9;
    real_seconds_played_ += real_seconds;
    game_seconds_played_ += game_seconds;
    if (real_seconds_played_ < 1) return;
    const double speed = std::exchange(game_seconds_played_, 0) / std::exchange(real_seconds_played_, 0);
    status_.reached_speed = speed < status_.speed * near_enough ? std::optional(speed) : std::nullopt;
}

void LiveScene::step(WorldSession& session) {
    make_sure(session);
    status_.paused = true;
    if (simulation_) advance(session);
}

void LiveScene::restart(WorldSession& session) {
    simulation_.reset();
    if (session.exists()) session.erase();
    World& world = session.open(pack_name_, status_.seed);
    session.set_scene(this);
    session.watch();
    world.stamp_uses_with(api::real_seconds());
    pack_ = session.packs().find(pack_name_);
    owed_ = 0;
    status_.problem.clear();
    status_.scenes.clear();
    for (const sim::Scene& scene : pack_->scenes) status_.scenes.push_back({scene.name, scene.variant});
    try {
        scene_ = &scene_in(*pack_, status_);
        status_.scene = scene_->name;
        status_.variant = scene_->variant;
        status_.description = scene_->description;
        status_.seconds = scene_->seconds;
        simulation_ = std::make_unique<sim::Simulation>(world, *scene_, keeper_);
        advance(session);
    } catch (const Error& error) {
        simulation_.reset();
        status_.problem = error.what();
        session.warn("the scene cannot run: " + status_.problem);
    }
}

void LiveScene::switch_to(WorldSession& session, const std::optional<std::string>& scene,
                          const std::optional<std::string>& variant) {
    const std::string name = scene.value_or(status_.scene);
    const auto found = std::ranges::find_if(status_.scenes, [&](const SceneName& each) {
        return each.scene == name && each.variant == variant.value_or(each.variant);
    });
    if (found == status_.scenes.end()) {
        const bool has_scene = std::ranges::count(status_.scenes, name, &SceneName::scene) > 0;
        const std::string message = has_scene
                                        ? fmt::format("the scene '{}' has no variant '{}'", name, variant.value_or(""))
                                        : fmt::format("the pack {} has no scene '{}'", pack_name_, name);
        throw wire::Refusal(422, "invalid", message, has_scene ? "variant" : "scene");
    }
    status_.scene = found->scene;
    status_.variant = found->variant;
    restart(session);
}

void LiveScene::make_sure(WorldSession& session) {
    const bool is_same_world = session.exists() && session.scene() == this && session.world().shared_pack() == pack_;
    if (!is_same_world || (simulation_ && !is_undisturbed(session.world()))) restart(session);
    session.watch();
}

bool LiveScene::is_undisturbed(const World& world) const {
    return world.time() == reached_ && std::ranges::all_of(scene_->entities, [&](const sim::Scene::Entity& entity) {
               const Mind* mind = world.peek(entity.id);
               return entity.character.empty() ||
                      (mind != nullptr && &mind->character() == pack_->character(entity.character));
           });
}

void LiveScene::advance(WorldSession& session) {
    recording::Past* past = session.past();
    keeper_.is_wanted = past != nullptr;
    if (past != nullptr) past->before_request(session);
    status_.over = !simulation_->step();
    if (past != nullptr) {
        const std::string target = fmt::format("/v1/worlds/{}/step", session.name());
        if (past->after_request(session, {"POST", target, keeper_.body})) status_.paused = true;
    }
    reached_ = simulation_->time();
    for (std::string& fault : simulation_->take_faults()) session.warn(std::move(fault));
}

Operation post_sim(RouteRequest& request) {
    const auto apply = [controls = read_controls(request.body)](WorldSession& session) {
        LiveScene* scene = session.scene();
        if (scene == nullptr) {
            throw wire::Refusal(409, "conflict", "this world is not simulated: `wits sim PATH --watch` serves one", "");
        }
        if (controls.scene || controls.variant) {
            scene->switch_to(session, controls.scene, controls.variant);
        } else if (controls.restart) {
            scene->restart(session);
        }
        if (controls.speed) scene->set_speed(*controls.speed);
        if (controls.paused) scene->set_paused(*controls.paused);
        if (controls.step) scene->step(session);
        return Reply([status = scene->status()](JsonWriter& out) { status.write(out); });
    };
    return {.effect = Operation::StoreEffect::changes, .replayed = Operation::Replayed::never, .apply = apply};
}

}  // namespace wits::inspect
