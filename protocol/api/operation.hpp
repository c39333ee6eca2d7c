#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "api/reply.hpp"

namespace wits::api {

class WorldSession;

/// What lets a client repeat a request, and stops one from a timeline that is over.
struct Ticket {
    std::string client;
    std::optional<std::int64_t> epoch;
    std::optional<std::int64_t> seq;
};

/// The pack that a request names, if any.
struct NamedPack {
    std::string name;
    /// A world that has another pack is to move to this one.
    bool may_switch = false;

    bool operator==(const NamedPack&) const = default;
};

/// A request as it came, which is how a watched world keeps its past.
struct SentRequest {
    std::string_view method;
    std::string_view target;
    std::string_view body;
};

/// A decoded request. It knows nothing of HTTP, threads or storage: whoever has its world's WorldSession can apply it.
struct Operation {
    enum class StoreEffect {
        reads,
        /// A crash may lose it, since game and mind recover by themselves.
        changes,
        /// It must be on disk before it is answered.
        commits,
        /// The same, and it needs nothing of the world, which may be one that cannot be loaded.
        deletes,
    };

    /// Whether one that may change the world is played again, to get back to a moment of its past.
    enum class Replayed { always, if_it_commits, never };

    StoreEffect effect = StoreEffect::reads;
    Replayed replayed = Replayed::always;
    /// Its world need not exist yet.
    bool may_create = false;
    bool opens_session = false;
    /// A full world takes it all the same, so that a game can always save, go back to a save, and remove things.
    bool needs_no_room = false;
    /// What such a session starts from, if anything. It tells one such request from another with the same `seq`.
    std::string checkpoint;
    /// If it throws Error, it must have changed nothing.
    std::function<Reply(WorldSession& session)> apply;

    // `decode` fills in the rest.
    std::string world;
    std::string path;
    Ticket ticket;
    NamedPack pack;
    std::vector<std::string> warnings;
};

}  // namespace wits::api
