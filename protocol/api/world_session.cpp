// Applying operations, and what they ask of a WorldSession.

#include "api/world_session.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <chrono>

#include "document/text.hpp"
#include "recording/past.hpp"

namespace wits::api {

using wire::Refusal;

double real_seconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

Refusal no_such_world(std::string_view name) {
    return {404, "no_world", fmt::format("there is no world {}: a POST that names a `pack` makes it", name),
            fmt::format("/v1/worlds/{}", name)};
}

WorldSession::WorldSession(std::string name, std::shared_ptr<const Packs> packs, SessionOptions options)
    : name_(std::move(name)), packs_(std::move(packs)), options_(std::move(options)) {
    if (!options_.checkpoints) options_.checkpoints = std::make_shared<CheckpointsInMemory>();
}

WorldSession::Applied WorldSession::apply(const Operation& operation, const SentRequest& sent) {
    const bool existed = exists();
    const auto notes_before = std::ssize(notes_);
    ticket_ = operation.ticket;
    named_pack_ = operation.pack;
    must_commit_ = operation.effect >= Operation::StoreEffect::commits;
    const bool may_change = operation.effect != Operation::StoreEffect::reads;
    keep_up_with_watchers();
    const bool is_moment =
        past_ && may_change && !sent.method.empty() && operation.replayed != Operation::Replayed::never;
    if (is_moment) past_->before_request(*this);
    try {
        Reply reply = carry_out(operation);
        changed_ = changed_ || may_change;
        if (is_moment && past_ && (operation.replayed == Operation::Replayed::always || must_commit_))
            past_->after_request(*this, sent);
        return {std::move(reply), must_commit_};
    } catch (const Error& error) {
        notes_.erase(notes_.begin() + notes_before, notes_.end());
        if (!existed) {
            world_.reset();
            epoch_ = 0;
            receipts_ = {};
            if (past_) past_->forget_world();
        }
        return {Reply(Refusal::of(error, operation.path))};
    }
}

void WorldSession::keep_up_with_watchers() {
    if (past_ && past_->is_abandoned()) past_.reset();
    if (!world_) return;
    const double now = real_seconds();
    world_->stamp_uses_with(now);
    world_->keep_journal(past_ || (last_watched_ && now - *last_watched_ < watch_outlasts_watcher_by));
    if (past_) past_->keep_up(*this);
}

void WorldSession::dismiss_watchers() {
    if (scene_ != nullptr || (past_ && past_->is_for_good())) return;
    past_.reset();
    last_watched_.reset();
    keep_up_with_watchers();
}

Reply WorldSession::carry_out(const Operation& operation) {
    const std::int64_t epoch = operation.opens_session ? epoch_ : operation.ticket.epoch.value_or(epoch_);
    const bool may_change = operation.effect != Operation::StoreEffect::reads;
    if (epoch < client_epoch()) {
        must_commit_ = false;
        if (receipts_.with_session(ticket_.client) != nullptr) receipts_.note_request_from_a_copy(ticket_.client);
        return refuse_epoch(epoch);
    }
    if (epoch <= epoch_) {
        if (std::optional<Reply> earlier = receipts_.reply_to_repeat(operation)) {
            must_commit_ = true;  // The first answer may have been that its commit failed.
            return *std::move(earlier);
        }
    } else if (exists() && may_change) {
        go_ahead_to(epoch, operation);
    }
    Reply reply = operation.apply(*this);
    for (const std::string& warning : operation.warnings) reply.warn(warning);
    if (may_change && !news_.empty()) reply.warn(std::exchange(news_, {}));
    if (may_change && receipts_.take_news_of_a_copy(ticket_.client)) {
        reply.warn("another copy of this game is trying to use this world, and is refused: give each its own world");
    }
    for (const std::string& warning : reply.warnings()) warn(warning);
    if (exists() && may_change) receipts_.keep(operation, reply);
    return reply;
}

World& WorldSession::world() {
    if (!world_) throw no_such_world(name_);
    return *world_;
}

std::shared_ptr<const AuthoredPack> WorldSession::authored_pack() {
    return std::static_pointer_cast<const AuthoredPack>(world().shared_pack());  // Packs has no other kind.
}

World& WorldSession::open(std::string_view pack, std::optional<std::uint64_t> seed) {
    if (world_) {
        if (seed && *seed != world_->seed()) {
            const std::string message =
                fmt::format("the world {} has the seed {}: delete it, or use another name", name_, world_->seed());
            throw Refusal(409, "conflict", message, "seed");
        }
        if (!pack.empty() && pack != world_->pack().name) follow_named_pack(pack);
        return *world_;
    }
    const auto found = pack.empty() ? packs_->first() : packs_->find(pack);
    if (!found) throw no_such_pack(pack);
    // 53 bits, which any game can hold in a number and send back.
    world_.emplace(found, seed.value_or(hash_text(name_) >> 11U), options_.limits);
    world_->stamp_uses_with(real_seconds());
    follows_first_pack_ = false;
    epoch_ = ticket_.epoch.value_or(0);
    if (epoch_ > 0) receipts_.begin_session(ticket_.client, epoch_, false);
    notes_.push_back({.text = "begins, with the pack " + found->name});
    if (past_) past_->before_request(*this);
    return *world_;
}

Refusal WorldSession::no_such_pack(std::string_view pack) const {
    packs_->refuse_if_broken(pack);
    const std::string served = list_in_words(packs_->names(), "and");
    return {422, "no_pack", fmt::format("there is no pack '{}': this server has {}", pack, served), "pack"};
}

void WorldSession::follow_named_pack(std::string_view pack) {
    const std::string had = world_->pack().name;
    const bool is_former = std::ranges::count(former_packs_, pack) > 0;
    if (!is_former && !named_pack_.may_switch) {
        throw Refusal(409, "conflict",
                      fmt::format("the world {} has the pack {}: use another world, or move this one by opening a "
                                  "session with `switch_pack`",
                                  name_, had),
                      "pack");
    }
    const auto found = packs_->find(pack);
    if (!found && is_former) return;
    if (!found) throw no_such_pack(pack);
    world_->reload(found);
    former_packs_.clear();
    follows_first_pack_ = false;
    must_commit_ = true;
    notes_.push_back({.text = fmt::format("moves from the pack {} to {}", had, pack)});
}

World& WorldSession::open_on_first_pack() {
    if (exists()) return world();
    World& made = open("");
    follows_first_pack_ = true;
    return made;
}

void WorldSession::erase() {
    WorldSession empty(name_, packs_, options_);
    empty.past_ = past_;
    *this = std::move(empty);
    if (past_) past_->forget_world();
    options_.checkpoints->forget();
    changed_ = erased_ = must_commit_ = true;
    notes_.push_back({.text = "is deleted"});
}

const Journal& WorldSession::watch() {
    world().keep_journal(true);
    last_watched_ = real_seconds();
    return *world().journal();
}

recording::Past& WorldSession::keep_past() {
    if (!past_) past_ = std::make_shared<recording::Past>(options_.past_bytes);
    past_->note_watcher();
    past_->keep_up(*this);
    return *past_;
}

std::string WorldSession::run() {
    if (run_.empty()) run_ = fmt::format("{:x}", scramble(std::bit_cast<std::uint64_t>(real_seconds())));
    return run_;
}

void WorldSession::refuse_mind(std::string_view id) const {
    throw Refusal(404, "no_mind",
                  fmt::format("the world {} has no mind {}: a POST that names a `character` makes it", name_, id), "");
}

Mind& WorldSession::mind(std::string_view id) {
    Mind* found = world().mind(id);
    if (found == nullptr) refuse_mind(id);
    return *found;
}

Mind WorldSession::copy_of(std::string_view id) {
    std::optional<Mind> copy = world().copy_of(id);
    if (!copy) refuse_mind(id);
    return *std::move(copy);
}

Mind& WorldSession::add_mind(std::string_view id, std::string_view character, DriveMode drive_mode) {
    const std::size_t count_before = world().size();
    Mind& mind = world().add_mind(id, character, drive_mode);
    if (world().size() > count_before)
        notes_.push_back({.text = fmt::format("first contact with the mind {}, as {}", id, mind.character_name())});
    return mind;
}

std::vector<LogNote> WorldSession::take_notes() {
    for (std::string& warning : warnings_.take()) notes_.push_back({true, std::move(warning)});
    if (world_) {
        for (std::string& fault : world_->take_faults()) notes_.push_back({true, "mind " + fault});
    }
    return std::exchange(notes_, {});
}

}  // namespace wits::api
