#include "agents/decision/play.hpp"

namespace wits::test {
namespace {

using testing::HasSubstr;

const std::string torch_actions = R"(
actions:
  pick:
    do: Pick
    target: $plant
    when: Yields($plant) = $kind and Ripe($plant)
    at: $plant
    effects: [not Ripe($plant), Carried($kind) += 1]
  craft:
    do: Build(torch)
    when: Carried(grass) >= 1 and Carried(twigs) >= 1
    effects: [Carried(grass) -= 1, Carried(twigs) -= 1, Carried(torch) += 1]
  rest: {do: Rest, effects: [Rested(SELF)]}
define:
  Carried($kind): sum(Quantity($i) where Held($i) and Entity($i) = $kind)
)";

const std::string torch_plan = R"(
  main:
    plan:
      goals:
        - {name: light, want: Carried(torch) >= 1}
)";
const std::string or_rest = "        - {name: ease, want: Rested(SELF)}\n";
const std::string with_walks = "travel: {do: Walk, target: $place}\n";

sketch::Texts plant(const std::string& id, const std::string& kind, int x) {
    return {"Yields(" + id + ") = " + kind, "Ripe(" + id + ")", "PosX(" + id + ") = " + std::to_string(x),
            "PosZ(" + id + ") = 0"};
}

sketch::Texts held(const std::string& kind) {
    return {"Held(my_" + kind + ")", "Entity(my_" + kind + ") = " + kind, "Quantity(my_" + kind + ") = 1"};
}

const sketch::Texts at_home = {"PosX(SELF) = 0", "PosZ(SELF) = 0"};

/// The nearest grass lies the wrong way.
Play in_the_meadow(const std::string& pack) {
    Play play(pack, at_home);
    play.tell(plant("g1", "grass", -4)).tell(plant("g2", "grass", 5)).tell(plant("t1", "twigs", 10));
    return play;
}

std::string steps_of(const Play& play, const std::string& goal) {
    const Explanation explanation = play.explain();
    std::string text;
    for (const Trace& step : std::ranges::find(explanation.traces.at(0).trace.children, goal, &Trace::name)->children) {
        if (step.kind == "step") text += (text.empty() ? "" : "; ") + step.name;
    }
    return text;
}

TEST(Plan, FollowsTheCheapestPlanWithItsTravel) {
    Play play = in_the_meadow(torch_plan + torch_actions);
    EXPECT_EQ(steps_of(play, "light"), "pick ($plant = g2, $kind = grass); pick ($plant = t1, $kind = twigs); craft");
    EXPECT_EQ(play.figure({"light"}, "cost"), "13");
    EXPECT_EQ(play.figure({"light"}, "cheapest"), "True");
    EXPECT_EQ(play.next(), "Pick g2");
    const std::int64_t first = play.id();
    EXPECT_EQ(play.next(), "Pick g2");
    EXPECT_EQ(play.id(), first);
    EXPECT_EQ(play.succeed().tell(held("grass")).next(), "Pick t1");
    EXPECT_EQ(play.figure({"light"}, "kept"), "True");
    EXPECT_EQ(play.succeed().tell(held("twigs")).next(), "Build(torch)");
    EXPECT_EQ(play.succeed().tell(held("torch")).next(), "nothing");
    EXPECT_EQ(play.why_not("main/light"), "it is met");
}

TEST(Plan, KeepsAPlanWhileItHoldsAndNoLonger) {
    Play play = in_the_meadow(torch_plan + torch_actions);
    EXPECT_EQ(play.next(), "Pick g2");
    EXPECT_EQ(play.tell(plant("t2", "twigs", -3)).next(), "Pick g2");
    EXPECT_EQ(play.tell({"Ripe(t1) = False"}).next(), "Pick t2");
}

TEST(Plan, DoesAStepAgainIfItHadNoEffect) {
    Play play = in_the_meadow(torch_plan + torch_actions);
    EXPECT_EQ(play.next(), "Pick g2");
    const std::int64_t first = play.id();
    EXPECT_EQ(play.succeed().next(), "Pick g2");
    EXPECT_NE(play.id(), first);
}

TEST(Plan, BacksOffFromWhatFailsOrTimesOut) {
    Play play = in_the_meadow(torch_plan + torch_actions);
    EXPECT_EQ(play.next(), "Pick g2");
    EXPECT_EQ(play.fail().next(), "Pick g1");
    EXPECT_EQ(play.fail().next(), "nothing");
    EXPECT_EQ(play.at(31).next(), "Pick g2");
    EXPECT_EQ(play.at(92).next(), "Pick g1");
}

