// One whole decision of a planner and of a tree search, from the beliefs to the order.

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <array>

#include "agents/sketch.hpp"
#include "packs.hpp"

namespace wits::test {
namespace {

struct Recipe {
    const char* product;
    std::vector<std::pair<const char*, int>> parts;
};

constexpr std::array materials{"twigs", "flint", "grass", "berries", "log", "stone"};

/// A raft takes ten steps. Most of the rest use up what it needs, and lead nowhere.
std::vector<Recipe> recipes() {
    return {{"axe", {{"twigs", 1}, {"flint", 1}}},
            {"pickaxe", {{"twigs", 2}, {"flint", 4}}},
            {"rope", {{"grass", 3}}},
            {"boards", {{"log", 4}}},
            {"raft", {{"boards", 1}, {"rope", 1}}},
            {"torch", {{"grass", 2}, {"twigs", 2}}},
            {"campfire", {{"grass", 3}, {"log", 2}}},
            {"firepit", {{"log", 2}, {"stone", 12}}},
            {"spear", {{"twigs", 2}, {"rope", 1}}},
            {"trap", {{"twigs", 2}, {"grass", 6}}},
            {"hammer", {{"twigs", 3}, {"stone", 3}}},
            {"shovel", {{"twigs", 2}, {"flint", 2}}},
            {"razor", {{"twigs", 2}, {"flint", 2}}},
            {"brick", {{"stone", 3}}},
            {"chest", {{"boards", 3}}},
            {"sign", {{"boards", 1}}},
            {"armour", {{"log", 8}, {"rope", 2}}},
            {"hat", {{"grass", 12}}},
            {"bag", {{"grass", 4}, {"twigs", 4}}},
            {"charcoal", {{"log", 1}}},
            {"pot", {{"brick", 3}, {"charcoal", 6}}},
            {"jam", {{"berries", 4}, {"charcoal", 1}}},
            {"fence", {{"twigs", 3}, {"rope", 1}}},
            {"bed", {{"grass", 6}, {"rope", 1}}}};
}

std::string recipe_text(const std::string& name, const Recipe& recipe) {
    std::string when;
    std::string effects;
    for (const auto& [part, count] : recipe.parts) {
        when += fmt::format("Carried({}) >= {}, ", part, count);
        effects += fmt::format("Carried({}) -= {}, ", part, count);
    }
    return fmt::format("  {0}: {{do: Build({0}), when: [{1}], effects: [{2}Carried({3}) += 1]}}\n", name, when, effects,
                       recipe.product);
}

enum class Rivals {
    none,
    /// Two of the dead ends give way to other recipes for rope and for the raft.
    two,
    /// Eight give way, so that the raft, its boards, its rope and the axe each have three recipes of much the same
    /// cost.
    everywhere,
};

std::string crafting_pack(Rivals rivals) {
    std::string text = R"(
characters: {hero: {layers: {Behaviour: main}}}
deciders: {main: {plan: {goals: [{want: Carried(raft) >= 1}]}}}
define: {Carried($kind): sum(Quantity($i) where InInventory($i) and Entity($i) = $kind)}
travel: {do: WalkTo, target: $place, speed: 4}
actions:
)";
    for (const std::string_view kind : materials) {
        const std::string tool = kind == "log" ? " and Carried(axe) >= 1" : "";
        text += fmt::format(
            "  get {0}: {{do: Get, target: $e, at: $e, when: Yields($e) = {0} and Ripe($e){1}{2},\n"
            "    effects: [not Ripe($e), Carried({0}) += 2]}}\n",
            kind, tool, kind == "stone" ? " and Carried(pickaxe) >= 1" : "");
    }
    std::vector<Recipe> all = recipes();
    if (rivals == Rivals::everywhere) {
        all.resize(16);
        all.insert(all.end(), {{"rope", {{"twigs", 4}}},
                               {"rope", {{"berries", 3}, {"grass", 1}}},
                               {"raft", {{"log", 8}, {"rope", 1}}},
                               {"raft", {{"log", 2}, {"rope", 2}, {"twigs", 4}}},
                               {"axe", {{"flint", 3}}},
                               {"axe", {{"berries", 3}, {"flint", 1}}},
                               {"boards", {{"log", 2}, {"twigs", 5}}},
                               {"boards", {{"log", 3}, {"berries", 1}}}});
    } else if (rivals == Rivals::two) {
        all.at(22) = {"rope", {{"twigs", 9}}};
        all.at(23) = {"raft", {{"log", 12}, {"rope", 2}}};
    }
    for (std::size_t i = 0; i < all.size(); ++i) text += recipe_text(fmt::format("{}{}", all[i].product, i), all[i]);
    return text;
}

/// Ten sources of each material, scattered over 80 by 80 around the mind.
Mind castaway(const std::shared_ptr<const Pack>& pack, std::uint64_t seed) {
    Mind mind = sketch::mind(pack);
    Random random(seed);
    sketch::tell(mind, {"PosX(SELF) = 40", "PosZ(SELF) = 40"});
    for (std::size_t i = 0; i < 60; ++i) {
        sketch::tell(mind, {fmt::format("Yields(e{}) = {}", i, materials.at(i % materials.size())),
                            fmt::format("Ripe(e{})", i), fmt::format("PosX(e{}) = {}", i, random.below(80)),
                            fmt::format("PosZ(e{}) = {}", i, random.below(80))});
    }
    return mind;
}

Term behaviour() {
    return Term::symbol("Behaviour");
}

Term figure_of(const Trace& trace, std::string_view key) {
    const auto found = std::ranges::find(trace.figures, Term::symbol(key), &Field::key);
    return found == trace.figures.end() ? Term() : found->value;
}

/// Each decision is made by a fresh copy of one of the minds. Copying is timed too.
void time_decisions(benchmark::State& state, const std::vector<Mind>& minds) {
    std::int64_t next_id = 0;
    std::size_t turn = 0;
    while (state.KeepRunning()) {
        if (!Mind(minds[turn++ % minds.size()]).decide(behaviour(), next_id).decision)
            state.SkipWithError("no decision");
    }
}

/// The mean over 20 maps.
void plan(benchmark::State& state, Rivals rivals, bool is_under_way) {
    const std::shared_ptr<const Pack> pack = pack_from(crafting_pack(rivals));
    std::vector<Mind> minds;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        Mind& mind = minds.emplace_back(castaway(pack, seed));
        const Trace goal = Mind(mind).explain(behaviour()).traces.at(0).trace.children.front();
        if (goal.children.size() < 10) return state.SkipWithError("not a plan of ten steps");
        state.counters["cheapest"] += figure_of(goal, "cheapest").is_true() ? 1 : 0;
        state.counters["cost"] += figure_of(goal, "cost").as_number() / 20;
        state.counters["states"] += figure_of(goal, "states").as_number() / 20;
        std::int64_t next_id = 0;
        if (is_under_way) std::ignore = mind.decide(behaviour(), next_id);
    }
    time_decisions(state, minds);
}

