#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "host/hosted_world.hpp"
#include "host/sandboxes.hpp"

namespace wits::host {

/// All the worlds of a server. Safe from any thread.
class Host {
public:
    /// Learns the names of the stored worlds, and loads none. Throws StoreError.
    explicit Host(const Services& services);

    /// Throws a Refusal if there is no such world and the job cannot make one, or if there are too many.
    void submit(Job job);

    /// False while a shared store is out of reach, so that a proxy sends the worlds elsewhere.
    [[nodiscard]] bool can_serve() const { return !services_.store.is_shared() || services_.store.is_working(); }

    /// Sorted. Throws StoreError.
    [[nodiscard]] std::vector<std::string> world_names() const;
    [[nodiscard]] const Catalog& catalog() const { return services_.catalog; }
    [[nodiscard]] Sandboxes& sandboxes() { return sandboxes_; }
    /// Waits for no world, and for no commit.
    [[nodiscard]] Census census() const;

    /// Starts to save what is due, and to unload what has long been idle. For every SavePace::tick_for the interval.
    void maintain();
    /// Once the loop has stopped.
    void save_at_stop();

private:
    void start_again(const Job& job);
    std::shared_ptr<HostedWorld> find_or_add(const api::Operation& operation);
    /// Drops the places of worlds that were deleted, taken over or never came to be, once no job is on its way to them.
    void drop_vacant();

    Services services_;
    Sandboxes sandboxes_{services_.catalog, services_.settings};
    mutable std::mutex mutex_;
    std::map<std::string, std::shared_ptr<HostedWorld>> worlds_;
};

}  // namespace wits::host
