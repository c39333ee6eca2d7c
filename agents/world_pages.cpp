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
            admit({Mind(id, pack_, pages, limits_), saved_seconds(place.argument(0)), place.argument(1).as_integer()});
        } catch (const Error& error) {
            throw Error(fmt::format("the mind {} cannot be loaded: {}", id, error.what()));
        }
    }
}

std::string World::pack_name_in(const WorldState& state) {
    return section_or_nil(page_or_nil(state.world, "world"), "Birth").argument(0).spelling();
}

WorldState World::save(Extent extent) const {
    std::vector<Term> facts;
    for (const auto& [field, version] : facts_)
        facts.push_back(list_of({field.key, field.value, Term::integer(version)}));
    WorldState state;
    state.world["world"] = list_of({
        section("Birth", {Term::symbol(pack_->name), bits_term(seed_)}),
        section("Now", {Term::number(time_), Term::number(clock_offset_), Term::boolean(may_rewind_),
                        Term::integer(next_decision_id_)}),
        section("Facts", facts),
    });
    blackboard_->save(state.world, extent);
    const auto save_mind = [&](const std::string& id, const Resident& resident) {
        Pages& pages = state.minds[id] = resident.mind.save(extent);
        pages["place"] = list_of({Term::number(resident.born), Term::integer(resident.facts_seen)});
    };
    if (extent == Extent::everything) {
        for (const auto& [id, resident] : minds_) save_mind(id, resident);
    } else {
        for (const std::string& id : changed_) save_mind(id, minds_.at(id));
        state.removed = removed_;
    }
    return state;
}

void World::mark_saved() {
    for (const std::string& id : std::exchange(changed_, {})) minds_.at(id).mind.mark_saved();
    removed_.clear();
    blackboard_->mark_saved();
}

}  // namespace wits
