#include "store/queued_store.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <future>
#include <mutex>
#include <set>
#include <thread>
#include <utility>

#include "log.hpp"

namespace wits::store {
namespace {

using Failure = std::optional<std::string>;

constexpr auto retry_period = std::chrono::seconds(1);
constexpr const char* closed_message = "the store is closed";

class QueuedStore final : public Store {
public:
    QueuedStore(std::unique_ptr<Backend> backend, std::string location)
        : location_(std::move(location)), backend_(std::move(backend)), writer_([this] { keep_committing(); }) {}

    ~QueuedStore() override {
        if (const Failure failure = shut_down()) log::error("the last changes are lost: {}", *failure);
    }

    std::vector<std::string> worlds() override {
        const std::lock_guard reading(backend_mutex_);
        const std::vector<std::string> stored = backend().worlds();
        std::set<std::string> names(stored.begin(), stored.end());
        const std::lock_guard lock(queue_mutex_);
        for (const auto& [world, changes] : queued_) {
            if (leaves_a_record(world, changes)) {
                names.insert(world);
            } else {
                names.erase(world);
            }
        }
        return {names.begin(), names.end()};
    }

    Loaded load(const std::string& world, std::string_view prefix) override {
        const std::lock_guard reading(backend_mutex_);
        Loaded loaded = backend().load(world, prefix);
        const std::lock_guard lock(queue_mutex_);
        if (const auto found = queued_.find(world); found != queued_.end()) found->second.apply_to(loaded, prefix);
        return loaded;
    }

    void write(const std::string& world, Batch batch, Done done) override {
        Changes changes;
        changes.add(std::move(batch));
        std::unique_lock lock(queue_mutex_);
        if (closing_) {
            lock.unlock();
            if (done) return done(closed_message);
            return log::error("a write to world {} is lost: {}", log::safe(world), closed_message);
        }
        if (!changes.empty()) queued_[world].add(std::move(changes));
        if (done) waiting_.push_back(std::move(done));
        lock.unlock();
        wake_.notify_one();
    }

    void flush() override {
        const auto outcome = std::make_shared<std::promise<Failure>>();
        write({}, {}, [outcome](const Failure& failure) { outcome->set_value(failure); });
        if (const Failure failure = outcome->get_future().get()) throw StoreError(*failure);
    }

    void close() override {
        if (const Failure failure = shut_down()) throw StoreError("the last changes are lost: " + *failure);
    }

    [[nodiscard]] std::string location() const override { return location_; }

private:
    Backend& backend() {
        if (!backend_) throw StoreError(closed_message);
        return *backend_;
    }

    bool leaves_a_record(const std::string& world, const Changes& changes) {
        return std::ranges::any_of(changes.writes(), [](const auto& write) { return write.second.has_value(); }) ||
               std::ranges::any_of(backend().keys(world), [&](const auto& key) { return !changes.hides(key); });
    }

    Failure shut_down() {
        if (const std::lock_guard lock(queue_mutex_); std::exchange(closing_, true)) return std::nullopt;
        wake_.notify_one();
        writer_.join();
        const std::lock_guard releasing(backend_mutex_);
        backend_.reset();
        return failure_;
    }

    void keep_committing() {
        for (bool last = false; !last;) {
            last = wait_for_work();
            std::vector<Done> waiting;
            const Failure failure = commit(waiting);
            if (failure && failure != failure_) log::error("{}. Changes wait in memory, and are tried again", *failure);
            if (!failure && failure_) log::info("saving to {} works again", location_);
            failure_ = failure;
            for (const Done& done : waiting) tell(done, failure);
        }
    }

    /// Returns whether the store is closing.
    bool wait_for_work() {
        std::unique_lock lock(queue_mutex_);
        const auto urgent = [this] { return closing_ || !waiting_.empty(); };
        if (failure_) {
            wake_.wait_for(lock, retry_period, urgent);
        } else {
            wake_.wait(lock, [&] { return urgent() || !queued_.empty(); });
        }
        return closing_;
    }

    /// Holds the backend throughout, so that a reader finds each change either stored or queued.
    Failure commit(std::vector<Done>& waiting) {
        const std::lock_guard committing(backend_mutex_);
        std::unique_lock lock(queue_mutex_);
        ChangesByWorld changes = std::exchange(queued_, {});
        waiting.swap(waiting_);
        lock.unlock();
        try {
            if (!changes.empty()) backend_->commit(changes);
            return std::nullopt;
        } catch (const std::exception& error) {
            lock.lock();
            for (auto& [world, later] : queued_) changes[world].add(std::move(later));
            queued_ = std::move(changes);
            return error.what();
        }
    }

    static void tell(const Done& done, const Failure& failure) {
        try {
            done(failure);
        } catch (const std::exception& error) {
            log::error("a task that waited for a commit failed: {}", log::safe(error.what(), 1000));
        }
    }

    std::string location_;

    std::mutex backend_mutex_;  ///< Taken before queue_mutex_.
    std::unique_ptr<Backend> backend_;

    std::mutex queue_mutex_;
    std::condition_variable wake_;
    ChangesByWorld queued_;
    std::vector<Done> waiting_;
    bool closing_ = false;

    Failure failure_;  ///< Of the last commit. The writer's own.
    std::thread writer_;
};

}  // namespace

std::unique_ptr<Store> make_queued_store(std::unique_ptr<Backend> backend, std::string location) {
    return std::make_unique<QueuedStore>(std::move(backend), std::move(location));
}

}  // namespace wits::store
