#include "check/pattern_index.hpp"

#include <gmock/gmock.h>

#include <array>
#include <optional>
#include <vector>

#include "logic/random.hpp"
#include "logic/unify.hpp"

namespace wits {
namespace {

Term some_pattern(Random& random, int depth) {
    const std::array atoms{Term::symbol("a"),
                           Term::symbol("A"),
                           Term::symbol("b"),
                           Term::symbol("c"),
                           Term::integer(1),
                           Term::number(1.5),
                           Term(),
                           Term::symbol("d"),
                           Term::symbol("e"),
                           Term::variable("x"),
                           Term::wildcard()};
    if (depth == 0 || (depth < 3 && random.below(3) > 0)) return atoms.at(random.below(atoms.size()));
    std::vector<Term> arguments(1 + random.below(2));
    for (Term& argument : arguments) argument = some_pattern(random, depth - 1);
    return Term::compose(atoms.at(random.below(40) == 0 ? atoms.size() - 1 : random.below(4)), arguments);
}

TEST(PatternIndex, FindsWhatTryingEveryPatternFinds) {
    Random random(1);
    PatternIndex index;
    std::vector<Term> all;
    int found = 0;
    for (int round = 0; round < 1000; ++round) {
        if (round % 10 == 0) index.add(all.emplace_back(some_pattern(random, 3)));
        const Term wanted = some_pattern(random, 3);
        const auto is_even = [](std::size_t place) { return place % 2 == 0; };
        std::optional<std::size_t> first;
        for (std::size_t place = 0; place < all.size() && !first; place += 2) {
            if (unify(wanted, all[place])) first = place;
        }
        ASSERT_EQ(index.find(wanted, is_even), first) << to_string(wanted);
        found += first ? 1 : 0;
    }
    EXPECT_THAT(found, testing::AllOf(testing::Gt(100), testing::Lt(900)));
}

}  // namespace
}  // namespace wits
