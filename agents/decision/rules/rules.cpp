#include "decision/rules/rules.hpp"

#include <algorithm>
#include <limits>

#include "decision/context.hpp"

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
    return rule.guard.when.all.tells() || rule.priority.tells();
}

}  // namespace

/// One decision. Rules are tried from the highest ceiling down, and only while one of them could still win.
class RulesDecider::Contest {
public:
    Contest(const RulesDecider& decider, DecisionContext& context, const Bindings& given)
        : rules_(decider.rules_),
          untried_(decider.ranking_),
          instant_(decider.instant_),
          context_(context),
          given_(given) {
        if (context.trace() == nullptr) return;
        for (const Rule& rule : rules_) traces_.push_back(&context.trace()->add("rule", rule.name));
    }

    DeciderResult run() {
        DeciderResult result;
        for (const Ranked& each : instant_) fire(each.rule);
        result.succeeded = any_fired_ && untried_.empty();
        while (!result.holds_the_layer() && gather()) {
            const RuleRow match = take_best();
            DeciderResult tried = carry_out(match);
            result = {std::move(tried.candidate), result.succeeded || tried.succeeded, tried.waiting};
            if (result.holds_the_layer() && !traces_.empty()) trace_the_winner(match);
        }
        result.succeeded = !result.holds_the_layer() && (result.succeeded || context_.has_just_succeeded());
        if (!traces_.empty()) trace_the_losers();
        return result;
    }

private:
    struct RuleRow : RowStanding {
        std::size_t rule = 0;
        double priority = 0;
        Row row;
    };

    [[nodiscard]] Trace* trace_of(std::size_t rule) const { return traces_.empty() ? nullptr : traces_[rule]; }

    /// A rule with no action has its effects under each row, or with `least` or `most` under the best.
    void fire(std::size_t index) {
        const Rule& rule = rules_[index];
        Trace* trace = trace_of(index);
        context_.attempt(rule.name, trace, [&] {
            std::vector<Row> rows;
            rule.guard.each_row(context_.solver(), Row(rule.variables, given_), trace, [&](Row& row) {
                if (!rule.guard.cooldown.is_running(context_, row, rule.name, trace)) rows.push_back(row);
            });
            if (rule.guard.rank && !rows.empty()) rows.resize(1);
            for (Row& row : rows)
                rule.guard.cooldown.note(context_, row, rule.name,
                                         context_.carry_out(rule.spec, row, rule.name, trace));
            any_fired_ = any_fired_ || !rows.empty();
            context_.show_result(trace, {.succeeded = !rows.empty()});
        });
    }

    void raise_best(std::span<const RuleRow> matches) {
        for (const RuleRow& match : matches) {
            if (match.is_put_forward(matches)) best_ = std::max(best_, match.priority);
        }
    }

    /// Returns whether there is a candidate.
    bool gather() {
        best_ = -no_ceiling;
        raise_best(matches_);
        context_.solver().spend(std::ssize(matches_) / 16);
        while (!untried_.empty() && untried_.front().ceiling > best_ - number_tolerance) try_next_rule();
        return !matches_.empty();
    }

    void try_next_rule() {
        const std::size_t index = untried_.front().rule;
        untried_ = untried_.subspan(1);
        const std::size_t before = matches_.size();
        if (!context_.attempt(rules_[index].name, trace_of(index), [&] { add_matches(index); }))
            matches_.resize(before);
        raise_best(std::span(matches_).subspan(before));
    }

    void add_matches(std::size_t index) {
        const Rule& rule = rules_[index];
        Solver& solver = context_.solver();
        Trace* trace = trace_of(index);
        const Guard& guard = rule.guard;
        guard.each_row(solver, Row(rule.variables, given_), trace, [&](Row& row) {
            const std::optional<double> priority = solver.number(rule.priority, row);
            if (!priority)
                return context_.report(rule.name, trace, "the priority " + rule.priority.text + " is not a number");
            RuleRow match{{&guard, matches_.size()}, index, *priority, row};
            if (context_.is_rival(rule.name) && !goes_on(match)) {
                match.priority = DecisionContext::as_rival(*priority);
                if (trace != nullptr) trace->figures = {{Term::symbol("marked down from"), Term::number(*priority)}};
            }
            // Only these keys make it matter before there is a tie.
            if (guard.rank || guard.cooldown.seconds) match.is_under_way = goes_on(match);
            const bool is_at_work = match.is_under_way && guard.cooldown.was_at_work(context_, row, rule.name);
            if (is_at_work || !guard.cooldown.is_running(context_, row, rule.name, trace))
                matches_.push_back(std::move(match));
        });
    }

