#pragma once

#include <deque>
#include <mutex>

#include "http/loop.hpp"

namespace wits::host {

/// Work that a world hands off, to be done in order on other threads: encoding what it stores and records. Unlike a
/// strand, it can be waited for.
class Outbox {
public:
    void push(http::Task task) {
        const std::lock_guard lock(queue_mutex_);
        queue_.push_back(std::move(task));
    }

    /// When it returns, all that was pushed before is done.
    void drain() {
        const std::lock_guard working(work_mutex_);
        while (const http::Task task = pop()) task();
    }

private:
    http::Task pop() {
        const std::lock_guard lock(queue_mutex_);
        if (queue_.empty()) return nullptr;
        http::Task task = std::move(queue_.front());
        queue_.pop_front();
        return task;
    }

    std::mutex work_mutex_;
    std::mutex queue_mutex_;
    std::deque<http::Task> queue_;
};

}  // namespace wits::host
