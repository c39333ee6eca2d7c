// The recipes of the docs are tested in tests/fixtures/recipes. Here are the corners that they do not reach.

#include <gmock/gmock.h>

#include "agents/sketch.hpp"
#include "logic/compiler.hpp"
#include "logic/names.hpp"
#include "packs.hpp"
#include "world/world.hpp"

namespace wits::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A world of the minds ann, bo and cy, who decide with `main`.
class Hamlet {
public:
    explicit Hamlet(const std::string& deciders) : world(pack_with(deciders), 1) {
        for (const char* id : {"ann", "bo", "cy"}) world.add_mind(id, "");
    }

    static std::shared_ptr<const Pack> pack_with(const std::string& deciders, const std::string& layer = "Behaviour") {
        return pack_from("characters: {folk: {layers: {" + layer + ": main}}}\ndeciders:" + deciders);
    }

    /// Also checks that the changes which were saved so far add up to the whole.
    std::string next(const std::string& id) {
        const std::optional<Decision> decision = world.decide(*world.mind(id), Term::symbol("Behaviour"));
        if (decision) last_[id] = decision->id;
        for (const auto& [name, page] : world.save(Extent::changes).world) stored_[name] = page;
        world.mark_saved();
        std::erase_if(stored_, [](const auto& page) { return page.second.is_nil(); });
        EXPECT_EQ(stored_, world.save(Extent::everything).world);
        return decision ? to_string(decision->candidate.action) : "nothing";
    }

    void succeed(const std::string& id) { world.finish(*world.mind(id), last_.at(id), Result::succeeded); }
    void gossip(const std::string& teller, const std::string& listener) {
        world.apply(*world.mind(teller), {effect::Gossip{Term::symbol(listener), 1}});
    }
    void believe(const std::string& id, const sketch::Texts& beliefs) { sketch::tell(*world.mind(id), beliefs); }
    void deed(const std::string& event, const std::string& witness) {
        world.happen(Event(parse_name(event)), {&witness, 1});
    }

    double number(const std::string& id, const std::string& text) {
        Variables variables;
        Row row;
        return world.copy_of(id)
            ->solver()
            .number(compile_expression(text, variables, world.pack().vocabulary), row)
            .value();
    }

    World world;

private:
    std::map<std::string, std::int64_t> last_;
    Pages stored_;
};

const std::string one_bed = "\n  main: {rules: [{do: Sleep, claim: bed}]}";

TEST(Claims, BesideUseSpanTheActionsAndWaitsOfTheUsedDecider) {
    Hamlet hamlet(R"(
  main: {rules: [{use: night, claim: bed}]}
  night: {tree: {sequence: [{do: Walk}, {wait: 5}, {do: Sleep}]}})");
    EXPECT_EQ(hamlet.next("ann"), "Walk");
    hamlet.succeed("ann");
    EXPECT_EQ(hamlet.next("bo"), "nothing");
    EXPECT_EQ(hamlet.next("ann"), "nothing");
    EXPECT_EQ(hamlet.next("bo"), "nothing");
    hamlet.world.set_time(5);
    EXPECT_EQ(hamlet.next("ann"), "Sleep");
    EXPECT_EQ(hamlet.next("bo"), "nothing");
}

TEST(Claims, WorkInEveryKindOfDecider) {
    for (const char* decider : {"{utility: {options: {nap: {do: Sleep, claim: bed}}}}",
                                "{tree: {do: Sleep, claim: bed}}", "{states: {nap: {do: Sleep, claim: bed}}}"}) {
        Hamlet hamlet(std::string("\n  main: ") + decider);
        EXPECT_EQ(hamlet.next("ann"), "Sleep") << decider;
        EXPECT_EQ(hamlet.next("bo"), "nothing") << decider;
        EXPECT_EQ(hamlet.next("ann"), "Sleep") << decider;
        hamlet.succeed("ann");
        EXPECT_EQ(hamlet.next("bo"), "Sleep") << decider;
    }
}

