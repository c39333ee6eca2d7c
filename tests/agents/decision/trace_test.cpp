// Play checks the active path at every decision of every test. These put each kind of decider where it could go wrong.

#include <fmt/format.h>

#include "agents/decision/play.hpp"

namespace wits::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Each does `Win` by way of `winner` if it can, and would otherwise do `Lose` by way of `loser`.
const sketch::Texts choosers = {
    "{rules: [{use: loser}, {use: winner, priority: 1}]}",
    "{utility: {options: {b: {use: loser, weight: 0.1}, a: {use: winner}}}}",
    "{routine: {duties: {a: {use: winner}, b: {use: loser}}}}",
    "{states: {a: {use: winner, failed: b}, b: {use: loser}}}",
    "{tree: {selector: [{use: winner}, {use: loser}]}}",
    "{tree: {parallel: [{wait: 9}, {use: winner}, {use: loser}]}}",
    "{plan: {actions: [by winner, by loser], goals: [{want: Won(SELF), priority: 1}, {want: Lost(SELF)}]}}",
    "{search: {actions: [by winner, by loser], reward: 'Default(Gold(SELF), 0)', depth: 1, iterations: 20}}",
};

/// Each has one thing to do, which is `{0}`.
const sketch::Texts doers = {
    "{{rules: [{{do: {0}}}]}}",
    "{{utility: {{options: {{it: {{do: {0}}}}}}}}}",
    "{{routine: {{duties: {{it: {{do: {0}}}}}}}}}",
    "{{states: {{first: {{go: outer}}, outer: {{states: {{it: {{do: {0}}}}}}}}}}}",
    "{{tree: {{sequence: [{{do: {0}}}, {{do: Rest}}]}}}}",
    "{{plan: {{actions: [{0}], goals: [{{want: Did({0})}}]}}}}",
    "{{search: {{actions: [{0}], reward: 'Default(Gold(SELF), 0)', depth: 1}}}}",
    "{{route: {{to: inn, links: 'Road($a, $b)', do: {0}}}}}",
};

const std::string chosen_actions = R"(
actions:
  by winner: {use: winner, effects: [Won(SELF), Gold(SELF) += 2]}
  by loser: {use: loser, effects: [Lost(SELF), Gold(SELF) += 1]}
  Win: {do: Win, effects: [Did(Win)]}
  Lose: {do: Lose, effects: [Did(Lose)]})";

const sketch::Texts on_the_road = {"World(Hour) = 9", "PosX(SELF) = 0", "PosZ(SELF) = 0", "PosX(gate) = 1",
                                   "PosZ(gate) = 0",  "PosX(inn) = 9",  "PosZ(inn) = 0",  "Road(gate, inn)"};

/// The names of the parts that have that status, from the top down.
sketch::Texts parts_that_are(Trace::Status status, const Trace& trace) {
    sketch::Texts names;
    if (trace.status == status) names.push_back(trace.name);
    for (const Trace& child : trace.children) {
        for (std::string& name : parts_that_are(status, child)) names.push_back(std::move(name));
    }
    return names;
}

Trace trace_in(const Play& play) {
    return play.explain().traces.at(0).trace;
}

TEST(ActivePath, OfEveryKindInsideEveryKindEndsInTheAction) {
    for (const std::string& chooser : choosers) {
        for (const std::string& doer : doers) {
            const std::string deciders = fmt::format("\n  main: {}\n  winner: {}\n  loser: {}{}", chooser,
                                                     fmt::format(fmt::runtime(doer), "Win"),
                                                     fmt::format(fmt::runtime(doer), "Lose"), chosen_actions);
            SCOPED_TRACE(deciders);
            Play play(deciders, on_the_road);
            EXPECT_EQ(play.next(), "Win");
            EXPECT_EQ(play.next(), "Win");
            EXPECT_THAT(active_paths(trace_in(play)), ElementsAre(HasSubstr("/winner/")));
            play.succeed().next();
            play.fail().next();
        }
    }
}

TEST(ActivePath, LeavesOutTheOtherRowsOfTheRuleThatWins) {
    Play play(R"(
  main: {rules: [{name: hunt, when: Foe($foe), priority: Threat($foe), use: inner, with: $foe}]}
  inner: {rules: [{name: hit, do: Hit, target: $foe}]})",
              {"Foe(a)", "Threat(a) = 1", "Foe(b)", "Threat(b) = 2"});
    EXPECT_THAT(active_paths(trace_in(play)), ElementsAre("main/hunt/inner/hit"));
    EXPECT_EQ(play.next(), "Hit b");
}

