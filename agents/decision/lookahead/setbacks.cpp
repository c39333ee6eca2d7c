#include "decision/lookahead/setbacks.hpp"

#include <algorithm>

#include "decision/turn.hpp"
#include "logic/saved.hpp"

namespace wits::lookahead {
namespace {

constexpr std::size_t most_setbacks = 64;

/// Each is a key and a number. A step is a list, and a digest an integer.
std::span<const Term> setbacks_of(Turn& turn) {
    static const Term head = Term::symbol("Setbacks");
    const Term& kept = turn.lasting();
    return kept.head() == head ? kept.arguments() : std::span<const Term>();
}

void keep_setback(Turn& turn, const Term& key, const Term& value) {
    std::vector<Term> kept{list_of({key, value})};
    for (const Term& entry : setbacks_of(turn)) {
        if (entry.argument(0) != key && kept.size() < most_setbacks) kept.push_back(entry);
    }
    turn.lasting() = section("Setbacks", kept);
}

}  // namespace

void set_back(Turn& turn, const Step& step) {
    // Even with no backoff it is held for a moment, or this very decision would try it without end.
    constexpr double moment = 10 * number_tolerance;
    keep_setback(turn, step.save(), Term::number(turn.now() + std::max(step.action->order.patience.backoff, moment)));
}

double setback_left(Turn& turn, const Move& move) {
    for (const Term& entry : setbacks_of(turn)) {
        const double left = entry.argument(0).is_composed() ? entry.argument(1).as_number() - turn.now() : 0;
        if (left > 0 && entry.argument(0) == Step::of(move).save()) return left;
    }
    return 0;
}

void note_dead_end(Turn& turn, std::uint64_t digest, std::int64_t ending) {
    keep_setback(turn, bits_term(digest), Term::integer(ending));
}

std::optional<std::int64_t> known_dead_end(Turn& turn, std::uint64_t digest) {
    for (const Term& entry : setbacks_of(turn)) {
        if (entry.argument(0) == bits_term(digest)) return entry.argument(1).as_integer();
    }
    return std::nullopt;
}

}  // namespace wits::lookahead
