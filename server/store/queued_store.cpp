#include "store/queued_store.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <future>
#include <iterator>
#include <list>
#include <map>
#include <mutex>
#include <set>
#include <thread>
#include <utility>

#include "log.hpp"
#include "store/fair_mutex.hpp"
#include "store/long_write.hpp"
#include "store/round.hpp"
#include "store/write_queue.hpp"

namespace wits::store {
namespace {

using CommitError = std::optional<std::string>;

constexpr auto retry_period = std::chrono::seconds(1);
constexpr auto longest_commit = std::chrono::seconds(5);
constexpr auto side_connections_linger = std::chrono::seconds(10);
constexpr const char* closed_message = "the store is closed";

struct Waiter {
    std::string world;
    Fence fence = 0;
    Done done;
    Serial serial = 0;
    CommitError outcome;
    bool has_landed_aside = false;  ///< Whatever has become of its fence since.
};

void append_chunk(Loaded& all, Loaded chunk) {
    std::ranges::move(chunk.records, std::back_inserter(all.records));
    std::ranges::move(chunk.damaged, std::back_inserter(all.damaged));
}

void append_chunk(std::set<std::string>& all, std::vector<std::string> chunk) {
    for (std::string& key : chunk) all.insert(all.end(), std::move(key));
}

class QueuedStore final : public Store {
public:
    QueuedStore(std::unique_ptr<Backend> backend, std::string location, OpenAs role, std::size_t slice, Connect connect)
        : location_(std::move(location)),
          is_shared_(backend->is_shared()),
          slice_(slice),
          backend_(std::move(backend)),
          queue_(slice_, is_shared_) {
        if (!is_shared_) {
            for (const LongWrite& write : LongWrite::left_in(*backend_, location_)) queue_.resume(write, role);
        }
        if (connect) sides_ = std::make_unique<SideConnections>(std::move(connect), most_slices_at_once * slice);
        writer_ = std::thread([this] { keep_committing(); });
    }

    ~QueuedStore() override {
        if (const CommitError failure = shut_down()) log::error("the last changes are lost: {}", *failure);
    }

    [[nodiscard]] bool is_shared() const override { return is_shared_; }

    [[nodiscard]] bool is_working() const override {
        return !is_failing_ && Clock::now() - longest_commit < committing_since_.load();
    }

    Backlog backlog() override {
        const std::lock_guard lock(queue_mutex_);
        Backlog backlog{.commits = commits_, .failures = failures_};
        queue_.count_into(backlog);
        return backlog;
    }

    [[nodiscard]] std::size_t stuck_bytes() const override { return stuck_bytes_; }

    Fence claim(const std::string& world) override {
        if (!is_shared_) return 0;
        Fence fence = 0;
        use_backend([&](Backend& backend, std::size_t room) {
            fence = backend.claim(world, room == SideConnections::no_limit).value_or(0);
            return fence != 0;
        });
        wait_for_write_aside(world);
        const std::lock_guard between_rounds(backend_mutex_);
        const std::lock_guard lock(queue_mutex_);
        queue_.drop(world);
        aside_ended_.notify_all();
        return fences_[world] = fence;
    }

    std::vector<std::string> worlds() override {
        std::map<std::string, bool> exists;
        for (const std::string& world : changing_worlds()) {
            if (const std::optional<bool> verdict = will_exist(world)) exists[world] = *verdict;
        }
        use_backend([&](Backend& backend, std::size_t /*room*/) {
            for (const std::string& world : backend.worlds()) exists.emplace(world, !LongWrite::is_log(world));
            return true;
        });
        std::vector<std::string> names;
        for (const auto& [world, does] : exists) {
            if (does) names.push_back(world);
        }
        return names;
    }

    Loaded load(const std::string& world, std::string_view prefix) override {
        return read<Loaded>(world, prefix, &Backend::load);
    }

    Loaded get(const std::string& world, const std::set<std::string>& keys) override {
        return read<Loaded>(world, keys, &Backend::get);
    }

    std::set<std::string> keys(const std::string& world, std::string_view prefix) override {
        return read<std::set<std::string>>(world, prefix, &Backend::keys);
    }

