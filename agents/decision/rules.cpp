#include "decision/rules.hpp"

#include <algorithm>
#include <limits>

#include "decision/turn.hpp"

namespace wits {
namespace {

constexpr double no_ceiling = std::numeric_limits<double>::infinity();

/// The least and the most that an expression can be worth.
struct Interval {
    double low = -no_ceiling;
    double high = no_ceiling;
};

Interval interval_of(const Expression& number) {
    using enum Expression::Kind;
    if (number.kind == constant && number.term.is_number()) return {number.term.as_number(), number.term.as_number()};
    if (number.kind == certainty) return {.high = 1};
    if (number.property != nullptr && number.property->name == "Distance") return {.low = 0};
    if (number.kind != add && number.kind != subtract && number.kind != multiply && number.kind != divide) return {};
    const Interval a = interval_of(number.operands.front());
    const Interval b = interval_of(number.operands.back());
    if (number.kind == add) return {a.low + b.low, a.high + b.high};
    if (number.kind == subtract) return {a.low - b.high, a.high - b.low};
    if (b.low != b.high || b.low <= 0) return {};
    return number.kind == multiply ? Interval{a.low * b.low, a.high * b.low} : Interval{a.low / b.low, a.high / b.low};
}

bool changes_beliefs(const Rule& rule) {
    return rule.when.all.tells() || rule.priority.tells();
}

}  // namespace

/// One decision. Rules are tried from the highest ceiling down, and only while one of them could still win.
class RulesDecider::Contest {
public:
    Contest(const RulesDecider& decider, Turn& turn, const Bindings& given)
        : rules_(decider.rules_), untried_(decider.ranking_), turn_(turn), given_(given) {
        if (turn.trace() == nullptr) return;
        for (const Rule& rule : rules_) traces_.push_back(&turn.trace()->add("rule", rule.name));
    }

    Verdict run() {
        Verdict verdict;
        while (!verdict.holds_the_layer() && gather()) {
            const Candidate candidate = take_best();
            const Verdict tried = carry_out(candidate);
            verdict = {tried.option, verdict.succeeded || tried.succeeded, tried.waiting};
            if (verdict.holds_the_layer() && !traces_.empty()) traces_[candidate.rule]->chosen = true;
        }
        verdict.succeeded = !verdict.holds_the_layer() && (verdict.succeeded || turn_.has_just_succeeded());
        if (!traces_.empty()) trace_the_losers();
        return verdict;
    }

private:
    struct Candidate {
        std::size_t rule = 0;
        double priority = 0;
        Row row;
    };

    [[nodiscard]] Trace* trace_of(std::size_t rule) const { return traces_.empty() ? nullptr : traces_[rule]; }

    /// Returns whether there is a candidate.
    bool gather() {
        best_ = -no_ceiling;
        for (const Candidate& candidate : candidates_) best_ = std::max(best_, candidate.priority);
        turn_.solver().spend(std::ssize(candidates_) / 16);
        while (!untried_.empty() && untried_.front().ceiling > best_ - number_tolerance) try_next_rule();
        return !candidates_.empty();
    }

    void try_next_rule() {
        const std::size_t index = untried_.front().rule;
        untried_ = untried_.subspan(1);
        const std::size_t before = candidates_.size();
        if (!turn_.attempt(rules_[index].name, trace_of(index), [&] { add_candidates(index); }))
            candidates_.resize(before);
        for (const Candidate& added : std::span(candidates_).subspan(before)) best_ = std::max(best_, added.priority);
    }

    void add_candidates(std::size_t index) {
        const Rule& rule = rules_[index];
        Solver& solver = turn_.solver();
        Trace* trace = trace_of(index);
        Row row(rule.variables, given_);
        const auto add = [&] {
            solver.spend(Solver::steps_per_kept_row);
            if (const std::optional<double> priority = solver.number(rule.priority, row)) {
                candidates_.push_back({index, *priority, row});
            } else {
                turn_.report(rule.name, trace, "the priority " + rule.priority.text + " is not a number");
            }
            return true;
        };
        Failure failure;
        solver.solve(rule.when, row, add, trace != nullptr ? &failure : nullptr);
        if (!failure.condition.empty()) trace->failure = std::move(failure);
    }

    Candidate take_best() {
        std::vector<std::size_t> tied;
        std::vector<std::size_t> running;
        for (std::size_t i = 0; i < candidates_.size(); ++i) {
            Candidate& candidate = candidates_[i];
            if (candidate.priority <= best_ - number_tolerance && candidate.priority < best_) continue;
            tied.push_back(i);
            if (is_under_way(candidate)) running.push_back(i);
        }
        std::size_t index = running.empty() ? tied.front() : running.front();
        if (running.empty() && tied.size() > 1) index = tied[turn_.random().below(tied.size())];
        Candidate best = std::move(candidates_[index]);
        candidates_.erase(candidates_.begin() + static_cast<std::ptrdiff_t>(index));
        return best;
    }

    /// A used decider is also under way between two of its actions.
    bool is_under_way(Candidate& candidate) {
        const Rule& rule = rules_[candidate.rule];
        return turn_.continues(rule.order, candidate.row, rule.name);
    }

    Verdict carry_out(Candidate candidate) {
        const Rule& rule = rules_[candidate.rule];
        Trace* trace = trace_of(candidate.rule);
        Verdict verdict = turn_.keep_at(rule.order, candidate.row, rule.name, trace);
        if (!verdict.option) return verdict;
        verdict.option->utility = candidate.priority;
        if (trace != nullptr) trace->options.push_back(*verdict.option);
        return verdict;
    }

    /// Comes after the verdict, so that asking why does not change it.
    void trace_the_losers() {
        turn_.aside([&] {
            while (!untried_.empty()) try_next_rule();
            for (Candidate& candidate : candidates_) carry_out(std::move(candidate));
        });
    }

    std::span<const Rule> rules_;
    std::span<const Ranked> untried_;
    Turn& turn_;
    const Bindings& given_;
    std::vector<Candidate> candidates_;
    std::vector<Trace*> traces_;
    double best_ = 0;
};

RulesDecider::RulesDecider(std::vector<Rule> rules) : rules_(std::move(rules)) {
    // A Tell takes effect whether or not its rule wins, so with one about, all rules are tried in written order.
    const bool in_written_order = std::ranges::any_of(rules_, changes_beliefs);
    for (std::size_t i = 0; i < rules_.size(); ++i) {
        ranking_.push_back({i, in_written_order ? no_ceiling : interval_of(rules_[i].priority).high});
    }
    std::ranges::stable_sort(ranking_, std::greater(), &Ranked::ceiling);
}

std::vector<std::string> RulesDecider::choices() const {
    std::vector<std::string> names(rules_.size());
    std::ranges::transform(rules_, names.begin(), &Rule::name);
    return names;
}

Verdict RulesDecider::decide(Turn& turn, const Bindings& given) const {
    return Contest(*this, turn, given).run();
}

}  // namespace wits
