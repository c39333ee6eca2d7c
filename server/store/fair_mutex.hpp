#pragma once

#include <condition_variable>
#include <cstdint>
#include <mutex>

namespace wits::store {

/// Threads get it in the order in which they asked. A thread that lets go of a std::mutex and asks again at once can
/// keep the others out for as long as it likes.
class FairMutex {
public:
    void lock() {
        std::unique_lock held(mutex_);
        const std::uint64_t ticket = next_ticket_++;
        moved_on_.wait(held, [&] { return now_serving_ == ticket; });
    }

    void unlock() {
        const std::lock_guard held(mutex_);
        ++now_serving_;
        moved_on_.notify_all();
    }

private:
    std::mutex mutex_;
    std::condition_variable moved_on_;
    std::uint64_t next_ticket_ = 0;
    std::uint64_t now_serving_ = 0;
};

}  // namespace wits::store
