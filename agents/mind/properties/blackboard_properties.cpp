#include <algorithm>

#include "mind/properties/properties.hpp"

namespace wits {
namespace {

/// The entries that the first argument could match. They lie together, since they all start with the parts of it that
/// come before its first open one.
template <class Value, class Visit>
void each_candidate(Call& call, const NameMap<Value>& entries, const Visit& visit) {
    const Term pattern = call.filled(0);
    if (pattern.is_constant()) {
        if (const auto found = entries.find(pattern); found != entries.end()) visit(found->first, found->second);
        return;
    }
    const std::span<const Term> parts = pattern.parts();
    const std::span<const Term> start(parts.begin(), std::ranges::find_if_not(parts, &Term::is_constant));
    auto entry = start.empty() ? entries.begin() : entries.lower_bound(Term::compose(start.front(), start.subspan(1)));
    for (; entry != entries.end() && !call.stopped(); ++entry) {
        if (std::ranges::mismatch(start, entry->first.parts()).in1 != start.end()) return;
        visit(entry->first, entry->second);
    }
}

void claimed(Call& call) {
    const Mind& mind = mind_of(call);
    const auto others = [&](const Blackboard::Names& holders) {
        return Term::integer(std::ssize(holders) - (holders.contains(mind.name()) ? 1 : 0));
    };
    if (const Term thing = call.filled(0); thing.is_constant())
        return call.yield(others(mind.blackboard().holders_of(thing)));
    each_candidate(call, mind.blackboard().holders(), [&](const Term& thing, const Blackboard::Names& holders) {
        call.yield_if({thing}, others(holders));
    });
}

void claimed_by(Call& call) {
    const Blackboard& blackboard = mind_of(call).blackboard();
    if (const Term holder = call.filled(1); holder.is_constant()) {
        const std::span<const Claim> claims = blackboard.claims_of(holder);
        for (const Claim& claim : claims) {
            const bool is_repeat = &*std::ranges::find(claims, claim.thing, &Claim::thing) != &claim;
            if (!is_repeat) call.yield_if({claim.thing}, Term::boolean(true));
        }
        return;
    }
    each_candidate(call, blackboard.holders(), [&](const Term& thing, const Blackboard::Names& holders) {
        for (auto holder = holders.begin(); holder != holders.end() && !call.stopped(); ++holder)
            call.yield_if({thing, *holder}, Term::boolean(true));
    });
}

void yield_of_notes(Call& call, FunctionRef<Term(const Note&)> part) {
    each_candidate(call, mind_of(call).blackboard().notes(),
                   [&](const Term& name, const Note& note) { call.yield_if({name}, part(note)); });
}

void posted(Call& call) {
    yield_of_notes(call, [](const Note& note) { return note.value; });
}

void posted_by(Call& call) {
    yield_of_notes(call, [](const Note& note) { return note.author; });
}

void posted_ago(Call& call) {
    yield_of_notes(call,
                   [&](const Note& note) { return Term::number(mind_of(call).blackboard().now() - note.posted); });
}

}  // namespace

void add_blackboard_properties(Vocabulary& vocabulary) {
    vocabulary.add({"Claimed", 1, claimed});
    vocabulary.add({"ClaimedBy", 2, claimed_by});
    vocabulary.add({"Posted", 1, posted});
    vocabulary.add({"PostedBy", 1, posted_by});
    vocabulary.add({"PostedAgo", 1, posted_ago});
}

}  // namespace wits
