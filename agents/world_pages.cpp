// The saved form of a world: one page of its own, and for each mind the mind's pages and its place in the world.

#include <fmt/core.h>

#include "logic/saved_numbers.hpp"
#include "world.hpp"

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
    const Term facts = section_or_nil(page, "Facts");
    for (const Term& fact : facts.arguments()) {
        facts_.push_back({{fact.argument(0), fact.argument(1)}, saved_count(fact.argument(2))});
        facts_version_ = std::max(facts_version_, facts_.back().version);
    }
    blackboard_->load(state.world, time_ + clock_offset_);
    for (const auto& [id, pages] : state.minds) {
        try {
            const Term place = page_or_nil(pages, "place");
            admit({std::make_unique<Mind>(id, pack_, pages, limits_), saved_seconds(place.argument(0)),
                   place.argument(1).as_integer()});
        } catch (const Error& error) {
            throw Error(fmt::format("the mind {} cannot be loaded: {}", id, error.what()));
        }
    }
}

std::string World::pack_name_in(const WorldState& state) {
    return section_or_nil(page_or_nil(state.world, "world"), "Birth").argument(0).spelling();
}

WorldState World::save(Extent extent) const {
    WorldState state{.world = save_own_page()};
    blackboard_->save(state.world, extent);
    if (extent == Extent::everything) {
        for (const auto& [id, resident] : minds_) state.minds[id] = save_mind(id, extent);
    } else {
        for (const std::string& id : changed_) state.minds[id] = save_mind(id, extent);
        state.removed = removed_;
    }
    return state;
}

Pages World::save_own_page() const {
    std::vector<Term> facts;
    for (const auto& [field, version] : facts_)
        facts.push_back(list_of({field.key, field.value, Term::integer(version)}));
    const Term page = list_of({
        section("Birth", {Term::symbol(pack_->name), bits_term(seed_)}),
        section("Now", {Term::number(time_), Term::number(clock_offset_), Term::boolean(may_rewind_),
                        Term::integer(next_decision_id_)}),
        section("Facts", facts),
    });
    return {{"world", page}};
}

Pages World::save_mind(const std::string& id, Extent extent) const {
    const Resident& resident = minds_.at(id);
    if (!resident.mind) return fetch_(id);
    Pages pages = resident.mind->save(extent);
    pages["place"] = list_of({Term::number(resident.born), Term::integer(resident.facts_seen)});
    return pages;
}

void World::mark_mind_saved(const std::string& id) {
    Resident& resident = minds_.at(id);
    resident.mind->mark_saved();
    resident.is_changed = false;
}

void World::mark_saved() {
    for (const std::string& id : std::exchange(changed_, {})) mark_mind_saved(id);
    due_.clear();
    removed_.clear();
    blackboard_->mark_saved();
}

WorldState World::take_changes(Portion portion) {
    WorldState state{.world = save_own_page(), .removed = std::exchange(removed_, {})};
    if (portion.has_blackboard) {
        blackboard_->save(state.world, Extent::changes);
        blackboard_->mark_saved();
    }
    const auto take = [&](const std::string& id) {
        if (changed_.erase(id) == 0) return;
        state.minds[id] = save_mind(id, Extent::changes);
        mark_mind_saved(id);
    };
    for (const std::string& id : std::exchange(due_, {})) take(id);
    for (std::size_t taken = 0; taken < portion.minds && !changed_.empty(); ++taken) {
        const auto next = changed_.upper_bound(last_in_turn_);
        last_in_turn_ = next == changed_.end() ? *changed_.begin() : *next;
        take(last_in_turn_);
    }
    return state;
}

std::size_t World::put_away_idle(double stamp, Fetch fetch) {
    fetch_ = std::move(fetch);
    const std::size_t before = put_away_;
    for (auto& [id, resident] : minds_) {
        if (!resident.mind || resident.is_changed || resident.is_used || resident.stamp >= stamp) continue;
        place_those_that_moved();
        resident.mind.reset();
        ++put_away_;
    }
    return put_away_ - before;
}

Mind& World::present(const std::string& id, const Resident& resident) const {
    if (resident.mind) return *resident.mind;
    resident.mind = std::make_unique<Mind>(id, pack_, fetch_(id), limits_);
    resident.mind->join({nullptr, *blackboard_});
    --put_away_;
    return *resident.mind;
}

}  // namespace wits