    void write(const std::string& world, Batch batch, Done done) override {
        const auto changes = std::make_shared<Changes>(std::move(batch));
        std::unique_lock lock(queue_mutex_);
        if (closing_) {
            lock.unlock();
            if (done) return done(closed_message);
            return log::error("a write to world {} is lost: {}", log::safe(world), closed_message);
        }
        const Fence fence = changes->fence();
        const bool needs_backend = is_shared_ ? !world.empty() : !changes->empty();
        has_news_ |= done != nullptr;
        ++serial_;
        if (needs_backend && is_latest(world, fence)) queue_.add(world, changes, serial_);
        if (done) waiting_.push_back({world, fence, std::move(done), serial_});  // Last, in case the queueing throws.
        lock.unlock();
        wake_.notify_one();
    }

    void flush() override {
        const auto outcome = std::make_shared<std::promise<CommitError>>();
        write({}, {}, [outcome](const CommitError& failure) { outcome->set_value(failure); });
        if (const CommitError failure = outcome->get_future().get()) throw StoreError(*failure);
    }

    void close() override {
        if (const CommitError failure = shut_down()) throw StoreError("the last changes are lost: " + *failure);
    }

    [[nodiscard]] std::string location() const override { return location_; }

private:
    /// See WriteQueue::begin_read.
    class OverlayHold {
    public:
        OverlayHold(QueuedStore& store, const std::string& world) : store_(store), world_(world) {
            const std::lock_guard lock(store_.queue_mutex_);
            store_.queue_.begin_read(world_);
        }
        OverlayHold(const OverlayHold&) = delete;
        OverlayHold& operator=(const OverlayHold&) = delete;
        ~OverlayHold() {
            std::unique_lock lock(store_.queue_mutex_);
            const std::list<BatchGroup> spent = store_.queue_.end_read(world_);
            lock.unlock();
        }

        [[nodiscard]] WriteQueue::Overlay overlay() const {
            const std::lock_guard lock(store_.queue_mutex_);
            return store_.queue_.overlay(world_);
        }

    private:
        QueuedStore& store_;
        const std::string& world_;
    };

    template <class Result, class Wanted, class ReadOneChunk>
    Result read(const std::string& world, const Wanted& wanted, ReadOneChunk read_one_chunk) {
        const OverlayHold hold(*this, world);
        Result all;
        ReadChunk chunk(slice_);
        do {
            std::invoke_result_t<ReadOneChunk, Backend&, const std::string&, const Wanted&, ReadChunk&> part;
            use_backend([&](Backend& backend, std::size_t room) {
                if (is_shared_) chunk = ReadChunk(room);  // It must see one moment, so it reads all or starts again.
                part = (backend.*read_one_chunk)(world, wanted, chunk);
                return !chunk.is_full();
            });
            append_chunk(all, std::move(part));
        } while (chunk.go_on());
        for (const auto& changes : hold.overlay()) changes->apply_to(all, wanted);
        return all;
    }

    std::vector<std::string> changing_worlds() {
        const std::lock_guard lock(queue_mutex_);
        return queue_.worlds();
    }

    /// Nothing, if what is queued makes no difference.
    std::optional<bool> will_exist(const std::string& world) {
        const OverlayHold hold(*this, world);
        WriteQueue::Overlay overlay = hold.overlay();
        std::erase_if(overlay, [](const auto& changes) { return changes->empty(); });
        if (overlay.empty()) return std::nullopt;
        const auto is_put = [](const auto& write) { return write.second.has_value(); };
        return std::ranges::any_of(overlay.back()->writes(), is_put) || !keys(world, "").empty();
    }

    /// Over a side connection if there is one, or else over the main one.
    void use_backend(const SideConnections::Work& work) {
        require_an_answer();
        if (sides_ && sides_->run(work)) return;
        require_an_answer();
        const std::lock_guard holding(backend_mutex_);
        if (!backend_) throw StoreError(closed_message);
        work(*backend_, SideConnections::no_limit);
    }

    /// The server's threads must not queue up behind a database that is away.
    void require_an_answer() const {
        if (is_shared_ && !is_working()) throw StoreError(location_ + " does not answer");
    }

