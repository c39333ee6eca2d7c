#include "check/pattern_index.hpp"

#include "logic/random.hpp"
#include "logic/unify.hpp"

namespace wits {
namespace {

/// Whether the index must take it to fit anything.
bool is_open_part(const Term& part) {
    return part.head().is_wildcard() || part.head().is_variable() || part.head().is_composed();
}

std::uint64_t path_onward(std::uint64_t path, std::uint64_t step) {
    return scramble(scramble(path + 1) + step);
}

std::uint64_t key_of_part(const Term& part, std::uint64_t path) {
    return is_open_part(part) ? path : path_onward(path, part.head().hash() + part.arity());
}

}  // namespace

void PatternIndex::index(const Term& part, std::uint64_t path, std::size_t place) const {
    const std::uint64_t key = key_of_part(part, path);
    by_path_[key].push_back(place);
    if (is_open_part(part)) return;
    for (std::size_t i = 0; i < part.arity(); ++i) index(part.argument(i), path_onward(key, i), place);
}

PatternIndex::Candidates PatternIndex::with_list(Candidates candidates, std::uint64_t key) const {
    if (const auto found = by_path_.find(key); found != by_path_.end()) {
        candidates.lists.push_back(&found->second);
        candidates.count += found->second.size();
    }
    return candidates;
}

// A pattern that fits has the same as `part` at its path, or is open there or further up.
void PatternIndex::narrow(const Term& part, std::uint64_t path, const Candidates& open_above,
                          Candidates& fewest) const {
    if (is_open_part(part)) return;
    const std::uint64_t key = key_of_part(part, path);
    const Candidates open = with_list(open_above, path);
    if (Candidates here = with_list(open, key); here.count < fewest.count) fewest = std::move(here);
    for (std::size_t i = 0; i < part.arity(); ++i) narrow(part.argument(i), path_onward(key, i), open, fewest);
}

std::optional<std::size_t> PatternIndex::find(const Term& wanted, FunctionRef<bool(std::size_t)> accept) const {
    for (std::size_t place = indexed_.size(); place < patterns_.size(); ++place) {
        index(patterns_[place], 0, place);
        indexed_.push_back(place);
    }
    Candidates fewest{{&indexed_}, indexed_.size()};
    narrow(wanted, 0, {}, fewest);
    std::optional<std::size_t> first;
    for (const Places* list : fewest.lists) {
        for (const std::size_t place : *list) {
            if (first && place > *first) break;
            if (unify(wanted, patterns_[place]) && accept(place)) first = place;
        }
    }
    return first;
}

}  // namespace wits
