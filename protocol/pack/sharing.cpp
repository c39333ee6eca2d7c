#include "pack/sharing.hpp"

#include <fmt/core.h>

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

Sharing::Bid read_bid(const Input& input, Scope& scope, Claim::Span span) {
    const Expression one = Expression::constant(Term::integer(1));
    if (!input.node().is_map()) return {read_shared_name(input, scope), one, {}, span};
    Keys keys(input);
    return {.thing = read_shared_name(keys.required("thing"), scope),
            .capacity = keys["capacity"] ? read_amount_above_zero(keys["capacity"], scope) : one,
            .expires = read_amount_above_zero(keys["expires"], scope),
            .span = keys["keep"].boolean() ? Claim::Span::kept : span};
}

Sharing::Posting read_posting(const Input& input, Scope& scope) {
    Sharing::Posting posting{.value = Expression::constant(Term::boolean(true))};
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

Sharing::Shout read_shout(const Input& input, Scope& scope) {
    const Expression usual_range = Expression::constant(Term::integer(10));
    if (!input.node().is_map()) return {read_shared_name(input, scope), usual_range};
    Keys keys(input);
    return {read_shared_name(keys.required("message"), scope),
            keys["range"] ? read_amount_above_zero(keys["range"], scope) : usual_range};
}

}  // namespace

Sharing read_sharing(Keys& keys, Scope& scope) {
    Sharing sharing;
    const Claim::Span span = keys["use"] ? Claim::Span::order : Claim::Span::action;
    for (const Input& item : keys["claim"].items()) sharing.claims.push_back(read_bid(item, scope, span));
    for (const Input& item : keys["release"].items()) sharing.releases.push_back(scope.name(item));
    for (const Input& item : keys["post"].items()) sharing.posts.push_back(read_posting(item, scope));
    for (const Input& item : keys["shout"].items()) sharing.shouts.push_back(read_shout(item, scope));
    sharing.gossip = keys["gossip"].integer(0, {.least = 0});
    if (sharing.gossip > 0 && !keys["use"] && !keys["target"] && !keys.has_slip_for("target"))
        keys["gossip"].key().error("'gossip' needs someone to tell", "add a 'target'");
    return sharing;
}

}  // namespace wits
