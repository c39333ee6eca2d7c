#include "http/crew.hpp"

#include <chrono>
#include <utility>
#include <vector>

#include "logic/error.hpp"
#include "platform/platform.hpp"

namespace wits::http {
namespace {

/// For so long, every thread may be busy with no task ending.
constexpr std::chrono::milliseconds longest_jam{4};

/// Null while the thread is marked as busy, so that a task within a task counts once.
thread_local Crew* crew_of_idle_thread = nullptr;

}  // namespace

Crew::AtWork::AtWork() : crew_(std::exchange(crew_of_idle_thread, nullptr)) {
    if (crew_ == nullptr || ++crew_->busy_ < crew_->threads_) return;
    const std::lock_guard lock(crew_->mutex_);
    if (crew_->wants_a_call_) crew_->changed_.notify_one();
}

Crew::AtWork::~AtWork() {
    if (crew_ == nullptr) return;
    --crew_->busy_;
    ++crew_->tasks_ended_;
    crew_of_idle_thread = crew_;
}

void Crew::run(std::size_t count, const std::function<void()>& serve) {
    std::vector<std::function<void()>> joins;
    joins.reserve(most_threads);
    const auto add_thread = [&] {
        ++threads_;
        std::function<void()> join = platform::start_thread([&] {
            crew_of_idle_thread = this;
            serve();
            const std::lock_guard lock(mutex_);
            is_ending_ = true;
            changed_.notify_one();
        });
        if (join) return joins.push_back(std::move(join));
        --threads_;
    };
    for (std::size_t i = 0; i < count && i < most_threads; ++i) add_thread();
    if (joins.empty()) throw Error("the system does not let wits start a thread");
    while (wait_for_a_jam()) {
        try {
            if (joins.size() < most_threads) add_thread();
        } catch (const std::bad_alloc&) {
            --threads_;
        }
    }
    for (const std::function<void()>& join : joins) join();
}

bool Crew::wait_for_a_jam() {
    std::unique_lock lock(mutex_);
    while (!is_ending_) {
        wants_a_call_ = true;
        changed_.wait(lock, [&] { return is_ending_ || busy_ >= threads_; });
        wants_a_call_ = false;
        const std::uint64_t ended_before = tasks_ended_;
        if (!changed_.wait_for(lock, longest_jam, [&] { return is_ending_; }) && tasks_ended_ == ended_before)
            return true;
    }
    return false;
}

}  // namespace wits::http
