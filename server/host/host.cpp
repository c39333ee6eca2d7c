#include "host/host.hpp"

#include <fmt/core.h>

namespace wits::host {

Host::Host(const Services& services) : services_(services) {
    for (const std::string& name : services.store.worlds()) {
        worlds_[name] = std::make_shared<HostedWorld>(name, true, services_);
    }
}

void Host::submit(Job job) {
    const std::shared_ptr<HostedWorld> world = find_or_add(job.operation);
    world->submit(std::move(job));
}

std::shared_ptr<HostedWorld> Host::find_or_add(const api::Operation& operation) {
    const std::lock_guard lock(mutex_);
    const auto found = worlds_.find(operation.world);
    const bool needs_world = !operation.may_create;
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
    std::erase_if(worlds_, [](const auto& entry) { return entry.second.use_count() == 1 && !entry.second->exists(); });
}

std::vector<std::string> Host::world_names() const {
    const std::lock_guard lock(mutex_);
    std::vector<std::string> names;
    for (const auto& [name, world] : worlds_) {
        if (world->exists()) names.push_back(name);
    }
    return names;
}

void Host::save_soon() {
    const std::lock_guard lock(mutex_);
    drop_vacant();
    for (const auto& [name, world] : worlds_) world->save_soon();
}

void Host::save_at_stop() {
    const std::lock_guard lock(mutex_);
    for (const auto& [name, world] : worlds_) world->save_at_stop();
}

}  // namespace wits::host
