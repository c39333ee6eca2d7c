// Plans where things have rival recipes, against a search that tries everything and shares no code with the planner.

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "agents/decision/play.hpp"

namespace wits::test {
namespace {

/// Goods 0 to 2 are gathered, and the last of those takes good 3 as a tool. The others are made.
class Workshop {
public:
    /// Nothing makes more than it uses up, so an exhaustive search ends.
    explicit Workshop(std::uint64_t seed) : random_(seed) {
        for (int& amount : start_.goods) amount = below(5) == 0 ? 1 : 0;
        for (int source = 0; source < source_count; ++source) {
            start_.left.at(source) = below(6) == 0 ? 2 : 1;
            jobs_.push_back(gathering(source));
        }
        for (int good = tool; good < good_count; ++good) {
            for (int rivals = 2 + below(2); rivals > 0; --rivals) jobs_.push_back(recipe(good));
        }
        if (below(4) == 0) jobs_.push_back(recipe(below(tool)));
        for (std::array<int, 2>& place : places_) place = {below(12), below(12)};
        wanted_.back() = start_.goods.back() + 1 + below(2);
        if (below(3) == 0) wanted_.at(below(good_count - 1)) = 1 + below(2);
    }

    [[nodiscard]] std::string pack() const {
        std::string text = "\n  main: {plan: {goals: [{name: goal, want: [" + at_least(wanted_) + "]}]}}";
        text += "\ntravel: {speed: 2}\nactions:\n";
        for (std::size_t i = 0; i < jobs_.size(); ++i)
            text += fmt::format("  a{0}: {{do: A{0}, {1}}}\n", i, text_of(jobs_[i]));
        return text;
    }

    [[nodiscard]] sketch::Texts beliefs() const {
        sketch::Texts all;
        for (int place = 0; place <= home; ++place) {
            const std::string name = place == home ? "SELF" : fmt::format("p{}", place);
            all.push_back(fmt::format("PosX({}) = {}", name, places_.at(place)[0]));
            all.push_back(fmt::format("PosZ({}) = {}", name, places_.at(place)[1]));
            if (place < source_count) all.push_back(fmt::format("Left({}) = {}", name, start_.left.at(place)));
        }
        for (int good = 0; good < good_count; ++good)
            all.push_back(fmt::format("Has(g{}) = {}", good, start_.goods.at(good)));
        return all;
    }

    /// Dijkstra's search.
    [[nodiscard]] std::optional<double> least_cost() const {
        std::multimap<double, std::uint64_t> open{{0, start_.code()}};
        std::unordered_map<std::uint64_t, std::pair<double, Situation>> best{{start_.code(), {0, start_}}};
        for (; !open.empty(); open.erase(open.begin())) {
            const auto [cost, now] = best.at(open.begin()->second);
            if (cost < open.begin()->first) continue;
            if (now.has(wanted_)) return cost;
            for (const Job& job : jobs_) {
                if (!now.has(job.needs) || (job.is_gathering() && now.left.at(job.place) == 0)) continue;
                Situation next = now;
                const double total = cost + take(job, next);
                const auto [known, is_new] = best.try_emplace(next.code(), total, next);
                if (!is_new && known->second.first <= total) continue;
                known->second.first = total;
                open.emplace(total, next.code());
            }
        }
        return std::nullopt;
    }

private:
    static constexpr int good_count = 6;
    static constexpr int tool = 3;
    static constexpr int source_count = 7;
    /// The places are the sources, two benches, and where the mind starts.
    static constexpr int home = source_count + 2;
    static constexpr int anywhere = -1;

    using Goods = std::array<int, good_count>;

    struct Job {
        int place = anywhere;
        int cost = 1;
        Goods needs{};
        Goods change{};

        [[nodiscard]] bool is_gathering() const { return place != anywhere && place < source_count; }
    };

    struct Situation {
        int place = home;
        Goods goods{};
        std::array<int, source_count> left{};

        [[nodiscard]] bool has(const Goods& needs) const {
            return std::ranges::equal(goods, needs, std::greater_equal());
        }
        [[nodiscard]] std::uint64_t code() const {
            std::uint64_t digits = place;
            for (const int amount : goods) digits = digits * 64 + amount;
            for (const int amount : left) digits = digits * 4 + amount;
            return digits;
        }
    };

    int below(int count) { return static_cast<int>(random_.below(count)); }

    Job gathering(int source) {
        const int good = source % tool;
        Job job{.place = source};
        job.change.at(good) = below(5) == 0 ? 1 : 2;
        if (good == tool - 1) job.needs.at(tool) = 1;
        return job;
    }

