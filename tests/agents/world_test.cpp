#include <fmt/core.h>

#include "agents/sketch.hpp"

namespace wits {
namespace {

using namespace sketch;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::shared_ptr<Pack> gatherers() {
    auto content = pack();
    add_rules(*content, {{"pick", "InSight($x) and Kind($x) = bush", "Pick(Random(0, 1000) + 0)", "$x"}});
    content->characters.front().traits = {{Term::symbol("lazy"), Term::integer(1), Term::integer(10)}};
    content->characters.front().beliefs = {{parse_name("Home(SELF)"), Term::symbol("hut")},
                                           {parse_name("Gold(SELF)"), Term::integer(1)},
                                           {parse_name("Pet(SELF)"), Term::symbol("cat")}};
    return content;
}

TEST(Worlds, MindsFollowTheClockAndTheFactsFromWhenTheyWereMade) {
    World world(pack(), 1);
    world.set_time(100);
    world.set_facts({{Term::symbol("Phase"), Term::symbol("day")}});
    world.add_mind("a", "");
    world.add_mind("own", "", Pace::polled);
    EXPECT_TRUE(world.set_time(107.5));
    EXPECT_FALSE(world.set_time(3));
    EXPECT_TRUE(holds(*world.mind("a"), "Tick(SELF) = 7 and Time(SELF) = 7.5 and World(Phase) = day"));
    EXPECT_TRUE(holds(*world.mind("own"), "Tick(SELF) = 0 and not Exists(World(Phase))"));
}

TEST(Worlds, ANewSessionMayStartEarlierButAMindNeverGrowsYounger) {
    World world(pack(), 1);
    world.add_mind("a", "");
    world.set_time(50);
    world.begin_session();
    EXPECT_TRUE(world.set_time(10));
    world.set_time(12);
    EXPECT_EQ(world.mind("a")->tick(), 52);
}

TEST(Worlds, IdsThatWouldConfuseTheLogicAreRefused) {
    World world(pack(), 1, {.minds = 2});
    world.add_mind("Bo", "HERO");
    EXPECT_EQ(&world.add_mind("7", ""), &world.add_mind("7", "hero"));
    for (const char* id : {"self", "True", "-", "bo", "007", "a b", ""}) {
        EXPECT_THAT([&] { world.add_mind(id, ""); }, ThrowsMessage<Error>(HasSubstr("id"))) << id;
    }
    EXPECT_THAT([&] { world.add_mind("Cy", "villain"); }, ThrowsMessage<Error>(HasSubstr("it has: hero")));
    EXPECT_THROW(world.add_mind("Cy", ""), LimitError);
    EXPECT_TRUE(world.remove_mind("Bo"));
    EXPECT_EQ(world.add_mind("bo", "").id(), "bo");
}

std::string play_round(World& world, int round) {
    world.set_time(round * 7);
    Mind& ada = *world.mind("a");
    see(ada, {fmt::format("e{}(Kind(bush))", round % 9), fmt::format("e{}(Kind(bush))", round * round % 13)});
    const Decision decision = world.decide(ada, Term::symbol("Behaviour")).value();
    if (round % 3 == 0) ada.finish(decision.id, Result::failed);
    return fmt::format("{} {} {}", decision.id, to_string(decision.option.action), to_string(decision.option.target));
}

TEST(Worlds, OneLoadedFromItsSavedChangesGoesOnLikeItsTwin) {
    const auto content = gatherers();
    const Limits limits{.entities = 3};
    World twin(content, 5, limits);
    World world(content, 5, limits);
    twin.add_mind("a", "");
    world.add_mind("a", "");
    WorldState stored;
    for (int round = 0; round < 40; ++round) {
        ASSERT_EQ(play_round(world, round), play_round(twin, round));
        const WorldState changes = world.save(Extent::changes);
        stored.world = changes.world;
        for (const auto& [name, page] : changes.minds.at("a")) stored.minds["a"][name] = page;
        world = World(content, stored, limits);
    }
    EXPECT_EQ(world.save(Extent::everything).minds, twin.save(Extent::everything).minds);
}

TEST(Worlds, AnEditedPackChangesStartingBeliefsOnlyWhereTheMindHasNot) {
    World world(gatherers(), 5);
    Mind& ada = world.add_mind("a", "");
    const std::string trait = value(ada, "Trait(lazy)");
    tell(ada, {"Gold(SELF) = 50", "Pet(SELF) = -"});
    const auto edited = gatherers();
    for (Belief& belief : edited->characters.front().beliefs) belief.value = Term::symbol("edited");
    world.reload(edited);
    EXPECT_THAT(ask(*world.mind("a"), "$p(SELF) = $v"), ElementsAre("p=Gold v=50", "p=Home v=edited"));
    EXPECT_EQ(value(*world.mind("a"), "Trait(lazy)"), trait);
}

TEST(Worlds, WhatNoLongerExistsIsResetAndReportedAndTheRestStays) {
    World world(gatherers(), 5);
    world.add_mind("a", "");
    play_round(world, 1);
    const auto edited = pack();
    edited->characters.front() = {.name = "monk"};
    World loaded(edited, world.save(Extent::everything));
    EXPECT_THAT(loaded.take_faults(), ElementsAre(HasSubstr("goes on as monk"), HasSubstr("layer Behaviour")));
    EXPECT_TRUE(holds(*loaded.mind("a"), "Kind(e1) = bush"));
    loaded.reload(gatherers());
    EXPECT_EQ(loaded.mind("a")->character().name, "hero");
}

TEST(Worlds, TraitsAreRolledForEachMindWithinTheirRange) {
    World world(gatherers(), 5);
    std::set<int> rolled;
    for (int i = 0; i < 200; ++i)
        rolled.insert(std::stoi(value(world.add_mind(fmt::format("m{}", i), ""), "Trait(lazy)")));
    EXPECT_THAT(rolled, ElementsAre(1, 2, 3, 4, 5, 6, 7, 8, 9, 10));
}

}  // namespace
}  // namespace wits
