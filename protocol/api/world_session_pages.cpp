// A WorldSession's saved form: its world's pages, a page of its own, and one for each client.

#include <fmt/format.h>

#include "api/world_session.hpp"
#include "document/text.hpp"
#include "logic/saved_numbers.hpp"

namespace wits::api {
namespace {

/// Far more decisions than a world makes between two saves. One that does make more waits for a commit.
constexpr std::int64_t ids_reserved_at_once = 1'000'000;

Term list_of_names(const std::vector<std::string>& names) {
    std::vector<Term> symbols(names.size());
    std::ranges::transform(names, symbols.begin(), Term::symbol);
    return list_of(symbols);
}

std::vector<std::string> names_in(const Term& list) {
    std::vector<std::string> names;
    for (const Term& name : list.arguments()) names.push_back(name.spelling());
    return names;
}

}  // namespace

wire::Refusal damaged_world(const std::string& world, const Error& error) {
    return {503, "damaged",
            fmt::format("what is saved of the world {} is damaged, and is kept as it is: {}", world, error.what()), ""};
}

wire::Refusal damaged_checkpoint(const std::string& world, const std::string& name, const Error& error) {
    return {503, "damaged",
            fmt::format("the checkpoint {} of the world {} is damaged, and is kept as it is: {}", name, world,
                        error.what()),
            "checkpoint"};
}

WorldState SessionChanges::whole_state() const {
    WorldState whole = state;
    Receipts::add_pages(receipts, whole.world);
    return whole;
}

std::shared_ptr<const AuthoredPack> WorldSession::pack_for(const std::string& name, bool follows_first) const {
    return follows_first && !packs_->all.empty() ? packs_->first() : packs_->find(name);
}

World WorldSession::revive(const WorldState& state, const NamedPack& named) const {
    std::string pack_name;
    try {
        pack_name = World::pack_name_in(state);
        auto pack = pack_for(pack_name, follows_first_pack_);
        if (!pack && !named.may_switch) packs_->refuse_if_broken(follows_first_pack_ ? "" : pack_name);
        if (!pack) pack = packs_->find(named.name) ? packs_->named_for(state, named) : packs_->renamed_for(state);
        if (pack) return {pack, state, options_.limits};
    } catch (const wire::Refusal&) {
        throw;
    } catch (const Error& error) {
        throw damaged_world(name_, error);
    }
    throw wire::Refusal(503, "pack_not_served",
                        fmt::format("the world {} is saved with the pack {}, but this server has only {}: serve that "
                                    "pack too, or open a session with another `pack` and `switch_pack`",
                                    name_, pack_name, list_in_words(packs_->names(), "and")),
                        "");
}

void WorldSession::note_move_from(const std::string& pack, const NamedPack& named) {
    if (named.may_switch && named.name == world_->pack().name) return;
    if (pack == world_->pack().name || follows_first_pack_ || packs_->find(pack)) return;
    if (std::ranges::count(former_packs_, pack) == 0) former_packs_.push_back(pack);
    std::erase(former_packs_, world_->pack().name);
    news_ = fmt::format("the pack {} is not served, so this world goes on with the pack {}", pack, world_->pack().name);
}

std::vector<std::string> WorldSession::checkpoints_named_in(const WorldState& state) {
    return names_in(page_or_nil(state.world, "slot").argument(3));
}

bool WorldSession::is_own_record(std::string_view key) {
    if (key.starts_with("world/")) return key == "world/slot" || key.starts_with("world/client/");
    return key.substr(key.rfind('/') + 1) == Drivers::driver_page;
}

WorldState WorldSession::without_own_pages(WorldState state) {
    std::erase_if(state.world, [](const auto& page) { return is_own_record("world/" + page.first); });
    for (auto& [id, pages] : state.minds) pages.erase(Drivers::driver_page);
    return state;
}

void WorldSession::load_own_page(const Term& page) {
    epoch_ = saved_count(page.argument(0));
    follows_first_pack_ = page.argument(1).is_true();
    constexpr std::size_t arguments_in_format_1 = 4;
    if (page.arity() == arguments_in_format_1) return;
    next_checkpoint_ = page.argument(4).spelling();
    former_packs_ = names_in(page.argument(5));
}

void WorldSession::load(const WorldState& state, const NamedPack& named) {
    WorldSession loaded(name_, packs_, options_);
    std::int64_t reserved = 0;
    try {
        const Term page = page_or_nil(state.world, "slot");
        loaded.load_own_page(page);
        reserved = saved_count(page.argument(2));
        loaded.receipts_ = Receipts(state.world);
        loaded.drivers_ = Drivers(state);
    } catch (const Error& error) {
        throw damaged_world(name_, error);
    }
    World& world = loaded.world_.emplace(loaded.revive(state, named));
    const std::string had = World::pack_name_in(state);
    loaded.note_move_from(had, named);
    loaded.notes_.push_back({.text = fmt::format("is loaded, with the pack {}{}; minds: {}", world.pack().name,
                                                 had == world.pack().name ? "" : " in place of " + had, world.size())});
    if (reserved != 0) {
        world.skip_decision_ids_to(reserved);
        loaded.receipts_.lose_sync();
        loaded.warn("was not stopped cleanly, so it may lack its last seconds of perceptions, decisions and results");
    }
    loaded.past_ = past_;
    *this = std::move(loaded);
}

void WorldSession::use(std::shared_ptr<const Packs> packs) {
    if (std::exchange(packs_, std::move(packs)) == packs_ || !world_) return;
    const auto pack = pack_for(world_->pack().name, follows_first_pack_);
    if (!pack || pack.get() == &world_->pack()) return;
    try {
        world_->reload(pack);
    } catch (const Error& error) {
        notes_.push_back({true, fmt::format("keeps the pack {} as it was before: {}", pack->name, error.what())});
    }
}

SessionChanges WorldSession::with_own_pages(WorldState state, Extent extent, Moment moment,
                                            const std::vector<std::string>& checkpoint_names) const {
    drivers_.save(state, extent);
    SessionChanges changes{.state = std::move(state), .receipts = receipts_.save(extent)};
    if (moment == Moment::running) changes.ids_reserved_to = world_->next_decision_id() + ids_reserved_at_once;
    changes.state.world["slot"] =
        list_of({Term::integer(epoch_), Term::boolean(follows_first_pack_), Term::integer(changes.ids_reserved_to),
                 list_of_names(checkpoint_names), Term::symbol(next_checkpoint_), list_of_names(former_packs_)});
    return changes;
}

SessionChanges WorldSession::take_changes(Moment moment) {
    std::vector<std::string> minds;
    if (world_) minds.assign(world_->changed_minds().begin(), world_->changed_minds().end());
    return take_changes(moment, minds, Blackboard::Unsaved::all);
}

SessionChanges WorldSession::take_changes(Moment moment, std::span<const std::string> minds,
                                          Blackboard::Unsaved of_blackboard) {
    SessionChanges changes;
    if (world_) {
        const Extent extent = replaced_ ? Extent::everything : Extent::changes;
        WorldState state = replaced_ ? world_->save(extent) : world_->take_changes(minds, of_blackboard);
        if (replaced_) world_->mark_saved();
        drivers_.forget_those_gone(*world_, state, extent);
        changes = with_own_pages(std::move(state), extent, moment);
        drivers_.mark_saved(changes.state);
    }
    changes.erases_all = std::exchange(erased_, false);
    changes.erases_state = std::exchange(replaced_, false);
    receipts_.mark_saved();
    changed_ = world_ && of_blackboard != Blackboard::Unsaved::all;
    return changes;
}

WorldState WorldSession::take_more_changes(std::span<const std::string> minds) {
    WorldState state{.minds = world().take_changes_of(minds)};
    drivers_.save(state, Extent::changes);
    drivers_.mark_saved(state);
    return state;
}

// Whoever watches a world asks for all its minds over and over.
bool WorldSession::may_evict_minds() const {
    return world_ && !replaced_ && world_->journal() == nullptr && scene_ == nullptr;
}

WorldState WorldSession::whole_state() const {
    if (!world_) return {};
    return with_own_pages(world_->save(Extent::everything), Extent::everything, Moment::stopping,
                          options_.checkpoints->names())
        .whole_state();
}

}  // namespace wits::api
