#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "api/world_session.hpp"
#include "recording/breakpoints.hpp"
#include "recording/replica.hpp"

namespace wits::recording {

/// The recent past of a watched world, as a recording in memory: keyframes, and the requests between them. Any instant
/// is had by playing from the keyframe before it. It belongs to a WorldSession, and is for that one's thread. The work
/// that it hands out is for any thread, so that a game does not wait for a replay.
class Past {
public:
    /// With SIZE_MAX, nothing is ever dropped.
    explicit Past(std::size_t most_bytes);

    // For its session.

    void note_watcher() { last_watched_ = api::real_seconds(); }
    [[nodiscard]] bool is_abandoned() const;
    /// Takes a keyframe if the world has changed in a way that no request replays: it is new, or in another session, or
    /// its pack was edited.
    void keep_up(api::WorldSession& session);
    void before_request(api::WorldSession& session);
    /// Returns whether a breakpoint was hit.
    bool after_request(api::WorldSession& session, const api::SentRequest& sent);
    /// The world is deleted, and what was said in it goes too.
    void forget_world();

    // For those who watch.

    /// The number of the latest request. Numbers count on from the time of day, so that one from before a restart
    /// names no other moment.
    [[nodiscard]] std::int64_t last() const { return last_; }
    /// From the start of this one on, every moment is kept. Null if none is, and then `problem` says why.
    [[nodiscard]] const Stretch* earliest() const;
    [[nodiscard]] const std::string& problem() const { return problem_; }
    [[nodiscard]] bool is_for_good() const { return most_bytes_ == SIZE_MAX; }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    /// The reply to an operation that changes nothing, as it would have been then.
    [[nodiscard]] api::Reply ask(const Instant& instant, api::Operation question) const;

    [[nodiscard]] const std::vector<Breakpoint>& breakpoints() const { return breakpoints_; }
    [[nodiscard]] std::shared_ptr<const BreakHits> hits() const { return hits_; }
    /// Replaces them, and their hits. Throws Error, having changed nothing.
    void set_breakpoints(std::vector<Breakpoint> breakpoints, const World& world);
    /// The next piece of the search for their hits in what had happened before they were set. Null when it is over.
    [[nodiscard]] std::function<void()> take_search();

private:
    class Lookout;

    [[nodiscard]] bool is_in_step(api::WorldSession& session) const;
    [[nodiscard]] bool is_due_for_keyframe() const;
    void begin_stretch(api::WorldSession& session);
    void give_up(std::string why);
    void make_room();
    [[nodiscard]] std::size_t packs_held() const;
    [[nodiscard]] std::deque<Stretch>::iterator least_wanted();

    std::size_t most_bytes_;
    double last_watched_ = 0;
    std::int64_t last_;
    std::deque<Stretch> stretches_;
    std::size_t bytes_ = 0;
    std::string problem_;
    /// Those of the world at the last request. Null while there is no world.
    std::shared_ptr<const Pack> pack_;
    std::int64_t epoch_ = 0;
    double request_began_ = 0;
    double seconds_for_keyframe_ = 0;
    std::shared_ptr<Lookout> lookout_;

    std::vector<Breakpoint> breakpoints_;
    std::optional<BreakWatch> watch_;
    std::shared_ptr<BreakHits> hits_ = std::make_shared<BreakHits>();
    /// The requests up to this one are yet to be searched.
    std::int64_t unsearched_ = 0;
};

wire::Refusal no_such_moment();

}  // namespace wits::recording
