#include <fmt/format.h>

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
    world.add_mind("own", "", DriveMode::polled);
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
    for (const char* id : {"self", "True", "-", "a b", ""}) {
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
    if (round % 3 == 0) std::ignore = ada.finish(decision.id, Result::failed);
    return fmt::format("{} {} {}", decision.id, to_string(decision.candidate.action),
                       to_string(decision.candidate.target));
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

std::vector<std::string> ids_in(const WorldState& state) {
    std::vector<std::string> ids;
    ids.reserve(state.minds.size());
    for (const auto& [id, pages] : state.minds) ids.push_back(id);
    return ids;
}

TEST(Worlds, SayWhichMindsHaveChangedAndSaveOnlyThoseAskedFor) {
    World world(pack(), 1);
    for (const char* id : {"a", "b", "c", "d"}) world.add_mind(id, "");
    world.take_faults();
    world.mind("d");
    EXPECT_THAT(world.used_minds(), ElementsAre("d"));
    EXPECT_THAT(ids_in(world.take_changes(Texts{"a", "d"}, Blackboard::Unsaved::all)), ElementsAre("a", "d"));
    EXPECT_THAT(ids_in(world.take_changes(Texts{"a", "b"}, Blackboard::Unsaved::all)), ElementsAre("b"));
    EXPECT_THAT(world.changed_minds(), ElementsAre("c"));
}

TEST(Worlds, TellRoutineChangesFromUrgentOnes) {
    World world(pack(), 1);
    for (const char* id : {"a", "b", "c"}) world.add_mind(id, "");
    world.take_faults();
    world.mark_saved();
    const auto post = [&](const char* name) { world.blackboard().post(Term::symbol(name), Term::integer(1), Term()); };
    const auto notes_among = [&](Blackboard::Unsaved which) {
        Texts names;
        const WorldState changes = world.take_changes({}, which);
        for (const auto& [name, page] : changes.world) {
            if (name.starts_with("notes")) names.push_back(to_string(page.argument(0).argument(0)));
        }
        return names;
    };
    world.mind("c");
    post("alarm");
    world.as_routine([&] {
        for (const char* id : {"a", "c"}) world.mind(id);
        post("chatter");
    });
    EXPECT_THAT(world.urgent_minds(), ElementsAre("c"));
    EXPECT_THAT(world.changed_minds(), ElementsAre("a", "c"));
    EXPECT_THAT(notes_among(Blackboard::Unsaved::urgent), ElementsAre("alarm"));
    EXPECT_THAT(notes_among(Blackboard::Unsaved::all), ElementsAre("chatter"));
}

TEST(Worlds, SaveAMindsSharedPageOnlyWhenItHasChanged) {
    World world(pack(), 1);
    world.add_mind("a", "");
    Pages stored = world.save(Extent::everything).minds.at("a");
    const auto saves_shared_page = [&] {
        const Pages changes = world.take_changes_of(Texts{"a"}).at("a");
        for (const auto& [name, page] : changes) stored[name] = page;
        const WorldState whole = world.save(Extent::everything);
        for (const auto& [name, page] : whole.minds.at("a"))
            EXPECT_TRUE(page.arity() == 0 || page.is_identical(stored[name])) << name;
        return changes.contains(shared_page);
    };
    EXPECT_TRUE(saves_shared_page());
    world.set_time(5);
    world.mind("a");
    EXPECT_FALSE(saves_shared_page());
    world.decide(*world.mind("a"), Term::wildcard());
    EXPECT_TRUE(saves_shared_page());
}

TEST(Worlds, KnowAboutHowMuchMemoryTheirMindsTake) {
    World world(pack(), 1, {.bytes = 1'000'000});
    Mind& ann = world.add_mind("ann", "");
    world.take_faults();
    const std::size_t fresh = world.footprint();
    const auto name = [](int number) { return Term::compose(Term::symbol("Page"), {Term::integer(number)}); };
    for (int i = 0; i < 300; ++i) ann.believe(name(i), Term::symbol(std::string(4000, 'x')));
    EXPECT_THROW(world.require_room(), LimitError);
    EXPECT_NEAR(static_cast<double>(world.footprint() - fresh), 1'200'000, 100'000);
    for (int i = 0; i < 300; ++i) ann.believe(name(i), i % 2 == 0 ? Term() : Term::integer(1));
    world.require_room();
    EXPECT_LT(world.footprint() - fresh, 100'000U);
    world.remove_mind("ann");
    EXPECT_EQ(world.footprint(), 0U);
}

/// Evicts every mind, and counts how many come back.
struct Cupboard {
    explicit Cupboard(World& world) : stored(world.save(Extent::everything)) {
        world.mark_saved();
        world.take_faults();
        const auto fetch = [this](const std::string& id) {
            if (is_stuck) throw Error("stuck");
            ++fetches;
            return stored.minds.at(id);
        };
        for (const std::string& id : world.mind_ids()) world.evict(id, fetch);
    }

    WorldState stored;
    int fetches = 0;
    bool is_stuck = false;
};

TEST(Worlds, AMindThatIsEvictedGoesOnLikeItsTwin) {
    const auto content = gatherers();
    World twin(content, 5);
    World world(content, 5);
    twin.add_mind("a", "");
    world.add_mind("a", "");
    for (int round = 0; round < 20; ++round) {
        Cupboard cupboard(world);
        ASSERT_EQ(world.minds_in_memory(), 0U);
        EXPECT_EQ(world.character_of("a"), "hero");
        EXPECT_EQ(world.save(Extent::everything).minds, twin.save(Extent::everything).minds);
        ASSERT_EQ(play_round(world, round), play_round(twin, round));
        EXPECT_EQ(world.minds_in_memory(), 1U);
    }
}

TEST(Worlds, AnEventReachesMindsThatAreEvictedOrNoneAtAll) {
    World world(pack(), 1);
    tell(world.add_mind("near", ""), {"PosX(SELF) = 1", "PosZ(SELF) = 0"});
    tell(world.add_mind("far", ""), {"PosX(SELF) = 900", "PosZ(SELF) = 0"});
    Cupboard cupboard(world);
    const Event bang(parse_name("Event(Action-End, Bo, Bang, -)"));
    EXPECT_THAT(world.within_reach(bang, Stimulus{{0, {}, 0}, {.sound = 10}}), ElementsAre("near"));
    world.mind("far");
    cupboard.is_stuck = true;
    EXPECT_THROW(world.happen(bang, world.mind_ids()), Error);
    EXPECT_THROW(world.begin_session(), Error);
    cupboard.is_stuck = false;
    world.happen(bang, world.mind_ids());
    EXPECT_EQ(cupboard.fetches, 2);
    for (const char* id : {"near", "far"}) EXPECT_EQ(world.peek(id)->episodes().all().size(), 1U) << id;
}

}  // namespace
}  // namespace wits
