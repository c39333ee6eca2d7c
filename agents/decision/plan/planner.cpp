#include "decision/plan/planner.hpp"

#include <algorithm>
#include <queue>
#include <tuple>
#include <utility>

#include "decision/plan/estimate.hpp"
#include "decision/plan/means_ends.hpp"

namespace wits::lookahead {
namespace {

/// How many times the estimate outweighs the cost so far, in haste.
constexpr double haste = 2;
/// Costs closer than this are equal.
constexpr double cost_grain = 1e-6;

/// A move is queued on its estimate alone, and its state is made only when its turn comes. Most never get one.
class AStar {
public:
    AStar(const Problem& problem, Supplies::Kind kind, double weight, Solver& solver)
        : problem_(problem),
          model_(problem.model()),
          solver_(solver),
          estimate_(problem, kind, solver.work_left()),
          weight_(weight),
          state_(model_.start) {}

    Solution run(std::int64_t effort) {
        const std::int64_t reserve = solver_.work_left() / 2;
        add({}, 0);
        while (!open_.empty()) {
            solver_.spend(model_.formulas.take_steps());
            const OpenEntry entry = open_.top();
            open_.pop();
            if (nodes_[entry.node].is_beaten) continue;
            if (states_ >= effort || solver_.work_left() < reserve) return {Solution::Ending::gave_up, {}, states_};
            restore(entry.node);
            if (entry.move != none) {
                take(entry);
            } else if (model_.formulas.holds(problem_.goal(), state_.data())) {
                return {Solution::Ending::cheapest, path_to(entry.node), states_};
            } else {
                expand(entry);
            }
        }
        return {Solution::Ending::none_exists, {}, states_};
    }

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    struct PlanNode {
        std::uint32_t parent = none;
        std::uint32_t move = none;
        Tour::Stop stop = Tour::start;
        double cost = 0;
        Estimate::Outlook outlook = 0;
        /// A cheaper way to its state has been found since.
        bool is_beaten = false;
        /// Its part of `waiting_`.
        std::size_t first_waiting = 0;
        std::size_t waiting_count = 0;
    };

    struct Waiting {
        double rest = 0;
        std::uint32_t move = none;
    };

    /// A node to expand, or a move to take from it.
    struct OpenEntry {
        /// In grains.
        double total = 0;
        std::uint32_t node = 0;
        std::uint32_t move = none;

        /// Among equals the newest node comes first, so that one order of some moves is seen through before the next.
        friend bool operator<(const OpenEntry& a, const OpenEntry& b) {
            return std::tie(b.total, a.node, b.move) < std::tie(a.total, b.node, a.move);
        }
    };

    [[nodiscard]] std::span<const Cell> cells_of(std::size_t node) const {
        return std::span(cells_).subspan(node * problem_.slots().size(), problem_.slots().size());
    }

    void restore(std::uint32_t node) {
        model_.formulas.count_operations(12 + problem_.slots().size() / 4);
        const Cell* cell = cells_of(node).data();
        for (const CellIndex slot : problem_.slots()) state_[slot] = *cell++;
    }

    void queue(std::uint32_t node, std::uint32_t move, double rest, double at_least) {
        model_.formulas.count_operations(6);
        if (std::isinf(rest)) return;
        const double total = std::floor((nodes_[node].cost + weight_ * rest) / cost_grain + 0.5);
        open_.push({weight_ == 1 ? std::max(total, at_least) : total, node, move});
    }

    /// Keeps `state_` as a node, unless it is hopeless or was reached as cheaply before.
    void add(PlanNode node, double at_least) {
        const auto index = static_cast<std::uint32_t>(nodes_.size());
        model_.formulas.count_operations(problem_.slots().size());
        cells_.resize(index * problem_.slots().size());
        for (const CellIndex slot : problem_.slots()) cells_.push_back(state_[slot]);
        const std::uint64_t hash = hash_of(cells_of(index));
        const auto is_it = [&](std::uint32_t other) {
            return std::ranges::equal(cells_of(other), cells_of(index), is_same);
        };
        if (const std::optional<std::uint32_t> known = seen_.find(hash, is_it)) {
            if (weight_ > 1 || nodes_[*known].cost < node.cost + cost_grain) return;
            nodes_[*known].is_beaten = true;
            seen_.erase(hash, *known);
        }
        node.outlook = estimate_.look(state_);
        const double rest = estimate_.rest(node.outlook, node.stop);
        if (std::isinf(rest)) return;
        nodes_.push_back(node);
        seen_.insert(hash, index);
        queue(index, none, rest, at_least);
    }

