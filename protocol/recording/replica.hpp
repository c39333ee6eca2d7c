#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "api/world_session.hpp"
#include "recording/lines.hpp"
#include "world/journal.hpp"

namespace wits::recording {

/// A world at the end of one request, in the form in which it is stored.
struct Keyframe {
    std::string world;
    Limits limits;
    std::shared_ptr<const AuthoredPack> pack;
    std::vector<std::pair<std::string, std::string>> records;
    Journal journal;
    double time = 0;
    std::size_t bytes = 0;

    /// Of a session whose world exists, and keeps a journal.
    explicit Keyframe(api::WorldSession& session);
};

struct KeptRequest {
    RecordedRequest sent;
    /// The world's, afterwards. A replay that has another has decided otherwise.
    std::int64_t next_decision_id = 0;
};

/// A keyframe and the requests that followed it. A copy shares them, and may go to another thread.
struct Stretch {
    /// The number of the request that the keyframe is from.
    std::int64_t first = 0;
    std::shared_ptr<const Keyframe> keyframe;
    std::vector<std::shared_ptr<const KeptRequest>> requests;
    /// Of all that it holds.
    std::size_t bytes = 0;
    /// What its requests took, which is about what they take to play again.
    double seconds_of_work = 0;

    [[nodiscard]] std::int64_t last() const { return first + std::ssize(requests); }
    [[nodiscard]] bool has(const Instant& instant) const {
        return instant.request <= last() && instant.request >= first + (instant.turn == 0 ? 0 : 1);
    }
};

/// A world as it was at some instant of a Stretch. It has no store, and nothing that it does reaches the real one.
class Replica {
public:
    /// At the keyframe.
    explicit Replica(const Stretch& stretch);

    [[nodiscard]] const Instant& instant() const { return instant_; }
    /// Whether it can get there by playing on.
    [[nodiscard]] bool can_reach(const Stretch& stretch, const Instant& instant) const;
    /// Stops at the end of the request if that has no such turn.
    void play_to(const Stretch& stretch, const Instant& instant);

    api::WorldSession& session() { return session_; }
    [[nodiscard]] bool has_drifted() const { return has_drifted_; }

private:
    void play(const KeptRequest& request, const Instant& until);

    std::shared_ptr<const Keyframe> keyframe_;
    api::WorldSession session_;
    Instant instant_;
    bool has_drifted_ = false;
};

}  // namespace wits::recording
