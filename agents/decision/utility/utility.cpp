#include "decision/utility/utility.hpp"

#include <algorithm>

#include "decision/cooldown.hpp"
#include "decision/errand.hpp"
#include "decision/guard.hpp"
#include "decision/turn.hpp"
#include "decision/utility/scoring.hpp"

namespace wits {
namespace {

/// Scores may be far smaller than the logic's tolerance, so ties are judged by their ratio.
constexpr double tie_share = 1e-9;

/// Progress is `Utility(option, deed)`.
const Term& utility_head() {
    static const Term head = Term::symbol("Utility");
    return head;
}

/// `$foe = s1`, or nothing for a row that binds no variable of its own.
std::string describe_row(const Row& row, SlotSet slots, const Variables& variables) {
    Trace shown;
    show_slots(row, slots, variables, &shown);
    std::string text;
    for (const auto& [name, value] : shown.figures) {
        text += (text.empty() ? "" : ", ") + name.spelling() + " = " + to_string(value);
    }
    return text;
}

}  // namespace

/// One decision.
class UtilityDecider::Weighing {
public:
    Weighing(const UtilityDecider& decider, Turn& turn)
        : decider_(decider), turn_(turn), before_(progress_of_kind(turn, utility_head())) {}

    Verdict run(const Bindings& given) {
        for (const UtilityOption& option : decider_.options_) weigh(option, given);
        Verdict verdict;
        while (!verdict.holds_the_layer() && !candidates_.empty()) verdict = try_out(take_next());
        verdict.succeeded = !verdict.holds_the_layer() && (any_succeeded_ || turn_.has_just_succeeded());
        verdict.ended = false;
        if (turn_.trace() != nullptr) trace_the_losers();
        return verdict;
    }

private:
    struct Candidate {
        const UtilityOption* option = nullptr;
        Row row;
        double score = 0;
        bool is_under_way = false;
        Trace* option_trace = nullptr;
        Trace* row_trace = nullptr;

        [[nodiscard]] double standing() const { return is_under_way ? score * (1 + option->inertia) : score; }
    };

    void weigh(const UtilityOption& option, const Bindings& given) {
        Trace* trace = turn_.trace() != nullptr ? &turn_.trace()->add("option", option.name) : nullptr;
        const bool had_the_layer = !before_.is_nil() && before_.argument(0) == Term::symbol(option.name);
        const bool goes_on = had_the_layer && (!option.order.action || turn_.outcome(option.name) == nullptr);
        if (had_the_layer) start_cooldown(turn_, option.name, option.cooldown);
        if (!goes_on && is_cooling_down(turn_, option.name, option.cooldown, trace)) return;
        const std::size_t count_before = candidates_.size();
        if (!turn_.attempt(option.name, trace, [&] { add_candidates(option, given, goes_on, trace); })) {
            candidates_.resize(count_before);
        }
    }

    void add_candidates(const UtilityOption& option, const Bindings& given, bool goes_on, Trace* trace) {
        Row row(option.variables, given);
        const SlotSet own = ~row.bound();
        const auto add = [&] {
            turn_.solver().spend(Solver::steps_per_kept_row);
            Candidate candidate{.option = &option, .row = row, .option_trace = trace, .row_trace = trace};
            if (trace != nullptr && (row.bound() & own) != 0) {
                candidate.row_trace = &trace->add("row", describe_row(row, own, option.variables));
            }
            candidate.is_under_way = goes_on && turn_.deed(option.order, row) == before_.argument(1);
            if (rate(candidate)) candidates_.push_back(std::move(candidate));
            return true;
        };
        Failure failure;
        turn_.solver().solve(option.when, row, add, trace != nullptr ? &failure : nullptr);
        if (trace != nullptr && !failure.condition.empty()) trace->failure = std::move(failure);
    }

    /// Returns whether it is in the running.
    bool rate(Candidate& candidate) {
        const UtilityOption& option = *candidate.option;
        Trace* trace = candidate.row_trace;
        if (!candidate.is_under_way && is_cooling_down(turn_, option.name, option.cooldown, trace)) return false;
        candidate.score = score_option(option, candidate.row, turn_.solver(), trace);
        if (trace != nullptr) {
            trace->figures.push_back({Term::symbol("score"), Term::number(candidate.score)});
            if (candidate.is_under_way)
                trace->figures.push_back({Term::symbol("with inertia"), Term::number(candidate.standing())});
        }
        return candidate.score > 0;
    }

    Candidate take_next() {
        turn_.solver().spend(std::ssize(candidates_) / 16);
        double best = 0;
        for (const Candidate& candidate : candidates_) best = std::max(best, candidate.standing());
        const double bar = best * (1 - std::max(decider_.near_best_, tie_share));
        std::vector<std::size_t> near;
        for (std::size_t i = 0; i < candidates_.size(); ++i) {
            if (candidates_[i].standing() >= bar) near.push_back(i);
        }
        const auto chosen = candidates_.begin() + static_cast<std::ptrdiff_t>(choose_among(near));
        Candidate next = std::move(*chosen);
        candidates_.erase(chosen);
        return next;
    }

    /// What is under way goes on, or else the draw itself would make the mind dither.
    std::size_t choose_among(const std::vector<std::size_t>& near) {
        double total = 0;
        for (const std::size_t index : near) {
            if (candidates_[index].is_under_way || near.size() == 1) return index;
            total += candidates_[index].score;
        }
        double draw = turn_.random().fraction() * total;
        for (const std::size_t index : near) {
            draw -= candidates_[index].score;
            if (draw < 0) return index;
        }
        return near.back();
    }

    Verdict ask(Candidate& candidate) {
        const UtilityOption& option = *candidate.option;
        Verdict verdict =
            see_through(turn_, option.order, candidate.row, option.name, candidate.is_under_way, candidate.row_trace);
        if (verdict.option) verdict.option->utility = candidate.score;
        if (verdict.option && turn_.trace() != nullptr) candidate.option_trace->options.push_back(*verdict.option);
        return verdict;
    }

    Verdict try_out(Candidate candidate) {
        const UtilityOption& option = *candidate.option;
        Verdict verdict = ask(candidate);
        any_succeeded_ = any_succeeded_ || verdict.succeeded;
        if (verdict.holds_the_layer()) {
            start_cooldown(turn_, option.name, option.cooldown);
            turn_.set_progress(
                Term::compose(utility_head(), {Term::symbol(option.name), turn_.deed(option.order, candidate.row)}));
            if (turn_.trace() != nullptr) candidate.option_trace->chosen = candidate.row_trace->chosen = true;
        } else if (verdict.ended && std::exchange(candidate.is_under_way, false) &&
                   !is_cooling_down(turn_, option.name, option.cooldown, candidate.row_trace)) {
            // Its decider has come to its end. It may start again, but on its score alone.
            candidates_.push_back(std::move(candidate));
        }
        return verdict;
    }

    void trace_the_losers() {
        turn_.aside([&] {
            for (Candidate& candidate : candidates_) ask(candidate);
        });
    }

    const UtilityDecider& decider_;
    Turn& turn_;
    Term before_;
    std::vector<Candidate> candidates_;
    bool any_succeeded_ = false;
};

std::vector<std::string> UtilityDecider::choices() const {
    std::vector<std::string> names(options_.size());
    std::ranges::transform(options_, names.begin(), &UtilityOption::name);
    return names;
}

Verdict UtilityDecider::decide(Turn& turn, const Bindings& given) const {
    return Weighing(*this, turn).run(given);
}

}  // namespace wits
