#include "library/engine.hpp"

#include <fmt/format.h>

#include <atomic>
#include <utility>
#include <vector>

#include "api/router.hpp"
#include "api/world_session.hpp"
#include "document/text.hpp"
#include "wire/target.hpp"

namespace wits::library {

using api::Operation;
using api::Reply;

class Engine::KeptWorld {
public:
    KeptWorld(const std::string& name, const Limits& limits) : session_(name, nullptr, {limits}) {}

    [[nodiscard]] bool exists() const { return exists_; }

    Reply apply(const Operation& operation, const api::SentRequest& sent, Shelf& shelf, WarningLog& log) {
        const std::lock_guard lock(mutex_);
        const auto packs = shelf.current();
        if (is_broken_) make_way_for(operation, packs);
        // Until the end is reached, an exception may leave the world half changed.
        const bool was_broken = std::exchange(is_broken_, true);
        session_.use(packs);
        Reply reply = session_.apply(operation, sent).reply;
        if (++requests_ % requests_between_sweeps == 0)
            session_.take_changes(api::WorldSession::Moment::running, {}, Blackboard::Unsaved::none);
        is_broken_ = was_broken && reply.status() != 200;
        exists_ = session_.exists() || is_broken_;
        for (const auto& [is_warning, text] : session_.take_notes()) {
            if (is_warning) log.add(fmt::format("world {}: {}", session_.name(), text));
        }
        return reply;
    }

private:
    /// A session notes what a store would have to delete. With no store, those notes are thrown away now and then.
    static constexpr unsigned requests_between_sweeps = 256;

    /// A server would go back to its last save. Here only the game has one.
    void make_way_for(const Operation& operation, const std::shared_ptr<const api::Packs>& packs) {
        const std::size_t world_path_size = std::string_view("/v1/worlds/").size();
        const bool is_import =
            operation.opens_session && operation.path.find("/import", world_path_size) != std::string::npos;
        if (exists_ && !is_import && operation.effect != Operation::StoreEffect::deletes) {
            throw wire::Refusal(503, "damaged",
                                fmt::format("work on the world {} broke off, as when memory runs out: restore it "
                                            "from a save, or delete it",
                                            session_.name()),
                                operation.path);
        }
        session_ = api::WorldSession(session_.name(), packs, session_.options());
        is_broken_ = exists_;
    }

    std::mutex mutex_;
    api::WorldSession session_;
    unsigned requests_ = 0;
    bool is_broken_ = false;
    std::atomic<bool> exists_ = false;
};

Reply Engine::answer(std::string_view method, std::string_view target, const std::string& body) {
    const std::string_view path = wire::path_of(target);
    const std::string_view route = path.substr(0, path.size() - (path.ends_with('/') ? 1 : 0));
    if (route != "/healthz" && route != "/v1/packs" && route != "/v1/worlds")
        return apply(api::decode(method, target, body), {method, target, body});
    if (method != "GET") throw api::wrong_method(path, {"GET"});
    if (route == "/healthz") return Reply::verbatim(R"({"status":"ok"})");
    return route == "/v1/packs" ? shelf_.list() : list_worlds();
}

Reply Engine::apply(const Operation& operation, const api::SentRequest& sent) {
    Reply reply = find_or_add(operation)->apply(operation, sent, shelf_, log_);
    drop_if_vacant(operation.world);
    return reply;
}

std::shared_ptr<Engine::KeptWorld> Engine::find_or_add(const Operation& operation) {
    const std::lock_guard lock(mutex_);
    const auto found = worlds_.find(operation.world);
    if (found != worlds_.end() && (found->second->exists() || operation.may_create)) return found->second;
    if (!operation.may_create) throw api::no_such_world(operation.world);
    return worlds_.emplace(operation.world, std::make_shared<KeptWorld>(operation.world, limits_)).first->second;
}

void Engine::drop_if_vacant(const std::string& name) {
    const std::lock_guard lock(mutex_);
    const auto found = worlds_.find(name);
    if (found != worlds_.end() && found->second.use_count() == 1 && !found->second->exists()) worlds_.erase(found);
}

Reply Engine::list_worlds() {
    std::vector<std::string> names;
    const std::lock_guard lock(mutex_);
    for (const auto& [name, world] : worlds_) {
        if (world->exists()) names.push_back(name);
    }
    return Reply([names](wire::JsonWriter& out) {
        out.key("worlds").objects(names, [&](const std::string& name) { out.key("name").text(name); });
    });
}

void Engine::set_limit(std::string_view name, std::int64_t value) {
    static const std::map<std::string, std::size_t Limits::*, std::less<>> counts{
        {"max_beliefs", &Limits::beliefs},   {"max_emotions", &Limits::emotions}, {"max_entities", &Limits::entities},
        {"max_episodes", &Limits::episodes}, {"max_minds", &Limits::minds},
    };
    const auto count = counts.find(name);
    if (count == counts.end() && name != "max_steps") {
        std::vector<std::string> names;
        names.reserve(counts.size() + 1);
        for (const auto& [known, field] : counts) names.push_back(known);
        names.emplace_back("max_steps");
        throw wire::Refusal(422, "invalid", fmt::format("there is no limit '{}': use {}", name, list_in_words(names)),
                            "name");
    }
    constexpr std::int64_t largest = 1'000'000'000;
    if (value < 1 || value > largest)
        throw wire::Refusal(422, "invalid", fmt::format("{} must be from 1 to {}", name, largest), "value");
    const std::lock_guard lock(mutex_);
    if (count == counts.end()) {
        limits_.work = value;
    } else {
        limits_.*count->second = static_cast<std::size_t>(value);
    }
}

}  // namespace wits::library
