#include "decision/routine/routine.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "decision/context.hpp"
#include "decision/follow_through.hpp"
#include "logic/special_names.hpp"

namespace wits {
namespace {

/// Progress is `Routine(duty, what its guard picked)`, and what lasts is `Routine(the clock and the day when each duty
/// was done)`.
const Term& routine_head() {
    static const Term head = Term::symbol("Routine");
    return head;
}

double time_of_day(double hours) {
    hours = std::fmod(hours, hours_in_a_day);  // exact, however large
    return hours - hours_in_a_day * std::floor((hours + number_tolerance) / hours_in_a_day);
}

std::string as_on_a_clock(double hours) {
    constexpr long minutes_in_an_hour = 60;
    const auto minutes = static_cast<long>((time_of_day(hours) + number_tolerance) * minutes_in_an_hour);
    return fmt::format("{}:{:02}", minutes / minutes_in_an_hour, minutes % minutes_in_an_hour);
}

void give_reason(Trace* trace, FunctionRef<std::string()> reason) {
    if (trace != nullptr) trace->reason = reason();
}

}  // namespace

/// One decision.
class RoutineDecider::Round {
public:
    Round(const RoutineDecider& decider, DecisionContext& context, const Bindings& given)
        : decider_(decider), context_(context), given_(given), before_(progress_of_kind(context, routine_head())) {}

    DeciderResult run() {
        read_clock();
        DeciderResult result;
        bool succeeded = false;
        for (const Duty& duty : decider_.duties_) {
            Trace* trace = context_.trace() != nullptr ? &context_.trace()->add("duty", duty.name) : nullptr;
            if (!result.holds_the_layer()) {
                result = attend_to(duty, trace);
                succeeded = succeeded || result.succeeded;
                context_.show_result(trace, result);
            } else if (trace != nullptr) {
                context_.aside([&] { attend_to(duty, trace); });
            }
        }
        result.succeeded = !result.holds_the_layer() && (succeeded || context_.has_just_succeeded());
        result.ended = false;
        return result;
    }

private:
    void read_clock() {
        Row row;
        context_.attempt("", nullptr, [&] { clock_ = context_.solver().number(decider_.clock_, row); });
        if (!clock_) {
            context_.report("", nullptr, no_clock());
        } else if (context_.trace() != nullptr) {
            context_.trace()->figures.push_back({Term::symbol("time"), Term::symbol(as_on_a_clock(*clock_))});
        }
    }

    [[nodiscard]] std::string no_clock() const { return "the clock " + decider_.clock_.text + " is not a number"; }

    DeciderResult attend_to(const Duty& duty, Trace* trace) {
        Row outer(duty.variables, given_);
        bool is_due = !duty.hours;
        if (!is_due) context_.attempt(duty.name, trace, [&] { is_due = is_time_for(duty, outer, trace); });
        if (!is_due) return {};
        DeciderResult result = go_on_with(duty, outer, trace);
        if (!result.holds_the_layer() && !(duty.once && result.succeeded)) {
            DeciderResult fresh = start(duty, outer, trace);
            result = {std::move(fresh.candidate), fresh.succeeded || result.succeeded, fresh.waiting};
        }
        if (duty.once && result.succeeded && !result.holds_the_layer())
            note_done(duty, list_of({Term::number(*clock_), midnights()}));
        if (result.candidate) result.candidate->utility = static_cast<double>(&decider_.duties_.back() - &duty);
        if (result.candidate && trace != nullptr) trace->options.push_back(*result.candidate);
        return result;
    }

    bool is_time_for(const Duty& duty, Row& row, Trace* trace) {
        const std::optional<double> from = context_.solver().number(duty.hours->from, row);
        const std::optional<double> to = context_.solver().number(duty.hours->to, row);
        if (!clock_ || !from || !to) {
            const Expression& missing = from ? duty.hours->to : duty.hours->from;
            give_reason(trace, [&] { return clock_ ? missing.text + " has no value" : no_clock(); });
            return false;
        }
        const double length = *to - *from >= hours_in_a_day ? hours_in_a_day : time_of_day(*to - *from);
        const double since_start = time_of_day(std::fmod(*clock_, hours_in_a_day) - *from);
        const bool is_open = since_start < length - number_tolerance;
        if (duty.once && is_open && was_done_within(duty, since_start)) {
            give_reason(trace, [&] { return "it is done until the next " + as_on_a_clock(*from); });
            return false;
        }
        if (duty.once) note_done(duty, Term());
        if (is_open && trace != nullptr) {
            const std::string hours = as_on_a_clock(*from) + " to " + as_on_a_clock(*to);
            trace->figures.push_back({Term::symbol("hours"), Term::symbol(hours)});
        }
        if (is_open) return true;
        give_reason(trace, [&] {
            return fmt::format("it is {}, and its hours are {} to {}", as_on_a_clock(*clock_), as_on_a_clock(*from),
                               as_on_a_clock(*to));
        });
        return false;
    }

