#include "society/sharing.hpp"

#include <fmt/core.h>

#include "logic/solver.hpp"

namespace wits {
namespace {

constexpr std::string_view shares_section = "on success";
constexpr std::size_t most_holders_named = 3;

std::string name_holders(const Blackboard::Names& holders) {
    std::string names;
    std::size_t named = 0;
    for (const Term& holder : holders) {
        if (named++ == most_holders_named) return fmt::format("{} and {} more", names, holders.size() - (named - 1));
        names += (names.empty() ? "" : ", ") + to_text(holder);
    }
    return names;
}

Term number_or_nil(const Expression& number, Row& row, Solver& solver) {
    const std::optional<double> value = solver.number(number, row);
    return value ? Term::number(*value) : Term();
}

}  // namespace

std::vector<const Expression*> expressions_in(const Sharing& sharing) {
    std::vector<const Expression*> all;
    for (const auto& bid : sharing.claims) all.insert(all.end(), {&bid.thing, &bid.capacity, &bid.expires});
    for (const Expression& thing : sharing.releases) all.push_back(&thing);
    for (const auto& post : sharing.posts) all.insert(all.end(), {&post.name, &post.value, &post.expires});
    for (const auto& shout : sharing.shouts) all.insert(all.end(), {&shout.message, &shout.range});
    return all;
}

void add_claims(const Sharing& sharing, Row& row, Solver& solver, Shares& shares) {
    for (const auto& [thing, capacity, expires, span] : sharing.claims) {
        shares.claims.push_back(
            {solver.fill(thing, row), number_or_nil(capacity, row, solver), number_or_nil(expires, row, solver), span});
    }
}

void add_side_effects(const Sharing& sharing, Row& row, Solver& solver, Shares& shares) {
    for (const Expression& thing : sharing.releases) shares.releases.push_back(solver.fill(thing, row));
    for (const auto& [name, value, expires, adds, after] : sharing.posts) {
        shares.posts.push_back({solver.fill(name, row), solver.value(value, row).value_or(Term()),
                                number_or_nil(expires, row, solver), adds, after});
    }
    for (const auto& [message, range] : sharing.shouts)
        shares.shouts.push_back({solver.fill(message, row), number_or_nil(range, row, solver)});
    shares.gossip = std::max(shares.gossip, sharing.gossip);
}

std::string objection_to_claims(const Shares& shares, const Term& bidder, const Blackboard& blackboard) {
    for (const Shares::Bid& bid : shares.claims) {
        if (!bid.thing.is_constant() || bid.thing.is_nil())
            return fmt::format("the claim on {} has a part with no value", to_string(bid.thing));
        if (bid.capacity.is_nil()) return fmt::format("the capacity of {} is not a number", to_string(bid.thing));
        const Blackboard::Names& holders = blackboard.holders_of(bid.thing);
        const bool has_room = static_cast<double>(holders.size() + 1) < bid.capacity.as_number() + number_tolerance;
        if (has_room || holders.contains(bidder)) continue;
        if (holders.empty()) return to_string(bid.thing) + " has room for nobody";
        return fmt::format("{} is claimed by {}", to_string(bid.thing), name_holders(holders));
    }
    return {};
}

Term save_shares(const Shares& shares) {
    std::vector<Term> posts;
    for (const auto& [name, value, expires, adds, after] : shares.posts) {
        if (after) posts.push_back(list_of({name, value, expires, Term::boolean(adds)}));
    }
    if (posts.empty() && shares.gossip == 0) return {};
    return section(shares_section, {list_of(posts), Term::integer(shares.gossip)});
}

Shares load_shares(const Term& list) {
    const Term saved = section_or_nil(list, shares_section);
    if (saved.arity() == 0) return {};
    Shares shares{.gossip = saved.argument(1).as_integer()};
    for (const Term& post : saved.argument(0).arguments())
        shares.posts.push_back(
            {post.argument(0), post.argument(1), post.argument(2), post.argument(3).is_true(), true});
    return shares;
}

}  // namespace wits
