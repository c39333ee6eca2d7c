#include "store/side_connections.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <chrono>
#include <future>
#include <utility>

#include "log.hpp"

namespace wits::store {
namespace {

/// An idle connection may have been closed at the other end. After a failure, the backend makes a new one.
bool try_twice(const SideConnections::Work& work, Backend& backend, std::size_t room) {
    try {
        return work(backend, room);
    } catch (const StoreError&) {
        return work(backend, room);
    }
}

}  // namespace

struct SideConnections::SideThreads {
    boost::asio::thread_pool large{for_large_work};
    boost::asio::thread_pool brief{for_brief_work};  // It hands work to the other, so it ends first.
};

SideConnections::SideConnections(Connect connect, std::size_t brief_weight)
    : connect_(std::move(connect)), brief_weight_(brief_weight), threads_(std::make_unique<SideThreads>()) {}

SideConnections::~SideConnections() = default;

void SideConnections::start(Work work, Ended ended) {
    boost::asio::post(threads_->brief, [this, work = std::move(work), ended = std::move(ended)] {
        const Attempt first = attempt(work, brief_weight_);
        if (first != Attempt::too_heavy) return ended(first == Attempt::succeeded);
        try {
            boost::asio::post(threads_->large, [=, this] { ended(attempt(work, no_limit) == Attempt::succeeded); });
        } catch (const std::bad_alloc&) {
            ended(false);
        }
    });
}

bool SideConnections::run(const Work& work) {
    const auto outcome = std::make_shared<std::promise<bool>>();
    std::future<bool> has_succeeded = outcome->get_future();
    std::unique_lock lock(mutex_);
    if (is_closed_) return false;
    start(std::cref(work), [outcome](bool success) { outcome->set_value(success); });
    lock.unlock();
    return has_succeeded.get();
}

SideConnections::Attempt SideConnections::attempt(const Work& work, std::size_t room) {
    try {
        std::unique_ptr<Backend> backend = take();
        if (!backend) return Attempt::failed;
        const bool has_fitted = try_twice(work, *backend, room);
        const std::lock_guard lock(mutex_);
        idle_.push_back({std::move(backend), Clock::now()});
        return has_fitted ? Attempt::succeeded : Attempt::too_heavy;
    } catch (const std::exception& error) {
        warn_of(error);
        return Attempt::failed;
    }
}

std::unique_ptr<Backend> SideConnections::take() {
    constexpr auto rest_after_refusal = std::chrono::seconds(1);
    std::unique_lock lock(mutex_);
    if (!idle_.empty()) {
        std::unique_ptr<Backend> backend = std::move(idle_.back().backend);
        idle_.pop_back();
        return backend;
    }
    if (refused_at_ > Clock::now() - rest_after_refusal) return nullptr;
    lock.unlock();
    try {
        return connect_();
    } catch (const StoreError&) {
        lock.lock();
        refused_at_ = Clock::now();
        throw;
    }
}

void SideConnections::warn_of(const std::exception& error) {
    const std::lock_guard lock(mutex_);
    if (std::exchange(failed_at_, Clock::now()) > Clock::now() - std::chrono::minutes(1)) return;
    log::warning("{}. The first connection is used instead, where a large save or load holds up other worlds",
                 error.what());
}

void SideConnections::close_those_idle_for(Clock::duration time) {
    const std::lock_guard lock(mutex_);
    const Clock::time_point latest = Clock::now() - time;
    std::erase_if(idle_, [&](const IdleConnection& connection) { return connection.since <= latest; });
}

void SideConnections::close() {
    if (const std::lock_guard lock(mutex_); std::exchange(is_closed_, true)) return;
    threads_->brief.join();
    threads_->large.join();
    close_those_idle_for({});
}

}  // namespace wits::store
