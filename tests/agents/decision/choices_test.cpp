// What all kinds of decider share: the keys of a choice, values that are worked out, and `remember`.

#include "agents/decision/play.hpp"

namespace wits::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

/// A decider of each kind whose one choice has `keys`, and hails `$who`.
std::vector<std::string> each_kind_with(const std::string& keys) {
    const std::string choice = "{name: hail, " + keys + ", do: Hail, target: $who}";
    return {"\n  main: {rules: [" + choice + "]}",
            "\n  main: {utility: {options: [" + choice + "]}}",
            "\n  main: {routine: {clock: 12, duties: [" + choice + "]}}",
            "\n  main: {tree: " + choice + "}",
            "\n  main: {states: [{name: any, done: idle}, {name: idle, go: hail}, " + choice + "]}",
            "\n  main: {plan: {goals: [{name: hail, " + keys +
                ", want: Hailed($who)}]}}\nactions: {hail: {when: Far($who) > 0, do: Hail, target: $who, effects: "
                "[Hailed($who)]}}"};
}

const sketch::Texts three_guests{"Far(a) = 5", "Far(b) = 2", "Far(c) = 9"};

std::string data_of(Play& play) {
    return to_text(save_fields(play.mind().activity().layers().at(0).running->candidate.data));
}

TEST(Choices, OfEveryKindTakeTheLeastOrTheMostAndKeepIt) {
    for (const auto& [key, best] : {std::pair{"least", "Hail b"}, {"most", "Hail c"}}) {
        for (const std::string& decider : each_kind_with(std::string("when: Far($who) > 0, ") + key + ": Far($who)")) {
            SCOPED_TRACE(decider);
            Play play(decider, three_guests);
            EXPECT_EQ(play.next(), best);
            EXPECT_EQ(play.tell({"Far(d) = 1", "Far(e) = 99"}).next(), best);
        }
    }
}

TEST(Choices, OfEveryKindCoolDownFromTheEndOfTheAction) {
    for (const std::string& decider : each_kind_with("when: Near($who), cooldown: 2 * Far($who)")) {
        if (decider.find("plan") != std::string::npos) continue;  // a goal is at work until it is met
        SCOPED_TRACE(decider);
        Play play(decider, {"Near(a)", "Far(a) = 5"});
        EXPECT_EQ(play.next(), "Hail a");
        EXPECT_EQ(play.at(20).next(), "Hail a");
        EXPECT_EQ(play.at(25).succeed().at(34).next(), "nothing");
        EXPECT_EQ(play.at(35).next(), "Hail a");
    }
}

TEST(Choices, OfEveryKindCoolDownForEachValueByItself) {
    for (const std::string& decider :
         each_kind_with("when: Far($who) < 6, least: Far($who), cooldown: {seconds: 10, per: $who}")) {
        SCOPED_TRACE(decider);
        Play play(decider, three_guests);
        EXPECT_EQ(play.next(), "Hail b");
        EXPECT_EQ(play.succeed().tell({"Hailed(b)"}).next(), "Hail a");
        EXPECT_EQ(play.succeed().tell({"Hailed(a)", "Hailed(b) = false"}).next(), "nothing");
        EXPECT_EQ(play.at(11).next(), "Hail b");
    }
}

TEST(Choices, AGestureHasACooldownAndACalculatedPriority) {
    Play play(R"(
  main:
    gestures:
      arms:
        - {name: wave, when: Far($who) < 6, target: $who, priority: Far($who), cooldown: 10}
        - {name: fold, priority: 3})",
              {"Far(a) = 5"});
    EXPECT_EQ(play.next(), "Pose(wave(a))");
    EXPECT_EQ(play.at(1).tell({"Far(a) = 2"}).next(), "Pose(fold)");
    EXPECT_EQ(play.at(5).tell({"Far(a) = 5"}).next(), "Pose(fold)");
    EXPECT_EQ(play.at(11).next(), "Pose(wave(a))");
}

TEST(Choices, ARuleThatUsesADeciderCoolsDownWhenThatEnds) {
    Play play("\n  main: {rules: [{use: chores, cooldown: 10}]}\n  chores: {tree: {sequence: [{do: A}, {do: B}]}}");
    EXPECT_EQ(play.next(), "A");
    EXPECT_EQ(play.succeed().next(), "B");
    EXPECT_EQ(play.succeed().next(), "nothing");
    EXPECT_THAT(play.why_not("main/chores"), HasSubstr("cooling down"));
    EXPECT_EQ(play.at(10).next(), "A");
}

