#include "host/host.hpp"

#include <fmt/format.h>
#include <algorithm>

namespace wits::host {

Host::Host(const Services& services) : services_(services) {
    if (services.store.is_shared()) return;  // Other servers make and delete worlds, so each is looked for when needed.
    for (const std::string& name : services.store.worlds()) {
        worlds_[name] = std::make_shared<HostedWorld>(name, true, services_);
    }
}

void Host::submit(Job job) {
    const std::shared_ptr<HostedWorld> world = find_or_add(job.operation);
    if (services_.store.is_shared()) job.start_again = [this](const Job& again) { start_again(again); };
    world->submit(std::move(job));
}

void Host::start_again(const Job& job) {
    try {
        find_or_add(job.operation)->submit(job);
    } catch (const wire::Refusal& refusal) {
        job.respond(response_of(api::Reply(refusal)));
    }
}

std::shared_ptr<HostedWorld> Host::find_or_add(const api::Operation& operation) {
    const std::lock_guard lock(mutex_);
    auto found = worlds_.find(operation.world);
    if (found != worlds_.end() && found->second->is_taken_over()) worlds_.erase(std::exchange(found, worlds_.end()));
    const bool needs_world = !operation.may_create && !services_.store.is_shared();
    if (found != worlds_.end() && (found->second->exists() || !needs_world)) return found->second;
    if (needs_world) throw api::no_such_world(operation.world);
    const std::size_t most = services_.settings.max_worlds;
    if (worlds_.size() >= most) drop_vacant();
    if (worlds_.size() >= most) {
        throw wire::Refusal(422, "limit",
                            fmt::format("this server can have {} worlds: delete one, or raise max_worlds", most),
                            operation.path);
    }
    return worlds_[operation.world] = std::make_shared<HostedWorld>(operation.world, false, services_);
}

void Host::drop_vacant() {
    std::erase_if(worlds_, [](const auto& entry) {
        return entry.second.use_count() == 1 && (!entry.second->exists() || entry.second->is_taken_over());
    });
}

std::vector<std::string> Host::world_names() const {
    if (services_.store.is_shared()) return services_.store.worlds();
    const std::lock_guard lock(mutex_);
    std::vector<std::string> names;
    for (const auto& [name, world] : worlds_) {
        if (world->exists()) names.push_back(name);
    }
    return names;
}

Census Host::census() const {
    Census census{.bytes = services_.memory.used(), .most_bytes = services_.memory.most()};
    {
        const std::lock_guard lock(mutex_);
        for (const auto& [name, world] : worlds_) world->count_into(census);
    }
    // The store comes last, so that a change which moves on meanwhile is not missed.
    const auto since = census.backlog.since;
    census.backlog = services_.store.backlog();
    census.backlog.since = std::min(census.backlog.since, since);
    return census;
}

void Host::maintain() {
    sandboxes_.drop_idle();
    const std::lock_guard lock(mutex_);
    drop_vacant();
    for (const auto& [name, world] : worlds_) world->maintain();
}

void Host::save_at_stop() {
    const std::lock_guard lock(mutex_);
    std::string failures;
    for (const auto& [name, world] : worlds_) {
        try {
            world->save_at_stop();
        } catch (const std::exception& error) {
            failures += fmt::format("the world {} could not be saved: {}. ", name, error.what());
        }
    }
    if (!failures.empty()) throw Error(failures + "All others were");
}

}  // namespace wits::host
