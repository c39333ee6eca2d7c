#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "store/backend.hpp"

namespace wits::store {

/// Opens one more connection to a shared database. Throws StoreError.
using Connect = std::function<std::unique_ptr<Backend>()>;

/// A few more connections to a shared database, for work that may take long and must not hold up the writer's rounds.
/// They are opened as needed. Some are kept for brief work, so that it never waits for large work. Safe to call from
/// any thread.
///
/// Work fails if it throws or gets no connection. Its owner then does it over the main connection, which alone decides
/// whether the store works.
class SideConnections {
public:
    /// Returns false, having changed nothing, if it is heavier than `room` or would have to wait for other work. It is
    /// then called again with no limit. It must be safe to repeat after a failure.
    using Work = std::function<bool(Backend&, std::size_t room)>;
    using Ended = std::function<void(bool success)>;

    static constexpr std::size_t for_brief_work = 3;
    static constexpr std::size_t for_large_work = 4;
    static constexpr std::size_t no_limit = SIZE_MAX;

    /// Work is brief up to the weight `brief_weight`.
    SideConnections(Connect connect, std::size_t brief_weight);
    ~SideConnections();
    SideConnections(const SideConnections&) = delete;
    SideConnections& operator=(const SideConnections&) = delete;

    /// `ended` is told on another thread. Not after `close`.
    void start(Work work, Ended ended);
    /// Waits, and returns whether it succeeded.
    [[nodiscard]] bool run(const Work& work);

    void close_those_idle_for(Clock::duration time);
    /// Waits for all work.
    void close();

private:
    struct SideThreads;
    struct IdleConnection {
        std::unique_ptr<Backend> backend;
        Clock::time_point since;
    };

    enum class Attempt { succeeded, failed, too_heavy };

    [[nodiscard]] Attempt attempt(const Work& work, std::size_t room);
    /// Throws StoreError if the database refuses, and for a moment after that returns null.
    [[nodiscard]] std::unique_ptr<Backend> take();
    /// Once for a run of failures.
    void warn_of(const std::exception& error);

    Connect connect_;
    std::size_t brief_weight_;
    std::mutex mutex_;
    std::vector<IdleConnection> idle_;  ///< The last is used first, so that those which are not needed grow old.
    Clock::time_point refused_at_ = Clock::time_point::min();
    Clock::time_point failed_at_ = Clock::time_point::min();
    bool is_closed_ = false;
    std::unique_ptr<SideThreads> threads_;
};

}  // namespace wits::store