TEST(Choices, NumbersMayBeCalculations) {
    Play times("\n  main: {tree: {when: Far($who) = $far, do: Go, timeout: $far, backoff: 2 * $far}}", {"Far(a) = 5"});
    times.next();
    EXPECT_EQ(times.at(5).next(), "nothing");
    EXPECT_EQ(times.at(14).next(), "nothing");
    EXPECT_EQ(times.at(15).next(), "Go");

    Play rounds(
        "\n  main: {tree: {sequence: [{do: Knock, repeat: Far(b)}, {do: Never, repeat: Far(b) - 2}, {do: Leave}]}}",
        three_guests);
    EXPECT_EQ(rounds.next(), "Knock");
    EXPECT_EQ(rounds.succeed().next(), "Knock");
    EXPECT_EQ(rounds.succeed().next(), "Leave");

    Play weights("\n  main: {tree: {random_selector: [{do: A, weight: Far(b) - 2}, {do: B, weight: Far(b) / 1000}]}}",
                 three_guests);
    for (int i = 0; i < 5; ++i) EXPECT_EQ(weights.succeed().next(), "B");

    Play curve("\n  main: {utility: {options: {a: {do: A, consider: {c: {input: Far(b), to: Far(a)}}}}}}",
               three_guests);
    EXPECT_EQ(curve.figure({"a"}, "score"), "0.4");
}

TEST(Values, AreWorkedOutAlikeInArguments) {
    const auto action = [](const std::string& written) {
        return Play("\n  main: {rules: [{when: Sells($item), do: '" + written +
                        "'}]}\ndefine: {Price($it): Base($it) * 2}\ngame: {beliefs: [Debt(*), Base(*), Sells(*)]}",
                    {"Sells(axe)", "Base(axe) = 40", "Home(SELF) = hut"})
            .next();
    };
    EXPECT_EQ(action("Sell($item, Base($item), Price($item), Max(1, 2), Base($item) + 1)"), "Sell(axe, 40, 80, 2, 41)");
    EXPECT_EQ(action("Go(Home(SELF))"), "Go(hut)");
    EXPECT_EQ(action("Agree(Fetch($item, Price($item)))"), "Agree(Fetch(axe, 80))");
    EXPECT_EQ(action("Dun(Debt(bo))"), "nothing");
    EXPECT_EQ(action("Quote(Price(air))"), "nothing");
}

TEST(Values, ANameIsALabelOnlyWhereAMeaningHasIt) {
    const auto action = [](const std::string& keys) {
        return Play("\n  main: {rules: [{" + keys + R"yaml(}]}
define: {Price($it): 80}
dialogue:
  reply: {meaning: Answer(Price($it)), say: It depends.}
  quote: {meaning: Quote($sum), say: "[[$sum]] gold."})yaml")
            .next();
    };
    EXPECT_THAT(action("say: Answer(Price(axe))"), HasSubstr("Answer(Price(axe))"));
    EXPECT_THAT(action("say: Quote(Price(axe))"), HasSubstr("Quote(80)"));
    EXPECT_EQ(action("do: Sell(Price(axe))"), "Sell(80)");
}

TEST(Values, ARandomArgumentIsDrawnOnceForEachAction) {
    Play play("\n  main: {rules: [{do: 'Wait(Random(0, 1000000))'}]}");
    const std::string first = play.next();
    EXPECT_EQ(play.next(), first);
    EXPECT_NE(play.succeed().next(), first);
}

TEST(Values, DataHasValuesAndLeavesTextAlone) {
    Play play(R"yaml(
  main:
    tree:
      when: Price($item) = $n
      do: Sell
      data: {a: $item, b: $n * 2, c: "[[$n]] gold [[TAG]]", d: Price(axe), e: "rgb(1, 2, 3)", f: "[red]", g: $5, h: "1 - 3"})yaml",
              {"Price(axe) = 80"});
    play.next();
    EXPECT_EQ(data_of(play),
              "-(-(a, axe), -(b, 160), -(c, 80 gold [[TAG]]), -(d, 80), -(e, rgb(1, 2, 3)), -(f, [red]), -(g, $5), "
              "-(h, 1 - 3))");
}

