#include "decision/plan/means_ends.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace wits::lookahead {
namespace {

class MeansEnds {
public:
    MeansEnds(const Problem& problem, std::int64_t effort, Solver& solver)
        : problem_(problem),
          model_(problem.model()),
          solver_(solver),
          effort_(effort),
          reserve_(solver.work_left() / 2) {}

    std::vector<const Move*> run() {
        Draft draft{model_.start};
        if (!achieve_all(problem_.of_goal(), draft)) return {};
        tries_ = 0;
        while (improve(draft)) {
        }
        return std::move(draft.moves);
    }

private:
    using Needed = Problem::Requirement;

    static constexpr std::size_t most_protected = 128;

    /// Some moves, and the state after them.
    struct Draft {
        State state;
        std::vector<const Move*> moves;
        double cost = 0;
    };

    /// What has been gained for a later move, or so far of what is being sought.
    struct Protected {
        const Needed* requirement = nullptr;
        double level = 0;
        bool is_sought = false;
    };

    bool may_try() {
        solver_.spend(model_.formulas.take_steps());
        return ++tries_ <= effort_ && solver_.work_left() > reserve_;
    }

    [[nodiscard]] bool holds(const Needed& needed, const State& state) const {
        return model_.formulas.holds(needed.condition, state.data());
    }

    /// A condition that is no amount counts as 1 while it holds.
    [[nodiscard]] double amount(const Needed& needed, const State& state) const {
        if (needed.bound) return needed.bound->sign * number_or_zero(state[needed.bound->slot]);
        return holds(needed, state) ? 1 : 0;
    }

    static double level_of(const Needed& needed) { return needed.bound ? needed.bound->level : 1; }

    [[nodiscard]] double harm_in(const State& state) const {
        double harm = 0;
        for (const Protected& each : protected_) harm += std::max(each.level - amount(*each.requirement, state), 0.0);
        return harm;
    }

    [[nodiscard]] bool is_sought(const Needed& needed) const {
        return std::ranges::any_of(protected_, [&](const Protected& each) {
            const auto& bound = each.requirement->bound;
            const bool is_same_amount =
                bound && needed.bound && bound->slot == needed.bound->slot && bound->sign == needed.bound->sign;
            return each.is_sought && (is_same_amount || each.requirement == &needed);
        });
    }

    /// Getting one may use up another, which is then got again.
    bool achieve_all(const Problem::Requirements& all, Draft& draft) {
        const auto is_met = [&](const Needed* needed) { return holds(*needed, draft.state); };
        for (std::size_t round = 0; round <= 2 * all.size(); ++round) {
            const auto unmet = std::ranges::find_if_not(all, is_met);
            if (unmet == all.end()) return true;
            const std::size_t count_before = protected_.size();
            for (const Needed* needed : all) {
                if (is_met(needed)) protected_.push_back({needed, level_of(*needed)});
            }
            const bool is_achieved = achieve(**unmet, draft);
            protected_.resize(count_before);
            if (!is_achieved) return false;
        }
        return false;
    }

    bool achieve(const Needed& needed, Draft& draft) {
        if (is_sought(needed) || protected_.size() > most_protected) return false;
        while (!holds(needed, draft.state)) {
            protected_.push_back({&needed, amount(needed, draft.state), true});
            std::optional<Draft> step = best_step_to(needed, draft.state);
            protected_.pop_back();
            if (!step) return false;
            draft.state = std::move(step->state);
            draft.moves.insert(draft.moves.end(), step->moves.begin(), step->moves.end());
            draft.cost += step->cost;
        }
        return true;
    }

    /// A helper, after all that it needs: the one that does the least harm, and of those the cheapest for what it
    /// gains.
    std::optional<Draft> best_step_to(const Needed& needed, const State& state) {
        const double before = amount(needed, state);
        std::optional<Draft> best;
        std::pair<double, double> best_rating;
        for (const Problem::Helper& helper : needed.helpers) {
            if (!problem_.is_possible(helper.move) || !may_try()) continue;
            Draft step{state};
            if (!achieve_all(problem_.of_move(helper.move), step)) continue;
            step.moves.push_back(&model_.moves[helper.move]);
            step.cost += model_.hope(*step.moves.back(), step.state);
            const double gain = std::min(amount(needed, step.state), level_of(needed)) - before;
            if (!std::isfinite(step.cost) || (gain < number_tolerance && !holds(needed, step.state))) continue;
            const std::pair rating(harm_in(step.state), step.cost / std::max(gain, number_tolerance));
            if (best && rating >= best_rating) continue;
            best = std::move(step);
            best_rating = rating;
        }
        return best;
    }

    /// One round of leaving out each step, and of moving it, alone or with the next, to each other place.
    bool improve(Draft& draft) {
        const double before = draft.cost;
        const auto consider = [&](std::vector<const Move*> moves) {
            const double cost = cost_of_plan(problem_, moves);
            if (cost < draft.cost - number_tolerance) draft = {{}, std::move(moves), cost};
        };
        for (std::ptrdiff_t from = 0; from < std::ssize(draft.moves); ++from) {
            for (std::ptrdiff_t length = 1; length <= 2 && from + length <= std::ssize(draft.moves); ++length) {
                std::vector<const Move*> rest = draft.moves;
                const std::vector<const Move*> taken(rest.begin() + from, rest.begin() + from + length);
                rest.erase(rest.begin() + from, rest.begin() + from + length);
                consider(rest);
                for (std::ptrdiff_t to = 0; to <= std::ssize(rest); ++to) {
                    if (!may_try()) return false;
                    std::vector<const Move*> moved = rest;
                    moved.insert(moved.begin() + to, taken.begin(), taken.end());
                    consider(std::move(moved));
                }
            }
        }
        return draft.cost < before;
    }

    const Problem& problem_;
    const Model& model_;
    Solver& solver_;
    std::int64_t effort_;
    std::int64_t reserve_;
    std::int64_t tries_ = 0;
    std::vector<Protected> protected_;
};

}  // namespace

std::vector<const Move*> plan_by_means_and_ends(const Problem& problem, std::int64_t effort, Solver& solver) {
    return MeansEnds(problem, effort, solver).run();
}

double cost_of_plan(const Problem& problem, std::span<const Move* const> moves) {
    const Model& model = problem.model();
    State state = model.start;
    double cost = 0;
    for (const Move* move : moves) {
        if (!model.allows(*move, state)) return endless;
        cost += model.hope(*move, state);
    }
    return model.formulas.holds(problem.goal(), state.data()) ? cost : endless;
}

}  // namespace wits::lookahead