TEST(Claims, OfAPlannedActionAreHeldOnTheWayToIt) {
    Hamlet hamlet(R"(
  main: {plan: {goals: [{want: Fed(SELF)}]}}
travel: {do: WalkTo($place)}
actions:
  eat: {do: Eat, target: $bush, when: Bush($bush), at: $bush, claim: $bush, effects: [Fed(SELF) = true]})");
    for (const char* id : {"ann", "bo"}) {
        hamlet.believe(id, {"PosX(SELF) = 0", "PosZ(SELF) = 0", "Bush(near)", "PosX(near) = 9", "PosZ(near) = 0",
                            "Bush(far)", "PosX(far) = 30", "PosZ(far) = 0"});
    }
    EXPECT_EQ(hamlet.next("ann"), "WalkTo(near)");
    hamlet.succeed("ann");
    EXPECT_EQ(hamlet.next("bo"), "WalkTo(far)");
}

TEST(Claims, APlannerWaitsItsTurnForAStation) {
    Hamlet hamlet(R"(
  main: {plan: {goals: [{want: Tools(SELF) >= 1, priority: 1}, {want: Rested(SELF)}]}}
actions:
  mine: {do: Mine, effects: [Ore(SELF) += 1]}
  forge: {do: Forge, when: Ore(SELF) >= 1, claim: anvil, timeout: 0, effects: [Tools(SELF) += 1]}
  rest: {do: Rest, effects: [Rested(SELF)]})");
    for (const char* id : {"ann", "cy"}) hamlet.believe(id, {"Ore(SELF) = 1"});
    EXPECT_EQ(hamlet.next("ann"), "Forge");
    EXPECT_EQ(hamlet.next("bo"), "Mine");
    EXPECT_EQ(hamlet.next("cy"), "nothing");
    hamlet.world.set_time(1);
    hamlet.succeed("bo");
    hamlet.believe("bo", {"Ore(SELF) = 1"});
    EXPECT_EQ(hamlet.next("bo"), "nothing");

    hamlet.world.set_time(2);
    hamlet.succeed("ann");
    EXPECT_EQ(hamlet.next("ann"), "nothing");
    EXPECT_EQ(hamlet.next("bo"), "nothing");
    EXPECT_EQ(hamlet.next("cy"), "Forge");

    hamlet.world.set_time(61);
    EXPECT_EQ(hamlet.next("bo"), "Rest");
}

TEST(Claims, APlannerDoesNotWaitForWhatWillBeUsedUp) {
    Hamlet hamlet(R"(
  main: {plan: {goals: [{want: Fed(SELF), priority: 1}, {want: Rested(SELF)}]}}
actions:
  pick: {do: Pick, when: Ripe($bush), claim: $bush, effects: [Fed(SELF), not Ripe($bush)]}
  rest: {do: Rest, effects: [Rested(SELF)]})");
    for (const char* id : {"ann", "bo"}) hamlet.believe(id, {"Ripe(bush)"});
    EXPECT_EQ(hamlet.next("ann"), "Pick");
    EXPECT_EQ(hamlet.next("bo"), "Rest");
}

TEST(Claims, APlanReservesWhatItWillTakeFromAStock) {
    Hamlet hamlet(R"(
  main: {plan: {goals: [{want: Ore(SELF) >= 2}]}}
actions:
  take: {do: Take, target: pile, when: Stock(pile) >= 1, effects: [Stock(pile) -= 1, Ore(SELF) += 1]}
  mine: {do: Mine, cost: 9, effects: [Ore(SELF) += 2]})");
    const auto stock = [&](const std::string& amount) {
        for (const char* id : {"ann", "bo", "cy"}) hamlet.believe(id, {"Stock(pile) = " + amount});
    };
    stock("4");
    EXPECT_EQ(hamlet.next("ann"), "Take");
    EXPECT_EQ(hamlet.next("bo"), "Take");
    EXPECT_EQ(hamlet.next("cy"), "Mine");

    hamlet.succeed("ann");
    hamlet.believe("ann", {"Ore(SELF) = 1"});
    stock("3");
    EXPECT_EQ(hamlet.next("bo"), "Take");
    hamlet.succeed("cy");
    EXPECT_EQ(hamlet.next("cy"), "Mine");
    EXPECT_EQ(hamlet.next("ann"), "Take");
}

