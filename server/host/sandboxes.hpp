#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <utility>

#include "api/operation.hpp"
#include "host/catalog.hpp"
#include "settings/settings.hpp"

namespace wits::host {

/// Scratch worlds, in which to try things out. Each lies under the name of a world, whose token opens it, but has no
/// tie to that world and no store, so nothing that is done in it can reach a save. Safe from any thread.
class Sandboxes {
public:
    /// Past so many under one name, the one that was used least lately goes.
    static constexpr std::size_t most_per_world = 4;
    static constexpr std::size_t most_in_all = 64;
    static constexpr std::size_t most_minds = 50;
    static constexpr double most_idle_seconds = 3600;

    Sandboxes(const Catalog& catalog, const Settings& settings) : catalog_(catalog), settings_(settings) {}

    /// Throws a Refusal if there is no such sandbox and the operation cannot make one, or if there are too many.
    api::Reply apply(const std::string& name, const api::Operation& operation, const api::SentRequest& sent);
    void drop_idle();

private:
    struct Sandbox;
    /// The world's name, and its own.
    using Address = std::pair<std::string, std::string>;

    std::shared_ptr<Sandbox> find_or_add(const Address& address, bool may_create);
    void make_room_under(const std::string& world);

    const Catalog& catalog_;
    const Settings& settings_;
    std::mutex mutex_;
    std::map<Address, std::shared_ptr<Sandbox>> all_;
};

}  // namespace wits::host
