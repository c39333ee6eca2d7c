// What a mind's actions do to the other minds of its world.

#include <fmt/core.h>

#include <algorithm>

#include "logic/unify.hpp"
#include "world.hpp"

namespace wits {
namespace {

void post_note(Blackboard& blackboard, const Shares::Posting& posting, const Term& author) {
    Term value = posting.value;
    if (posting.adds) {
        if (!value.is_number())
            throw Error(fmt::format("what is added to {} is not a number", to_string(posting.name)));
        value = Term::number(blackboard.read(posting.name).as_number() + value.as_number());
    }
    blackboard.post(posting.name, value, author, seconds_or_ever(posting.expires));
}

void shout_out(World& world, const Mind& shouter, const Shares::Shout& shout) {
    const std::optional<Position> here = position_of(shouter.beliefs(), shouter.name());
    if (!here) throw Error("nobody hears a shout from a mind with no position: send its PosX and PosZ");
    if (shout.range.is_nil()) throw Error("the range of the shout is not a number");
    const Event event(Event::Type::action_end, shouter.name(), section("Shout", {shout.message}), Term());
    const Stimulus stimulus{*here, {.visible = false, .sound = shout.range.as_number()}};
    std::vector<std::string> hearers = world.within_reach(event, stimulus);
    std::erase(hearers, shouter.id());
    for (const auto& [id, why] : world.happen(event, hearers, stimulus).refusals)
        shouter.faults().report(fmt::format("{} cannot take in a shout: {}", id, why));
}

}  // namespace

void Mind::in_world(std::string_view source, FunctionRef<void(World&)> act) {
    if (membership_.world() == nullptr) return;
    try {
        act(*membership_.world());
    } catch (const Error& error) {
        faults_.report(fmt::format("{}: {}", source, error.what()));
    }
}

void Mind::drop_claims(FunctionRef<bool(const Claim&)> is_over) {
    const std::span<const Claim> held = blackboard().claims_of(name());
    if (std::ranges::none_of(held, is_over)) return;
    std::vector<Claim> claims(held.begin(), held.end());
    std::erase_if(claims, is_over);
    in_world("claim", [&](World& world) { world.blackboard().set_claims(name(), std::move(claims)); });
}

void Mind::hold_claims(const LayerActivity& layer, std::span<const Shares::Bid> bids) {
    const std::span<const Claim> held = blackboard().claims_of(name());
    if (held.empty() && bids.empty()) return;
    std::vector<Claim> claims(held.begin(), held.end());
    std::erase_if(claims, [&](const Claim& claim) {
        const bool is_renewed = std::ranges::count(bids, claim.thing, &Shares::Bid::thing) > 0;
        return claim.layer == layer.layer && (claim.span != Claim::Span::kept || is_renewed);
    });
    const double timeout = layer.running ? layer.running->option.patience.timeout : Patience().timeout;
    const double time_left = timeout == 0 ? for_ever : timeout - (layer.running ? now() - layer.started : 0);
    for (const Shares::Bid& bid : bids) {
        const bool is_timed_by_action = bid.expires.is_nil() && bid.span != Claim::Span::kept;
        const double seconds = is_timed_by_action ? time_left : seconds_or_ever(bid.expires);
        claims.push_back({bid.thing, layer.layer, bid.span, blackboard().now() + seconds});
    }
    in_world("claim", [&](World& world) { world.blackboard().set_claims(name(), std::move(claims)); });
}

void Mind::share_at_start(const Option& option) {
    for (const Term& thing : option.shares.releases)
        drop_claims([&](const Claim& claim) { return unify(thing, claim.thing).has_value(); });
    for (const Shares::Posting& posting : option.shares.posts) {
        if (!posting.after)
            in_world(option.source, [&](World& world) { post_note(world.blackboard(), posting, name()); });
    }
    for (const Shares::Shout& shout : option.shares.shouts)
        in_world(option.source, [&](World& world) { shout_out(world, *this, shout); });
}

void Mind::share_at_end(FunctionRef<bool(const Decision&)> is_it, Result result) {
    for (const LayerActivity& layer : activity_.layers()) {
        if (!layer.running || !is_it(*layer.running)) continue;
        // A walk to the place of an action holds that action's claims, which must not be lost on arrival.
        if (result == Result::succeeded && !layer.running->option.purpose.is_nil()) continue;
        drop_claims(
            [&](const Claim& claim) { return claim.layer == layer.layer && claim.span == Claim::Span::action; });
        if (result == Result::succeeded) share_success(layer.running->option);
    }
}

void Mind::share_success(const Option& option) {
    for (const Shares::Posting& posting : option.shares.posts) {
        if (posting.after)
            in_world(option.source, [&](World& world) { post_note(world.blackboard(), posting, name()); });
    }
    if (option.shares.gossip > 0) gossip(option.target, option.shares.gossip);
}

}  // namespace wits
