// The sessions of a world's clients, and the checkpoints and exports that they may begin from.

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "api/world_session.hpp"

namespace wits::api {

std::int64_t WorldSession::client_epoch() const {
    const Receipt* own = receipts_.with_session(ticket_.client);
    return own != nullptr ? own->epoch : epoch_;
}

bool WorldSession::set_time(double seconds) {
    if (receipts_.with_session(ticket_.client) == nullptr) return world().set_time(seconds);
    return receipts_.advance(ticket_.client, world(), seconds);
}

void WorldSession::drive(const std::string& mind_id) {
    if (receipts_.with_session(ticket_.client) == nullptr) return;
    receipts_.note_play(ticket_.client);
    drivers_.set(mind_id, ticket_.client);
}

Reply WorldSession::refuse_epoch(std::int64_t epoch) const {
    const Receipt* own = receipts_.with_session(ticket_.client);
    const char* cause = own == nullptr ? "open a session"
                                       : "this game has started again since, or another copy of it is using this "
                                         "world. Give each copy its own world, and each mod or shard its own `client`";
    const wire::Refusal refusal(409, "old_epoch", fmt::format("epoch {} is over: {}", epoch, cause), "epoch");
    const auto members = [refusal, present = epoch_,
                          last_seq = own != nullptr ? std::optional(own->seq) : std::nullopt](wire::JsonWriter& out) {
        out.key("error").object([&] { write_refusal(out, refusal); });
        out.key("epoch").integer(present);
        if (last_seq) out.key("other_copy_seq").integer(*last_seq);
    };
    return Reply(members, refusal.status());
}

// The game is ahead, so the saves are from before its session began. Its word holds, or ids could clash. That cannot be
// undone, so a twin goes first, and throws if the operation is to be refused.
void WorldSession::go_ahead_to(std::int64_t epoch, const Operation& operation) {
    WorldSession twin(name_, packs_, {options_.limits});
    twin.world_.emplace(world_->shared_pack(), world_->save(Extent::everything), options_.limits);
    twin.former_packs_ = former_packs_;
    twin.enter_epoch(epoch, false);
    operation.apply(twin);
    enter_epoch(epoch, false);
}

void WorldSession::enter_epoch(std::int64_t epoch, bool has_gone_back) {
    if (has_gone_back || !receipts_.have_others_played(ticket_.client)) {
        world().begin_session();
    } else {
        std::vector<Mind*> own;  // All are fetched first, as that may throw.
        for (const std::string& id : world().mind_ids()) {
            const std::string* driver = drivers_.of(id);
            if (driver == nullptr || *driver == ticket_.client || receipts_.with_session(*driver) == nullptr)
                own.push_back(world().mind(id));
        }
        for (Mind* each : own) world().begin_session(*each);
    }
    epoch_ = epoch;
    receipts_.begin_session(ticket_.client, epoch, has_gone_back);
    changed_ = must_commit_ = true;
}

void WorldSession::replace_world(World other) {
    if (world_) other.skip_decision_ids_to(world_->next_decision_id());
    other.stamp_uses_with(real_seconds());
    world_ = std::move(other);
    replaced_ = true;
    run_.clear();
}

// A game that saves as it quits has no time to tell wits. The world has stood still since, so it is that save.
void WorldSession::keep_announced_checkpoint() {
    if (next_checkpoint_.empty()) return;
    try {
        checkpoints().keep(next_checkpoint_, world());
    } catch (const LimitError& error) {
        news_ = error.what();  // Too many saves must not stop a player from loading one.
    }
    next_checkpoint_.clear();
}

World WorldSession::world_at(const std::string& checkpoint) {
    const WorldState state = checkpoints().read(checkpoint);
    try {
        return {world_->shared_pack(), state, options_.limits};
    } catch (const Error& error) {
        throw damaged_checkpoint(name_, checkpoint, error);
    }
}

bool WorldSession::begin_session(const std::string& checkpoint, const std::string& next) {
    const bool is_the_present = !checkpoint.empty() && checkpoint == next_checkpoint_;
    const bool goes_back = !is_the_present && std::ranges::count(checkpoints().names(), checkpoint) > 0;
    std::optional<World> earlier;
    if (goes_back) earlier = world_at(checkpoint);
    const bool is_another_run = !checkpoint.empty() || (!next.empty() && next != next_checkpoint_);
    if (is_another_run) keep_announced_checkpoint();
    if (earlier) replace_world(*std::move(earlier));
    if (!next.empty()) next_checkpoint_ = next;
    enter_epoch(epoch_ + 1, goes_back);
    notes_.push_back({.text = fmt::format("session {} begins{}", epoch_,
                                          goes_back ? ", from the checkpoint " + checkpoint : std::string())});
    return goes_back || is_the_present;
}

std::shared_ptr<const Pack> WorldSession::pack_for_import(const WorldState& state, const NamedPack& named) const {
    const std::string saved = World::pack_name_in(state);
    const std::string& wanted = named.name.empty() ? saved : named.name;
    if (auto pack = packs_->named_for(state, {wanted, named.may_switch})) return pack;
    if (packs_->find(wanted)) {
        throw wire::Refusal(409, "conflict",
                            fmt::format("this export is from the pack {}, and {} has none of its characters: to move "
                                        "it there all the same, add `switch_pack`",
                                        saved, wanted),
                            "pack");
    }
    if (world_ && std::ranges::count(former_packs_, wanted) > 0) return world_->shared_pack();
    if (auto pack = wanted == saved ? packs_->renamed_for(state) : nullptr) return pack;
    throw no_such_pack(wanted);
}

World WorldSession::world_from_export(const WorldState& imported, const NamedPack& named) const {
    if (imported.minds.size() > options_.limits.minds) {
        throw LimitError(fmt::format("this export has {} minds, and a world can have {}: raise max_minds",
                                     imported.minds.size(), options_.limits.minds));
    }
    try {
        return {pack_for_import(imported, named), imported, options_.limits};
    } catch (const wire::Refusal&) {
        throw;
    } catch (const Error& error) {
        throw wire::Refusal(422, "bad_export", fmt::format("this export cannot be loaded: {}", error.what()), "data");
    }
}

void WorldSession::begin_session(const WorldState& imported, const NamedPack& named, const std::string& next) {
    World other = world_from_export(imported, named);
    if (next != next_checkpoint_) keep_announced_checkpoint();
    replace_world(std::move(other));
    follows_first_pack_ = false;
    next_checkpoint_ = next;
    note_move_from(World::pack_name_in(imported), named);
    enter_epoch(std::max(epoch_, ticket_.epoch.value_or(0)) + 1, true);
    notes_.push_back({.text = fmt::format("session {} begins, from an export; minds: {}", epoch_, world_->size())});
}

void WorldSession::keep_checkpoint(const std::string& name, const std::string& next) {
    checkpoints().keep(name, world());
    if (!next.empty() || name == next_checkpoint_) next_checkpoint_ = next;
}

Checkpoints& WorldSession::checkpoints() {
    if (!world_) throw no_such_world(name_);
    return *options_.checkpoints;
}

}  // namespace wits::api
