#pragma once

#include <cstdint>
#include <optional>

#include "api/world_session.hpp"
#include "pack/locate.hpp"
#include "playtest/sim/scene.hpp"

namespace wits::cli {

struct WatchOptions {
    std::optional<std::uint64_t> port;
    std::optional<double> speed;
    bool paused = false;
};

/// Plays a scene in real time, as the world `sim` of a server that saves nothing, until SIGINT or SIGTERM.
void watch_scene(const PackSource& source, const sim::Scene& scene, std::uint64_t seed, const WatchOptions& options);

/// Serves a world that a recording has been played into, in the same way.
void watch_recording(api::WorldSession played, const WatchOptions& options);

}  // namespace wits::cli
