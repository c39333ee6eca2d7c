// What a mind keeps of others when they leave, and when there are too many of them.
#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "logic/special_names.hpp"
#include "mind/mind.hpp"

namespace wits {
namespace {

using Tie = Acquaintances::Tie;

/// So that the closest friend does not leave the others with nothing.
constexpr double greatest_importance = 100;

/// With those of the `earlier` that they do not replace.
Term save_dormant(std::span<const Belief> beliefs, const Term& earlier) {
    std::vector<Term> saved;
    for (const Belief& belief : beliefs)
        saved.push_back(list_of({belief.name, belief.value, Term::number(belief.certainty), belief.perspective}));
    for (const Term& old : earlier.arguments()) {
        if (std::ranges::count(beliefs, old.argument(0), &Belief::name) == 0) saved.push_back(old);
    }
    return list_of(saved);
}

/// Takes out of `beliefs` those of `dormant` that are as they were, and returns them. Nil if none is.
Term take_unchanged(const Term& dormant, Beliefs& beliefs) {
    std::vector<Term> unchanged;
    for (const Term& saved : dormant.arguments()) {
        const Address address{saved.argument(0), saved.argument(3)};
        const std::optional<Belief> now = beliefs.get(address);
        if (!now || !now->value.is_identical(saved.argument(1))) continue;
        beliefs.erase(address);
        unchanged.push_back(saved);
    }
    return unchanged.empty() ? Term() : list_of(unchanged);
}

}  // namespace

void Mind::forget(const Term& entity) {
    if (entity == name()) return;
    parts_.departures.add(entity, parts_.beliefs);
    parts_.entities.forget(entity, parts_.beliefs, false);
    parts_.beliefs.erase_mentions(entity, [](const Beliefs::Fact&) { return true; });
}

// A person is still thought of while away. Of anything else, rules must see nothing. But it may be a
// player who has not acted yet, so what was learned of it is put by.
void Mind::see_off(const Term& entity) {
    if (entity == name()) return;
    parts_.departures.add(entity, parts_.beliefs);
    const bool is_thought_of = is_person(entity);
    parts_.entities.forget(entity, parts_.beliefs, parts_.acquaintances.has(entity));
    if (is_thought_of) {
        if (parts_.acquaintances.has(entity) || parts_.beliefs.knows_of(entity))
            parts_.acquaintances.mark_person(entity);
        return;
    }
    std::vector<Belief> learned = parts_.beliefs.about(entity);
    if (learned.empty()) return;
    forget(entity);
    std::erase_if(learned, [](const Belief& belief) { return belief.is_sensed(); });
    if (learned.empty()) return;
    parts_.acquaintances.keep_in_mind(entity, save_dormant(learned, parts_.acquaintances.take_dormant(entity)));
}

void Mind::welcome_back(const Term& entity) {
    const Term dormant = parts_.acquaintances.take_dormant(entity);
    try {
        for (const Term& saved : dormant.arguments()) {
            const Belief belief{saved.argument(0), saved.argument(1), saved.argument(2).as_number(), saved.argument(3)};
            if (!parts_.beliefs.get({belief.name, belief.perspective})) parts_.beliefs.set(belief);
        }
    } catch (const Error& error) {
        faults_.report(fmt::format("cannot recall what it knew of {}: {}", to_text(entity), error.what()));
    }
}

void Mind::meet(const Term& agent) {
    welcome_back(agent);
    parts_.acquaintances.meet(agent);
}

void Mind::recalling(std::span<const Term> names, FunctionRef<void()> work) {
    std::vector<std::pair<Term, Term>> recalled;
    for (const Term& each : names) {
        const Term dormant = parts_.acquaintances.dormant_of(each);
        if (dormant.is_nil()) continue;
        recalled.emplace_back(each, dormant);
        welcome_back(each);
    }
    const auto put_back = [&] {
        for (const auto& [entity, dormant] : recalled)
            parts_.acquaintances.keep_in_mind(entity, take_unchanged(dormant, parts_.beliefs));
    };
    try {
        work();
    } catch (const Error&) {
        put_back();
        throw;
    }
    put_back();
}

bool Mind::is_person(const Term& entity) const {
    const Term* flag = parts_.beliefs.value_of(special::is_person, entity);
    return parts_.acquaintances.is_person(entity) || (flag != nullptr && flag->is_true()) ||
           (entity.is_symbol() && pack_->character(entity.spelling()) != nullptr);
}

void Mind::attend_to(const Term& partner) {
    parts_.departures.remove(partner);
    welcome_back(partner);
    parts_.acquaintances.mark_person(partner);
    forget_excess();
}

bool Mind::is_kept_by_pack(const Term& entity) {
    const auto& keep = character_->keep;
    if (!keep) return false;
    bool is_kept = false;
    Solver asker = solver();
    Row row(keep->variables, {{Term::variable("it"), entity}});
    if (const auto fault = run_guarded(asker, [&] { is_kept = asker.holds(keep->when, row); }))
        faults_.report("keep: " + *fault);
    return is_kept;
}

Acquaintances::Tie Mind::tie_to(const Term& other) const {
    const auto is_named = [&](const Belief& written) {
        return std::ranges::count(written.name.arguments(), other) > 0;
    };
    if (std::ranges::count(character_->known_agents, other) > 0 || std::ranges::any_of(character_->beliefs, is_named))
        return Tie::authored;
    const Talk* talk = parts_.dialogue.find(other);
    if (talk != nullptr && (!talk->spent.empty() || !talk->request.is_nil())) return Tie::built_up;
    if (parts_.beliefs.knows_of(other, Origin::learned)) return is_person(other) ? Tie::built_up : Tie::known_thing;
    const bool has_deeds = std::ranges::count(parts_.rumours.all(), other, &Rumour::subject) > 0 ||
                           !parts_.rumours.old().of(other).empty();
    return has_deeds || (talk != nullptr && talk->has_built_up()) ? Tie::dealings : Tie::none;
}

// A friend's name and whereabouts are part of the friendship.
Entities::EvictionPolicy Mind::eviction_policy_for(const Term& entity) {
    if (is_kept_by_pack(entity)) return Entities::EvictionPolicy::keep;
    const Tie tie = tie_to(entity);
    if (tie >= Tie::built_up && is_person(entity) && parts_.acquaintances.has(entity))
        return Entities::EvictionPolicy::keep;
    if (tie >= Tie::known_thing && !parts_.acquaintances.has(entity)) parts_.acquaintances.keep_in_mind(entity);
    return Entities::EvictionPolicy::forget;
}

double Mind::importance_of(const Term& other) const {
    return std::clamp(parts_.acquaintances.weight_of(other), 1.0, greatest_importance);
}

void Mind::note_dealing(const Event& event, std::int64_t episode) {
    if (!event.is_action()) return;
    const bool is_own = event.subject() == name();
    const double dealing = is_own || event.target() == name() ? Acquaintances::weight_of_a_dealing : 0;
    parts_.acquaintances.add_weight(is_own ? event.target() : event.subject(),
                                    dealing + parts_.episodes.find(episode)->felt);
}

void Mind::note_told_by_game(const Term& belief) {
    for (const Term& argument : belief.arguments()) {
        if (argument == name() || !is_person(argument)) continue;
        parts_.acquaintances.mark_person(argument);
        parts_.acquaintances.add_weight(argument, Acquaintances::weight_of_a_belief);
    }
}

void Mind::forget_excess() {
    const auto importance = [&](const Term& other) { return importance_of(other); };
    parts_.episodes.trim(name(), importance);
    parts_.rumours.trim(pack_->reputation, blackboard().now(), importance);
    for (const Term& stranger : parts_.acquaintances.trim([&](const Term& other) { return tie_to(other); })) {
        parts_.dialogue.forget(stranger);
        // One that is still around is judged again when it has been out of sight for long.
        if (parts_.entities.is_recent(stranger) || is_kept_by_pack(stranger)) continue;
        parts_.entities.forget(stranger, parts_.beliefs, false);
        parts_.beliefs.erase_mentions(stranger,
                                      [](const Beliefs::Fact& fact) { return fact.origin == Origin::learned; });
    }
}

}  // namespace wits
