#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>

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
};

/// By client. An empty one is for a client that is forgotten.
using ReceiptChanges = std::map<std::string, std::optional<Receipt>>;

/// The clients of one world. When there are too many, the one that has been silent longest is forgotten.
class Receipts {
public:
    static constexpr std::size_t max_clients = 256;

    Receipts() = default;
    /// From the pages of a world. Throws Error if they are damaged.
    explicit Receipts(const Pages& pages);

    /// The earlier reply, if the operation is a repeat. Throws a Refusal if its `seq` is spent in another way.
    [[nodiscard]] std::optional<Reply> reply_to_repeat(const Operation& operation) const;
    void keep(const Operation& operation, const Reply& reply);

    /// Whether a client is yet to be asked for all in full. It is then taken as asked.
    bool take_resync(const std::string& client);
    void lose_sync();
    void clear();

    [[nodiscard]] ReceiptChanges save(Extent extent) const;
    void mark_saved() { changed_.clear(); }
    /// Encodes the replies, so it is best called away from the world.
    static void add_pages(const ReceiptChanges& changes, Pages& pages);

private:
    Receipt& hear(const std::string& client);

    std::map<std::string, Receipt> clients_;
    std::set<std::string> changed_;
    std::int64_t heard_ = 0;
};

}  // namespace wits::api
