#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "api/world_session.hpp"
#include "playtest/sim/simulation.hpp"
#include "wire/json_writer.hpp"

namespace wits::inspect {

/// A simulation that plays in real time on the world of a WorldSession, so that every route sees it and can take part
/// in it. It is used only by that WorldSession's operations.
class LiveScene {
public:
    /// In game seconds to a real one.
    static constexpr double lowest_speed = 0.01;
    static constexpr double highest_speed = 10'000;

    struct SceneName {
        std::string scene;
        std::string variant;
    };

    struct Playback {
        std::string scene;
        std::string variant;
        std::string description;
        std::uint64_t seed = 0;
        double seconds = 0;
        double speed = 1;
        /// What it has lately managed, if that is less.
        std::optional<double> reached_speed;
        bool paused = false;
        bool over = false;
        /// Why it cannot run, if it cannot.
        std::string problem;
        /// All that the pack has.
        std::vector<SceneName> scenes;

        void write(wire::JsonWriter& out) const;
    };

    /// Takes the scene, variant, seed, speed and pause from `start`.
    LiveScene(std::string pack, Playback start) : pack_name_(std::move(pack)), status_(std::move(start)) {}

    /// Takes the steps that are due by now, or as many as fit in a moment.
    void keep_up(api::WorldSession& session);
    void step(api::WorldSession& session);
    void restart(api::WorldSession& session);
    /// Starts another of the pack's scenes. With no `scene` it stays the same, and with no `variant` it is the first.
    /// Throws a Refusal if there is no such scene.
    void switch_to(api::WorldSession& session, const std::optional<std::string>& scene,
                   const std::optional<std::string>& variant);
    void set_paused(bool paused) { status_.paused = paused; }
    void set_speed(double speed);

    [[nodiscard]] const Playback& status() const { return status_; }

private:
    /// Keeps a step as a game would have sent it, while the world's past is kept.
    class StepKeeper final : public sim::Observer {
    public:
        void answered(const sim::Frame& frame, const World& world) override;

        bool is_wanted = false;
        std::string body;
    };

    /// Starts again if the pack was edited, or if a request took away what the simulation stands on.
    void make_sure(api::WorldSession& session);
    [[nodiscard]] bool is_undisturbed(const World& world) const;
    void advance(api::WorldSession& session);
    void measure_speed(double real_seconds, double game_seconds);

    std::string pack_name_;
    Playback status_;
    /// Keeps `scene_` alive.
    std::shared_ptr<const AuthoredPack> pack_;
    const sim::Scene* scene_ = nullptr;
    StepKeeper keeper_;
    /// Null while there is a problem.
    std::unique_ptr<sim::Simulation> simulation_;
    /// The world's time after the last step.
    double reached_ = 0;
    /// Game seconds that have come due, and are not yet played.
    double owed_ = 0;
    std::optional<double> last_call_;
    /// Since the speed was last measured.
    double real_seconds_played_ = 0;
    double game_seconds_played_ = 0;
};

}  // namespace wits::inspect
