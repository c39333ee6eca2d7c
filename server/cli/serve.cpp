#include "cli/serve.hpp"

#include <memory>

#include "cli/child.hpp"
#include "cli/setting_flags.hpp"
#include "document/text.hpp"
#include "host/host.hpp"
#include "http/server.hpp"
#include "log.hpp"
#include "model/interpreter.hpp"
#include "platform/platform.hpp"
#include "routes/metrics.hpp"
#include "routes/routes.hpp"
#include "store/open.hpp"

namespace wits::cli {
namespace {

void log_start(const http::Server& server, const host::Catalog& catalog, const store::Store& store) {
    const auto packs = catalog.current();
    if (const std::vector<std::string> names = packs->names(); !names.empty()) {
        const std::string first = packs->first() ? "use " + names.front() : "wait for " + packs->broken_first;
        log::info("serving {}; the legacy routes {}", list_in_words(names, "and"), first);
    }
    log::info("saving to {}", store.location());
    for (const std::string& url : server.urls()) log::info("listening on {}", url);
}

void greet_the_player() {
    log::info("to look into the minds, open that address in a browser");
    const char* how_to_stop = platform::owns_its_window() ? "Close it" : "Press Ctrl+C";
    log::info("wits is ready. Leave this window open while you play. {} to save and stop.", how_to_stop);
}

}  // namespace

int run_serve(const ServeOptions& options) {
    const Settings& settings = options.settings;
    if (options.is_child && settings.data.empty() && settings.store.empty()) {
        throw UsageError(
            "--child needs --data, with a folder of the game's own, so that no two games share their saves");
    }
    log::set_level(settings.log_level);
    host::Catalog catalog(options.paths, !settings.record.empty());
    if (!settings.record.empty()) host::prepare_recordings(settings.record);

    host::MemoryBudget memory(settings);
    http::Loop loop(settings.threads);
    loop.stop_on_signals();
    // The port before the store: if wits is running already, that is the clearer message.
    std::optional<host::Host> host;
    std::optional<model::Interpreter> interpreter;
    const auto traffic = routes::new_traffic();
    const auto answer = [&](http::Request request, const http::Respond& respond) {
        routes::answer({*host, *traffic, interpreter ? &*interpreter : nullptr}, std::move(request), respond);
    };
    const http::Server server(loop, settings, answer, traffic);
    const auto store = options.is_child ? child::open_store(settings) : store::open(settings);
    host::PauseWatch pauses;
    host.emplace(host::Services{loop, *store, catalog, settings, pauses, memory});
    if (!settings.model_url.empty()) {
        interpreter.emplace(*host, settings);
        log::info("what players type may be sent to the language model at model_url");
    }

    loop.every(host::SavePace::tick_for(std::chrono::duration<double>(settings.save_interval)),
               [&] { host->maintain(); });
    if (store->is_shared()) loop.every(host::PauseWatch::tick_period, [&] { pauses.was_paused_just_now(); });
    if (catalog.has_files_to_watch()) loop.every(host::Catalog::poll_period, [&] { catalog.poll(); });
    log_start(server, catalog, *store);
    options.is_child ? child::attach(loop, server.urls().front()) : greet_the_player();
    loop.run();
    interpreter.reset();
    host->save_at_stop();
    store->close();
    return 0;
}

Command serve_command() {
    const auto paths = std::make_shared<std::vector<std::string>>();
    const auto flags = std::make_shared<SettingFlags>();
    const auto is_child = std::make_shared<bool>(false);
    Command command{
        .name = "serve",
        .summary = "Serve minds to games over HTTP",
        .examples = {"wits serve                      the built-in packs, on localhost:8080",
                     "wits serve my-pack --port 9000  a pack of your own", "wits serve my-pack --child --data saves",
                     "WITS_TOKEN=secret wits serve --bind 0.0.0.0"},
        .arguments = {{"PATH", "A pack, a FAtiMA scenario, or a folder of these. With none, the built-in packs",
                       paths.get()},
                      {"--child",
                       "For a game that starts wits: take a free port, print the address, and stop when the game does",
                       is_child.get()}},
        .run = [=] {
            return run_serve({*paths, flags->resolve(*is_child ? Settings{.port = 0} : Settings{}), *is_child});
        }};
    flags->add_to(command.arguments);
    return command;
}

}  // namespace wits::cli
