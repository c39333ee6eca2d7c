// The guard against dithering: what it ends, and what it must leave alone.

#include "agents/decision/play.hpp"

namespace wits::test {
namespace {

using testing::HasSubstr;

/// Goes to and fro between two situations, a second apart. Returns the decisions, joined by commas.
std::string to_and_fro(Play& play, const sketch::Texts& first, const sketch::Texts& second, int turns) {
    std::string decisions;
    for (int turn = 0; turn < turns; ++turn) {
        play.at(play.mind().now() + 1).tell(turn % 2 == 0 ? first : second);
        decisions += (turn == 0 ? "" : ", ") + play.next();
    }
    return decisions;
}

std::string finding_of(Play& play) {
    const Dithering::Finding* found = play.mind().activity().layers().at(0).dithering.finding(play.mind().now());
    return found != nullptr ? found->in_words() : "";
}

const sketch::Texts wolf_far{"Wolf(SELF) = 9"};
const sketch::Texts wolf_near{"Wolf(SELF) = 7"};

std::string forager(const std::string& keys = "", const std::string& third = ", {do: Rest}") {
    return "\n  main: {rules: [{name: run, when: Wolf(SELF) < 8, do: Flee, priority: 2}, "
           "{name: forage, do: Pick, target: bush, priority: 1" +
           keys + "}" + third + "]}";
}

TEST(Dithering, TheLesserBacksOffWhicheverCameFirstAndWhateverTheDecider) {
    const std::string tree =
        "\n  main: {tree: {reactive_selector: [{while: Wolf(SELF) < 8, do: Flee}, {do: Pick, target: bush}, {do: "
        "Rest}]}}";
    const std::string utility =
        "\n  main: {utility: {options: [{name: run, when: Wolf(SELF) < 8, do: Flee, weight: 3}, "
        "{name: forage, do: Pick, target: bush, weight: 2}, {name: rest, do: Rest}]}}";
    const std::string nested = "\n  main: {rules: [{use: inner}]}\n  inner" + forager().substr(7);
    for (const std::string& decider : {forager(), tree, utility, nested}) {
        SCOPED_TRACE(decider);
        Play play(decider);
        EXPECT_EQ(to_and_fro(play, wolf_far, wolf_near, 8),
                  "Pick bush, Flee, Pick bush, Flee, Pick bush, Flee, Rest, Flee");
        Play fleeing(decider);
        EXPECT_EQ(to_and_fro(fleeing, wolf_near, wolf_far, 9),
                  "Flee, Pick bush, Flee, Pick bush, Flee, Pick bush, Flee, Rest, Flee");
    }
}

TEST(Dithering, IsExplainedAndWearsOff) {
    Play play(forager());
    to_and_fro(play, wolf_far, wolf_near, 7);
    EXPECT_EQ(finding_of(play),
              "dithers between Pick bush (main/forage) and Flee (main/run), so the first is set aside for a while");
    EXPECT_THAT(play.why_not("main/forage"), HasSubstr("was broken off again and again, and is offered again in 29"));
    EXPECT_EQ(play.at(36).next(), "Pick bush");
    EXPECT_EQ(finding_of(play.at(66)), "");
}

TEST(Dithering, ConditionsThatShutEachOtherOutGoByPriority) {
    Play play(forager(", when: Wolf(SELF) >= 8"));
    EXPECT_THAT(to_and_fro(play, wolf_near, wolf_far, 9), testing::EndsWith("Pick bush, Flee, Rest, Flee"));
}

TEST(Dithering, IsOnlyPointedOutIfNothingCanBeSpared) {
    const std::string equals =
        "\n  main: {rules: [{when: Wolf(SELF) < 8, do: Flee, priority: 1}, "
        "{when: Wolf(SELF) >= 8, do: Pick, target: bush, priority: 1}, {do: Rest}]}";
    for (const std::string& decider : {forager(", backoff: 0"), forager(", timeout: 0"), forager("", ""), equals}) {
        SCOPED_TRACE(decider);
        Play play(decider);
        EXPECT_THAT(to_and_fro(play, wolf_far, wolf_near, 12), testing::EndsWith("Pick bush, Flee, Pick bush, Flee"));
        EXPECT_THAT(finding_of(play), HasSubstr("and finishes neither"));
    }
}

TEST(Dithering, ScoresThatCrossHoldTheirCourseUntilOneIsClearlyBetter) {
    for (const char* decider : {
             "\n  main: {rules: [{do: Get, target: a, priority: Want(a)}, {do: Get, target: b, priority: Want(b)}]}",
             "\n  main: {rules: [{when: Want($it) > 0, do: Get, target: $it, priority: Want($it)}]}",
             "\n  main: {utility: {options: [{name: get, when: Want($it) > 0, do: Get, target: $it, weight: "
             "Want($it)}]}}",
         }) {
        SCOPED_TRACE(decider);
        const sketch::Texts more_a{"Want(a) = 6", "Want(b) = 5"};
        const sketch::Texts more_b{"Want(a) = 5", "Want(b) = 6"};
        Play play(decider);
        EXPECT_EQ(to_and_fro(play, more_a, more_b, 9), "Get a, Get b, Get a, Get b, Get a, Get b, Get b, Get b, Get b");
        EXPECT_THAT(finding_of(play), HasSubstr("so it keeps to the second"));
        EXPECT_EQ(play.tell({"Want(a) = 9"}).next(), "Get a");
        EXPECT_EQ(play.succeed().tell(more_b).next(), "Get b");
        EXPECT_EQ(play.tell(more_a).next(), "Get a");
    }
}

TEST(Dithering, IsNotWhatGetsThingsDoneOrTakesItsTime) {
    Play finishing(forager());
    Play slow(forager());
    for (int round = 0; round < 6; ++round) {
        EXPECT_EQ(finishing.tell(wolf_far).next(), "Pick bush");
        EXPECT_EQ(finishing.tell(wolf_near).next(), "Flee");
        finishing.succeed();
        EXPECT_EQ(slow.at(round * 30).tell(wolf_far).next(), "Pick bush");
        EXPECT_EQ(slow.at(round * 30 + 25).tell(wolf_near).next(), "Flee");
    }
    EXPECT_EQ(finding_of(finishing) + finding_of(slow), "");
}

TEST(Dithering, IsNotAnOrderThatThePackSpellsOut) {
    for (const char* decider : {
             "\n  main: {states: [{name: a, do: Left, go: [{to: b, after: 1}]}, "
             "{name: b, do: Right, go: [{to: a, after: 1}]}]}",
             "\n  main: {tree: {sequence: [{do: Left, until: Wolf(SELF) < 8}, {do: Right, until: Wolf(SELF) > 8}]}}",
         }) {
        SCOPED_TRACE(decider);
        Play play(decider);
        EXPECT_THAT(to_and_fro(play, wolf_far, wolf_near, 12), testing::EndsWith("Left, Right, Left, Right"));
        EXPECT_EQ(finding_of(play), "");
    }
}

}  // namespace
}  // namespace wits::test
