#include "host/sandboxes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <vector>

#include "api/request.hpp"
#include "api/world_session.hpp"
#include "host/hosted_world.hpp"
#include "logic/names.hpp"

namespace wits::host {

struct Sandboxes::Sandbox {
    explicit Sandbox(api::WorldSession empty) : session(std::move(empty)) {}

    std::mutex mutex;
    api::WorldSession session;
    /// False also while a request is at work, so that one which breaks off leaves no half-changed world to go on with.
    std::atomic<bool> is_sound = false;
    /// Under the lock of all the sandboxes.
    double last_used = 0;
};

api::Reply Sandboxes::apply(const std::string& name, const api::Operation& operation, const api::SentRequest& sent) {
    if (!is_valid_id(name))
        throw wire::Refusal(400, "malformed", fmt::format("'{}' cannot name a sandbox: {}", name, api::id_rule), "");
    drop_idle();
    const std::shared_ptr<Sandbox> sandbox = find_or_add({operation.world, name}, operation.may_create);
    const std::lock_guard lock(sandbox->mutex);
    api::WorldSession& session = sandbox->session;
    if (!sandbox->is_sound.exchange(false)) session.erase();
    session.use(catalog_.current());
    api::Reply reply = session.apply(operation, sent).reply;
    // Whoever tries a pack out is not reading the log.
    for (const auto& [is_warning, text] : session.take_notes()) {
        if (is_warning && std::ranges::count(reply.warnings(), text) == 0) reply.warn(text);
    }
    // A session notes what a store would have to do.
    if (session.has_changes()) session.take_changes(api::WorldSession::Moment::running, {}, Blackboard::Unsaved::none);
    sandbox->is_sound = session.exists();
    return reply;
}

std::shared_ptr<Sandboxes::Sandbox> Sandboxes::find_or_add(const Address& address, bool may_create) {
    const std::lock_guard lock(mutex_);
    auto found = all_.find(address);
    if (found == all_.end()) {
        if (!may_create) {
            throw wire::Refusal(404, "no_world",
                                "there is no such sandbox: one lasts until the server stops, or for an "
                                "hour after its last use",
                                "");
        }
        make_room_under(address.first);
        Limits limits = limits_in(settings_);
        limits.minds = std::min(limits.minds, most_minds);
        limits.bytes /= most_in_all / most_per_world;
        constexpr std::size_t share_of_past = 8;
        api::WorldSession session(
            address.first, catalog_.current(),
            {limits, std::make_shared<api::NoCheckpoints>(), settings_.max_past_bytes / share_of_past});
        found = all_.emplace(address, std::make_shared<Sandbox>(std::move(session))).first;
    }
    found->second->last_used = api::real_seconds();
    return found->second;
}

void Sandboxes::make_room_under(const std::string& world) {
    std::vector<decltype(all_)::iterator> own;
    for (auto each = all_.lower_bound({world, ""}); each != all_.end() && each->first.first == world; ++each)
        own.push_back(each);
    if (own.size() >= most_per_world)
        all_.erase(*std::ranges::min_element(own, {}, [](const auto& each) { return each->second->last_used; }));
    if (all_.size() < most_in_all) return;
    throw wire::Refusal(422, "limit", fmt::format("this server can have {} sandboxes: delete one", most_in_all), "");
}

void Sandboxes::drop_idle() {
    const std::lock_guard lock(mutex_);
    const double now = api::real_seconds();
    std::erase_if(all_, [&](const auto& entry) {
        const bool is_in_use = entry.second.use_count() > 1;
        return !is_in_use && (!entry.second->is_sound || now - entry.second->last_used > most_idle_seconds);
    });
}

}  // namespace wits::host
