#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace wits::store {

/// The version of the tables, and of the keys in them. What the records hold has versions of its own.
inline constexpr int format_version = 2;

/// A reader sees the store as it was when opened, while a server may go on with it. It changes nothing.
enum class OpenAs { writer, reader };

/// The store cannot be opened, read or written. The message says why, and what to do.
class StoreError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Another program has the store for now.
class StoreInUse : public StoreError {
public:
    using StoreError::StoreError;
};

/// Keys and values are any bytes.
struct Record {
    std::string key;
    std::string value;

    bool operator==(const Record&) const = default;
};

/// Counts the claims on a world in a shared store. Only the latest may write.
using Fence = std::int64_t;

/// The error for a batch whose fence is no longer the latest. It is dropped.
inline constexpr std::string_view taken_over = "another server has taken the world over";

using Clock = std::chrono::steady_clock;
inline constexpr Clock::time_point never = Clock::time_point::max();

/// Changes to one world. They land together or not at all, in the order of these fields.
struct Batch {
    std::vector<std::string> erase_prefixes;  ///< "" erases the whole world.
    std::vector<Record> puts;
    std::vector<std::string> erasures;
    Fence fence = 0;                  ///< From `claim`, in a shared store.
    Clock::time_point since = never;  ///< When the first of the changes was made, if before it is queued.
};

/// What is not yet committed, and how commits have fared.
struct Backlog {
    Clock::time_point since = never;  ///< When its oldest change was made.
    std::size_t records = 0;
    std::size_t bytes = 0;
    std::int64_t commits = 0;
    std::int64_t failures = 0;
};

struct Loaded {
    std::vector<Record> records;  ///< The sound ones, sorted by key.
    /// Keys of the records that fail their checksum. The store has logged each, and set a copy aside that no later
    /// write touches.
    std::vector<std::string> damaged;
};

/// Told nothing once a batch is on disk, or else why it is not yet. Runs on the store's own thread, so it must be
/// quick. It may call write(), but not flush() or close().
using Done = std::function<void(const std::optional<std::string>& error)>;

/// Keeps records by world and key. Safe to call from any thread.
class Store {
public:
    Store() = default;
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    virtual ~Store() = default;

    /// Whether other servers use it too. A world must then be claimed before it is loaded or written.
    [[nodiscard]] virtual bool is_shared() const = 0;

    /// Makes this server the world's only writer until the next claim, by any server. What was queued under an earlier
    /// claim is dropped. Throws StoreError.
    [[nodiscard]] virtual Fence claim(const std::string& world) = 0;

    /// False while commits fail or hang. A shared store tries one every second, even with nothing to write.
    [[nodiscard]] virtual bool is_working() const = 0;

    /// Does not wait for a commit.
    [[nodiscard]] virtual Backlog backlog() = 0;

    /// The size of the backlog after the last commit, if that failed, or else 0. Quick enough for every request.
    [[nodiscard]] virtual std::size_t stuck_bytes() const = 0;

    /// The worlds that have a record, sorted. Sees every write queued before it. Throws StoreError.
    [[nodiscard]] virtual std::vector<std::string> worlds() = 0;

    /// A world's records whose keys start with `prefix`. Sees every write queued before it. Throws StoreError.
    [[nodiscard]] virtual Loaded load(const std::string& world, std::string_view prefix) = 0;

    /// The same for the records that have these keys.
    [[nodiscard]] virtual Loaded get(const std::string& world, const std::set<std::string>& keys) = 0;

    /// The keys that `load` would find, sound or not, without reading their values.
    [[nodiscard]] virtual std::set<std::string> keys(const std::string& world, std::string_view prefix) = 0;

    /// Queues a batch and returns. If its commit fails, `done` gets the error, but the batch stays queued and is tried
    /// again: no batch ever lands without those before it in its world. So an empty batch with a `done` waits for
    /// those, and checks its fence.
    virtual void write(const std::string& world, Batch batch, Done done) = 0;

    /// Waits until all that is queued is on disk. Throws StoreError if the commit fails.
    virtual void flush() = 0;

    /// Flushes, and lets go of the storage, even if that throws. Later writes fail. The destructor does the same, but
    /// can only log a failure.
    virtual void close() = 0;

    /// Where the records are, for people to read.
    [[nodiscard]] virtual std::string location() const = 0;
};

}  // namespace wits::store