    /// As far as this server knows.
    bool is_latest(const std::string& world, Fence fence) const {
        if (!is_shared_ || world.empty()) return true;
        const auto found = fences_.find(world);
        return found != fences_.end() && found->second == fence;
    }

    CommitError shut_down() {
        if (const std::lock_guard lock(queue_mutex_); std::exchange(closing_, true)) return std::nullopt;
        wake_.notify_one();
        writer_.join();
        if (sides_) sides_->close();
        const std::lock_guard releasing(backend_mutex_);
        backend_.reset();
        const std::lock_guard lock(queue_mutex_);
        return queue_.is_durable() ? std::nullopt : failure_;
    }

    void keep_committing() {
        for (bool last = false; !last;) {
            const bool is_closing = wait_for_work();
            std::list<BatchGroup> spent;  // Freed after the waiters are told.
            std::list<Waiter> answered;
            const CommitError failure = run_round(spent, answered);
            if (failure && failure != failure_) log::error("{}. Changes wait in memory, and are tried again", *failure);
            if (!failure && failure_) log::info("saving to {} works again", location_);
            failure_ = failure;
            is_failing_ = failure.has_value();
            stuck_bytes_ = failure ? backlog().bytes : 0;
            for (const Waiter& waiter : answered) tell(waiter.done, waiter.outcome);
            // What broke the main connection has most likely broken these too.
            if (sides_) sides_->close_those_idle_for(failure ? Clock::duration() : side_connections_linger);
            const std::lock_guard lock(queue_mutex_);
            last = is_closing && (failure || (queue_.empty() && waiting_.empty() && !must_shrink_));
        }
    }

    /// Returns whether the store is closing, and only the rounds are left to wait for.
    bool wait_for_work() {
        std::unique_lock lock(queue_mutex_);
        const auto is_closing = [this] { return closing_ && !queue_.has_any_aside(); };
        const auto urgent = [&] { return has_news_ || is_closing(); };
        const auto has_work = [&] { return urgent() || queue_.has_fronts() || must_shrink_; };
        if (failure_) {
            wake_.wait_for(lock, retry_period, urgent);
        } else if (is_shared_) {
            wake_.wait_for(lock, retry_period, has_work);
        } else {
            wake_.wait(lock, has_work);
        }
        return is_closing();
    }

    /// Holds the backend throughout, so that no claim drops a group of the round.
    CommitError run_round(std::list<BatchGroup>& spent, std::list<Waiter>& answered) {
        const std::lock_guard committing(backend_mutex_);
        Serial last_in_round = 0;
        std::vector<FrontGroup> fronts;
        std::set<std::string> lost;
        CommitError failure;
        committing_since_ = Clock::now();
        try {
            std::unique_lock taking(queue_mutex_);
            last_in_round = serial_;
            has_news_ = false;
            if (sides_ && !failure_) queue_.put_aside(std::bind_front(&QueuedStore::start_aside_if_heavy, this));
            fronts = queue_.take_fronts();
            taking.unlock();
            const ChangesByWorld changes = plan_round(fronts, *backend_, slice_);
            if (is_shared_ || !changes.empty()) lost = backend_->commit(changes);
        } catch (const std::exception& error) {
            failure = error.what();
        }
        if (!failure) shrink_after(fronts);
        committing_since_ = Clock::time_point::max();
        const std::lock_guard lock(queue_mutex_);
        if (failure || !fronts.empty()) ++(failure ? failures_ : commits_);
        if (failure) {
            queue_.put_back(fronts);
        } else {
            spent = queue_.advance(fronts);
        }
        for (const std::string& world : lost) give_up(world);
        answered = take_answered(last_in_round, failure);
        return failure;
    }

    bool start_aside_if_heavy(const std::string& world, const BatchGroup& group) {
        const std::shared_ptr<const Changes> changes = group.changes;
        if (fits_a_shared_round(*changes, slice_)) return false;
        const auto is_lost = std::make_shared<bool>();
        const auto commit = [=](Backend& side, std::size_t room) {
            if (room != SideConnections::no_limit && whole_weight(world, *changes, side, room) > room) return false;
            *is_lost = !side.commit({{world, changes}}).empty();
            return true;
        };
        sides_->start(commit, [=, this](bool success) { end_aside(world, *changes, success, *is_lost); });
        return true;
    }

