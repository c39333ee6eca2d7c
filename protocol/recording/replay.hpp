#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "api/world_session.hpp"

namespace wits::recording {

/// Where a replay parts from its recording.
struct Difference {
    /// Such as `time 604.5, mind walter-1, Behaviour`, or else the request.
    std::string about;
    std::string recorded;
    std::string replayed;
};

/// Plays a recording again, line by line, with no server and no store.
class Replay {
public:
    /// Gives the pack that takes the place of the recorded one of that name, and of its edits. Throws Error.
    using Substitute = std::function<std::shared_ptr<const AuthoredPack>(const std::string& name)>;

    /// With no substitute, the recorded packs are used. With `keeps_past`, every moment can be looked at afterwards.
    explicit Replay(Substitute substitute = nullptr, bool keeps_past = false);
    ~Replay();
    Replay(const Replay&) = delete;
    Replay& operator=(const Replay&) = delete;

    /// Throws SyntaxError if the line is not JSON, and Error if it cannot be played.
    std::vector<Difference> play(std::string_view line);

    [[nodiscard]] std::size_t requests() const;
    /// Among the recorded replies.
    [[nodiscard]] std::size_t decisions() const;
    /// The world as far as it has been played, which ends the replay. Throws Error if there is none.
    [[nodiscard]] api::WorldSession take_session();

private:
    class Player;
    std::unique_ptr<Player> player_;
};

}  // namespace wits::recording