TEST(Plan, WalksToEachPlaceFirst) {
    Play play = in_the_meadow(torch_plan + torch_actions + with_walks);
    EXPECT_EQ(play.next(), "Walk g2");
    EXPECT_EQ(play.tell({"PosX(SELF) = 4.5"}).next(), "Pick g2");
    EXPECT_EQ(play.succeed().tell(held("grass")).next(), "Walk t1");
    EXPECT_EQ(play.succeed().next(), "Pick t1");
    EXPECT_EQ(play.next(), "Pick t1");

    Play blocked = in_the_meadow(torch_plan + torch_actions + with_walks);
    blocked.next();
    EXPECT_EQ(blocked.fail().next(), "Walk g1");
}

TEST(Plan, AGoalOutOfReachSaysWhyAndWaitsForTheWorldToChange) {
    Play play(torch_plan + or_rest + torch_actions, at_home);
    EXPECT_EQ(play.tell(plant("g1", "grass", 3)).next(), "Rest");
    EXPECT_THAT(
        play.why_not("main/light"),
        HasSubstr("there is no plan: it needs Carried(torch) >= 1 (Carried(torch) is 0); for that, 'craft' needs "
                  "Carried(twigs) >= 1 (Carried(twigs) is 0); no action brings that about"));
    EXPECT_EQ(play.tell(plant("t1", "twigs", 9)).next(), "Pick g1");
}

TEST(Plan, ASearchInVainIsMadeAgainWhenSomethingChanges) {
    Play play("\n  main: {plan: {goals: [{name: light, want: Carried(torch) >= 2}]}}" + torch_actions, at_home);
    play.tell(plant("g1", "grass", 1)).tell(plant("g2", "grass", 2)).tell(plant("t1", "twigs", 3));
    EXPECT_EQ(play.next(), "nothing");
    EXPECT_THAT(play.why_not("main/light"), HasSubstr("something runs out"));
    EXPECT_EQ(play.next(), "nothing");
    EXPECT_EQ(play.tell(held("twigs")).next(), "Pick g1");
}

TEST(Plan, ChangingWhatIsBlamedLetsItPass) {
    Play play(R"(
  main: {plan: {goals: [{name: in, when: Tired(SELF) > 5, want: Inside(SELF)}]}}
actions:
  enter: {do: Enter, when: Keys(SELF) >= 1, effects: [Inside(SELF)]})",
              {"Tired(SELF) = 2", "Keys(SELF) = 0"});
    EXPECT_EQ(play.why_not("main/in"), "Tired(SELF) > 5: Tired(Ada)=2");
    EXPECT_EQ(play.change_what_is_blamed("main/in", "6").next(), "nothing");
    EXPECT_THAT(play.why_not("main/in"),
                HasSubstr("'enter' might bring that about, but Keys(SELF) >= 1 does not hold"));
    EXPECT_EQ(play.why_not("main/in/enter"), "Keys(SELF) >= 1: Keys(Ada)=0");
    EXPECT_EQ(play.change_what_is_blamed("main/in/enter", "1").next(), "Enter");
}

TEST(Plan, PrioritiesRankGoalsAndTheirRows) {
    Play play(R"(
  main:
    plan:
      goals:
        - {when: Fire($f), want: Lit($f), priority: Chill($f)}
actions:
  light: {do: Light, target: $f, when: Fire($f), effects: [Lit($f)]})",
              {"Fire(a)", "Fire(b)", "Chill(a) = 1", "Chill(b) = 2"});
    EXPECT_EQ(play.next(), "Light b");
    EXPECT_EQ(play.tell({"Chill(a) = 2"}).next(), "Light b");
    EXPECT_EQ(play.tell({"Chill(a) = 3"}).next(), "Light a");
    EXPECT_THAT(play.mind().pack().decider(Term::symbol("main"))->choices(), testing::ElementsAre("Lit($f)"));
}

