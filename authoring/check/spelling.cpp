// Slips in the names of actions and layers. A game may have any, so these are doubts about names that look like others.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <string>

#include "check/checks.hpp"
#include "document/name_index.hpp"
#include "logic/special_names.hpp"
#include "logic/unicode.hpp"
#include "mind/pack.hpp"

namespace wits {
namespace {

/// Empty if there is none. Walk and Talk, or Lock and Unlock, are no slips: those keep the first letter, or swap it.
std::string slip_among(const Term& name, const NameIndex& known, NameIndex::Filter may_be_meant = NameIndex::any_name) {
    const std::string word = fold_case(to_text(name));
    return known.did_you_mean(to_text(name), [&](const std::string& each) {
        const std::string other = fold_case(each);
        if (other == word || word.empty() || other.empty()) return false;
        return (other.front() == word.front() || std::ranges::is_permutation(other, word)) && may_be_meant(each);
    });
}

bool is_listed(const Term& name, const NameIndex& names) {
    return names.contains(to_text(name));
}

bool is_built_in_action(const Term& verb) {
    using namespace special;
    return std::ranges::count(std::array{speak, say, shout, gossip, pose}, verb) > 0;
}

NameIndex declared_actions(const Usage& usage, const ActionModel& model) {
    NameIndex declared;
    for (const Term& verb : usage.game_actions) declared.add(to_text(verb));
    const auto add = [&](const ActionSpec& spec) {
        if (spec.action) declared.add(to_text(spec.action->shape().head()));
    };
    for (const Action& action : model.actions) add(action.spec);
    add(model.travel.spec);
    return declared;
}

void check_action_names(const Usage& usage, const ActionModel& model, Diagnostics& diagnostics) {
    constexpr std::size_t shortest_telling_verb = 5;  // Sit and Set may both be meant
    const NameIndex declared = declared_actions(usage, model);
    std::map<Term, std::size_t, TermOrder> uses;
    for (const Usage::ActionUse& action : usage.actions) ++uses[action.name.head()];
    NameIndex usual = declared;
    NameIndex all = declared;
    for (const auto& [verb, count] : uses) {
        all.add(to_text(verb));
        if (count > 1 && verb.spelling().size() >= shortest_telling_verb) usual.add(to_text(verb));
    }

    for (const Usage::ActionUse& action : usage.actions) {
        const Term& verb = action.name.head();
        if (!verb.is_symbol() || is_listed(verb, declared) || is_built_in_action(verb)) continue;
        const std::string slip = slip_among(verb, uses[verb] > 1 ? declared : usual);
        if (slip.empty() && usage.game_actions.empty()) continue;
        diagnostics.warning(action.place, fmt::format("the pack lists no action '{}'", to_text(verb)),
                            slip + (slip.empty() ? "if" : " If") + " the game has it, list it under game: actions");
    }
    for (const auto& [action, place] : usage.actions_awaited) {
        const Term& verb = action.head();
        if (!verb.is_symbol() || is_listed(verb, all) || is_built_in_action(verb)) continue;
        if (const std::string slip = slip_among(verb, all); !slip.empty()) {
            diagnostics.warning(place, fmt::format("no character does '{}'", to_text(verb)),
                                slip + " If the game has it, list it under game: actions");
        }
    }
}

/// Against the actions that the pack has, and those that its stimuli, deeds and other events name.
void check_sensed_actions(const Usage& usage, const ActionModel& model, Diagnostics& diagnostics) {
    NameIndex known = declared_actions(usage, model);
    for (const Usage::ActionUse& action : usage.actions) known.add(to_text(action.name.head()));
    for (const auto& [action, place] : usage.actions_awaited) known.add(to_text(action.head()));
    for (const auto& [name, place] : usage.properties_read) {
        const bool has_sense_first = name.head() == Term::symbol("Sensed");
        if (!has_sense_first && name.head() != Term::symbol("SensedAt")) continue;
        const Term& verb = name.argument(has_sense_first ? 2 : 1).head();
        if (!verb.is_symbol() || verb == special::shout || is_listed(verb, known)) continue;
        if (const std::string slip = slip_among(verb, known); !slip.empty()) {
            diagnostics.warning(place, fmt::format("the pack knows no event '{}'", to_text(verb)),
                                slip + " If the game has it, list it under game: actions");
        }
    }
}

/// `known` are the pack's `layers`, and then the two usual ones.
std::string slip_for_layer(const Term& layer, const NameIndex& layers, const NameIndex& known) {
    const std::string name = to_text(layer);
    return slip_among(layer, known, [&](const std::string& other) {
        if (Term::symbol(other) == special::dialogue_layer) return true;
        if (fold_case(other) == "behaviour") return fold_case(name) != "behavior" || layers.contains(other);
        // Of two that look alike, the later is the slip. Arm1 and Arm2 are two layers.
        const bool is_sibling = other.size() == name.size() && other.starts_with(name.substr(0, name.size() - 1));
        return layers.find(other) < layers.find(name) && !is_sibling;
    });
}

void check_layer_names(const Usage& usage, Diagnostics& diagnostics) {
    NameIndex layers;
    for (const auto& [layer, place] : usage.layers) layers.add(to_text(layer));
    const Term behaviour = Term::symbol("Behaviour");
    NameIndex known = layers;
    for (const Term& usual : {special::dialogue_layer, behaviour}) known.add(to_text(usual));
    for (const auto& [layer, place] : usage.layers) {
        if (layer == behaviour || layer == special::dialogue_layer) continue;
        const std::string slip = slip_for_layer(layer, layers, known);
        if (slip.empty()) continue;
        diagnostics.warning(
            place,
            fmt::format("the layer '{}' looks like a slip, and a game asks for a layer by its name", to_text(layer)),
            slip);
    }
    for (const auto& [name, place] : usage.properties_read) {
        if (name.head() != Term::symbol("Doing") && name.head() != Term::symbol("DoingTo")) continue;
        const Term& layer = name.argument(0);
        // What is included may ask about a layer that this pack's characters do without.
        if (is_listed(layer, layers) || layers.all().empty() || !layer.is_primitive()) continue;
        const std::string slip = slip_among(layer, layers);
        if (slip.empty() && (layer == behaviour || layer == special::dialogue_layer)) continue;
        diagnostics.warning(place, fmt::format("no character has the layer '{}'", to_text(layer)),
                            slip.empty() ? "it takes a layer, as in Doing(Behaviour) = Sleep" : slip);
    }
}

}  // namespace

void check_spelling(const Usage& usage, const Pack& pack, Diagnostics& diagnostics) {
    check_action_names(usage, pack.action_model, diagnostics);
    check_sensed_actions(usage, pack.action_model, diagnostics);
    check_layer_names(usage, diagnostics);
}

}  // namespace wits
