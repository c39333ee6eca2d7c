#include "pack/side_effects.hpp"

#include <fmt/format.h>

#include "check/values.hpp"

namespace wits {
namespace {

/// A name that is filled in and shared, so that `*` would mean nothing in it.
Expression read_shared_name(const Input& input, Scope& scope) {
    Expression name = scope.name(input);
    if (name.shape().has_wildcard())
        input.error(fmt::format("'{}' names one thing, so it cannot have *", input.name()),
                    "bind a variable in 'when'");
    return name;
}

/// Nil if it is absent.
Expression read_amount_above_zero(const Input& input, Scope& scope) {
    if (!input) return {};
    Expression amount = scope.number(input, 1);
    if (amount.term.is_number() && amount.term.as_number() <= 0)
        input.error(fmt::format("'{}' must be above 0", input.name()));
    return amount;
}

SideEffectSpec::Bid read_bid(const Input& input, Scope& scope, Claim::Lifetime span) {
    const Expression one = Expression::constant(Term::integer(1));
    if (!input.node().is_map()) return {read_shared_name(input, scope), one, {}, span};
    Keys keys(input);
    return {.thing = read_shared_name(keys.required("thing"), scope),
            .capacity = keys["capacity"] ? read_amount_above_zero(keys["capacity"], scope) : one,
            .expires = read_amount_above_zero(keys["expires"], scope),
            .lifetime = keys["keep"].boolean() ? Claim::Lifetime::kept : span};
}

SideEffectSpec::Posting read_posting(const Input& input, Scope& scope) {
    SideEffectSpec::Posting posting{.value = Expression::constant(Term::boolean(true))};
    if (!input.node().is_map()) {
        posting.name = read_shared_name(input, scope);
        return posting;
    }
    Keys keys(input);
    posting.name = read_shared_name(keys.required("note"), scope);
    posting.adds = static_cast<bool>(keys["add"]);
    if (keys["value"] && posting.adds) keys["add"].key().error("give 'value' or 'add', and not both");
    if (keys["value"]) posting.value = scope.value(keys["value"]);
    if (posting.adds) posting.value = scope.number(keys["add"]);
    posting.expires = read_amount_above_zero(keys["expires"], scope);
    posting.after = keys["at"].choice({"start", "success"}) == 1U;
    return posting;
}

SideEffectSpec::Shout read_shout(const Input& input, Scope& scope) {
    const Expression usual_range = Expression::constant(Term::integer(10));
    if (!input.node().is_map()) return {read_shared_name(input, scope), usual_range};
    Keys keys(input);
    return {read_shared_name(keys.required("message"), scope),
            keys["range"] ? read_amount_above_zero(keys["range"], scope) : usual_range};
}

}  // namespace

SideEffectSpec read_posts(Keys& keys, Scope& scope, Usage& usage) {
    SideEffectSpec side_effects;
    for (const Input& item : keys["post"].items()) {
        const SideEffectSpec::Posting& post = side_effects.posts.emplace_back(read_posting(item, scope));
        usage.note_posted(post.name, post.value);
        if (post.after && !keys["do"])
            item["at"].error("there is no action here that could succeed", "put this beside the 'do'");
    }
    return side_effects;
}

SideEffectSpec read_side_effects(Keys& keys, Scope& scope, Usage& usage) {
    SideEffectSpec side_effects;
    const Claim::Lifetime span = keys["use"] ? Claim::Lifetime::decider : Claim::Lifetime::action;
    for (const Input& item : keys["claim"].items()) {
        const SideEffectSpec::Bid& bid = side_effects.claims.emplace_back(read_bid(item, scope, span));
        usage.note_unread(bid.thing, (item.node().is_map() ? item["thing"] : item).node());
    }
    for (const Input& item : keys["release"].items()) side_effects.releases.push_back(scope.name(item));
    for (const Input& item : keys["post"].items()) {
        const SideEffectSpec::Posting& post = side_effects.posts.emplace_back(read_posting(item, scope));
        if (item["value"] && post.value.kind == Expression::Kind::constant)
            warn_if_misread(item["value"], post.value.term);
        if (post.after && Scope::has_only_effects(keys))
            item["at"].error("there is no action here that could succeed", "leave 'at' out");
    }
    for (const Input& item : keys["shout"].items()) side_effects.shouts.push_back(read_shout(item, scope));
    const Amount gossip = scope.count(keys["gossip"], 0, {.least = 0});
    if (gossip.calculation || gossip.plain > 0)
        side_effects.gossip = gossip.calculation.value_or(Expression::constant(Term::number(gossip.plain)));
    if ((gossip.calculation || gossip.plain > 0) && !keys["use"] && !keys["target"] && !keys.has_slip_for("target"))
        keys["gossip"].key().error("'gossip' needs someone to tell", "add a 'target'");
    return side_effects;
}

}  // namespace wits
