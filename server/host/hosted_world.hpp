#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "api/world_session.hpp"
#include "host/catalog.hpp"
#include "host/memory_budget.hpp"
#include "host/outbox.hpp"
#include "host/pause_watch.hpp"
#include "host/recorder.hpp"
#include "host/save_pace.hpp"
#include "host/stored_checkpoints.hpp"
#include "http/loop.hpp"
#include "http/message.hpp"
#include "settings/settings.hpp"
#include "store/store.hpp"

namespace wits::host {

/// What all worlds share. Each part outlives them.
struct Services {
    http::Loop& loop;
    store::Store& store;
    const Catalog& catalog;
    const Settings& settings;
    PauseWatch& pauses;
    MemoryBudget& memory;
};

/// A request on its way to a world.
struct Job {
    api::Operation operation;
    http::Request request;
    http::Respond respond;
    /// Starts the job again, if it turns out that another server has had the world since it was loaded.
    std::function<void(const Job&)> start_again;
};

/// What a server has in memory, and has yet to commit.
struct Census {
    std::size_t worlds = 0;
    std::size_t minds = 0;
    std::size_t bytes = 0;
    std::size_t most_bytes = 0;
    store::Backlog backlog;
};

/// A WorldSession on a strand of its own, loaded from the store on first use and saved to it.
///
/// In a shared store it claims the world as it loads it, and sends no reply until the store has said that the claim
/// still holds. So no client ever hears from a stale copy.
class HostedWorld : public std::enable_shared_from_this<HostedWorld> {
public:
    HostedWorld(const std::string& name, bool is_stored, const Services& services);

    /// These are safe from any thread.
    void submit(Job job);
    /// Starts to save what is due, and to unload the minds or the world that have long been idle.
    void maintain();
    /// Whether there is a world here, in memory or in the store. In a shared store, only what is in memory is known.
    [[nodiscard]] bool exists() const { return outbox_.is_broken() || exists_; }
    /// Another server has claimed it, so this copy is of no more use.
    [[nodiscard]] bool is_taken_over() const { return is_taken_over_; }
    void count_into(Census& census) const;

    /// Once the loop has stopped.
    void save_at_stop();

private:
    using Clock = std::chrono::steady_clock;

    /// All work on the strand goes through this. Work that throws may leave the world half changed.
    void work_on_world(const http::Task& work);
    /// If work has broken off, forgets the world, as a crash would. It is loaded again when it is next used.
    void recover();
    void start_recording();
    /// Returns what answers the job off the strand, or null if the answer waits for the store.
    http::Task run(Job job);
    /// Returns why the world cannot be used, if it cannot.
    std::optional<wire::Refusal> load(const api::Operation& operation);
    /// Returns whether the world is stored.
    bool claim(const api::Operation& operation);
    /// Answers a job once the store has.
    store::Done answer_later(Job job, api::Reply reply);
    [[nodiscard]] bool is_long_idle() const;
    [[nodiscard]] bool may_have_saving_due(Clock::time_point now) const;
    [[nodiscard]] std::size_t unsaved_minds();
    [[nodiscard]] std::vector<std::string> changed_minds();
    /// Returns why the job cannot go ahead, if it cannot.
    std::optional<wire::Refusal> get_ready_for(const Job& job);
    /// Unloads idle minds if memory is short, and returns why that was not enough, if it was not.
    std::optional<wire::Refusal> make_room();
    void note_size();
    /// Seconds unused before a mind leaves memory.
    [[nodiscard]] double patience() const;
    [[nodiscard]] bool is_sweep_due(Clock::time_point now) const;
    void commit_and_answer(Job job, api::Reply reply, const std::vector<std::string>& urgent_minds);
    void save_and_sweep(Clock::time_point now);
    void save_what_is_due(std::size_t fewest_minds);
    void evict_idle_minds();
    void save_and_unload();
    void unload();
    void drop_from_memory();
    [[nodiscard]] StoredCheckpoints::Hooks checkpoint_hooks();
    Pages fetch_mind(const std::string& id);
    [[nodiscard]] bool has_unreserved_ids();
    /// Logs the session's notes, and notes its size and whether it has changes.
    void take_stock();
    store::Batch encode_minds_in_turn(std::size_t count);
    /// The work of encoding and writing the changes, for the outbox: those of `minds`, and `more` of the blackboard
    /// and of the minds whose turn it is. `done` hears of their commit.
    http::Task take_changes(api::WorldSession::Moment moment, store::Done done, const std::vector<std::string>& minds,
                            Portion more = {.minds = 0});
    void hand_off(http::Task task);

    Services services_;
    http::Strand strand_;
    Outbox outbox_;

    // The strand's own.
    std::shared_ptr<StoredCheckpoints> checkpoints_;
    api::WorldSession session_;
    bool is_loaded_;
    store::Fence fence_ = 0;
    std::optional<wire::Refusal> lasting_refusal_;
    std::shared_ptr<const api::Packs> refused_under_;
    api::NamedPack refused_for_;
    /// What is stored says that the world is running, so a clean stop has to say otherwise.
    bool is_stored_as_running_ = false;
    std::optional<Recorder> recorder_;
    SavePace pace_;

    MemoryBudget::Allowance memory_{services_.memory};
    std::atomic<bool> exists_;
    std::atomic<bool> is_taken_over_ = false;
    /// When the first change was made that is not yet handed to the store. For minds that take turns, no later.
    std::atomic<Clock::time_point> changed_since_ = store::never;
    /// The batches that have left the world and not yet reached the store, and the age of their oldest change.
    std::atomic<int> in_transit_ = 0;
    std::atomic<Clock::time_point> in_transit_since_ = store::never;
    std::atomic<std::size_t> minds_in_memory_ = 0;
    /// The far future while it is not in memory.
    std::atomic<Clock::time_point> last_used_ = Clock::time_point::max();
    /// When its minds were loaded, and when it last looked for idle ones. The far future while it is not in memory.
    std::atomic<Clock::time_point> loaded_ = Clock::time_point::max();
    std::atomic<Clock::time_point> last_sweep_;
    /// See SessionChanges::ids_reserved_to. This is the last that was committed.
    std::atomic<std::int64_t> ids_reserved_to_ = 0;
};

[[nodiscard]] Limits limits_in(const Settings& settings);

http::Response response_of(const api::Reply& reply);

}  // namespace wits::host
