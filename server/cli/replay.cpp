#include "cli/replay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <memory>

#include "built_in_packs.hpp"
#include "cli/watch.hpp"
#include "document/native_path.hpp"
#include "document/text.hpp"
#include "pack/load.hpp"
#include "recording/replay.hpp"

namespace wits::cli {
namespace {

struct ReplayOptions {
    std::string file;
    std::string path;
    std::uint64_t show = 20;
    bool watch = false;
    WatchOptions watching;
};

/// The pack of that name at `path`, or the only one there, whatever its name.
std::shared_ptr<const AuthoredPack> substitute_pack(const std::string& path, const std::string& name) {
    const std::vector<PackSource> sources = packs_named({path});
    const auto found = sources.size() == 1 ? sources.begin() : std::ranges::find(sources, name, &PackSource::name);
    if (found == sources.end()) throw Error(fmt::format("{} has several packs, but none called {}", path, name));
    PackSource source = *found;
    source.name = name;
    const LoadedPack loaded = load_pack(source, built_in_files());
    if (!loaded.pack) {
        throw Error(fmt::format("{} does not load:\n{}", path, trimmed(loaded.diagnostics.to_string(Severity::error))));
    }
    return loaded.pack;
}

/// Returns how many differences there are.
std::size_t play_file(recording::Replay& replay, const ReplayOptions& options) {
    std::ifstream file(disk::native(options.file), std::ios::binary);
    if (!disk::is_file(options.file) || !file) throw Error(fmt::format("cannot read the file {}", options.file));
    if (file.peek() == EOF) throw Error(fmt::format("{} is empty", options.file));
    std::size_t count = 0;
    std::string line;
    for (std::size_t number = 1; std::getline(file, line); ++number) {
        try {
            for (const auto& [about, recorded, replayed] : replay.play(line)) {
                if (++count > options.show) continue;
                fmt::print("line {}: {}\n  recorded: {}\n  replayed: {}\n", number, about, recorded, replayed);
            }
        } catch (const Error& error) {
            const bool is_torn = number > 1 && file.eof() && dynamic_cast<const SyntaxError*>(&error) != nullptr;
            if (!is_torn) throw Error(fmt::format("{}:{}: {}", options.file, number, error.what()));
            fmt::print("line {} is cut short, as after a crash, and is left out\n", number);
        }
    }
    return count;
}

int run_replay(const ReplayOptions& options) {
    if (options.watching.port && !options.watch) throw UsageError("--port goes with --watch");
    recording::Replay::Substitute substitute;
    if (!options.path.empty())
        substitute = [&](const std::string& name) { return substitute_pack(options.path, name); };
    recording::Replay replay(substitute, options.watch);
    const std::size_t count = play_file(replay, options);
    fmt::print("requests: {}, decisions: {}, differences: {}{}\n", replay.requests(), replay.decisions(), count,
               count > options.show ? " (--show N prints more)" : "");
    if (!options.watch) return count == 0 ? 0 : 1;
    std::fflush(stdout);
    watch_recording(replay.take_session(), options.watching);
    return 0;
}

}  // namespace

Command replay_command() {
    const auto options = std::make_shared<ReplayOptions>();
    return {
        .name = "replay",
        .summary = "Play a recording again, and show where decisions differ",
        .examples = {"wits replay recordings/forest-20260101-120000.jsonl",
                     "wits replay recordings/forest-20260101-120000.jsonl my-pack",
                     "wits replay recordings/forest-20260101-120000.jsonl --watch"},
        .arguments = {{.name = "FILE",
                       .help = "A recording from `wits serve --record DIR`",
                       .field = &options->file,
                       .required = true},
                      {"PATH", "A pack to use in place of the recorded one", &options->path},
                      {"--show", "How many differences to print", &options->show, "N"},
                      {"--watch", "Then serve it, to look at any of its moments in a browser", &options->watch},
                      {"--port", "With --watch: the port of the page (default 8080)", &options->watching.port, "N"}},
        .run = [=] { return run_replay(*options); }};
}

}  // namespace wits::cli