TEST(Plan, CountsOnTheFirstOutcomeAtItsOdds) {
    const std::string pack = R"(
  main: {plan: {goals: [{want: Fed(SELF)}]}}
actions:
  fish: {do: Fish, cost: 2, outcomes: [{odds: Luck(SELF), effects: [Fed(SELF)]}]}
  farm: {do: Farm, cost: 5, effects: [Fed(SELF)]})";
    EXPECT_EQ(Play(pack, {"Luck(SELF) = 0.5"}).next(), "Fish");
    EXPECT_EQ(Play(pack, {"Luck(SELF) = 0.3"}).next(), "Farm");
    EXPECT_EQ(Play(pack, {"Luck(SELF) = 0"}).next(), "Farm");
}

TEST(Plan, EatsFirstIfANeedWouldNotLast) {
    const std::string pack = R"(
  main: {plan: {goals: [{name: work, when: Ore(SELF) = $n, want: Ore(SELF) > $n}]}}
needs:
  Hunger: {rate: -1, threshold: 20}
actions:
  eat: {do: Eat, at: table, effects: [Hunger(SELF) += 60]}
  mine: {do: Mine, when: 'not NeedFirst(Hunger, pit, mine)', at: pit, duration: 30, effects: [Ore(SELF) += 1]})";
    Play play(pack, at_home);
    play.tell({"Ore(SELF) = 0", "PosX(pit) = 10", "PosZ(pit) = 0", "PosX(table) = -2", "PosZ(table) = 0"});
    // The job and its two walks take 52 seconds, so 72 is just enough.
    EXPECT_EQ(steps_of(play.at(27), "work"), "mine");
    EXPECT_EQ(steps_of(play.at(29), "work"), "eat; mine");
    EXPECT_EQ(play.next(), "Eat");
    EXPECT_EQ(play.succeed().next(), "Mine");
}

TEST(Plan, NeedsRunOnAndStayInTheirRange) {
    const auto wanting = [](const std::string& want) {
        return "\n  main: {plan: {goals: [{name: fed, want: " + want + R"(}]}}
needs:
  Hunger: {rate: -1, start: 10, threshold: 25}
actions:
  eat: {do: Eat, duration: 5, effects: [Hunger(SELF) += 15]})";
    };
    EXPECT_EQ(steps_of(Play(wanting("not NeedLow(Hunger)")), "fed"), "eat; eat");
    EXPECT_EQ(steps_of(Play(wanting("NeedLevel(Hunger) >= 40")), "fed"), "eat; eat; eat");
    EXPECT_EQ(Play(wanting("Hunger(SELF) > 100")).next(), "nothing");
}

/// The one cheap dig makes the estimate too low to tell the others apart.
TEST(Plan, OutOfEffortItHurriesAndThenSaysSo) {
    const auto with_effort = [](int effort) {
        return "\n  main: {plan: {effort: " + std::to_string(effort) +
               R"(, goals: [{name: rich, want: Gold(SELF) >= 12}]}}
actions:
  dig: {do: Dig, target: $t, when: Thing($t) and not Dug($t), cost: 'If($t = t0, 0.75, 1)',
    effects: [Dug($t), Gold(SELF) += 1]}
  steal: {do: Steal, cost: 100, effects: [Gold(SELF) += 12]})";
    };
    EXPECT_EQ(Play(with_effort(40), crowd()).figure({"rich"}, "cost"), "11.75");
    EXPECT_EQ(Play(with_effort(40), crowd()).figure({"rich"}, "cheapest"), "False");
    EXPECT_THAT(Play(with_effort(1), crowd()).why_not("main/rich"), HasSubstr("within an effort of 1 states"));
}

TEST(Plan, AGoalThatUsesUpItsWorkStopsNoOther) {
    Play play(R"(
  main: {plan: {effort: 10000000, goals: [{name: odd, want: Gold(SELF) = 0.5}, {want: Gold(SELF) >= 1}]}}
actions:
  dig: {do: Dig, effects: [Gold(SELF) += 1]})",
              {}, {"Ada", 1}, {.work = 5000});
    EXPECT_EQ(play.next(), "Dig");
    EXPECT_THAT(play.why_not("main/odd"), HasSubstr("no plan was found"));
}

