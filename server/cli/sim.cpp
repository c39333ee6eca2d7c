#include "cli/sim.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <memory>
#include <set>

#include "built_in_packs.hpp"
#include "cli/progress.hpp"
#include "cli/sim_table.hpp"
#include "cli/sim_timeline.hpp"
#include "cli/watch.hpp"
#include "document/text.hpp"
#include "document/yaml_writer.hpp"
#include "logic/unicode.hpp"
#include "pack/load.hpp"
#include "playtest/sim/simulation.hpp"

namespace wits::cli {
namespace {

using sim::Scene;
using Scenes = std::vector<const Scene*>;

struct SimOptions {
    std::string path;
    std::optional<std::string> scene;
    std::optional<std::string> variant;
    std::uint64_t seed = 1;
    std::optional<std::uint64_t> seeds;
    std::optional<std::string> record;
    bool watch = false;
    WatchOptions watching;
};

PackSource source_to_simulate(const std::string& path) {
    const std::vector<PackSource> sources = packs_named({path});
    if (sources.size() == 1) return sources.front();
    std::vector<std::string> paths;
    paths.reserve(sources.size());
    for (const PackSource& source : sources) paths.push_back(source.path);
    throw Error(fmt::format("{} holds more than one pack. Name one: {}", path, list_in_words(paths)));
}

struct PackToSimulate {
    PackSource source;
    std::shared_ptr<const AuthoredPack> pack;
    /// For a recording to carry.
    std::string text;
};

PackToSimulate pack_to_simulate(const SimOptions& options) {
    const std::string& path = options.path;
    const PackSource source = source_to_simulate(path);
    Diagnostics diagnostics;
    disk::Fingerprint unwatched;
    const PackTree tree = read_tree(source, built_in_files(), unwatched, diagnostics);
    const std::shared_ptr<const AuthoredPack> pack = build_pack(source, tree, diagnostics);
    fmt::print(stderr, "{}", diagnostics.to_string());
    if (!pack) throw Error(fmt::format("{} has {}", path, diagnostics.summary()));
    if (pack->scenes.empty()) throw Error(path + " has no scene to run. Describe one under 'sim' (docs/sim.md)");
    return {source, pack, options.record ? write_yaml(tree.root) : ""};
}

/// Keeps the scenes whose `part` is `wanted`, if anything is.
void narrow_scenes(Scenes& scenes, std::string Scene::*part, const std::optional<std::string>& wanted,
                   std::string_view what) {
    if (!wanted) return;
    std::vector<std::string> names;
    for (const Scene* scene : scenes) {
        if (!(scene->*part).empty() && std::ranges::count(names, scene->*part) == 0) names.push_back(scene->*part);
    }
    std::erase_if(scenes, [&](const Scene* scene) { return fold_case(scene->*part) != fold_case(*wanted); });
    if (!scenes.empty()) return;
    throw Error(
        fmt::format("there is no {} '{}'{}", what, *wanted, names.empty() ? "" : ". Name " + list_in_words(names)));
}

std::string title_of(const Scene& scene) {
    return scene.variant.empty() ? scene.name : fmt::format("{} ({})", scene.name, scene.variant);
}

/// Runs scenes to their end, and tells stderr how far it is and, once each, what goes wrong.
class SceneRunner {
public:
    SceneRunner(std::shared_ptr<const AuthoredPack> pack, double runs, bool prints)
        : pack_(std::move(pack)), runs_(runs), progress_(prints) {}

    std::vector<std::optional<double>> run(const Scene& scene, std::uint64_t seed, sim::Observer& observer) {
        const std::string title = fmt::format("{}, seed {}", title_of(scene), seed);
        sim::Simulation simulation(pack_, scene, seed, observer);
        for (bool goes_on = true; goes_on;) {
            goes_on = simulation.step();
            progress_.report(title, (done_ + simulation.time() / std::max(scene.seconds, 1.0)) / runs_);
            for (const std::string& fault : simulation.take_faults()) {
                if (!told_.insert(fault).second) continue;
                progress_.clear();
                fmt::print(stderr, "warning: {}, at {} s: {}\n", title, simulation.time(), fault);
            }
        }
        ++done_;
        last_time_ = simulation.time();
        return simulation.measures();
    }

