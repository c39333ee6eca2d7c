#include "world/world.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "logic/names.hpp"
#include "logic/override.hpp"
#include "world/journal.hpp"

namespace wits {
namespace {

std::string character_names(const Pack& pack) {
    std::string names;
    for (const Character& character : pack.characters) names += (names.empty() ? "" : ", ") + character.name;
    return names.empty() ? "none" : names;
}

void require_usable_id(std::string_view id) {
    if (!is_valid_id(id)) throw Error("a mind's id is 1 to 64 of the characters A-Z a-z 0-9 _ -");
    const Term name = value_from_text(id);
    if (name.is_nil() || name.is_boolean() || name == Term::symbol("SELF")) {
        throw Error(fmt::format("the id {} is reserved: it has a meaning of its own in conditions", id));
    }
}

}  // namespace

World::World(std::shared_ptr<const Pack> pack, std::uint64_t seed, const Limits& limits)
    : pack_(std::move(pack)), seed_(seed), limits_(limits) {}

void World::begin_session() {
    for (const auto& [id, record] : minds_) ensure_loaded(id, record);  // First, as it may throw.
    may_rewind_ = true;
    for (MindEntry& entry : minds_) {
        begin_session(*entry.second.mind);
        note_use(entry);
    }
}

void World::begin_session(Mind& mind) {
    mind.begin_session();
    // A mind that goes on with its work renews its claims. One that the game no longer has must not hold them for ever.
    const std::span<const Claim> held = blackboard_->claims_of(mind.name());
    std::vector<Claim> claims(held.begin(), held.end());
    for (Claim& claim : claims) {
        if (claim.lifetime != Claim::Lifetime::kept) claim.until = std::min(claim.until, clock() + Timeouts().timeout);
    }
    blackboard_->set_claims(mind.name(), std::move(claims));
}

void World::reload(std::shared_ptr<const Pack> pack) {
    // The time up to the edit passes under the old pack.
    std::vector<std::unique_ptr<Mind>> reloaded;
    for (const std::string& id : mind_ids()) reloaded.emplace_back(std::make_unique<Mind>(*mind(id)))->reload(pack);
    pack_ = std::move(pack);
    sensitivity_ = TimeSensitivity(*pack_);
    auto next = reloaded.begin();
    for (auto& [id, record] : minds_) {
        record.mind = std::move(*next++);
        drop_claims_of_lost_layers(*record.mind);
    }
}

void World::drop_claims_of_lost_layers(const Mind& mind) {
    std::vector<Claim> claims;
    for (const Claim& claim : blackboard_->claims_of(mind.name())) {
        const bool has_layer = std::ranges::count(mind.character().layers, claim.layer, &Character::Layer::name) > 0;
        if (has_layer || claim.lifetime == Claim::Lifetime::kept) claims.push_back(claim);
    }
    blackboard_->set_claims(mind.name(), std::move(claims));
}

Mind& World::add_mind(std::string_view id, std::string_view character, DriveMode drive_mode) {
    Mind* known = mind(id);
    if (known != nullptr && (character.empty() || character == known->character_name() ||
                             Term::symbol(character) == Term::symbol(known->character_name())))
        return *known;
    require_usable_id(id);
    const Character* wanted =
        character.empty() && !pack_->characters.empty() ? &pack_->characters.front() : pack_->character(character);
    if (wanted == nullptr) {
        throw Error(fmt::format("the pack {} has no character '{}'; it has: {}", pack_->name, character,
                                character_names(*pack_)));
    }
    if (known != nullptr) return change_character(*known, *wanted);
    if (minds_.size() >= limits_.minds) throw LimitError(fmt::format("a world can have {} minds", limits_.minds));
    Mind::Birth birth{std::string(id), scramble(seed_ ^ hash_text(id)), drive_mode, seed_};
    admit({.mind = std::make_unique<Mind>(std::move(birth), pack_, *wanted, limits_),
           .born = clock(),
           .is_new = true,
           .is_urgent = true});
    return *mind(id);
}

Mind& World::change_character(Mind& mind, const Character& character) {
    Mind changed = mind;  // A copy first, as it may throw.
    changed.change_character(character);
    mind = std::move(changed);
    MindRecord& record = minds_.at(mind.id());
    record.character = character.name;
    record.is_urgent = true;
    drop_claims_of_lost_layers(mind);
    return mind;
}

void World::admit(MindRecord record) {
    const std::string id = record.mind->id();
    record.character = record.mind->character_name();
    record.is_polled = record.mind->drive_mode() == DriveMode::polled;
    ids_in_logic_[record.mind->name()] = id;
    record.mind->read_from(blackboard_);
    drop_claims_of_lost_layers(*record.mind);
    MindEntry& entry = *minds_.emplace(id, std::move(record)).first;
    entries_by_id_[entry.first] = &entry;
    used_.push_back(&entry);
    unplaced_.push_back(&entry);
    weigh(entry.second);
}

bool World::remove_mind(std::string_view id) {
    const auto found = minds_.find(id);
    if (found == minds_.end()) return false;
    const std::string& key = found->first;
    ids_in_logic_.erase(name_from_id(key));
    blackboard_->set_claims(name_from_id(key), {});
    if (!found->second.mind) --evicted_;
    whereabouts_.place(key, std::nullopt);
    if (found->second.may_have_moved) std::erase(unplaced_, &*found);
    if (found->second.is_used) std::erase(used_, &*found);
    if (in_hand_ == &found->second) in_hand_ = nullptr;
    (found->second.mind ? footprint_of_minds_ : footprint_of_evicted_) -= found->second.footprint;
    changed_.erase(key);
    removed_.push_back(key);
    if (journal_) journal_->forget(key);
    entries_by_id_.erase(key);
    minds_.erase(found);
    return true;
}

std::vector<std::string> World::mind_ids() const {
    std::vector<std::string> ids;
    ids.reserve(minds_.size());
    for (const auto& [id, record] : minds_) ids.push_back(id);
    return ids;
}

Mind* World::mind(std::string_view id) {
    const auto found = entries_by_id_.find(id);
    if (found == entries_by_id_.end()) return nullptr;
    MindEntry& entry = *found->second;
    MindRecord& record = entry.second;
    Mind& mind = ensure_loaded(entry.first, record);
    if (const MindRecord* before = std::exchange(in_hand_, &record)) weigh(*before);
    note_use(entry);
    record.stamp = stamp_;
    record.facts_seen = catch_up(mind, record);
    record.is_new = false;
    return &mind;
}

void World::note_use(MindEntry& entry) {
    MindRecord& record = entry.second;
    if (!std::exchange(record.is_changed, true)) changed_.insert(entry.first);
    if (!std::exchange(record.is_used, true)) used_.push_back(&entry);
    if (!std::exchange(record.may_have_moved, true)) unplaced_.push_back(&entry);
    record.is_urgent = record.is_urgent || !is_routine_;
}

void World::as_routine(FunctionRef<void()> work) {
    const Override routine(is_routine_, true);
    blackboard_->as_routine(work);
}

std::vector<std::string> World::used_minds() const {
    std::vector<std::string> ids(used_.size());
    std::ranges::transform(used_, ids.begin(), &MindEntry::first);
    std::ranges::sort(ids);
    return ids;
}

std::vector<std::string> World::urgent_minds() const {
    std::vector<std::string> ids;
    for (const MindEntry* entry : used_) {
        if (entry->second.is_urgent) ids.push_back(entry->first);
    }
    std::ranges::sort(ids);
    return ids;
}

void World::weigh(const MindRecord& record) const {
    if (!record.mind) return;
    const std::size_t bytes = record.mind->parts().footprint();
    const std::size_t before = std::exchange(record.footprint, bytes);
    footprint_of_minds_ += bytes - before;
    if (bytes > before && (before > 0 || record.is_new)) growth_ += bytes - before;
}

void World::require_room() {
    if (in_hand_ != nullptr) weigh(*in_hand_);
    if (footprint() <= limits_.bytes || growth_ <= limits_.bytes / 5) return;
    throw LimitError("the world has run out of the memory that max_world_bytes gives it");
}

void World::count_growth_anew() {
    if (in_hand_ != nullptr) weigh(*in_hand_);
    growth_ = 0;
}

const std::string* World::id_of(const Term& name) const {
    const auto found = ids_in_logic_.find(name);
    return found != ids_in_logic_.end() ? &found->second : nullptr;
}

Mind* World::mind_named(const Term& name) {
    const std::string* id = id_of(name);
    return id == nullptr ? nullptr : mind(*id);
}

std::optional<Mind> World::copy_of(std::string_view id) const {
    const auto found = minds_.find(id);
    if (found == minds_.end()) return std::nullopt;
    Mind copy = ensure_loaded(found->first, found->second);
    copy.read_from(blackboard_->snapshot());
    catch_up(copy, found->second);
    return copy;
}

const Mind* World::peek(std::string_view id) const {
    const auto found = minds_.find(id);
    return found == minds_.end() ? nullptr : &ensure_loaded(found->first, found->second);
}

std::optional<Decision> World::decide(Mind& mind, const Term& layer, const ActionFilter& filter) {
    if (journal_) {
        journal_->fit(minds_.size());
        journal_->before_deciding(mind);
    }
    auto [decision, effects] = mind.decide(layer, next_decision_id_, filter);
    apply(mind, effects);
    if (journal_) journal_->decided(mind, layer, decision);
    return std::move(decision);
}

void World::keep_journal(bool is_wanted) {
    if (!is_wanted) return journal_.reset();
    if (!journal_) journal_ = std::make_shared<Journal>();
    journal_->fit(minds_.size());
    journal_->set_time(time_);
}

std::optional<double> World::stamp_of(std::string_view id) const {
    const auto found = minds_.find(id);
    return found == minds_.end() ? std::nullopt : found->second.stamp;
}

std::vector<std::string> World::take_faults() {
    std::vector<std::string> faults;
    for (MindEntry* entry : std::exchange(used_, {})) {
        auto& [id, record] = *entry;
        record.is_used = record.is_urgent = false;
        weigh(record);
        for (const std::string& fault : record.mind->faults().take())
            faults.push_back(fmt::format("{}: {}", id, fault));
    }
    growth_ = 0;
    return faults;
}

}  // namespace wits