TEST(Claims, AFoesHealthIsNoStock) {
    Hamlet hamlet(R"(
  main: {plan: {goals: [{want: Health(ogre) <= 0}]}}
actions:
  hit: {do: Hit, target: ogre, when: Health(ogre) > 0, effects: [Health(ogre) -= 10]})");
    for (const char* id : {"ann", "bo"}) {
        hamlet.believe(id, {"Health(ogre) = 30"});
        EXPECT_EQ(hamlet.next(id), "Hit");
    }
}

TEST(Claims, EndWithTheTimeoutThoughTheHolderIsNeverAskedAgain) {
    Hamlet hamlet(one_bed);
    hamlet.next("ann");
    hamlet.world.set_time(59);
    hamlet.next("ann");
    EXPECT_EQ(hamlet.next("bo"), "nothing");
    hamlet.world.set_time(60);
    EXPECT_EQ(hamlet.next("bo"), "Sleep");
}

TEST(Claims, EndWithTheMindsOwnActionEndItsRemovalASessionOrTheLossOfTheLayer) {
    const std::vector<std::function<void(World&)>> endings{
        [](World& world) { world.perceive(*world.mind("ann"), Event(parse_name("Event(Action-End, ann, Sleep, -)"))); },
        [](World& world) { world.remove_mind("ann"); },
        [](World& world) {
            world.begin_session();
            world.set_time(61);
        },
        [](World& world) { world.reload(Hamlet::pack_with(one_bed, "Other")); }};
    for (const auto& end : endings) {
        Hamlet hamlet(one_bed);
        hamlet.next("ann");
        ASSERT_EQ(hamlet.world.blackboard().holders().size(), 1);
        end(hamlet.world);
        EXPECT_THAT(hamlet.world.blackboard().holders(), IsEmpty());
    }
}

TEST(Claims, AreTakenAllOrNoneAndAKeptOneLastsUntilItIsReleased) {
    Hamlet hamlet(R"(
  main:
    rules:
      - {when: Done(SELF), do: Return, release: Tool(*), priority: 2}
      - {when: Wants(SELF) = $anvil, do: Forge, claim: [$anvil, {thing: Tool(hammer), keep: true}], priority: 1}
      - {do: Idle})");
    hamlet.believe("ann", {"Wants(SELF) = a1"});
    hamlet.believe("bo", {"Wants(SELF) = a2"});
    EXPECT_EQ(hamlet.next("ann"), "Forge");
    hamlet.believe("ann", {"Wants(SELF) = -"});
    EXPECT_EQ(hamlet.next("ann"), "Idle");
    hamlet.world.set_time(1e6);
    EXPECT_EQ(hamlet.next("bo"), "Idle");
    EXPECT_EQ(hamlet.number("cy", "count($thing where ClaimedBy($thing, *))"), 1);
    hamlet.believe("ann", {"Done(SELF)"});
    EXPECT_EQ(hamlet.next("ann"), "Return");
    EXPECT_EQ(hamlet.next("bo"), "Forge");
}

TEST(Blackboard, IsUntouchedByACopyOfAMindAndACopyOutlivesItsWorld) {
    std::optional<Mind> copy;
    {
        Hamlet hamlet("\n  main: {rules: [{do: Sleep, claim: bed, post: Tired(SELF)}]}");
        std::int64_t id = 1;
        EXPECT_TRUE(Mind(*hamlet.world.mind("ann")).decide(Term::wildcard(), id).decision);
        EXPECT_TRUE(hamlet.world.copy_of("ann")->decide(Term::wildcard(), id).decision);
        EXPECT_THAT(hamlet.world.blackboard().holders(), IsEmpty());
        EXPECT_THAT(hamlet.world.blackboard().notes(), IsEmpty());
        hamlet.next("bo");
        copy = hamlet.world.copy_of("ann");
    }
    EXPECT_EQ(copy->explain(Term::wildcard()).rejected.at(0).reason, "bed is claimed by bo");
}

TEST(Blackboard, FindsNotesByTheirOpenParts) {
    Hamlet hamlet(one_bed);
    for (const char* note : {"plain", "Edge(a)", "Edge(a, b)", "Edge(a, c)", "Edge(b, c)", "Edges(a, b)"})
        hamlet.world.blackboard().post(parse_name(note), Term::integer(1), Term());
    EXPECT_EQ(hamlet.number("ann", "count($to where Posted(Edge(a, $to)))"), 2);
    EXPECT_EQ(hamlet.number("ann", "count($from where Posted(Edge($from, c)))"), 2);
    EXPECT_EQ(hamlet.number("ann", "count($note where Posted($note))"), 6);
}