    void take(const OpenEntry& entry) {
        ++states_;
        queue_next_move(entry);
        const PlanNode& from = nodes_[entry.node];
        const double cost = from.cost + model_.hope(model_.moves[entry.move], state_);
        if (std::isfinite(cost))
            add({entry.node, entry.move, estimate_.tour().after(entry.move, from.stop), cost}, entry.total);
    }

    void expand(const OpenEntry& entry) {
        PlanNode& node = nodes_[entry.node];
        node.first_waiting = waiting_.size();
        for (const std::size_t move : problem_.moves()) {
            if (!model_.allows(model_.moves[move], state_)) continue;
            waiting_.push_back({estimate_.rest_by(move, node.outlook, node.stop), static_cast<std::uint32_t>(move)});
        }
        node.waiting_count = waiting_.size() - node.first_waiting;
        model_.formulas.count_operations(3 * node.waiting_count);
        queue_next_move(entry);
    }

    /// Only the most promising move of a node is in the queue, which keeps that short.
    void queue_next_move(const OpenEntry& entry) {
        PlanNode& node = nodes_[entry.node];
        if (node.waiting_count == 0) return;
        model_.formulas.count_operations(node.waiting_count / 4);
        const std::span moves = std::span(waiting_).subspan(node.first_waiting, node.waiting_count--);
        const Waiting next = std::exchange(*std::ranges::min_element(moves, {}, &Waiting::rest), Waiting(moves.back()));
        queue(entry.node, next.move, next.rest, entry.total);
    }

    [[nodiscard]] std::vector<const Move*> path_to(std::uint32_t node) const {
        std::vector<const Move*> path;
        for (; nodes_[node].parent != none; node = nodes_[node].parent)
            path.push_back(&model_.moves[nodes_[node].move]);
        std::ranges::reverse(path);
        return path;
    }

    const Problem& problem_;
    const Model& model_;
    Solver& solver_;
    Estimate estimate_;
    double weight_;
    State state_;
    std::vector<PlanNode> nodes_;
    /// The problem's slots, node after node.
    std::vector<Cell> cells_;
    /// The open moves that have not been queued yet.
    std::vector<Waiting> waiting_;
    HashIndex seen_;
    std::priority_queue<OpenEntry> open_;
    std::int64_t states_ = 0;
};

/// Counts on the first recipe for each thing, unless that turns out to lead nowhere.
Solution search_in_haste(const Problem& problem, std::int64_t effort, Solver& solver) {
    Solution narrow = AStar(problem, Supplies::Kind::first_recipes, haste, solver).run(effort);
    if (narrow.ending != Solution::Ending::none_exists) return narrow;
    Solution wide = AStar(problem, Supplies::Kind::all_recipes, haste, solver).run(effort - narrow.states);
    wide.states += narrow.states;
    return wide;
}

}  // namespace

Solution solve(const Problem& problem, std::int64_t effort, Solver& solver) {
    Solution careful = AStar(problem, Supplies::Kind::all_recipes, 1, solver).run(effort);
    if (careful.ending != Solution::Ending::gave_up) return careful;
    std::vector<const Move*> direct = plan_by_means_and_ends(problem, effort, solver);
    Solution hasty = search_in_haste(problem, effort, solver);
    if (cost_of_plan(problem, direct) < cost_of_plan(problem, hasty.moves)) hasty.moves = std::move(direct);
    hasty.ending = hasty.moves.empty() ? Solution::Ending::gave_up : Solution::Ending::found;
    hasty.states += careful.states;
    return hasty;
}

}  // namespace wits::lookahead
