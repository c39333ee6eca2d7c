#include "memory/entities.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "logic/error.hpp"
#include "logic/special_names.hpp"

namespace wits {
namespace {

void erase_perceived(const Term& entity, Beliefs& beliefs, bool keeps_name) {
    const auto name = keeps_name ? beliefs.find_relation(special::name, 1, Term::self()) : std::nullopt;
    beliefs.erase_facts(entity, [&](const Beliefs::Fact& fact) { return fact.is_sensed() && fact.relation != name; });
}

bool is_in_range(const Perception& perception, const Position& here, Position there) {
    if (perception.vertical_range && here.y && here.z && there.y && there.z) {
        if (std::abs(*there.y - *here.y) > *perception.vertical_range) return false;
        there.y.reset();
    }
    return distance_between(here, there) <= perception.range.value_or(0);
}

}  // namespace

void Entities::check(const Perception& perception) const {
    const auto is_new = [&](const Group& group) {
        return std::ranges::count(groups_, group.name, &GroupMembers::name) == 0;
    };
    const auto in_use =
        std::ranges::count_if(groups_, [](const GroupMembers& group) { return !group.members.empty(); });
    const std::size_t added = std::ranges::count_if(perception.groups, is_new);
    if (groups_.size() + added > max_groups && in_use + perception.groups.size() > max_groups) {
        throw LimitError(fmt::format("a mind can have {} groups, and this perception would give it more", max_groups));
    }
}

std::vector<Term> Entities::perceive(const Perception& perception, const Perceiver& mind) {
    Pass pass{mind, ++stamp_};
    for (const Group& group : perception.groups) take_group(group, pass);
    // Only now, since an entity may be described in one group and further in another.
    for (const Term& id : pass.described) {
        mind.beliefs.drop_stale(id, [&](const Term& key) { mind.changed(key, id, Term()); });
    }
    for (const Term& id : pass.left) {
        if (id != mind.self) note_unseen(id, mind.beliefs);
    }
    if (perception.range && !perception.groups.empty()) drop_missing(perception, mind);
    while (unseen_.size() > capacity_) evict_oldest(mind);
    return std::move(pass.unknown);
}

std::size_t Entities::group_index(const Term& name) {
    auto found = std::ranges::find(groups_, name, &GroupMembers::name);
    if (found != groups_.end()) return found - groups_.begin();
    const auto is_empty = [](const GroupMembers& group) { return group.members.empty(); };
    found = groups_.size() < max_groups ? groups_.emplace(groups_.end()) : std::ranges::find_if(groups_, is_empty);
    found->name = name;
    changed_ = true;
    return found - groups_.begin();
}

void Entities::take_group(const Group& group, Pass& pass) {
    const Perceiver& mind = pass.mind;
    const Term yes = Term::boolean(true);
    const std::size_t index = group_index(group.name);
    const std::uint64_t bit = std::uint64_t{1} << index;
    const std::uint64_t now = ++stamp_;
    std::vector<Term> members;
    members.reserve(group.members.size());
    for (const Sighting& sighting : group.members) {
        const std::size_t tracked = known_.size();
        TrackedEntity& entity = known_[sighting.id];
        if (known_.size() > tracked) mind.arrived(sighting.id);
        take_sighting(sighting, entity, pass);
        if (std::exchange(entity.listed, now) != now) members.push_back(sighting.id);
        const bool was_member = (std::exchange(entity.groups, entity.groups | bit) & bit) != 0;
        if (was_member && groups_[index].sound_at == mind.beliefs.upsets()) continue;
        if (mind.beliefs.renew(group.name, sighting.id, yes, Origin::grouped))
            mind.changed(group.name, sighting.id, yes);
    }
    groups_[index].sound_at = mind.beliefs.upsets();
    if (members == groups_[index].members) return;
    dismiss_absent(index, now, pass);
    groups_[index].members = std::move(members);
    changed_ = true;
}

void Entities::dismiss_absent(std::size_t group, std::uint64_t listing, Pass& pass) {
    const Term& name = groups_[group].name;
    const auto relation = pass.mind.beliefs.find_relation(name, 1, Term::self());
    for (const Term& id : groups_[group].members) {
        TrackedEntity& entity = known_[id];
        if (entity.listed == listing) continue;
        entity.groups &= ~(std::uint64_t{1} << group);
        pass.mind.beliefs.erase_facts(id, [&](const Beliefs::Fact& fact) { return fact.relation == relation; });
        pass.mind.changed(name, id, Term());
        pass.left.push_back(id);
    }
}

void Entities::take_sighting(const Sighting& sighting, TrackedEntity& entity, Pass& pass) {
    if (std::exchange(entity.is_unseen, false)) {
        const auto is_it = [&](const Unseen& unseen) { return unseen.id == sighting.id; };
        const auto found = std::find_if(unseen_.rbegin(), unseen_.rend(), is_it);
        if (found != unseen_.rend()) {
            unseen_.erase(std::prev(found.base()));
        } else {
            std::erase_if(kept_, is_it);
        }
    }
    if (sighting.bare) {
        if (entity.described == 0 && entity.listed < pass.start) pass.unknown.push_back(sighting.id);
        return;
    }
    if (entity.described == 0 && entity.listed >= pass.start) std::erase(pass.unknown, sighting.id);
    // What is sent of the mind itself merges, like the rest of `self`.
    const bool is_self = sighting.id == pass.mind.self;
    if (std::exchange(entity.described, pass.start) != pass.start && !is_self) pass.described.push_back(sighting.id);
    entity.digest = sighting.digest == 0 || is_self ? 0 : sighting.digest + pass.mind.beliefs.upsets();
    pass.mind.beliefs.renew_all(sighting.id, sighting.fields,
                                [&](const Field& field) { pass.mind.changed(field.key, sighting.id, field.value); });
}

bool Entities::has_in_full(const Term& id, std::uint64_t digest, const Beliefs& beliefs) const {
    const TrackedEntity* entity = known_.find(id);
    return entity != nullptr && entity->described != 0 && entity->digest == digest + beliefs.upsets();
}

void Entities::note_unseen(const Term& id, Beliefs& beliefs) {
    TrackedEntity& entity = known_[id];
    if (entity.groups != 0 || std::exchange(entity.is_unseen, true)) return;
    unseen_.push_back({id, position_of(beliefs, id)});
    beliefs.set_aside(id);
}

/// What was learned of them stays, and with it their place in the queue: someone who walks off is not a stranger.
void Entities::drop_missing(const Perception& perception, const Perceiver& mind) {
    const std::optional<Position> here = position_of(mind.beliefs, mind.self);
    if (!here) return;
    std::vector<Term> wholly_gone;
    const auto drop_if_near = [&](Unseen& unseen) {
        if (!unseen.position || !is_in_range(perception, *here, *unseen.position)) return;
        erase_perceived(unseen.id, mind.beliefs, mind.keeps_name(unseen.id));
        unseen.position.reset();
        known_[unseen.id].described = 0;
        if (!mind.beliefs.knows_of(unseen.id)) wholly_gone.push_back(unseen.id);
    };
    std::ranges::for_each(unseen_, drop_if_near);
    std::ranges::for_each(kept_, drop_if_near);
    for (const Term& id : wholly_gone) forget(id, mind.beliefs, false);
}

void Entities::evict_oldest(const Perceiver& mind) {
    Unseen oldest = std::move(unseen_.front());
    unseen_.pop_front();
    changed_ = true;
    if (mind.eviction_policy(oldest.id) == EvictionPolicy::keep) {
        kept_.push_back(std::move(oldest));
        return;
    }
    erase_perceived(oldest.id, mind.beliefs, mind.keeps_name(oldest.id));
    known_.erase(oldest.id);
}

bool Entities::is_recent(const Term& entity) const {
    const TrackedEntity* tracked = known_.find(entity);
    return tracked != nullptr && std::ranges::count(kept_, entity, &Unseen::id) == 0;
}

void Entities::forget(const Term& entity, Beliefs& beliefs, bool keeps_name) {
    erase_perceived(entity, beliefs, keeps_name);
    if (!known_.erase(entity)) return;
    changed_ = true;
    const auto is_it = [&](const Unseen& unseen) { return unseen.id == entity; };
    std::erase_if(unseen_, is_it);
    std::erase_if(kept_, is_it);
    for (GroupMembers& group : groups_) std::erase(group.members, entity);
}

void Entities::doubt_all() {
    for (auto& [id, entity] : known_) entity.described = 0;
}

void Entities::save(Pages& pages, Extent extent) const {
    if (extent == Extent::changes && !changed_) return;
    const auto ids_of = [](const auto& entities) {
        std::vector<Term> ids;
        ids.reserve(entities.size());
        for (const Unseen& unseen : entities) ids.push_back(unseen.id);
        return list_of(ids);
    };
    std::vector<Term> groups;
    for (const GroupMembers& group : groups_) groups.push_back(Term::compose(group.name, group.members));
    pages["entities"] = list_of({list_of(groups), ids_of(unseen_), ids_of(kept_)});
}

void Entities::load(const Pages& pages) {
    const Term page = page_or_nil(pages, "entities");
    if (page.is_nil()) return;
    if (page.argument(0).arity() > max_groups) throw Error("the saved entities are damaged");
    for (const Term& group : page.argument(0).arguments()) {
        for (const Term& id : group.arguments()) known_[id].groups |= std::uint64_t{1} << groups_.size();
        groups_.push_back({group.head(), {group.arguments().begin(), group.arguments().end()}});
    }
    const auto load_unseen = [&](const Term& ids, auto& list) {
        for (const Term& id : ids.arguments()) {
            TrackedEntity& entity = known_[id];
            if (entity.groups == 0 && !std::exchange(entity.is_unseen, true)) list.push_back({id});
        }
    };
    load_unseen(page.argument(2), kept_);
    load_unseen(page.argument(1), unseen_);
}

void Entities::recall_positions(Beliefs& beliefs) {
    const auto recall = [&](Unseen& unseen) {
        unseen.position = position_of(beliefs, unseen.id);
        beliefs.set_aside(unseen.id);
    };
    std::ranges::for_each(kept_, recall);
    std::ranges::for_each(unseen_, recall);
}

}  // namespace wits