TEST(ActivePath, LeavesOutWhatWasDoneOnTheWay) {
    Play play(R"(
  main: {rules: [{name: note, remember: {Seen(SELF): true}}, {name: go, use: machine}]}
  machine: {states: {a: {go: b}, b: {do: B}}})");
    EXPECT_THAT(active_paths(trace_in(play)), ElementsAre("main/go/machine/b"));
    EXPECT_THAT(parts_that_are(Trace::Status::done, trace_in(play)), ElementsAre("note", "go to b"));
}

TEST(ActivePath, EndsInTheWaitThatHoldsTheLayer) {
    Play play(R"(
  main: {rules: [{name: lurk, use: lurking, priority: 1}, {do: Idle}]}
  lurking: {tree: {name: both, parallel: [{name: short, wait: 2}, {name: long, wait: 9}]}})");
    EXPECT_EQ(play.next(), "nothing");
    EXPECT_THAT(active_paths(trace_in(play)), ElementsAre("main/lurk/lurking/both/short"));
    EXPECT_THAT(parts_that_are(Trace::Status::under_way, trace_in(play)), ElementsAre("long"));
    EXPECT_EQ(play.explain().options.size(), 1U);
    EXPECT_FALSE(play.explain().traces.at(0).next) << "the only option is a loser";
}

TEST(Traces, AFinishedStepIsDoneForAsLongAsItsSequenceGoesOn) {
    Play play("\n  main: {tree: {repeat: 2, sequence: [{do: A}, {do: B}, {do: C}]}}");
    play.next();
    EXPECT_THAT(parts_that_are(Trace::Status::done, trace_in(play.succeed())), ElementsAre("A"));
    play.next();
    EXPECT_EQ(play.succeed().next(), "C");
    EXPECT_THAT(parts_that_are(Trace::Status::done, trace_in(play)), ElementsAre("A", "B"));
    EXPECT_THAT(parts_that_are(Trace::Status::done, trace_in(play.succeed())), ElementsAre()) << "a new round";
    EXPECT_EQ(play.next(), "A");
}

TEST(Traces, AParallelTellsOfTheChildrenThatHaveEnded) {
    Play play("\n  main: {tree: {name: all, need: 2, parallel: [{do: A}, {do: B}, {do: C}]}}");
    play.next();
    play.succeed().next();
    EXPECT_EQ(play.fail().next(), "C");
    EXPECT_THAT(parts_that_are(Trace::Status::done, trace_in(play)), ElementsAre("A"));
    EXPECT_EQ(play.why_not("main/all/B"), "it failed earlier");
}

TEST(Traces, AStateThatCannotBeEnteredSaysWhy) {
    Play play(R"(
  main:
    states:
      idle: {do: Idle, go: [work, {to: sleep, after: 5}]}
      work: {states: {dig: {when: Spade(SELF), do: Dig}}}
      sleep: {when: Light(sky) < 1, do: Sleep})",
              {"Light(sky) = 3"});
    EXPECT_EQ(play.next(), "Idle");
    EXPECT_EQ(play.why_not("main/idle/go to work"),
              "Spade(SELF): Spade(Ada)=none, work cannot be entered, because of dig: its conditions do not hold");
    EXPECT_EQ(play.why_not("main/work"), "no state inside it can be entered");
    EXPECT_EQ(play.why_not("main/sleep"), "Light(sky) < 1: Light(sky)=3") << "though no transition has tried it";
}

TEST(Traces, ASearchThatSeesAMoveThroughStillRatesTheOthers) {
    Play play(R"(
  main: {search: {reward: 'Default(Gold(SELF), 0)', depth: 1, iterations: 30}}
actions:
  beg: {do: Beg, effects: [Gold(SELF) += 1]}
  mine: {do: Mine, when: Pick(SELF), effects: [Gold(SELF) += 5]})");
    EXPECT_EQ(play.next(), "Beg");
    EXPECT_EQ(play.why_not("main/mine"), "Pick(SELF): Pick(Ada)=none");
    EXPECT_EQ(play.tell({"Pick(SELF)"}).next(), "Beg");
    EXPECT_EQ(play.figure({"mine"}, "mean reward"), "5");
    EXPECT_EQ(play.figure({"beg"}, "kept"), "True");
}

TEST(Traces, ANeedShowsItsLevelAndWhereItTurns) {
    Play play(R"(
  main: {rules: [{name: eat, when: NeedLow(Food), do: Eat}, {name: work, when: not NeedLow(Food), do: Work}]}
needs:
  Food: {start: 40, rate: 'If(NeedLow(Food), 1, -1)', threshold: 30, enough: 60})");
    EXPECT_EQ(play.why_not("main/eat"), "NeedLow(Food): NeedLow(Food)=False NeedLevel(Food)=40 NeedThreshold(Food)=30");
    EXPECT_THAT(play.at(25).why_not("main/work"), HasSubstr("NeedThreshold(Food)=30 enough(Food)=60"));
}

}  // namespace
}  // namespace wits::test
