#include <set>

#include "agents/sketch.hpp"

namespace wits {
namespace {

using namespace sketch;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Ruling : public testing::Test {
protected:
    std::string decide() {
        last = ada.decide(behaviour, next_id).decision;
        if (!last) return "nothing";
        return to_string(last->candidate.action) + ' ' + to_string(last->candidate.target);
    }

    Explanation explain() { return Mind(ada).explain(behaviour); }

    const Term behaviour = Term::symbol("behaviour");
    std::shared_ptr<Pack> content = pack();
    Mind ada = mind(content);
    std::int64_t next_id = 1;
    std::optional<Decision> last;
};

TEST_F(Ruling, TheHighestPriorityWinsAsWritten) {
    add_rules(*content, {{"idle", "", "Idle", "-", "4.5"},
                         {"flee", "Danger($x) > 0", "Flee($x, Danger($x) * 2)", "SELF", "Danger($x)"}});
    tell(ada, {"Danger(wolf) = 4"});
    EXPECT_EQ(decide(), "Idle -");
    tell(ada, {"Danger(bear) = 7"});
    EXPECT_EQ(decide(), "Flee(bear, 14) Ada");
    EXPECT_EQ(last->candidate.utility, 7);
    EXPECT_EQ(last->candidate.source, "main/flee");
}

TEST_F(Ruling, TiesAreSeededAndAskingWhyForetellsThem) {
    add_rules(*content, {{"pick", "Ripe($x)", "Pick", "$x"}});
    std::set<std::string> picked;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        ada = mind(content, {}, seed);
        tell(ada, {"Ripe(a)", "Ripe(b)", "Ripe(c)"});
        const Explanation why = explain();
        ASSERT_EQ(why.options.size(), 3U);
        picked.insert(decide());
        EXPECT_EQ(why.options.front().candidate.target, last->candidate.target);
    }
    EXPECT_EQ(picked.size(), 3U);
}

TEST_F(Ruling, ADecisionKeepsItsIdUntilItIsInterruptedOrEnds) {
    add_rules(*content, {{"pick", "Ripe($x)", "Pick", "$x"}, {"flee", "Danger(*)", "Flee", "-", "9"}});
    tell(ada, {"Ripe(a)", "Ripe(b)", "Ripe(c)"});
    const std::string first = decide();
    for (int i = 0; i < 10; ++i) EXPECT_EQ(decide(), first);
    EXPECT_EQ(last->id, 1);
    EXPECT_EQ(value(ada, "Doing(Behaviour)"), "Pick");
    tell(ada, {"Danger(wolf)"});
    EXPECT_EQ(decide(), "Flee -");
    std::ignore = ada.finish(1, Result::failed);
    decide();
    EXPECT_EQ(last->id, 2);
    happen(ada, "Event(Action-End, Ada, Flee, -)");
    decide();
    EXPECT_EQ(last->id, 3);
}

TEST_F(Ruling, WhatFailsOrTimesOutIsNotOfferedOnThatTargetForAWhile) {
    add_rules(*content, {{"pick", "Ripe($x) > 0", "Pick", "$x", "Ripe($x)"}});
    tell(ada, {"Ripe(a) = 2", "Ripe(b) = 1"});
    EXPECT_EQ(decide(), "Pick a");
    std::ignore = ada.finish(last->id, Result::failed);
    EXPECT_EQ(decide(), "Pick b");
    EXPECT_THAT(explain().rejected.at(0).reason, HasSubstr("Pick on a failed"));
    ada.advance_to(30);
    EXPECT_EQ(decide(), "Pick a");
    ada.advance_to(90);
    EXPECT_EQ(decide(), "Pick b");
}

TEST_F(Ruling, APolledMindDecidesAfreshEachTime) {
    add_rules(*content, {{"pick", "Ripe($x)", "Pick", "$x"}});
    ada = Mind({"Ada", 1, DriveMode::polled}, content, content->characters.front(), {});
    tell(ada, {"Ripe(a)", "Ripe(b)"});
    std::set<std::string> picked;
    for (int i = 0; i < 20; ++i) picked.insert(decide());
    EXPECT_EQ(picked.size(), 2U);
    EXPECT_EQ(last->id, 20);
}

TEST_F(Ruling, AUsedDeciderWithNothingToDoLetsTheNextRuleWin) {
    add_rules(*content, {{"eat", "Food($x)", "Eat", "$x"}}, "meals");
    add_rules(*content, {{"hungry", "", "use meals", "-", "5"}, {"idle", "", "Idle"}});
    EXPECT_EQ(decide(), "Idle -");
    EXPECT_EQ(explain().rejected.at(0).source, "main/hungry/meals/eat");
    tell(ada, {"Food(pie)"});
    EXPECT_EQ(decide(), "Eat pie");
    EXPECT_EQ(last->candidate.utility, 5);
}

TEST_F(Ruling, ChangingTheValueThatTheExplanationBlamesMakesTheRulePass) {
    add_rules(*content, {{"eat", "Food($x) and Hunger(SELF) < 40", "Eat", "$x"}, {"idle", "", "Idle", "-", "-1"}});
    tell(ada, {"Food(pie)", "Hunger(SELF) = 80"});
    const Failure failure = explain().rejected.at(0).failure.value();
    EXPECT_EQ(failure.condition, "Hunger(SELF) < 40");
    EXPECT_EQ(failure.saw.at(0).value, Term::integer(80));
    tell(ada, {failure.saw.at(0).name + " = 10"});
    EXPECT_THAT(explain().rejected, IsEmpty());
    EXPECT_EQ(decide(), "Eat pie");
}

TEST_F(Ruling, OneBadRuleStopsNoOtherAndIsReportedOnce) {
    add_rules(*content, {{"explode", "Thing($a) and Thing($b) and Thing($c) and Thing($d) and $a + $b + $c + $d < 0",
                          "Boom", "-", "9"},
                         {"loop", "", "use main", "-", "-8"},
                         {"wordy", "Job(SELF) = $job", "Work", "-", "$job"},
                         {"idle", "", "Idle"}});
    for (int i = 1; i < 60; ++i) tell(ada, {"Thing(" + std::to_string(i) + ")"});
    tell(ada, {"Job(SELF) = smith"});
    EXPECT_EQ(decide(), "Idle -");
    EXPECT_THAT(ada.faults().take(),
                ElementsAre(HasSubstr("main/wordy: the priority $job"), HasSubstr("main/explode: cut off")));
    decide();
    EXPECT_THAT(ada.faults().take(), IsEmpty());
}

TEST_F(Ruling, DecidersThatUseEachOtherAreCutOff) {
    add_rules(*content, {{"loop", "", "use main"}, {"again", "", "use main"}});
    EXPECT_EQ(decide(), "nothing");
    EXPECT_THAT(ada.faults().take().at(0), HasSubstr("without end"));
}

TEST_F(Ruling, ATellTakesEffectThoughItsRuleLoses) {
    add_rules(*content, {{"note", "Tell(Seen(a), 1) = 1", "Note"}, {"idle", "Seen(a)", "Idle", "-", "5"}});
    EXPECT_EQ(decide(), "Idle -");
}

TEST_F(Ruling, AnOrderRemembersOnlyWhenItIsStarted) {
    Rule pick = rule(*content, {"pick", "Ripe($x)", "Pick", "$x"});
    pick.spec.remember.push_back({compile_pattern("Tried($x)", pick.variables, content->vocabulary),
                                  compile_expression("Tick(SELF)", pick.variables, content->vocabulary)});
    content->deciders[Term::symbol("main")] = std::make_unique<RulesDecider>(std::vector{pick});
    tell(ada, {"Ripe(a)"});
    ada.advance_to(4);
    ada.explain(behaviour);
    EXPECT_EQ(value(ada, "Tried(a)"), "none");
    decide();
    ada.advance_to(6);
    decide();
    EXPECT_EQ(value(ada, "Tried(a)"), "4");
}

TEST_F(Ruling, OnlyACharacterFromFatimaIsBusyAndKnownByItsName) {
    add_rules(*content, {{"rest", "Tired(hero)", "Rest(SELF, hero)"}});
    content->characters.front().quirks = FatimaQuirks::of_files_from(2024);
    content->characters.front().beliefs = {{parse_name("Tired(Hero)"), Term::boolean(true)}};
    ada = mind(content);
    EXPECT_EQ(decide(), "Rest(SELF, Ada) -");
    happen(ada, "Event(Action-Start, Ada, Dig(-), -)");
    EXPECT_EQ(decide(), "Busy(Dig(-)) -");
    happen(ada, "Event(Action-End, Ada, Dig(-), -)");
    EXPECT_EQ(decide(), "Rest(SELF, Ada) -");

    content->characters.front().quirks = {};
    ada = mind(content);
    happen(ada, "Event(Action-Start, Ada, Dig, -)");
    EXPECT_EQ(decide(), "Rest(Ada, hero) -");
}

}  // namespace
}  // namespace wits
