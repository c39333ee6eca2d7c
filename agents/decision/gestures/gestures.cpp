#include "decision/gestures/gestures.hpp"

#include <algorithm>

#include "decision/context.hpp"
#include "decision/follow_through.hpp"
#include "logic/belief_update.hpp"
#include "logic/error.hpp"
#include "logic/special_names.hpp"

namespace wits {
namespace {

// `Pose` is also the head of the decider's progress, which lists `(gesture, target, end, picks)`, and of its lasting
// state, which lists the last timed gesture of each region.

/// A gesture that has its region.
struct Shown {
    const Gesture* gesture = nullptr;
    Term target;
    /// The time at which it ends. It is nil for a gesture that is held.
    Term end;
    Row row;
    double priority = 0;
    /// Only in the decision in which it starts.
    BeliefChanges remember;

    [[nodiscard]] const Term& name() const { return gesture->key; }
};

double highest_priority_of(const Gesture& gesture) {
    return gesture.priority.calculation ? gesture.priority.most : gesture.priority.plain;
}

/// One decision, for one region.
class RegionContest {
public:
    RegionContest(const Region& region, DecisionContext& context, const Bindings& given, const Term& before)
        : region_(region), context_(context), given_(given) {
        for (const Term& saved : before.arguments()) {
            const Gesture* gesture = named(saved.argument(0));
            const Term& end = saved.argument(2);
            if (gesture == nullptr || end.is_nil() == gesture->seconds.has_value()) continue;
            if (!end.is_nil() && context.now() >= end.as_number() - number_tolerance) continue;
            const Term picks = saved.arity() > 3 ? saved.argument(3) : Term();
            showing_ = {gesture, saved.argument(1), end,
                        load_slots(Row(gesture->variables, given), picks, gesture->guard.picks(), gesture->variables)};
        }
    }

    std::optional<Shown> run() {
        std::optional<Shown> winner;
        std::size_t ties = 0;
        for (const Gesture& gesture : region_.gestures) {
            Trace* trace = context_.trace() != nullptr ? &context_.trace()->add("gesture", gesture.name) : nullptr;
            const double highest = highest_priority_of(gesture);
            if (winner && (highest < winner->priority || (highest == winner->priority && goes_on(*winner)))) {
                if (trace == nullptr) break;
                context_.aside([&] {
                    if (offer(gesture, trace)) trace->reason = winner->gesture->name + " has the " + region_.name;
                });
            } else if (std::optional<Shown> offered = offer(gesture, trace)) {
                offered->priority = context_.number(gesture.priority, offered->row, gesture.name);
                if (winner && offered->priority > winner->priority) {
                    ties = 0;
                } else if (winner && (offered->priority < winner->priority || goes_on(*winner))) {
                    continue;
                }
                if (++ties == 1 || goes_on(*offered) || context_.random().below(ties) == 0) winner = std::move(offered);
            }
        }
        if (winner && !winner->end.is_nil() && !goes_on(*winner)) note_as_last(winner->name());
        if (winner)
            winner->gesture->guard.cooldown.note(context_, winner->row, winner->gesture->name, {.waiting = true});
        return winner;
    }

private:
    [[nodiscard]] const Gesture* named(const Term& name) const {
        const auto found = std::ranges::find(region_.gestures, name, &Gesture::key);
        return found == region_.gestures.end() ? nullptr : &*found;
    }

    [[nodiscard]] bool goes_on(const Shown& shown) const {
        return shown.gesture == showing_.gesture && shown.target == showing_.target;
    }

    std::optional<Shown> offer(const Gesture& gesture, Trace* trace) {
        if (&gesture == showing_.gesture && gesture.seconds) return showing_;
        if (gesture.seconds && std::ranges::count(last_ones(), gesture.key) > 0) {
            if (trace != nullptr) trace->reason = "it was the last gesture of the " + region_.name;
            return std::nullopt;
        }
        const bool takes_the_first = &gesture != showing_.gesture && !gesture.guard.cooldown.seconds;
        auto rows = gesture.guard.rows(context_, Row(gesture.variables, given_), gesture.name, trace,
                                       takes_the_first ? 1 : SIZE_MAX);
        if (!rows || rows->empty()) return std::nullopt;
        std::optional<Shown> offered;
        context_.attempt(gesture.name, trace, [&] {
            const auto is_showing = [&](Row& row) {
                return &gesture == showing_.gesture && context_.solver().fill(gesture.target, row) == showing_.target;
            };
            const auto is_cool = [&](Row& row) {
                return !gesture.guard.cooldown.is_running(context_, row, gesture.name, trace);
            };
            if (const auto held = std::ranges::find_if(*rows, is_showing); held != rows->end()) {
                offered = showing_;
                offered->row = *held;
            } else if (const auto open = std::ranges::find_if(*rows, is_cool); open != rows->end()) {
                offered = start(gesture, *open);
                if (trace != nullptr) trace->reason.clear();
            }
        });
        return offered;
    }