/// Four ways to attack each of five foes, with odds that depend on the state, and a blow back in each round.
void search(benchmark::State& state) {
    std::string text = R"(
characters: {hero: {layers: {Behaviour: main}}}
deciders:
  main:
    search: {reward: Health(SELF) - sum(Health($f) where Foe($f)), iterations: 2000, depth: 10, meanwhile: [blow]}
actions:
  blow: {when: Foe($f) and Health($f) > 0, outcomes: [{odds: 0.4, effects: [Health(SELF) -= 3]}]}
)";
    for (int force = 1; force <= 4; ++force) {
        text += fmt::format(
            "  hit{0}: {{do: Hit({0}), target: $f, when: Foe($f) and Health($f) > 0 and Vigour(SELF) >= {0},\n"
            "    effects: [Vigour(SELF) -= {0}], outcomes: [{{odds: Vigour(SELF) / 60, effects: [Health($f) -= "
            "{0}]}}]}}\n",
            force);
    }
    Mind mind = sketch::mind(pack_from(text));
    sketch::tell(mind, {"Health(SELF) = 100", "Vigour(SELF) = 50"});
    for (int i = 0; i < 5; ++i) sketch::tell(mind, {fmt::format("Foe(f{})", i), fmt::format("Health(f{}) = 50", i)});
    const Explanation explanation = Mind(mind).explain(behaviour());
    if (figure_of(explanation.traces.at(0).trace, "iterations").as_integer() != 2000 ||
        explanation.options.size() != 20) {
        return state.SkipWithError("not 2,000 iterations over 20 moves");
    }
    time_decisions(state, {mind});
}

BENCHMARK_CAPTURE(plan, afresh, Rivals::none, false)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(plan, with_rival_recipes, Rivals::two, false)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(plan, with_rivals_everywhere, Rivals::everywhere, false)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(plan, kept, Rivals::none, true)->Unit(benchmark::kMillisecond);
BENCHMARK(search)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace wits::test
