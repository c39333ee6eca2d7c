#pragma once

#include <chrono>
#include <mutex>

namespace wits::host {

/// Notices that the whole process was stopped for a while. The requests that piled up meanwhile may have been given up
/// and sent to another server, so they must not take their worlds back from it. Safe from any thread.
class PauseWatch {
public:
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::milliseconds tick_period{250};

    /// Also the tick: call it at least every `tick_period`.
    bool was_paused_just_now(Clock::time_point now = Clock::now()) {
        const std::lock_guard lock(mutex_);
        if (now - last_tick_ > shortest_pause) wary_until_ = now + time_to_drain;
        last_tick_ = std::max(last_tick_, now);
        return now < wary_until_;
    }

private:
    /// Less than a proxy takes to give a server up.
    static constexpr std::chrono::milliseconds shortest_pause{1500};
    static constexpr std::chrono::seconds time_to_drain{1};

    std::mutex mutex_;
    Clock::time_point last_tick_ = Clock::now();
    Clock::time_point wary_until_;
};

}  // namespace wits::host
