#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>

namespace wits::http {

/// Work for the loop's threads. An exception that leaves it is logged, and the loop goes on.
using Task = std::function<void()>;

/// The server's threads. Declare it before all that holds a Strand or a Respond, the store included: it must outlive
/// them.
class Loop {
public:
    /// With 0 threads, one for each core, up to four. More are added if long tasks hold them all up: see Crew.
    explicit Loop(std::size_t threads);
    ~Loop();
    Loop(const Loop&) = delete;
    Loop& operator=(const Loop&) = delete;

    /// Runs the task soon, on any of the threads.
    void post(Task task);

    /// Runs the task again and again, `period` after it last ended, until the loop stops.
    void every(std::chrono::duration<double> period, Task task);

    /// Runs the task when the loop begins to stop.
    void on_stop(Task task);

    /// From now on, SIGINT and SIGTERM call stop(). More signals do not cut the stop short.
    void stop_on_signals();

    /// Works until stop(), and then until the requests in hand are answered and no task is left. After that no thread
    /// is running, so what strands guarded may be used directly.
    void run();

    /// May be called from any thread.
    void stop();

private:
    friend class Server;
    friend class Strand;
    struct LoopState;
    std::unique_ptr<LoopState> state_;
};

/// Runs tasks on a loop's threads, one at a time and in order. Copies are the same strand. Safe from any thread.
class Strand {
public:
    explicit Strand(Loop& loop);

    /// Runs the task before returning if this is one of the loop's threads and the strand is free, or if this thread is
    /// in the strand already. Otherwise as post().
    void dispatch(Task task) const;

    /// Queues the task behind the others.
    void post(Task task) const;

private:
    struct StrandState;
    std::shared_ptr<StrandState> state_;
};

}  // namespace wits::http
