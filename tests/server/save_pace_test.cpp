#include "host/save_pace.hpp"

#include <gtest/gtest.h>

namespace wits::host {
namespace {

using namespace std::chrono_literals;

constexpr SavePace::Clock::time_point first_change(1000s);

TEST(SavePace, AFewMindsAreSavedTogetherOnceTheIntervalIsOver) {
    SavePace pace(4s);
    EXPECT_FALSE(pace.due(first_change + 3900ms, first_change, 20));
    const Portion portion = pace.due(first_change + 4s, first_change, 20).value();
    EXPECT_GE(portion.minds, 20U);
    EXPECT_EQ(portion.of_blackboard, Blackboard::Unsaved::all);
}

TEST(SavePace, ManyAreWorkedOffEvenlyWithinTheIntervalHoweverLateTheTicks) {
    for (const auto tick : {100ms, 250ms}) {
        SavePace pace(4s);
        std::size_t unsaved = 5000;
        int blackboards = 0;
        for (auto now = first_change + tick; now <= first_change + 4s; now += tick) {
            const Portion portion = pace.due(now, first_change, unsaved).value();
            EXPECT_LE(portion.minds, static_cast<std::size_t>(5000 * tick / 4s + 1));
            unsaved -= std::min(unsaved, portion.minds);
            blackboards += portion.of_blackboard == Blackboard::Unsaved::all ? 1 : 0;
        }
        EXPECT_EQ(unsaved, 0U);
        EXPECT_EQ(blackboards, 1);
    }
}

TEST(SavePace, ChangedMindsTakeTurnsHoweverOftenTheyChange) {
    using Ids = std::vector<std::string>;
    SavePace pace(4s);
    EXPECT_EQ(pace.next_in_turn({"a", "b", "c", "d", "e"}, 2), (Ids{"a", "b"}));
    EXPECT_EQ(pace.next_in_turn({"a", "c", "d", "e"}, 2), (Ids{"c", "d"}));
    EXPECT_EQ(pace.next_in_turn({"a", "e"}, 9), (Ids{"e", "a"}));
}

}  // namespace
}  // namespace wits::host