TEST(Plan, NestsBothWays) {
    const std::string pack = R"(
  main: {tree: {sequence: [{when: Door($d), use: get_in, with: [$d]}, {do: Cheer}]}}
  get_in: {plan: {goals: [{want: Through($d)}]}}
  pick_lock: {tree: {sequence: [{do: Kneel}, {do: Fiddle, target: $door}]}}
actions:
  open: {use: pick_lock, with: [$door], when: Door($door), effects: [Open($door)]}
  smash: {do: Smash, target: $door, when: Door($door), cost: 9, effects: [Open($door)]}
  pass: {do: Pass, target: $door, when: Open($door), effects: [Through($door)]})";
    Play play(pack, {"Door(d1)"});
    EXPECT_EQ(play.next(), "Kneel");
    EXPECT_EQ(play.succeed().next(), "Fiddle d1");
    EXPECT_EQ(play.succeed().tell({"Open(d1)"}).next(), "Pass d1");
    EXPECT_EQ(play.succeed().tell({"Through(d1)"}).next(), "Cheer");

    Play clumsy(pack, {"Door(d1)"});
    clumsy.next();
    EXPECT_EQ(clumsy.fail().next(), "Smash d1");
}

TEST(Plan, OutlastsAnEditIfItStillHolds) {
    Play play = in_the_meadow(torch_plan + torch_actions);
    play.next();
    const std::int64_t first = play.id();
    play.tell(plant("t2", "twigs", -3)).edit(torch_plan + or_rest + torch_actions);
    EXPECT_EQ(play.next(), "Pick g2");
    EXPECT_EQ(play.id(), first);
    play.edit(torch_plan + "actions: {buy: {do: Buy, effects: [Carried(torch) += 1]}}");
    EXPECT_EQ(play.next(), "Buy");
}

TEST(Plan, ClaimsWhatItSetsOutFor) {
    Play play(R"(
  main: {plan: {goals: [{want: Wood(SELF) >= 1}]}}
travel: {do: Walk, target: $place}
actions:
  chop: {do: Chop, target: $t, when: Ripe($t), at: $t, claim: $t, effects: [Wood(SELF) += 1]})",
              at_home);
    const Explanation explanation = play.tell(plant("t1", "wood", 9)).explain();
    const Candidate& walk = explanation.traces.at(0).trace.children.front().options.at(0);
    EXPECT_EQ(to_string(walk.action), "Walk");
    EXPECT_EQ(to_string(walk.side_effects.claims.at(0).thing), "t1");
}

TEST(Plan, ReadsADefinitionWithAnException) {
    Play play(R"(
  main: {plan: {goals: [{want: Proud(SELF)}]}}
define:
  Safe($who): false
  Safe(SELF): Walls(SELF) >= 1
actions:
  build: {do: Build, when: Safe(SELF) = false, effects: [Walls(SELF) += 1]}
  gloat: {do: Gloat, when: Safe(SELF) = false and Walls(SELF) >= 1, effects: [Proud(SELF)]})");
    EXPECT_EQ(play.next(), "nothing");
}

TEST(Plan, MistakesAreNamed) {
    const auto mistakes = [](const std::string& plan) {
        return mistakes_in(with_deciders("\n  main: {plan: " + plan + R"(}
actions:
  dig: {do: Dig, effects: [Gold(SELF) += 1]}
  rain: {effects: [Wet(SELF)]})"));
    };
    EXPECT_EQ(mistakes("{goals: [{want: Gold(SELF) > 1}]}"), "");
    EXPECT_THAT(mistakes("{goals: [{name: a}]}"), HasSubstr("'want'"));
    EXPECT_THAT(mistakes("{goals: [{want: Wet(SELF)}]}"),
                HasSubstr("3:32: warning: no action of this decider changes"));
    EXPECT_THAT(mistakes("{actions: [digg], goals: [{want: Gold(SELF) > 1}]}"), HasSubstr("did you mean 'dig'"));
    EXPECT_THAT(mistakes("{actions: [rain], goals: [{want: Wet(SELF)}]}"), HasSubstr("'rain' has no 'do' or 'use'"));
    EXPECT_THAT(mistakes("{actions: [], goals: [{want: Wet(SELF)}]}"), HasSubstr("no actions to choose from"));
    EXPECT_THAT(mistakes("{goals: [{want: Gold(SELF) > $n}]}"), HasSubstr("$n"));
    EXPECT_THAT(mistakes("{goals: [{want: 'Gold(SELF) > Random(1, 5)'}]}"), HasSubstr("cannot stand beside"));
    EXPECT_THAT(mistakes("{goals: [{name: a, want: Gold(SELF) > 1}, {name: A, want: Gold(SELF) > 2}]}"),
                HasSubstr("two goals called"));
}

}  // namespace
}  // namespace wits::test
