#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <string>

#include "api/slot.hpp"
#include "host/catalog.hpp"
#include "host/outbox.hpp"
#include "host/recorder.hpp"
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
};

/// A request on its way to a world.
struct Job {
    api::Operation operation;
    http::Request request;
    http::Respond respond;
};

/// A Slot on a strand of its own, loaded from the store on first use and saved to it.
class HostedWorld : public std::enable_shared_from_this<HostedWorld> {
public:
    HostedWorld(const std::string& name, bool is_stored, const Services& services);

    /// These are safe from any thread.
    void submit(Job job);
    void save_soon();
    /// Whether there is a world here, in memory or in the store.
    [[nodiscard]] bool exists() const { return exists_; }

    /// Once the loop has stopped.
    void save_at_stop();

private:
    void run(const Job& job);
    /// Returns why the world cannot be used, if it cannot.
    std::optional<wire::Refusal> load();
    WorldState fetch_checkpoint(const std::string& name);
    [[nodiscard]] bool has_unreserved_ids();
    void log_notes();
    /// Hands the changes to the outbox. `done` hears of their commit.
    void save(api::Slot::Moment moment, store::Done done);
    void hand_off(http::Task task);

    Services services_;
    http::Strand strand_;
    Outbox outbox_;

    // The strand's own.
    api::Slot slot_;
    bool is_loaded_;
    std::optional<wire::Refusal> lasting_refusal_;
    /// What is stored says that the world is running, so a clean stop has to say otherwise.
    bool is_stored_as_running_ = false;
    std::optional<Recorder> recorder_;

    std::atomic<bool> exists_;
    std::atomic<bool> has_changes_ = false;
    /// See SlotChanges::ids_reserved_to. This is the last that was committed.
    std::atomic<std::int64_t> ids_reserved_to_ = 0;
};

http::Response response_of(const api::Reply& reply);

}  // namespace wits::host