    /// On the side connection's thread. The next round tells those who wait.
    void end_aside(const std::string& world, const Changes& changes, bool success, bool is_lost) {
        std::list<BatchGroup> spent;
        const std::lock_guard lock(queue_mutex_);
        if (queue_.changes_aside(world) != &changes) return;
        spent = queue_.end_aside(world, success);
        if (is_lost) give_up(world);
        if (success) ++commits_;
        for (Waiter& waiter : waiting_) {
            waiter.has_landed_aside |=
                waiter.world == world && is_latest(world, waiter.fence) && queue_.has_landed(world, waiter.serial);
        }
        has_news_ = true;
        wake_.notify_one();
        aside_ended_.notify_all();
    }

    /// It may have landed before a claim, and then those who wait for it must be told so.
    void wait_for_write_aside(const std::string& world) {
        std::unique_lock lock(queue_mutex_);
        aside_ended_.wait(lock, [&] { return queue_.changes_aside(world) == nullptr; });
    }

    /// A long write uses the space that it frees, so shrinking waits for it.
    void shrink_after(const std::vector<FrontGroup>& fronts) {
        bool is_writing_long = false;
        for (const FrontGroup& front : fronts) {
            is_writing_long |= front.group->long_write.has_value();
            must_shrink_ |= is_writing_long || !front.group->changes->erased_prefixes().empty();
        }
        if (must_shrink_ && !is_writing_long) must_shrink_ = backend_->shrink();
    }

    std::list<Waiter> take_answered(Serial last_in_round, const CommitError& failure) {
        std::list<Waiter> answered;
        for (auto next = waiting_.begin(); next != waiting_.end() && next->serial <= last_in_round;) {
            const auto waiter = next++;
            if (!waiter->has_landed_aside)
                waiter->outcome = is_latest(waiter->world, waiter->fence) ? failure : CommitError(taken_over);
            if (waiter->outcome || queue_.has_landed(waiter->world, waiter->serial))
                answered.splice(answered.end(), waiting_, waiter);
        }
        return answered;
    }

    void give_up(const std::string& world) {
        log::info("world {}: {}", log::safe(world), taken_over);
        fences_.erase(world);
        queue_.drop(world);
    }

    static void tell(const Done& done, const CommitError& failure) {
        try {
            done(failure);
        } catch (const std::exception& error) {
            log::error("a task that waited for a commit failed: {}", log::safe(error.what(), 1000));
        }
    }

    std::string location_;
    bool is_shared_;
    std::size_t slice_;

    FairMutex backend_mutex_;  ///< Taken before queue_mutex_.
    std::unique_ptr<Backend> backend_;
    std::unique_ptr<SideConnections> sides_;

    std::mutex queue_mutex_;
    std::condition_variable wake_;
    std::condition_variable aside_ended_;
    WriteQueue queue_;
    Serial serial_ = 0;
    std::int64_t commits_ = 0;
    std::int64_t failures_ = 0;
    std::map<std::string, Fence> fences_;
    std::list<Waiter> waiting_;
    bool has_news_ = false;  ///< Since the last round began, a waiter has come, or a side connection has ended a write.
    bool closing_ = false;

    CommitError failure_;       ///< Of the last commit. The writer's own.
    bool must_shrink_ = false;  ///< Its own too.
    std::atomic<bool> is_failing_ = false;
    std::atomic<std::size_t> stuck_bytes_ = 0;
    std::atomic<Clock::time_point> committing_since_ = Clock::time_point::max();
    std::thread writer_;
};

}  // namespace

std::unique_ptr<Store> make_queued_store(std::unique_ptr<Backend> backend, std::string location, OpenAs role,
                                         std::size_t slice, Connect connect) {
    return std::make_unique<QueuedStore>(std::move(backend), std::move(location), role, slice, std::move(connect));
}

}  // namespace wits::store
