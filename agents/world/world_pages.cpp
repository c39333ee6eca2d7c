// The saved form of a world: one page of its own, and for each mind the mind's pages and its place in the world.

#include <fmt/format.h>

#include "logic/saved_numbers.hpp"
#include "world/world.hpp"

namespace wits {

World::World(std::shared_ptr<const Pack> pack, const WorldState& state, const Limits& limits)
    : pack_(std::move(pack)), limits_(limits) {
    const Term page = page_or_nil(state.world, "world");
    seed_ = term_bits(section_or_nil(page, "Birth").argument(1));
    const Term now = section_or_nil(page, "Now");
    time_ = saved_seconds(now.argument(0));
    clock_offset_ = saved_seconds(now.argument(1));
    may_rewind_ = now.argument(2).is_true();
    next_decision_id_ = saved_count(now.argument(3));
    has_time_ = time_ > 0 || clock() > 0 || argument_or_nil(now, 4).is_true();
    facts_.load(page, state.world);
    blackboard_->load(state.world, clock());
    for (const auto& [id, pages] : state.minds) {
        try {
            const Term place = page_or_nil(pages, restless_page);
            admit({std::make_unique<Mind>(id, pack_, pages, limits_), saved_seconds(place.argument(0)),
                   place.argument(1).as_integer()});
            // The time that an idle mind has yet to live through is from before the edit that gave it those needs.
            if (peek(id)->parts().needs.has_new()) mind(id)->restart_new_needs();
        } catch (const Error& error) {
            throw Error(fmt::format("the mind {} cannot be loaded: {}", id, error.what()));
        }
    }
}

std::string World::pack_name_in(const WorldState& state) {
    return section_or_nil(page_or_nil(state.world, "world"), "Birth").argument(0).spelling();
}

WorldState World::save(Extent extent) const {
    WorldState state{.world = save_own_pages(extent)};
    blackboard_->save(state.world, extent);
    if (extent == Extent::everything) {
        for (const MindEntry& entry : minds_) state.minds[entry.first] = save_mind(entry, extent);
    } else {
        for (const std::string& id : changed_) state.minds[id] = save_mind(*minds_.find(id), extent);
        state.removed = removed_;
    }
    return state;
}

Pages World::save_own_pages(Extent extent) const {
    const Term page = list_of({
        section("Birth", {Term::symbol(pack_->name), bits_term(seed_)}),
        section("Now", {Term::number(time_), Term::number(clock_offset_), Term::boolean(may_rewind_),
                        Term::integer(next_decision_id_), Term::boolean(has_time_)}),
        facts_.save_present(),
    });
    Pages pages{{"world", page}};
    facts_.save_history(pages, extent);
    return pages;
}

Pages World::save_mind(const MindEntry& entry, Extent extent) const {
    const auto& [id, record] = entry;
    if (!record.mind) return fetch_(id);
    Pages pages = record.mind->save(extent);
    Term& page = pages[restless_page];
    std::vector<Term> place{Term::number(record.born), Term::integer(record.facts_seen)};
    place.insert(place.end(), page.arguments().begin(), page.arguments().end());
    page = list_of(place);
    return pages;
}

void World::mark_mind_saved(MindRecord& record) {
    record.mind->mark_saved();
    record.is_changed = false;
    record.saved_digest.reset();
}

void World::mark_saved() {
    for (const std::string& id : std::exchange(changed_, {})) mark_mind_saved(minds_.at(id));
    removed_.clear();
    facts_.mark_saved();
    blackboard_->mark_saved();
}

WorldState World::take_changes(std::span<const std::string> minds, Blackboard::Unsaved of_blackboard) {
    WorldState state{save_own_pages(Extent::changes), take_changes_of(minds), std::exchange(removed_, {})};
    facts_.mark_saved();
    blackboard_->save(state.world, Extent::changes, of_blackboard);
    blackboard_->mark_saved(of_blackboard);
    return state;
}

std::map<std::string, Pages> World::take_changes_of(std::span<const std::string> minds) {
    std::map<std::string, Pages> taken;
    for (const std::string& id : minds) {
        if (changed_.erase(id) == 0) continue;
        MindEntry& entry = *entries_by_id_.at(id);
        Pages& pages = taken[id] = save_mind(entry, Extent::changes);
        // The parts that share this page keep no note of their changes.
        const std::uint64_t digest = pages.at(shared_page).digest();
        if (entry.second.saved_digest == digest) pages.erase(shared_page);
        mark_mind_saved(entry.second);
        entry.second.saved_digest = digest;
    }
    return taken;
}

bool World::evict(const std::string& id, const Fetch& fetch) {
    MindRecord& record = minds_.at(id);
    if (!record.mind || record.is_changed || record.is_used) return false;
    fetch_ = fetch;
    place_those_that_moved();
    record.mind.reset();
    footprint_of_minds_ -= record.footprint;
    footprint_of_evicted_ += record.footprint;
    ++evicted_;
    return true;
}

Mind& World::ensure_loaded(const std::string& id, const MindRecord& record) const {
    if (record.mind) return *record.mind;
    record.mind = std::make_unique<Mind>(id, pack_, fetch_(id), limits_);
    record.mind->read_from(blackboard_);
    --evicted_;
    footprint_of_evicted_ -= std::exchange(record.footprint, 0);
    weigh(record);
    return *record.mind;
}

}  // namespace wits
