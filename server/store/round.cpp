#include "store/round.hpp"

#include <algorithm>
#include <tuple>

namespace wits::store {
namespace {

/// A long write costs twice as much, which a busy world's usual saves should not pay.
constexpr std::size_t most_slices_at_once = 3;

bool is_light(const BatchGroup& group, std::size_t slice) {
    return !group.long_write && group.changes->erased_prefixes().empty() && group.changes->weight() <= slice / 16;
}

/// With the records that it erases, as far as it takes to tell that it is heavier than `most`.
std::size_t whole_weight(const FrontGroup& front, Backend& backend, std::size_t most) {
    const Changes& changes = *front.group->changes;
    if (changes.weight() > most) return changes.weight();
    ReadChunk erased(most + 1 - changes.weight());
    std::ignore = keys_erased_by(changes, backend, *front.world, erased);
    return changes.weight() + erased.weight();
}

}  // namespace

ChangesByWorld plan_round(std::vector<FrontGroup>& fronts, Backend& backend, std::size_t slice) {
    ChangesByWorld commit;
    std::size_t room = slice;
    for (FrontGroup& front : fronts) {
        BatchGroup& group = *front.group;
        if (!backend.is_shared() && !is_light(group, slice)) {
            if (room == 0) continue;
            const std::size_t most = most_slices_at_once * slice;
            const std::size_t weight = group.long_write ? slice : whole_weight(front, backend, most);
            if (weight > most) group.long_write.emplace(*front.world, group.changes);
            room -= std::min(room, weight);
        }
        if (group.long_write) {
            group.long_write->add_slice(backend, slice, commit);
        } else {
            commit[*front.world] = group.changes;
        }
        front.is_served = true;
    }
    return commit;
}

}  // namespace wits::store
