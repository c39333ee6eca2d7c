#include "decision/plan/estimate.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace wits::lookahead {
namespace {

constexpr std::size_t most_branches = 512;

/// Splits must not cost much more than the search that they are to shorten. So there are some to begin with and some
/// for each state that it looks at, the more the wider it is.
std::size_t splits_to_begin_with(const Problem& problem, std::int64_t work_left) {
    constexpr std::int64_t work_per_split = 256;
    const std::size_t moves = problem.moves().size();
    return std::min({most_branches, moves * moves / 4, static_cast<std::size_t>(work_left / work_per_split)});
}

}  // namespace

Estimate::Estimate(const Problem& problem, Supplies::Kind kind, std::int64_t work_left)
    : formulas_(problem.model().formulas),
      supplies_(problem, kind),
      tour_(problem, work_left),
      shopper_(supplies_, tour_, formulas_),
      splits_left_(splits_to_begin_with(problem, work_left)),
      splits_per_look_(1 + problem.moves().size() / 8) {}

std::span<const double> Estimate::stocks_of(Outlook outlook) const {
    return std::span(stocks_).subspan(outlook * supplies_.size(), supplies_.size());
}

Estimate::Outlook Estimate::look(const State& state) {
    formulas_.count_operations(supplies_.size());
    splits_left_ += splits_per_look_;
    const auto outlook = static_cast<Outlook>(branches_.size());
    stocks_.resize(outlook * supplies_.size());
    for (std::size_t supply = 0; supply < supplies_.size(); ++supply) stocks_.push_back(supplies_.stock(supply, state));
    const std::uint64_t hash = hash_of(stocks_of(outlook));
    const auto is_it = [&](Outlook other) { return std::ranges::equal(stocks_of(other), stocks_of(outlook)); };
    if (const std::optional<Outlook> known = outlook_index_.find(hash, is_it)) return *known;
    outlook_index_.insert(hash, outlook);
    branches_.push_back({branch_for(outlook, no_side)});
    return outlook;
}

Estimate::ListBranch Estimate::branch_for(Outlook outlook, std::uint32_t side) {
    choices_.assign(supplies_.recipes().size(), {});
    for (std::uint32_t each = side; each != no_side; each = sides_[each].earlier) {
        formulas_.count_operations(1);
        Shopper::RecipeChoice& choice = choices_[sides_[each].recipe];
        choice.firsts += sides_[each].uses_first ? 1 : 0;
        choice.is_closed = choice.is_closed || !sides_[each].uses_first;
    }
    ListBranch branch{shopper_.list_for(stocks_of(outlook), choices_), side};
    branch.round = tour_.round_of(branch.list.visits, branch.detail);
    return branch;
}

void Estimate::split(Outlook outlook, std::size_t index, std::size_t recipe) {
    --splits_left_;
    std::vector<ListBranch>& branches = branches_[outlook];
    const auto side = static_cast<std::uint32_t>(sides_.size());
    sides_.push_back({branches[index].side, recipe, true});
    sides_.push_back({branches[index].side, recipe, false});
    branches[index] = branch_for(outlook, side);
    branches.push_back(branch_for(outlook, side + 1));
}

/// False if the branch is as exact as it can be made. It may add one branch.
bool Estimate::refine(Outlook outlook, std::size_t index) {
    ListBranch& branch = branches_[outlook][index];
    if (branch.list.undecided && splits_left_ > 0 && branches_[outlook].size() < most_branches) {
        split(outlook, index, *branch.list.undecided);
        return true;
    }
    if (branch.detail >= std::ranges::max(branch.list.visits, {}, &Tour::GroupVisits::count).count) return false;
    branch.round = tour_.round_of(branch.list.visits, ++branch.detail);
    return true;
}

double Estimate::rest(Outlook outlook, Tour::Stop stop) {
    const std::vector<ListBranch>& branches = branches_[outlook];
    const auto queue = [&](std::size_t index) {
        formulas_.count_operations(2);
        cheapest_.emplace_back(branches[index].list.work + tour_.through(branches[index].round, stop), index);
        std::ranges::push_heap(cheapest_, std::greater());
    };
    cheapest_.clear();
    while (true) {
        while (cheapest_.size() < branches.size()) queue(cheapest_.size());
        const auto [cost, index] = cheapest_.front();
        if (std::isinf(cost) || !refine(outlook, index)) return cost;
        std::ranges::pop_heap(cheapest_, std::greater());
        cheapest_.pop_back();
        queue(index);
    }
}

double Estimate::rest_by(std::size_t move, Outlook outlook, Tour::Stop stop) {
    formulas_.count_operations(2 * (branches_[outlook].size() - 1));
    const double own = supplies_.least_cost(move);
    double least = endless;
    for (const ListBranch& branch : branches_[outlook]) {
        const bool is_listed = (supplies_.supplied_by(move) & branch.list.lacking) != 0;
        const double work = is_listed ? std::max(branch.list.work, own) : branch.list.work + own;
        if (work < least) least = std::min(least, work + tour_.beyond(branch.round, stop, move));
    }
    return least + tour_.leg(stop, tour_.after(move, stop));
}

}  // namespace wits::lookahead