    [[nodiscard]] double last_time() const { return last_time_; }
    void clear_progress() { progress_.clear(); }

private:
    std::shared_ptr<const AuthoredPack> pack_;
    double runs_;
    double done_ = 0;
    double last_time_ = 0;
    Progress progress_;
    std::set<std::string> told_;
};

void print_timeline(const PackToSimulate& loaded, const Scene& scene, const SimOptions& options) {
    Timeline timeline(scene);
    if (options.record) timeline.record(*options.record, loaded.pack, loaded.text, options.seed);
    fmt::print("{}: {}, seed {}\n{}\n", loaded.pack->name, title_of(scene), options.seed,
               scene.description.empty() ? "" : std::string(trimmed(scene.description)) + "\n");
    SceneRunner runner(loaded.pack, 1, true);
    const VariantRuns runs{&scene, {runner.run(scene, options.seed, timeline)}};
    runner.clear_progress();
    fmt::print("{:>8.2f}  the end\n", runner.last_time());
    for (std::size_t i = 0; i < scene.measures.size(); ++i) {
        fmt::print("{}{}: {}\n", i == 0 ? "\n" : "", scene.measures[i].name, measure_cell(runs, i));
    }
}

void print_tables(const std::shared_ptr<const AuthoredPack>& pack, const Scenes& scenes, std::uint64_t first,
                  std::uint64_t count) {
    SceneRunner runner(pack, static_cast<double>(scenes.size()) * static_cast<double>(count), false);
    std::vector<VariantRuns> variants;
    for (auto scene = scenes.begin(); scene != scenes.end(); ++scene) {
        VariantRuns& runs = variants.emplace_back(VariantRuns{*scene});
        DecisionTimer timer;
        for (std::uint64_t i = 0; i < count; ++i) runs.results.push_back(runner.run(**scene, first + i, timer));
        runs.microseconds = timer.summary();
        const bool is_last = scene + 1 == scenes.end();
        if (!is_last && scene[1]->name == scene[0]->name) continue;
        runner.clear_progress();
        fmt::print("{}: {}, seeds {} to {}, mean ± standard deviation\n\n{}{}", pack->name, scene[0]->name, first,
                   first + count - 1, comparison_table(std::exchange(variants, {})), is_last ? "" : "\n");
    }
}

void check_watching(const SimOptions& options) {
    const auto& [port, speed, paused] = options.watching;
    if (options.watch && (options.seeds || options.record)) throw UsageError("--watch takes no --seeds or --record");
    if (!options.watch && (port || speed || paused)) throw UsageError("--port, --speed and --paused go with --watch");
}

int run_sim(const SimOptions& options) {
    check_watching(options);
    if (options.seeds == 0U) throw UsageError("--seeds must be 1 or more");
    if (options.seeds && options.record) throw UsageError("--record takes one run: give --seed in place of --seeds");
    if (options.seed > INT64_MAX) throw UsageError(fmt::format("--seed can be at most {}", INT64_MAX));
    const PackToSimulate loaded = pack_to_simulate(options);
    Scenes scenes;
    for (const Scene& scene : loaded.pack->scenes) scenes.push_back(&scene);
    narrow_scenes(scenes, &Scene::name, options.scene, "scene");
    narrow_scenes(scenes, &Scene::variant, options.variant, "variant");
    if (options.watch) {
        watch_scene(loaded.source, *scenes.front(), options.seed, options.watching);
    } else if (options.seeds) {
        print_tables(loaded.pack, scenes, options.seed, *options.seeds);
    } else {
        print_timeline(loaded, *scenes.front(), options);
    }
    return 0;
}

}  // namespace

Command sim_command() {
    const auto options = std::make_shared<SimOptions>();
    return {.name = "sim",
            .summary = "Run a pack's minds on its action model, with no game",
            .examples = {"wits sim village --watch", "wits sim settlement --variant predictive",
                         "wits sim my-pack --seeds 100"},
            .arguments = {{.name = "PATH",
                           .help = "A pack with a 'sim' section, or the name of a built-in one",
                           .field = &options->path,
                           .required = true},
                          {"--scene", "Run only this scene", &options->scene, "NAME"},
                          {"--variant", "Run only this variant", &options->variant, "NAME"},
                          {"--seed", "The seed, or the first of several (default 1)", &options->seed, "N"},
                          {"--seeds", "Run N seeds and print a table of measures, in place of a timeline",
                           &options->seeds, "N"},
                          {"--record", "Write a new file that `wits replay` can play", &options->record, "FILE"},
                          {"--watch", "Play it in real time, to watch in a browser", &options->watch},
                          {"--port", "With --watch: the port of the page (default 8080)", &options->watching.port, "N"},
                          {"--speed", "With --watch: game seconds to a real one", &options->watching.speed, "X"},
                          {"--paused", "With --watch: wait at the first step", &options->watching.paused}},
            .run = [=] { return run_sim(*options); }};
}

}  // namespace wits::cli