    /// Some need a later good or their own, which makes circles. Some keep a part, and some have a by-product.
    Job recipe(int product) {
        Job job{below(3) == 0 ? source_count + below(2) : anywhere, below(4)};
        int used = 0;
        for (int parts = 1 + below(2); parts > 0; --parts) {
            const int part = product < tool || below(6) == 0 ? below(good_count) : product - 1 - below(3);
            const int amount = part < tool ? 1 + below(3) : 1;
            job.needs.at(part) += amount;
            if (used > 0 && below(5) == 0) continue;
            job.change.at(part) -= amount;
            used += amount;
        }
        const int made = used > 1 && below(3) == 0 ? 2 : 1;
        job.change.at(product) += made;
        if (used > made && below(6) == 0) job.change.at(below(good_count)) += 1;
        return job;
    }

    double take(const Job& job, Situation& now) const {
        for (int good = 0; good < good_count; ++good) now.goods.at(good) += job.change.at(good);
        if (job.is_gathering()) --now.left.at(job.place);
        if (job.place == anywhere) return job.cost;
        const std::array<int, 2>& from = places_.at(std::exchange(now.place, job.place));
        const std::array<int, 2>& to = places_.at(job.place);
        return job.cost + std::hypot(from[0] - to[0], from[1] - to[1]) / 2;
    }

    static std::string at_least(const Goods& goods) {
        std::string text;
        for (int good = 0; good < good_count; ++good) {
            if (goods.at(good) > 0) text += fmt::format("Has(g{}) >= {}, ", good, goods.at(good));
        }
        return text;
    }

    static std::string text_of(const Job& job) {
        std::string when = at_least(job.needs);
        std::string effects;
        for (int good = 0; good < good_count; ++good) {
            const int change = job.change.at(good);
            if (change != 0)
                effects += fmt::format("Has(g{}) {}= {}, ", good, change > 0 ? '+' : '-', std::abs(change));
        }
        if (job.is_gathering()) {
            when += fmt::format("Left(p{}) >= 1", job.place);
            effects += fmt::format("Left(p{}) -= 1", job.place);
        }
        const std::string at = job.place == anywhere ? "" : fmt::format(", at: p{}", job.place);
        return fmt::format("cost: {}, when: [{}], effects: [{}]{}", job.cost, when, effects, at);
    }

    Random random_;
    Situation start_;
    std::vector<Job> jobs_;
    std::array<std::array<int, 2>, home + 1> places_{};
    Goods wanted_{};
};

Term figure_in(const Trace& trace, std::string_view key) {
    const auto found = std::ranges::find(trace.figures, Term::symbol(key), &Field::key);
    return found == trace.figures.end() ? Term() : found->value;
}

Trace goal_of(const Play& play) {
    return play.explain().traces.at(0).trace.children.front();
}

/// With little work, the estimate is cut short in all the ways that it can be.
TEST(Rivals, APlanThatIsCalledTheCheapestIs) {
    int proven = 0;
    int long_plans = 0;
    for (std::uint64_t seed = 1; seed <= 400; ++seed) {
        const Workshop workshop(seed);
        SCOPED_TRACE(fmt::format("seed {}{}", seed, workshop.pack()));
        const std::optional<double> best = workshop.least_cost();
        const Limits limits = seed % 4 == 0 ? Limits{.work = 4000} : Limits{};
        const Trace goal = goal_of(Play(workshop.pack(), workshop.beliefs(), {"Ada", 1}, limits));
        if (!goal.reason.empty()) {
            EXPECT_THAT(goal.reason, testing::HasSubstr(best ? "no plan was found" : "no plan"));
            continue;
        }
        ASSERT_TRUE(best);
        const double cost = figure_in(goal, "cost").as_number();
        EXPECT_GT(cost, *best - 1e-4);
        if (!figure_in(goal, "cheapest").is_true()) continue;
        EXPECT_NEAR(cost, *best, 1e-4);
        ++proven;
        long_plans += goal.children.size() >= 6 ? 1 : 0;
    }
    EXPECT_GE(proven, 280);
    EXPECT_GE(long_plans, 70);
}

TEST(Rivals, TwoRecipesForOneThingAreMixed) {
    const Play play(R"(
  main: {plan: {goals: [{name: goal, want: Has(rope) >= 3}]}}
actions:
  plait: {do: Plait, cost: 1, when: Has(grass) >= 3, effects: [Has(grass) -= 3, Has(rope) += 1]}
  twist: {do: Twist, cost: 3, when: Has(bark) >= 2, effects: [Has(bark) -= 2, Has(rope) += 2]}
  mow: {do: Mow, cost: 2, effects: [Has(grass) += 1]}
  strip: {do: Strip, cost: 2, effects: [Has(bark) += 1]})",
                    {"Has(grass) = 3", "Has(bark) = 2"});
    EXPECT_EQ(play.figure({"goal"}, "cost"), "4");
    EXPECT_EQ(play.figure({"goal"}, "cheapest"), "True");
}

/// The climb needs only the first rope, so it does not wait for the bark of the second.
TEST(Rivals, AStepWaitsOnlyForWhatEveryRecipeNeeds) {
    const Play play(R"(
  main: {plan: {goals: [{name: goal, want: Done(SELF)}]}}
travel: {speed: 1}
actions:
  plait: {do: Plait, when: Has(grass) >= 1, effects: [Has(grass) -= 1, Has(rope) += 1]}
  twist: {do: Twist, when: Has(bark) >= 1, effects: [Has(bark) -= 1, Has(rope) += 1]}
  strip: {do: Strip, at: tree, effects: [Has(bark) += 1]}
  climb: {do: Climb, at: cliff, when: Has(rope) >= 1, effects: [Has(rope) -= 1, Has(egg) += 1]}
  pack: {do: Pack, when: Has(egg) >= 1 and Has(rope) >= 1, effects: [Has(rope) -= 1, Done(SELF)]}
  buy: {do: Buy, cost: 28, effects: [Done(SELF)]})",
                    {"Has(grass) = 1", "PosX(SELF) = 0", "PosZ(SELF) = 0", "PosX(cliff) = 10", "PosZ(cliff) = 0",
                     "PosX(tree) = 20", "PosZ(tree) = 0"});
    EXPECT_EQ(play.figure({"goal"}, "cost"), "25");
}