TEST(Values, PlainWordsInDataAreNoCalculation) {
    for (const std::string text : {"bread and butter", "sounds/hit", "not now", "sword (rusty)", "$5 or $6"}) {
        Play play("\n  main:\n    tree:\n      do: Show\n      data:\n        a: " + text);
        play.next();
        EXPECT_EQ(data_of(play), "-(-(a, " + text + "))");
    }
}

TEST(Values, TheDataOfALineHasValuesToo) {
    Play play(
        "\n  main: {rules: [{say: Quote(axe)}]}\n"
        "dialogue: {quote: {meaning: Quote($it), say: Here., data: {item: $it, price: Price($it) * 2}}}",
        {"Price(axe) = 40"});
    play.next();
    EXPECT_EQ(data_of(play), "-(-(item, axe), -(price, 80))");
}

TEST(Values, DataWithNoValueIsLeftOutAndReported) {
    Play play("\n  main: {rules: [{do: Sell, data: {a: 1, b: Gold(SELF)}}]}");
    play.next();
    EXPECT_EQ(data_of(play), "-(-(a, 1))");
    EXPECT_THAT(play.mind().faults().take(), testing::ElementsAre(HasSubstr("the data 'b' has no value")));
}

TEST(Values, AChoiceThatTakesOverAnActionBringsItsOwnPayload) {
    Play play(R"(
  main:
    rules:
      - {when: Mode(SELF) = a, do: Wait, data: {why: a}, remember: {Why(SELF): a}}
      - {when: Mode(SELF) = b, do: Wait, data: {why: b}, remember: {Why(SELF): b}}
      - {when: Mode(SELF) = c, do: Wait, data: {why: b}, remember: {Why(SELF): c, Done(SELF): {value: c, at: success}}})",
              {"Mode(SELF) = a"});
    play.next();
    play.tell({"Mode(SELF) = b"}).next();
    EXPECT_EQ(play.id(), 2);
    EXPECT_EQ(data_of(play), "-(-(why, b))");
    EXPECT_EQ(sketch::value(play.mind(), "Why(SELF)"), "b");
    play.tell({"Mode(SELF) = c"}).next();
    EXPECT_EQ(play.id(), 2);
    EXPECT_EQ(sketch::value(play.mind(), "Why(SELF)"), "c");
    EXPECT_EQ(sketch::value(play.succeed().mind(), "Done(SELF)"), "c");
}

TEST(Remember, AddsFromZeroAndWaitsForSuccess) {
    Play play(R"(
  main:
    rules:
      - when: Price($item) = $n
        do: Buy
        backoff: 0
        remember:
          Tries(SELF): Tries(SELF) + 1
          Spent(SELF): {add: $n, at: success}
          Bought($item): {value: Time(SELF) + $n, at: success})",
              {"Price(axe) = 7"});
    play.next();
    play.fail().next();
    EXPECT_EQ(sketch::value(play.mind(), "Spent(SELF)"), "none");
    play.next();
    Mind loaded("Ada", pack_from("characters: {hero: {layers: {Behaviour: main}}}\ndeciders: {main: {rules: []}}"),
                play.mind().save(Extent::everything), {});
    loaded.advance_to(30);
    std::ignore = loaded.finish(play.id(), Result::succeeded);
    EXPECT_TRUE(sketch::holds(loaded, "Tries(SELF) = 2 and Spent(SELF) = 7 and Bought(axe) = 37"));
}

TEST(Remember, LosesNothingToASumWithNoResultAndKeepsAComposedValue) {
    Play play(
        "\n  main: {rules: [{when: Job(SELF) = $job, do: A, remember: {Gold(SELF): Gold(SELF) - Price(x), Last(SELF): "
        "$job}}]}",
        {"Gold(SELF) = 9", "Job(SELF) = Fetch(axe)"});
    play.next();
    EXPECT_EQ(sketch::value(play.mind(), "Gold(SELF)"), "9");
    EXPECT_EQ(sketch::value(play.mind(), "Last(SELF)"), "Fetch(axe)");
    EXPECT_THAT(play.mind().faults().take(), testing::ElementsAre(HasSubstr("Gold(Ada)")));
}

