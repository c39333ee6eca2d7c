#pragma once

#include <atomic>
#include <deque>
#include <mutex>

#include "http/loop.hpp"

namespace wits::host {

/// Work that a world hands off, to be done in order on other threads: encoding what it stores and records. Unlike a
/// strand, it can be waited for.
///
/// Each batch holds only what changed since the last, so none may be stored after one that is missing or half made.
/// Once a task has thrown, as when memory runs out, the outbox is broken, and drops all tasks until it is mended.
class Outbox {
public:
    void push(http::Task task) {
        const std::lock_guard lock(queue_mutex_);
        queue_.push_back(std::move(task));
    }

    /// When it returns, all that was pushed before is done.
    void drain() {
        const std::lock_guard working(work_mutex_);
        while (const http::Task task = pop()) {
            if (!is_broken_) break_if_it_throws(task);
        }
    }

    /// For other work that later tasks rest on.
    void break_if_it_throws(const http::Task& work) {
        try {
            work();
        } catch (...) {
            is_broken_ = true;
            throw;
        }
    }

    [[nodiscard]] bool is_broken() const { return is_broken_; }

    /// Nothing may be pushed meanwhile.
    void mend() {
        drain();
        is_broken_ = false;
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
    std::atomic<bool> is_broken_ = false;
};

}  // namespace wits::host