    RuleRow take_best() {
        if (matches_.size() == 1) return take(0);
        std::vector<std::size_t> tied;
        std::vector<std::size_t> running;
        for (std::size_t i = 0; i < matches_.size(); ++i) {
            RuleRow& match = matches_[i];
            if (match.priority <= best_ - number_tolerance && match.priority < best_) continue;
            if (!match.is_put_forward(matches_)) continue;
            tied.push_back(i);
            if (goes_on(match)) running.push_back(i);
        }
        std::size_t index = running.empty() ? tied.front() : running.front();
        if (running.empty() && tied.size() > 1) index = tied[context_.random().below(tied.size())];
        return take(index);
    }

    RuleRow take(std::size_t index) {
        RuleRow taken = std::move(matches_[index]);
        matches_.erase(matches_.begin() + static_cast<std::ptrdiff_t>(index));
        return taken;
    }

    /// A used decider is also under way between two of its actions.
    bool goes_on(RuleRow& match) {
        const Rule& rule = rules_[match.rule];
        return context_.continues(rule.spec, match.row, rule.name);
    }

    DeciderResult carry_out(RuleRow match) {
        const Rule& rule = rules_[match.rule];
        Trace* trace = trace_of(match.rule);
        const Cooldown& cooldown = rule.guard.cooldown;
        DeciderResult result = match.is_under_way ? context_.carry_out(rule.spec, match.row, rule.name, trace)
                                                  : context_.keep_at(rule.spec, match.row, rule.name, trace);
        cooldown.note(context_, match.row, rule.name, result);
        if (match.is_under_way && result.ended && !cooldown.is_running(context_, match.row, rule.name, trace)) {
            // Its decider has come to its end. It may start again, but under the row that is best by now.
            match.is_under_way = false;
            context_.restart(rule.name);
            matches_.push_back(match);
        }
        if (result.holds_the_layer() && cooldown.seconds && trace != nullptr) trace->reason.clear();
        if (!result.candidate) return result;
        result.candidate->utility = match.priority;
        if (trace != nullptr) trace->options.push_back(*result.candidate);
        return result;
    }

    void trace_the_winner(const RuleRow& match) {
        const Rule& rule = rules_[match.rule];
        traces_[match.rule]->chosen = true;
        rule.guard.explain(context_, match.row, *traces_[match.rule]);
    }

    /// Comes after the choice, so that asking why does not change it.
    void trace_the_losers() {
        context_.aside([&] {
            while (!untried_.empty()) try_next_rule();
            for (RuleRow& match : std::exchange(matches_, {})) carry_out(std::move(match));
        });
    }

    std::span<const Rule> rules_;
    std::span<const Ranked> untried_;
    std::span<const Ranked> instant_;
    DecisionContext& context_;
    const Bindings& given_;
    std::vector<RuleRow> matches_;
    std::vector<Trace*> traces_;
    double best_ = 0;
    bool any_fired_ = false;
};

RulesDecider::RulesDecider(std::vector<Rule> rules) : rules_(std::move(rules)) {
    // A Tell takes effect whether or not its rule wins, so with one about, all rules are tried in written order.
    const bool in_written_order = std::ranges::any_of(rules_, changes_beliefs);
    for (std::size_t i = 0; i < rules_.size(); ++i) {
        const double ceiling = interval_of(rules_[i].priority).high;
        if (rules_[i].spec.is_instant()) {
            instant_.push_back({i, ceiling});
        } else {
            ranking_.push_back({i, in_written_order ? no_ceiling : ceiling});
        }
    }
    std::ranges::stable_sort(instant_, {}, &Ranked::ceiling);
    std::ranges::stable_sort(ranking_, std::greater(), &Ranked::ceiling);
}

DeciderResult RulesDecider::decide(DecisionContext& context, const Bindings& given) const {
    return Contest(*this, context, given).run();
}

}  // namespace wits
