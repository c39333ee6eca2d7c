#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "playtest/sim/measurements.hpp"
#include "playtest/sim/observer.hpp"
#include "playtest/sim/referee.hpp"
#include "playtest/sim/senses.hpp"
#include "playtest/sim/truth.hpp"
#include "playtest/sim/undoing.hpp"
#include "world/world.hpp"

namespace wits::sim {

/// Stands in for a game. It drives a real World with nothing but what a game could send, so the same pack, scene and
/// seed always give the same run.
class Simulation {
public:
    /// `scene` is one of the pack's. Throws Error if a mind cannot be made.
    Simulation(const std::shared_ptr<const Pack>& pack, const Scene& scene, std::uint64_t seed, Observer& observer);
    /// Drives a new world of the caller's, which must stay where it is, and keep its pack, its time and these minds.
    Simulation(World& world, const Scene& scene, Observer& observer);
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;

    /// Moves the scene on by one step, tells the minds, and takes their decisions. Returns false once it is over.
    bool step();

    [[nodiscard]] double time() const { return world_.time(); }
    [[nodiscard]] const World& world() const { return world_; }
    /// Complete once the scene is over. See Measurements::results.
    [[nodiscard]] std::vector<std::optional<double>> measures() const { return measurements_.results(); }
    /// What went wrong in the scene or its minds since the last call.
    std::vector<std::string> take_faults();

private:
    struct Actor {
        GroundTruth::Thing& thing;
        Senses senses;
        Undoing undoing;
        /// What the next frame will tell it.
        Frame::MindReport report;
    };

    Simulation(std::unique_ptr<World> own_world, World* given_world, const Scene& scene, Observer& observer);

    void pass_time();
    void follow_needs(Actor& actor, double seconds);
    void run_process(const Scene::Process& process);
    void play_cues();
    [[nodiscard]] bool has_ended();
    Frame next_frame();
    void deliver(const Frame::MindReport& report, Actor& actor);
    void take_orders(const Frame::MindReport& report, Actor& actor);
    void point_out_dithering(const Mind& mind);
    void deliver(const Frame::Occurrence& occurrence);
    /// Returns false if the pack leaves it to the scene's `sight` who learns of an action.
    bool let_be_sensed(const Event& event);
    void point_out_undoing(const Happening& happening);
    void take_note(const Happening& happening);

    const Scene& scene_;
    Observer& observer_;
    std::unique_ptr<World> own_world_;
    World& world_;
    Faults faults_;
    GroundTruth truth_;
    Referee referee_;
    Measurements measurements_;
    std::vector<Actor> actors_;
    /// For the next frame.
    std::vector<Frame::Occurrence> events_;
    /// The pairs of sources that a mind has dithered between. Each is told once, whatever the mind and the targets.
    std::set<std::pair<std::string, std::string>> ditherings_;
    std::size_t cues_played_ = 0;
    std::int64_t steps_ = 0;
    bool over_ = false;
};

}  // namespace wits::sim