TEST(Blackboard, FindsByHashWhatItsOrderWould) {
    const std::vector<Term> names{Term::exact("aZ"),       Term::exact("Az"),     Term::symbol("b"),
                                  Term::number(1.00001),   Term::number(1.00002), Term::integer(1),
                                  parse_name("Edge(a, b)")};
    Random random(5);
    NameMap<int> indexed;
    NameMap<int>::Ordered plain;
    for (int turn = 0; turn < 500; ++turn) {
        const Term& name = names[random.below(names.size())];
        if (plain.erase(name) > 0) {
            indexed.erase(indexed.find(name));
        } else {
            indexed[name] = plain[name] = turn;
        }
        const NameMap<int> copy = indexed;
        for (const Term& each : names) {
            ASSERT_EQ(indexed.contains(each), plain.contains(each));
            ASSERT_TRUE(!plain.contains(each) || copy.find(each)->second == plain.at(each));
        }
    }
}

TEST(Blackboard, EndsAClaimWhenItsLastRenewalRunsOut) {
    const Term ann = Term::symbol("ann");
    const Term bed = Term::symbol("bed");
    Blackboard board;
    for (const double until : {10, 30, 20}) board.set_claims(ann, {{.thing = bed, .until = until}});
    board.advance_to(19);
    EXPECT_THAT(board.holders_of(bed), ElementsAre(ann));
    board.advance_to(20);
    EXPECT_THAT(board.holders_of(bed), IsEmpty());
    board.set_claims(ann, {{.thing = bed, .until = 50}});
    board.set_claims(ann, {{.thing = bed, .until = 25}});
    board.advance_to(25);
    EXPECT_THAT(board.claims_of(ann), IsEmpty());
}

TEST(Blackboard, ReportsWhatItCannotTakeAndTheMindGoesOn) {
    Hamlet hamlet("\n  main: {rules: [{name: grow, do: Grow, post: Seen(SELF), shout: Hey}]}");
    for (std::size_t i = 0; i < Blackboard::max_notes; ++i)
        hamlet.world.blackboard().post(Term::integer(static_cast<std::int64_t>(i)), Term::integer(1), Term());
    EXPECT_TRUE(hamlet.world.decide(*hamlet.world.mind("ann"), Term::wildcard()));
    EXPECT_THAT(hamlet.world.take_faults(), ElementsAre(HasSubstr("main/grow: the blackboard can have 100000 notes"),
                                                        HasSubstr("a mind with no position")));
}

TEST(Whereabouts, FindsWhatLookingAtEveryMindWould) {
    Random random(7);
    const auto anywhere = [&] {
        return Position{.x = static_cast<double>(random.below(200)) - 100, .z = static_cast<double>(random.below(200))};
    };
    Whereabouts index;
    std::map<std::string, Position> truth;
    for (int turn = 0; turn < 500; ++turn) {
        const std::string id = std::to_string(random.below(100));
        index.place(id, truth[id] = anywhere());
        const Position centre = anywhere();
        const double range = turn % 50 == 0 ? 1e300 : static_cast<double>(random.below(60)) + 0.01;
        std::vector<std::string> expected;
        for (const auto& [other, at] : truth) {
            if (distance_between(at, centre) <= range) expected.push_back(other);
        }
        ASSERT_EQ(index.around(centre, range), expected);
    }
}

const std::string with_deeds = one_bed + "\ndeeds: {gift: {event: 'Event(*, *, Give($n), *)', value: $n}}\n";

TEST(Rumours, StopWhereTooLittleCertaintyIsLeftAndGiveWayToABetterAccount) {
    Hamlet hamlet(with_deeds + "reputation: {hop: 0.5, min_certainty: 0.25}");
    hamlet.world.add_mind("di", "");
    hamlet.deed("Event(Action-End, rob, Give(8), -)", "ann");
    for (const auto& [teller, listener] : {std::pair{"ann", "bo"}, {"bo", "cy"}, {"cy", "di"}})
        hamlet.gossip(teller, listener);
    EXPECT_EQ(hamlet.number("cy", "Reputation(rob)"), 2);
    EXPECT_EQ(hamlet.number("di", "Reputation(rob)"), 0);
    hamlet.gossip("ann", "cy");
    EXPECT_EQ(hamlet.number("cy", "Reputation(rob)"), 4);
}

