#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "api/client_clock.hpp"
#include "api/operation.hpp"
#include "logic/saved.hpp"

namespace wits::api {

/// What a world remembers of one client.
struct Receipt {
    /// Its last request that had a `seq`, and what it was told.
    std::int64_t seq = 0;
    /// For a request that opened a session, the checkpoint that it named, or nothing.
    std::string path;
    std::optional<Reply> reply;
    /// It has been asked for `world` and `self` in full since the world last lost any.
    bool in_sync = false;
    /// Orders the clients by when they were last heard.
    std::int64_t heard = 0;
    /// How often, up to the count from which a client is as regular as any.
    std::int64_t times_heard = 0;
    /// That of the last session that it opened itself, or 0. Without one, it shares whichever session is the latest.
    std::int64_t epoch = 0;
    /// The session that it shared has ended, so it may be a new game that counts from anywhere.
    bool may_restart = false;
    /// In a session of its own, it has sent a time or asked for a decision.
    bool has_played = false;
    ClientClock clock;
    /// Requests under its name from an earlier session, since it was last told of them. This is not saved.
    int from_a_copy = 0;
};

/// By client. An empty one is for a client that is forgotten.
using ReceiptChanges = std::map<std::string, std::optional<Receipt>>;

/// The clients of one world. When there are too many, one of those that were heard least often is forgotten.
class Receipts {
public:
    static constexpr std::size_t max_clients = 256;

    Receipts() = default;
    /// From the pages of a world. Throws Error if they are damaged.
    explicit Receipts(const Pages& pages);

    /// The earlier reply, if the operation is a repeat. Throws a Refusal if its `seq` is spent in another way.
    [[nodiscard]] std::optional<Reply> reply_to_repeat(const Operation& operation) const;
    /// Whether it has the `seq` and the path of its client's last.
    [[nodiscard]] bool has_answered(const Operation& operation) const;
    void keep(const Operation& operation, const Reply& reply);

    /// Whether a client is yet to be asked for all in full. It is then taken as asked.
    bool take_resync(const std::string& client);
    void lose_sync();

    /// Null for a client that has opened no session of its own.
    [[nodiscard]] const Receipt* with_session(const std::string& client) const;
    [[nodiscard]] bool have_others_played(const std::string& client) const;
    /// The sessions of other clients go on, even if the world has gone back to an earlier state.
    void begin_session(const std::string& client, std::int64_t epoch, bool has_gone_back);

    // These are for a client with a session.
    void note_play(const std::string& client);
    /// See ClientClock::advance.
    bool advance(const std::string& client, World& world, double seconds);
    void note_request_from_a_copy(const std::string& client) { ++clients_.at(client).from_a_copy; }

    /// Whether another copy of the client keeps sending. A single request may only have been slow to arrive.
    bool take_news_of_a_copy(const std::string& client);

    [[nodiscard]] ReceiptChanges save(Extent extent) const;
    void mark_saved() { changed_.clear(); }
    /// Encodes the replies, so it is best called away from the world.
    static void add_pages(const ReceiptChanges& changes, Pages& pages);

private:
    Receipt& hear(const std::string& client);
    void forget_one();

    std::map<std::string, Receipt> clients_;
    std::set<std::string> changed_;
    std::int64_t heard_ = 0;
};

}  // namespace wits::api