    Shown start(const Gesture& gesture, Row& row) {
        Solver& solver = context_.solver();
        Shown shown{.gesture = &gesture, .target = solver.fill(gesture.target, row), .row = row};
        if (gesture.seconds) {
            const std::optional<double> seconds = solver.number(*gesture.seconds, row);
            if (!seconds || *seconds <= 0) throw Error("the seconds " + gesture.seconds->text + " are not above 0");
            shown.end = Term::number(context_.now() + *seconds);
        }
        shown.remember = work_out(gesture.remember, row, solver);
        return shown;
    }

    std::span<const Term> last_ones() {
        const Term& kept = context_.lasting();
        return kept.head() == special::pose ? kept.arguments() : std::span<const Term>();
    }

    void note_as_last(const Term& name) {
        std::vector<Term> kept{name};
        for (const Term& other : last_ones()) {
            if (named(other) == nullptr) kept.push_back(other);
        }
        context_.lasting() = Term::compose(special::pose, kept);
    }

    const Region& region_;
    DecisionContext& context_;
    const Bindings& given_;
    Shown showing_;
};

void describe(const Region& region, const Shown& shown, double now, Fields& data) {
    data.push_back({region.key, shown.name()});
    if (!shown.target.is_nil()) data.push_back({region.target_key, shown.target});
    if (!shown.end.is_nil()) data.push_back({region.seconds_key, Term::number(shown.end.as_number() - now)});
}

void mark_as_chosen(const Gesture& gesture, Trace* trace) {
    if (trace == nullptr) return;
    const auto own = std::ranges::find(trace->children, gesture.name, &Trace::name);
    if (own != trace->children.end()) own->chosen = true;
}

}  // namespace

GesturesDecider::GesturesDecider(std::vector<Region> regions) : regions_(std::move(regions)) {
    for (Region& region : regions_) {
        std::ranges::stable_sort(region.gestures, std::greater(), highest_priority_of);
        for (Gesture& gesture : region.gestures) gesture.key = Term::symbol(gesture.name);
        region.key = Term::symbol(region.name);
        region.target_key = Term::symbol(region.name + "_target");
        region.seconds_key = Term::symbol(region.name + "_seconds");
    }
}

Outline GesturesDecider::outline() const {
    Outline outline;
    for (const Region& region : regions_) {
        for (const Gesture& gesture : region.gestures) outline.children.push_back({"gesture", gesture.name});
    }
    return outline;
}

bool GesturesDecider::can_resume(const Term& progress) const {
    return progress.head() == special::pose;
}

DeciderResult GesturesDecider::decide(DecisionContext& context, const Bindings& given) const {
    const Term before = progress_of_kind(context, special::pose);
    std::vector<Term> parts;
    std::vector<Term> progress;
    Fields data;
    BeliefChanges remember;
    parts.reserve(regions_.size());
    progress.reserve(regions_.size());
    data.reserve(2 * regions_.size());
    std::optional<Shown> foremost;
    for (const Region& region : regions_) {
        std::optional<Shown> shown = RegionContest(region, context, given, before).run();
        Term& part = parts.emplace_back();
        if (!shown) continue;
        part = shown->target.is_nil() ? shown->name() : Term::compose(shown->name(), {shown->target});
        const Term picks = save_slots(shown->row, shown->gesture->guard.picks(), shown->gesture->variables);
        progress.push_back(list_of({shown->name(), shown->target, shown->end, picks}));
        describe(region, *shown, context.now(), data);
        remember.insert(remember.end(), shown->remember.begin(), shown->remember.end());
        mark_as_chosen(*shown->gesture, context.trace());
        if (!foremost || shown->priority > foremost->priority) foremost = std::move(shown);
    }
    if (!foremost) return {};
    context.set_progress(Term::compose(special::pose, progress));
    Row row;
    row.bind(0, Term::compose(special::pose, parts));
    DeciderResult result = context.carry_out(do_the_pose_, row, foremost->gesture->name, context.trace());
    if (!result.candidate) return result;
    result.candidate->data = std::move(data);
    result.candidate->remember = std::move(remember);
    return result;
}

bool is_pose(const Term& action) {
    return action.is_composed() && action.head() == special::pose;
}

}  // namespace wits
