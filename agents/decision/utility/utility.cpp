#include "decision/utility/utility.hpp"

#include <algorithm>

#include "decision/context.hpp"
#include "decision/follow_through.hpp"
#include "decision/guard.hpp"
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
    Weighing(const UtilityDecider& decider, DecisionContext& context)
        : decider_(decider), context_(context), before_(progress_of_kind(context, utility_head())) {}

    DeciderResult run(const Bindings& given) {
        for (const UtilityOption& option : decider_.options_) weigh(option, given);
        DeciderResult result;
        while (!result.holds_the_layer() && !candidates_.empty()) result = try_out(take_next());
        result.succeeded = !result.holds_the_layer() && (any_succeeded_ || context_.has_just_succeeded());
        result.ended = false;
        if (context_.trace() != nullptr) trace_the_losers();
        return result;
    }

private:
    struct ScoredOption : RowStanding {
        const UtilityOption* option = nullptr;
        Row row;
        double score = 0;
        double inertia = 0;
        Trace* option_trace = nullptr;
        Trace* row_trace = nullptr;

        [[nodiscard]] double standing() const { return is_under_way ? score * (1 + inertia) : score; }
    };

    void weigh(const UtilityOption& option, const Bindings& given) {
        Trace* trace = context_.trace() != nullptr ? &context_.trace()->add("option", option.name) : nullptr;
        const bool had_the_layer = !before_.is_nil() && before_.argument(0) == Term::symbol(option.name);
        const bool goes_on = had_the_layer && (!option.spec.action || context_.outcome(option.name) == nullptr);
        const Cooldown& cooldown = option.guard.cooldown;
        if (Row none; !goes_on && cooldown.per.mentions == 0 && cooldown.is_running(context_, none, option.name, trace))
            return;
        const std::size_t count_before = candidates_.size();
        if (!context_.attempt(option.name, trace, [&] { add_candidates(option, given, goes_on, trace); })) {
            candidates_.resize(count_before);
        }
    }

    void add_candidates(const UtilityOption& option, const Bindings& given, bool goes_on, Trace* trace) {
        const Row outer(option.variables, given);
        const SlotSet own = ~outer.bound();
        option.guard.each_row(context_.solver(), outer, trace, [&](Row& row) {
            ScoredOption scored{{&option.guard, candidates_.size()}, &option, row};
            scored.option_trace = scored.row_trace = trace;
            if (trace != nullptr && (row.bound() & own) != 0) {
                scored.row_trace = &trace->add("row", describe_row(row, own, option.variables));
            }
            scored.is_under_way = goes_on && context_.deed(option.spec, row) == before_.argument(1);
            if (rate(scored)) candidates_.push_back(std::move(scored));
        });
    }

    /// Returns whether it is in the running.
    bool rate(ScoredOption& scored) {
        const UtilityOption& option = *scored.option;
        Trace* trace = scored.row_trace;
        if (scored.is_under_way) {
            scored.inertia = context_.number(option.inertia, scored.row, option.name);
        } else if (option.guard.cooldown.is_running(context_, scored.row, option.name, trace)) {
            return false;
        }
        scored.score = score_option(option, scored.row, context_.solver(), trace);
        if (!scored.is_under_way && context_.is_rival(option.name)) {
            if (trace != nullptr)
                trace->figures.push_back({Term::symbol("marked down from"), Term::number(scored.score)});
            scored.score = DecisionContext::as_rival(scored.score);
        }
        if (trace != nullptr) {
            trace->figures.push_back({Term::symbol("score"), Term::number(scored.score)});
            if (scored.is_under_way)
                trace->figures.push_back({Term::symbol("with inertia"), Term::number(scored.standing())});
        }
        return scored.score > 0;
    }

    ScoredOption take_next() {
        context_.solver().spend(std::ssize(candidates_) / 16);
        double best = 0;
        for (const ScoredOption& scored : candidates_) {
            if (scored.is_put_forward(candidates_)) best = std::max(best, scored.standing());
        }
        Row none;
        const double bar = best * (1 - std::max(context_.number(decider_.near_best_, none, ""), tie_share));
        std::vector<std::size_t> near;
        for (std::size_t i = 0; i < candidates_.size(); ++i) {
            if (candidates_[i].standing() >= bar && candidates_[i].is_put_forward(candidates_)) near.push_back(i);
        }
        const auto chosen = candidates_.begin() + static_cast<std::ptrdiff_t>(choose_among(near));
        ScoredOption next = std::move(*chosen);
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
        double draw = context_.random().fraction() * total;
        for (const std::size_t index : near) {
            draw -= candidates_[index].score;
            if (draw < 0) return index;
        }
        return near.back();
    }

    DeciderResult ask(ScoredOption& scored) {
        const UtilityOption& option = *scored.option;
        DeciderResult result =
            follow_through(context_, option.spec, scored.row, option.name, scored.is_under_way, scored.row_trace);
        if (result.candidate) result.candidate->utility = scored.score;
        if (result.candidate && context_.trace() != nullptr) scored.option_trace->options.push_back(*result.candidate);
        return result;
    }

    DeciderResult try_out(ScoredOption scored) {
        const UtilityOption& option = *scored.option;
        DeciderResult result = ask(scored);
        context_.show_result(scored.row_trace, result);
        any_succeeded_ = any_succeeded_ || result.succeeded;
        option.guard.cooldown.note(context_, scored.row, option.name, result);
        if (result.holds_the_layer()) {
            context_.set_progress(
                Term::compose(utility_head(), {Term::symbol(option.name), context_.deed(option.spec, scored.row)}));
            Trace* trace = scored.option_trace;
            context_.show_result(trace, result);
            if (trace != nullptr && trace->chosen) option.guard.explain(context_, scored.row, *trace);
        } else if (result.ended && std::exchange(scored.is_under_way, false) &&
                   !option.guard.cooldown.is_running(context_, scored.row, option.name, scored.row_trace)) {
            // Its decider has come to its end. It may start again, but on its score alone.
            candidates_.push_back(std::move(scored));
        }
        return result;
    }

    void trace_the_losers() {
        context_.aside([&] {
            for (ScoredOption& scored : candidates_) ask(scored);
        });
    }

    const UtilityDecider& decider_;
    DecisionContext& context_;
    Term before_;
    std::vector<ScoredOption> candidates_;
    bool any_succeeded_ = false;
};

DeciderResult UtilityDecider::decide(DecisionContext& context, const Bindings& given) const {
    return Weighing(*this, context).run(given);
}

}  // namespace wits