/// The goal, its parts and the tool all have rivals. One axe is made of what only an axe can get.
TEST(Rivals, TakeFewStatesOnAFullMap) {
    const std::string pack = R"(
  main: {plan: {effort: 1000, goals: [{name: goal, want: Has(raft) >= 1}]}}
travel: {speed: 4}
actions:
  pick: {do: Pick, at: $p, when: Gives($p) = $k and $k != log and Ripe($p), effects: [not Ripe($p), Has($k) += 2]}
  chop: {do: Chop, at: $p, when: Gives($p) = log and Ripe($p) and Has(axe) >= 1, effects: [not Ripe($p), Has(log) += 2]}
  make:
    do: Make($r)
    when: Makes($r) = $k and First($r) = $a and Second($r) = $b and Has($a) >= Amount($r) and Has($b) >= 1
    effects: [Has($a) -= Amount($r), Has($b) -= 1, Has($k) += 1])";
    const std::vector<std::tuple<const char*, int, const char*, const char*>> recipes{
        {"axe", 1, "twigs", "flint"},  {"axe", 3, "bone", "grass"},  {"axe", 1, "log", "flint"},
        {"rope", 3, "grass", "twigs"}, {"rope", 4, "bark", "twigs"}, {"rope", 5, "twigs", "bone"},
        {"deck", 4, "log", "flint"},   {"deck", 2, "log", "rope"},   {"raft", 1, "deck", "rope"},
        {"raft", 8, "log", "rope"},    {"raft", 2, "rope", "deck"}};
    sketch::Texts beliefs{"PosX(SELF) = 40", "PosZ(SELF) = 40"};
    for (std::size_t i = 0; i < recipes.size(); ++i) {
        const auto& [product, amount, first, second] = recipes[i];
        beliefs.insert(beliefs.end(),
                       {fmt::format("Makes(r{}) = {}", i, product), fmt::format("Amount(r{}) = {}", i, amount),
                        fmt::format("First(r{}) = {}", i, first), fmt::format("Second(r{}) = {}", i, second)});
    }
    constexpr std::array materials{"twigs", "flint", "grass", "bark", "bone", "log"};
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        Random random(seed);
        Play play(pack, beliefs);
        for (std::size_t i = 0; i < 60; ++i) {
            play.tell({fmt::format("Gives(p{}) = {}", i, materials.at(i % materials.size())),
                       fmt::format("Ripe(p{})", i), fmt::format("PosX(p{}) = {}", i, random.below(80)),
                       fmt::format("PosZ(p{}) = {}", i, random.below(80))});
        }
        const Trace goal = goal_of(play);
        EXPECT_GE(goal.children.size(), 10U) << "seed " << seed;
        EXPECT_TRUE(figure_in(goal, "cheapest").is_true()) << "seed " << seed;
    }
}

}  // namespace
}  // namespace wits::test
