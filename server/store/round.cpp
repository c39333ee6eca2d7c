#include "store/round.hpp"

#include <algorithm>
#include <tuple>

namespace wits::store {
namespace {

bool is_light(const BatchGroup& group, std::size_t slice) {
    return !group.long_write && group.changes->erased_prefixes().empty() && group.changes->weight() <= slice / 16;
}

}  // namespace

std::size_t whole_weight(const std::string& world, const Changes& changes, Backend& backend, std::size_t most) {
    if (changes.weight() > most) return changes.weight();
    ReadChunk erased(most + 1 - changes.weight());
    std::ignore = keys_erased_by(changes, backend, world, erased);
    return changes.weight() + erased.weight();
}

bool fits_a_shared_round(const Changes& changes, std::size_t slice) {
    return changes.erased_prefixes().empty() && changes.weight() <= slice / 4;
}

ChangesByWorld plan_round(std::vector<FrontGroup>& fronts, Backend& backend, std::size_t slice) {
    ChangesByWorld commit;
    std::size_t room = slice;
    for (FrontGroup& front : fronts) {
        BatchGroup& group = *front.group;
        if (!backend.is_shared() && !is_light(group, slice)) {
            if (room == 0) continue;
            const std::size_t most = most_slices_at_once * slice;
            const std::size_t weight =
                group.long_write ? slice : whole_weight(*front.world, *group.changes, backend, most);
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
