#include "cli/serve.hpp"

#include <memory>

#include "cli/setting_flags.hpp"
#include "http/server.hpp"
#include "log.hpp"
#include "store/sqlite_store.hpp"

namespace wits::cli {
namespace {

void answer(const http::Request& request, const http::Respond& respond) {
    const std::string_view path = http::path_of(request.target);
    if (path != "/healthz") return respond(http::error_response(404, "not_found", "there is no such route", path));
    respond({.body = R"({"status":"ok"})"});
}

}  // namespace

int run_serve(const ServeOptions& options) {
    const Settings& settings = options.settings;
    log::set_level(settings.log_level);

    http::Loop loop(settings.threads);
    loop.stop_on_signals();
    // The port first: if wits is running already, that is the clearer message.
    const http::Server server(loop, settings, answer);
    const auto store = store::open_sqlite(settings.data);

    for (const std::string& url : server.urls()) log::info("listening on {}", url);
    log::info("saving to {}", store->location());
    loop.run();
    store->close();
    return 0;
}

Command serve_command() {
    const auto paths = std::make_shared<std::vector<std::string>>();
    const auto flags = std::make_shared<SettingFlags>();
    Command command{
        .name = "serve",
        .summary = "Serve minds to games over HTTP",
        .examples = {"wits serve                      the built-in packs, on localhost:8080",
                     "wits serve my-pack --port 9000  a pack of your own",
                     "WITS_TOKEN=secret wits serve --bind 0.0.0.0"},
        .arguments = {{"PATH", "A pack, a FAtiMA scenario, or a folder of these. With none, the built-in packs",
                       paths.get()}},
        .run = [=] {
            return run_serve({*paths, flags->resolve()});
        }};
    flags->add_to(command.arguments);
    return command;
}

}  // namespace wits::cli