    /// What the guard picked is kept until the action ends, so that nobody changes stations in mid-task.
    DeciderResult go_on_with(const Duty& duty, const Row& outer, Trace* trace) {
        if (before_.is_nil() || before_.argument(0) != Term::symbol(duty.name)) return {};
        Row row = load_slots(outer, before_.argument(1), duty.guard.picks(), duty.variables);
        if ((duty.guard.picks() & ~row.bound()) != 0) return {};
        const bool has_result = duty.spec.action && context_.outcome(duty.name) != nullptr;
        return has_result || duty.guard.holds(context_, row, duty.name) ? carry_out(duty, row, true, trace)
                                                                        : DeciderResult();
    }

    DeciderResult start(const Duty& duty, const Row& outer, Trace* trace) {
        DeciderResult result;
        for (Row& row : duty.guard.open_rows(context_, outer, duty.name, trace).value_or(std::vector<Row>())) {
            result = carry_out(duty, row, false, trace);
            if (result.holds_the_layer() || result.succeeded) break;
        }
        return result;
    }

    DeciderResult carry_out(const Duty& duty, Row& row, bool was_under_way, Trace* trace) {
        DeciderResult result = follow_through(context_, duty.spec, row, duty.name, was_under_way, trace);
        duty.guard.cooldown.note(context_, row, duty.name, result);
        if (!result.holds_the_layer()) return result;
        context_.set_progress(Term::compose(
            routine_head(), {Term::symbol(duty.name), save_slots(row, duty.guard.picks(), duty.variables)}));
        show_slots(row, duty.guard.picks(), duty.variables, trace);
        if (trace != nullptr) trace->reason.clear();
        context_.show_result(trace, result);
        if (trace != nullptr && trace->chosen) duty.guard.explain(context_, row, *trace);
        return result;
    }

    /// Nil for a clock of the pack's own, which need not turn with the world's.
    [[nodiscard]] Term midnights() const {
        const bool is_the_hour = decider_.clock_.shape() == Term::compose(special::world, {special::hour});
        return is_the_hour ? context_.blackboard().read(special::midnights) : Term();
    }

    Fields done() {
        const Term& kept = context_.lasting();
        return kept.head() == routine_head() ? load_fields(kept.argument(0)) : Fields();
    }

    bool was_done_within(const Duty& duty, double hours) {
        const Fields all = done();
        const auto found = std::ranges::find(all, Term::symbol(duty.name), &Field::key);
        if (found == all.end()) return false;
        // Format 1 has only the clock.
        const Term then = found->value.is_number() ? list_of({found->value, midnights()}) : found->value;
        const double days = midnights().as_number() - then.argument(1).as_number();
        const double ago = *clock_ - then.argument(0).as_number() + days * hours_in_a_day;
        return (ago < 0 ? time_of_day(ago) : ago) <= hours + number_tolerance;
    }

    void note_done(const Duty& duty, const Term& when) {
        const Term name = Term::symbol(duty.name);
        Fields all = done();
        if (std::erase_if(all, [&](const Field& each) { return each.key == name; }) == 0 && when.is_nil()) return;
        if (!when.is_nil()) all.push_back({name, when});
        context_.lasting() = Term::compose(routine_head(), {save_fields(all)});
    }

    const RoutineDecider& decider_;
    DecisionContext& context_;
    const Bindings& given_;
    Term before_;
    std::optional<double> clock_;
};

DeciderResult RoutineDecider::decide(DecisionContext& context, const Bindings& given) const {
    return Round(*this, context, given).run();
}

}  // namespace wits
