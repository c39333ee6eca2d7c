#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "api/world_session.hpp"
#include "playtest/sim/observer.hpp"

namespace wits::recording {

/// The body of the step in which a game would send this frame.
std::string step_body(const sim::Frame& frame, const std::string& pack, std::uint64_t seed);

/// Records a simulation. Each frame is sent as a step to a twin of the simulated world, through the very route that a
/// game uses, so the recording holds real requests and real replies.
class SimulatedGame {
public:
    SimulatedGame(const std::shared_ptr<const AuthoredPack>& pack, std::uint64_t seed);

    /// The first lines of the recording. `pack_text` is as in PacksWithText.
    [[nodiscard]] std::vector<std::string> opening_lines(const std::string& pack_text) const;
    /// The line for a frame that `simulated` has just answered. Throws Error if the twin decides otherwise, since the
    /// recording would then be of another run.
    [[nodiscard]] std::string line_for(const sim::Frame& frame, const World& simulated);

private:
    std::string pack_name_;
    std::uint64_t seed_;
    api::WorldSession twin_;
};

}  // namespace wits::recording
