#include "cli/watch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "cli/command.hpp"
#include "host/host.hpp"
#include "http/server.hpp"
#include "inspect/live_scene.hpp"
#include "log.hpp"
#include "logic/function_ref.hpp"
#include "routes/metrics.hpp"
#include "routes/routes.hpp"
#include "settings/load.hpp"
#include "store/sqlite_store.hpp"

namespace wits::cli {
namespace {

using inspect::LiveScene;

constexpr std::chrono::duration<double> play_period(0.02);
/// Slower than this, a scene of long steps looks as if it stood still.
constexpr double least_steps_in_a_second = 4;

Settings settings_to_watch(const WatchOptions& options) {
    Settings settings;
    apply_settings_variables(settings);
    settings.record.clear();
    if (options.port > UINT16_MAX) throw UsageError(fmt::format("--port can be at most {}", UINT16_MAX));
    settings.port = options.port.value_or(settings.port);
    return settings;
}

double speed_to_watch(const sim::Scene& scene, const WatchOptions& options) {
    const double usual = std::clamp(scene.step * least_steps_in_a_second, 1.0, LiveScene::highest_speed);
    const double speed = options.speed.value_or(usual);
    if (speed >= LiveScene::lowest_speed && speed <= LiveScene::highest_speed) return speed;
    throw UsageError(fmt::format("--speed must be from {} to {}", LiveScene::lowest_speed, LiveScene::highest_speed));
}

/// Runs a server that saves nothing. `begin` gives it its world, and calls `invite` once that is there.
void serve_unsaved(const Settings& settings, const host::Catalog& catalog,
                   FunctionRef<void(http::Loop& loop, host::Host& host, const http::Task& invite)> begin) {
    log::set_level(settings.log_level);
    host::MemoryBudget memory(settings);
    http::Loop loop(settings.threads);
    loop.stop_on_signals();
    const auto store = store::open_sqlite_in_memory();
    host::PauseWatch pauses;
    host::Host host({loop, *store, catalog, settings, pauses, memory});
    const auto traffic = routes::new_traffic();
    const auto answer = [&](http::Request request, const http::Respond& respond) {
        routes::answer({host, *traffic}, std::move(request), respond);
    };
    const http::Server server(loop, settings, answer, traffic);
    begin(loop, host, [&] { log::info("open {}/ to watch, and press Ctrl+C here to stop", server.urls().front()); });
    loop.run();
    store->close();
}

/// Sends a scene's world what a game's clock would: a nudge, whenever the last has been dealt with.
class Ticker {
public:
    Ticker(host::Host& host, LiveScene& scene) : host_(host), scene_(scene) {}

    /// `done` is called once the world has had this nudge.
    void beat(const http::Task& done = nullptr) {
        if (is_waiting_.exchange(true)) return;
        const auto keep_up = [this](api::WorldSession& session) {
            scene_.keep_up(session);
            return api::Reply::verbatim("{}");
        };
        api::Operation operation{
            .effect = api::Operation::StoreEffect::changes, .may_create = true, .apply = keep_up, .world = "sim"};
        const auto respond = [this, done](const http::Response&) {
            is_waiting_ = false;
            if (done) done();
        };
        host_.submit({std::move(operation), {}, respond});
    }

private:
    host::Host& host_;
    LiveScene& scene_;
    std::atomic<bool> is_waiting_ = false;
};

}  // namespace

void watch_scene(const PackSource& source, const sim::Scene& scene, std::uint64_t seed, const WatchOptions& options) {
    const Settings settings = settings_to_watch(options);
    LiveScene live(source.name, {.scene = scene.name,
                                 .variant = scene.variant,
                                 .seed = seed,
                                 .speed = speed_to_watch(scene, options),
                                 .paused = options.paused});
    host::Catalog catalog(std::vector{source}, false);
    std::optional<Ticker> ticker;
    serve_unsaved(settings, catalog, [&](http::Loop& loop, host::Host& host, const http::Task& invite) {
        ticker.emplace(host, live).beat(invite);
        loop.every(play_period, [&] { ticker->beat(); });
        if (catalog.has_files_to_watch()) loop.every(host::Catalog::poll_period, [&] { catalog.poll(); });
    });
}

void watch_recording(api::WorldSession played, const WatchOptions& options) {
    const host::Catalog catalog(played.authored_pack());
    const auto move_in = [&](api::WorldSession& session) {
        session = std::move(played);
        return api::Reply::verbatim("{}");
    };
    const api::Operation operation{.may_create = true, .apply = move_in, .world = played.name()};
    serve_unsaved(settings_to_watch(options), catalog, [&](http::Loop&, host::Host& host, const http::Task& invite) {
        host.submit({operation, {}, [invite](const http::Response&) { invite(); }});
    });
}

}  // namespace wits::cli