TEST(Remember, BesideUseCountsRunsOfTheDecider) {
    Play play(R"(
  main: {rules: [{use: chores, cooldown: 9, remember: {Begun(SELF): {add: 1}, Done(SELF): {add: 1, at: success}}}]}
  chores: {tree: {sequence: [{do: A}, {do: B}]}})");
    play.next();
    play.succeed().next();
    EXPECT_TRUE(sketch::holds(play.mind(), "Begun(SELF) = 1 and not Done(SELF)"));
    play.succeed().next();
    EXPECT_TRUE(sketch::holds(play.mind(), "Begun(SELF) = 1 and Done(SELF) = 1"));
}

TEST(Remember, WithNoActionIsSeenByTheRestOfTheDecision) {
    const std::string note = "remember: {Count(SELF): {add: 1}}";
    const std::string act = "when: Twice(SELF) = 2, do: Act";
    for (const std::string& decider :
         {"rules: [{when: Twice(SELF) = 0, " + note + "}, {" + act + ", priority: 5}]",
          "tree: {sequence: [{when: Twice(SELF) = 0}, {" + note + "}, {" + act + "}]}",
          "states: {note: {" + note + ", done: act}, act: {" + act + "}}",
          "routine: {clock: 12, duties: {note: {once: true, " + note + "}, act: {" + act + "}}}",
          "utility: {options: {note: {cooldown: 9, " + note + "}, act: {weight: 0.5, do: Act}}}"}) {
        SCOPED_TRACE(decider);
        Play play("\n  main: {" + decider + "}\ndefine: {Twice(SELF): 'Default(Count(SELF), 0) * 2'}");
        EXPECT_EQ(play.next(), "Act");
        EXPECT_EQ(play.next(), "Act");
        EXPECT_EQ(sketch::value(play.mind(), "Count(SELF)"), "1");
        EXPECT_THAT(play.mind().faults().take(), IsEmpty());
    }
}

TEST(Gone, NoActionStartsOnItUntilItIsBack) {
    for (const std::string& decider : each_kind_with("when: Far($who) = 2")) {
        SCOPED_TRACE(decider);
        Play play(decider, three_guests);
        play.mind().perceive(Perception{.gone = {Term::symbol("b")}});
        std::ignore = play.mind().witness({Event::Type::action_end, Term::symbol("b"), Term::symbol("Die"), Term()});
        EXPECT_EQ(play.tell(three_guests).next(), "nothing");
        sketch::see(play.mind(), {"b(Kind(guest))"});
        EXPECT_EQ(play.next(), "Hail b");
    }
}

TEST(Gone, AKindOfThingWithTheSameNameCanStillBeMade) {
    Play play("\n  main: {rules: [{do: Bake(pie)}]}");
    play.mind().perceive(Perception{.gone = {Term::symbol("pie")}});
    EXPECT_EQ(play.next(), "Bake(pie)");
}

TEST(Gone, AnActionThatRemovesItsTargetStillGetsItsResult) {
    Play play(
        "\n  main: {tree: {when: InSight($it), sequence: [{do: Pick, target: $it}, {do: Cheer}, {do: Drop($it)}]}}");
    sketch::see(play.mind(), {"b(Kind(berry))"});
    play.next();
    play.mind().perceive(Perception{.groups = {sketch::group("InSight", {})}, .gone = {Term::symbol("b")}});
    EXPECT_EQ(play.next(), "Pick b");
    EXPECT_EQ(play.succeed().next(), "Cheer");
    EXPECT_EQ(play.succeed().next(), "nothing");
}

// Each level uses the one below twice, so working them out anew each time would take 2^40 steps.
TEST(Choices, DefinitionsAreStillWorkedOutOnceAfterARememberOrAThousandOthers) {
    Play ada(R"(
  main:
    rules:
      - {name: note, when: Doubled(0) = 1, remember: {Base(SELF): 2}}
      - {name: crowd, when: "Size($a) > 0 and Size($b) > 0 and Sum($a, $b) < 0", do: Crowd, priority: 1}
      - {name: act, do: Take(Doubled(40))}
define:
  Sum($a, $b): Size($a) + Size($b)
  Doubled($n): If($n = 0, Base(SELF), Doubled($n - 1) + Doubled($n - 1)))",
             {"Base(SELF) = 1"});
    for (int i = 0; i < 40; ++i) ada.tell({"Size(e" + std::to_string(i) + ") = 1"});
    EXPECT_EQ(ada.next(), "Take(2199023255552)");
}

}  // namespace
}  // namespace wits::test
