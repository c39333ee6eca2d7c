#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <mutex>

namespace wits::http {

/// The threads of a loop. When all of them are held up by long tasks, it starts another, so the system shares the
/// cores among those tasks and no short one waits for them.
class Crew {
public:
    static constexpr std::size_t most_threads = 256;

    /// Marks this thread as busy while it lives, if the thread is in a crew.
    class AtWork {
    public:
        AtWork();
        ~AtWork();
        AtWork(const AtWork&) = delete;
        AtWork& operator=(const AtWork&) = delete;

    private:
        Crew* crew_;
    };

    /// Runs `serve` on `count` threads or more, and waits for them. When it returns on one, it must on all.
    void run(std::size_t count, const std::function<void()>& serve);

private:
    /// Returns false once the threads are ending.
    bool wait_for_a_jam();

    std::atomic<std::size_t> threads_ = 0;
    std::atomic<std::size_t> busy_ = 0;
    std::atomic<std::uint64_t> tasks_ended_ = 0;

    std::mutex mutex_;
    std::condition_variable changed_;
    bool is_ending_ = false;
    /// It waits for all threads to be busy, as opposed to timing how long they have been.
    bool wants_a_call_ = false;
};

}  // namespace wits::http
