#include "decision/routine/routine.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "decision/errand.hpp"
#include "decision/turn.hpp"

namespace wits {
namespace {

/// Progress is `Routine(duty, what its guard picked)`, and what lasts is `Routine(the clock when each duty was done)`.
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
    Round(const RoutineDecider& decider, Turn& turn, const Bindings& given)
        : decider_(decider), turn_(turn), given_(given), before_(progress_of_kind(turn, routine_head())) {}

    Verdict run() {
        read_clock();
        Verdict verdict;
        bool succeeded = false;
        for (const Duty& duty : decider_.duties_) {
            Trace* trace = turn_.trace() != nullptr ? &turn_.trace()->add("duty", duty.name) : nullptr;
            if (!verdict.holds_the_layer()) {
                verdict = attend_to(duty, trace);
                succeeded = succeeded || verdict.succeeded;
                if (trace != nullptr) trace->chosen = verdict.holds_the_layer();
            } else if (trace != nullptr) {
                turn_.aside([&] { attend_to(duty, trace); });
            }
        }
        verdict.succeeded = !verdict.holds_the_layer() && (succeeded || turn_.has_just_succeeded());
        verdict.ended = false;
        return verdict;
    }

private:
    void read_clock() {
        Row row;
        turn_.attempt("", nullptr, [&] { clock_ = turn_.solver().number(decider_.clock_, row); });
        if (!clock_) {
            turn_.report("", nullptr, no_clock());
        } else if (turn_.trace() != nullptr) {
            turn_.trace()->figures.push_back({Term::symbol("time"), Term::symbol(as_on_a_clock(*clock_))});
        }
    }

    [[nodiscard]] std::string no_clock() const { return "the clock " + decider_.clock_.text + " is not a number"; }

    Verdict attend_to(const Duty& duty, Trace* trace) {
        Row outer(duty.variables, given_);
        bool is_due = !duty.hours;
        if (!is_due) turn_.attempt(duty.name, trace, [&] { is_due = is_time_for(duty, outer, trace); });
        if (!is_due) return {};
        Verdict verdict = go_on_with(duty, outer, trace);
        if (!verdict.holds_the_layer() && !(duty.once && verdict.succeeded)) {
            const Verdict fresh = start(duty, outer, trace);
            verdict = {fresh.option, fresh.succeeded || verdict.succeeded, fresh.waiting};
        }
        if (duty.once && verdict.succeeded && !verdict.holds_the_layer()) note_done(duty, Term::number(*clock_));
        if (verdict.option) verdict.option->utility = static_cast<double>(&decider_.duties_.back() - &duty);
        if (verdict.option && trace != nullptr) trace->options.push_back(*verdict.option);
        return verdict;
    }

    bool is_time_for(const Duty& duty, Row& row, Trace* trace) {
        const std::optional<double> from = turn_.solver().number(duty.hours->from, row);
        const std::optional<double> to = turn_.solver().number(duty.hours->to, row);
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
        if (is_open) return true;
        give_reason(trace, [&] {
            return fmt::format("it is {}, and its hours are {} to {}", as_on_a_clock(*clock_), as_on_a_clock(*from),
                               as_on_a_clock(*to));
        });
        return false;
    }

    /// What the guard picked is kept until the order ends, so that nobody changes stations in mid-task.
    Verdict go_on_with(const Duty& duty, const Row& outer, Trace* trace) {
        if (before_.is_nil() || before_.argument(0) != Term::symbol(duty.name)) return {};
        Row row = load_slots(outer, before_.argument(1), duty.guard.picks(), duty.variables);
        if ((duty.guard.picks() & ~row.bound()) != 0) return {};
        const bool has_result = duty.order.action && turn_.outcome(duty.name) != nullptr;
        return has_result || duty.guard.holds(turn_, row, duty.name) ? carry_out(duty, row, true, trace) : Verdict();
    }

    Verdict start(const Duty& duty, const Row& outer, Trace* trace) {
        Verdict verdict;
        for (Row& row : duty.guard.rows(turn_, outer, duty.name, trace).value_or(std::vector<Row>())) {
            verdict = carry_out(duty, row, false, trace);
            if (verdict.holds_the_layer() || verdict.succeeded) break;
        }
        return verdict;
    }

    Verdict carry_out(const Duty& duty, Row& row, bool was_under_way, Trace* trace) {
        Verdict verdict = see_through(turn_, duty.order, row, duty.name, was_under_way, trace);
        if (!verdict.holds_the_layer()) return verdict;
        turn_.set_progress(Term::compose(
            routine_head(), {Term::symbol(duty.name), save_slots(row, duty.guard.picks(), duty.variables)}));
        show_slots(row, duty.guard.picks(), duty.variables, trace);
        if (trace != nullptr) trace->reason.clear();
        return verdict;
    }

    Fields done() {
        const Term& kept = turn_.lasting();
        return kept.head() == routine_head() ? load_fields(kept.argument(0)) : Fields();
    }

    bool was_done_within(const Duty& duty, double hours) {
        const Fields all = done();
        const auto found = std::ranges::find(all, Term::symbol(duty.name), &Field::key);
        if (found == all.end()) return false;
        const double ago = *clock_ - found->value.as_number();
        return (ago < 0 ? time_of_day(ago) : ago) <= hours + number_tolerance;
    }

    void note_done(const Duty& duty, const Term& when) {
        const Term name = Term::symbol(duty.name);
        Fields all = done();
        if (std::erase_if(all, [&](const Field& each) { return each.key == name; }) == 0 && when.is_nil()) return;
        if (!when.is_nil()) all.push_back({name, when});
        turn_.lasting() = Term::compose(routine_head(), {save_fields(all)});
    }

    const RoutineDecider& decider_;
    Turn& turn_;
    const Bindings& given_;
    Term before_;
    std::optional<double> clock_;
};

std::vector<std::string> RoutineDecider::choices() const {
    std::vector<std::string> names(duties_.size());
    std::ranges::transform(duties_, names.begin(), &Duty::name);
    return names;
}

Verdict RoutineDecider::decide(Turn& turn, const Bindings& given) const {
    return Round(*this, turn, given).run();
}

}  // namespace wits