TEST(Rumours, TheWeightiestAreToldFirstAndKeptLongestButNotToASleeper) {
    Hamlet hamlet(with_deeds);
    hamlet.deed("Event(Action-End, rob, Give(-9), -)", "ann");
    for (int i = 0; i < 200; ++i) {
        hamlet.world.set_time(i);
        hamlet.deed("Event(Action-End, rob, Give(1), -)", "ann");
    }
    EXPECT_EQ(hamlet.number("ann", "Reputation(rob)"), 200 - 9);
    hamlet.believe("bo", {"Asleep(SELF)"});
    hamlet.gossip("ann", "bo");
    EXPECT_EQ(hamlet.number("bo", "Reputation(rob)"), 0);
    hamlet.believe("bo", {"Asleep(SELF) = false"});
    hamlet.gossip("ann", "bo");
    EXPECT_DOUBLE_EQ(hamlet.number("bo", "Reputation(rob)"), -7.2);
}

TEST(Reputation, OfEveryKindFadesByItsHalfLife) {
    for (const std::string_view kind : ReputationRules::kind_names) {
        Hamlet hamlet(with_deeds + "reputation: {half_life: 100, kind: " + std::string(kind) + "}");
        hamlet.believe("ann", {"Faction(SELF) = mill"});
        hamlet.deed("Event(Action-End, rob, Give(8), -)", "ann");
        hamlet.world.set_time(100);
        hamlet.deed("Event(Action-End, rob, Give(2), -)", "ann");
        hamlet.world.set_time(200);
        EXPECT_EQ(hamlet.number("ann", "Reputation(rob)"), 3) << kind;
        EXPECT_EQ(hamlet.number("bo", "Reputation(rob)"), kind == "global" ? 3 : 0) << kind;
    }
}

TEST(SocietyCheck, ExplainsMistakes) {
    const auto rule = [](const std::string& keys) { return "deciders: {main: {rules: [{do: Go, " + keys + "}]}}"; };
    const std::vector<std::pair<std::string, std::string>> cases{
        {rule("claim: $bed"), "$bed has no value here"},
        {rule("claim: Bed(*)"), "'claim' names one thing"},
        {rule("claim: {thing: bed, capacity: 0}"), "'capacity' must be above 0"},
        {rule("claim: {thing: bed, expiers: 3}"), "did you mean 'expires'?"},
        {rule("post: {note: N(a), value: 1, add: 1}"), "give 'value' or 'add'"},
        {rule("post: {note: N(a), at: end}"), "success"},
        {rule("gossip: 1"), "'gossip' needs someone to tell"},
        {rule("when: 'Sensed(sihgt, *, *, *) < 1'"), "did you mean 'sight'?"},
        {rule("when: 'Reputation(a, globl) < 1'"), "did you mean 'global'?"},
        {rule("when: 'Rumour(thetf, a)'") + "\ninclude: [common/deeds]", "did you mean 'theft'?"},
        {rule("post: Alarm(gate), when: Posted(Alram(gate))"), "did you mean 'Alarm'?"},
        {"characters: {a: {senses: {cone: 400}}}", "360"},
        {"stimuli: {a: {event: 'Event(*, SELF, *, *)'}}", "cannot have SELF"},
        {"deeds: {a: {event: 'Event(*, SELF, *, *)', value: 1}}", "no witness of its own deeds"},
        {"deeds: {a: {event: 'Event(*, *, *, *)', when: Fine(SELF) = $n, value: $n}}", "$n has no value here"},
        {"tests: {a: {minds: {ann: null}, mind: anne, expect: {do: Go}}}", "not among this test's 'minds'"},
        {"tests: {a: {happens: {event: 'Event(Action-End, a, b, c)', at: [1]}, expect: {do: Go}}}", "[x, z]"},
    };
    for (const auto& [yaml, message] : cases) EXPECT_THAT(mistakes_in(yaml), HasSubstr(message)) << yaml;
}

}  // namespace
}  // namespace wits::test
