#include "decision/turn.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "dialogue/lines.hpp"
#include "mind.hpp"

namespace wits {
namespace {

constexpr int max_decider_depth = 32;

/// Gives a variable another value for as long as it lives.
template <class Value>
class Override {
public:
    Override(Value& variable, Value value) : variable_(variable), before_(std::exchange(variable, std::move(value))) {}
    ~Override() { variable_ = std::move(before_); }
    Override(const Override&) = delete;
    Override& operator=(const Override&) = delete;

private:
    Value& variable_;
    Value before_;
};

std::string path_below(const std::string& path, std::string_view name) {
    return path.empty() ? std::string(name) : (path + '/').append(name);
}

}  // namespace

Turn::Turn(Mind& mind, Activity& activity, const Term& layer, const ActionFilter& filter)
    : mind_(mind), activity_(activity), layer_(activity.on(layer)), filter_(filter), solver_(mind.solver()) {}

double Turn::now() const {
    return mind_.now();
}

Verdict Turn::run(const Term& decider, Trace* trace) {
    return descend(decider, {}, trace);
}

Verdict Turn::descend(const Term& name, const Bindings& given, Trace* trace) {
    const Decider* decider = mind_.pack().decider(name);
    const Override own_name(decider_name_, to_text(name));
    const Override path(path_, path_below(path_, decider_name_));
    const Override own_trace(trace_, trace);
    const Override depth(depth_, depth_ + 1);
    if (trace != nullptr) *trace = {decider != nullptr ? std::string(decider->kind()) : "", decider_name_};
    try {
        if (decider == nullptr) throw Error("there is no such decider");
        if (depth_ > max_decider_depth) throw Error("deciders use each other without end");
        solver_.spend(1);
        Verdict verdict = decider->decide(*this, given);
        if (trace != nullptr) trace->chosen = verdict.option.has_value();
        return verdict;
    } catch (const Error& error) {
        report("", trace, error.what());
        return {};
    }
}

Verdict Turn::use(const Order& order, Row& row, std::string_view part, Trace* trace) {
    Bindings given;
    for (const Expression& variable : order.with) {
        if (row.has(variable.slot)) given.push_back({variable.term, row[variable.slot]});
    }
    const Override path(path_, path_below(path_, part));
    return descend(order.use, given, trace != nullptr ? &trace->add("", "") : nullptr);
}

Verdict Turn::carry_out(const Order& order, Row& row, std::string_view part, Trace* trace) {
    Verdict verdict = order.action ? Verdict{fill_in(order, row)} : use(order, row, part, trace);
    if (!verdict.option) return verdict;
    if (order.action) {
        if (std::string why_not = objection(*verdict.option); !why_not.empty()) {
            if (trace != nullptr) trace->reason = std::move(why_not);
            return {};
        }
        verdict.option->source = path_below(path_, part);
    }
    for (const auto& [name, value] : order.remember) {
        verdict.option->remember.push_back(
            {solver_.fill_arguments(name, row), solver_.value(value, row).value_or(Term())});
    }
    return verdict;
}

Option Turn::fill_in(const Order& order, Row& row) {
    return {.action = solver_.fill(*order.action, row, self_in_actions()),
            .target = solver_.fill(order.target, row, self_in_actions()),
            .data = order.data,
            .patience = order.patience};
}

Solver::Self Turn::self_in_actions() const {
    return mind_.character().from_fatima() ? Solver::Self::as_written : Solver::Self::resolved;
}

std::string Turn::objection(const Option& option) {
    const auto describe = [&] {
        return to_string(option.action) + (option.target.is_nil() ? "" : " on " + to_string(option.target));
    };
    if (option.action.has_variable() || option.target.has_variable()) return describe() + " has a part with no value";
    if (const double wait = activity_.backoff_left(option.action, option.target, now()); wait > 0) {
        return fmt::format("{} failed, and is offered again in {:.1f} s", describe(), wait);
    }
    if (filter_ && !filter_(option.action)) return "this game cannot do " + describe();
    // FAtiMA's hosts get the action even so, and may have words of their own for it.
    const bool needs_line = !mind_.character().from_fatima() || mind_.pace() == Pace::polled;
    if (needs_line && is_speech(option.action) && !can_say(mind_.pack().lines, option.action, option.target, solver_)) {
        return "there is no line for " + describe();
    }
    return {};
}

bool Turn::continues(const Order& order, Row& row, std::string_view part) {
    if (!layer_.running) return false;
    if (!order.action) return running(part) != nullptr;
    const Option& current = layer_.running->option;
    return solver_.fill(order.target, row, self_in_actions()) == current.target &&
           solver_.fill(*order.action, row, self_in_actions()) == current.action;
}

bool Turn::comes_from(std::string_view source, std::string_view part) const {
    const std::string own = path_below(path_, part) + '/';
    const std::string whole = std::string(source) + '/';
    return whole.starts_with(own) && !is_restarted(whole);
}

bool Turn::is_restarted(std::string_view path) const {
    return std::ranges::any_of(restarted_, [&](const std::string& root) { return path.starts_with(root); });
}

const Decision* Turn::running(std::string_view part) const {
    return layer_.running && comes_from(layer_.running->option.source, part) ? &*layer_.running : nullptr;
}

const Outcome* Turn::outcome(std::string_view part) const {
    return layer_.outcome && comes_from(layer_.outcome->source, part) ? &*layer_.outcome : nullptr;
}

Term Turn::progress() const {
    const auto found = layer_.progress.find(path_);
    return found == layer_.progress.end() || is_restarted(path_) ? Term() : found->second;
}

void Turn::restart(std::string_view part) {
    std::string root = path_below(path_, part) + '/';
    std::erase_if(next_progress_, [&](const auto& entry) { return entry.first.starts_with(root); });
    if (!is_restarted(root)) restarted_.push_back(std::move(root));
}

void Turn::aside(FunctionRef<void()> work) {
    const Override draws(random(), random());
    const Override progress(next_progress_, next_progress_);
    const Override restarted(restarted_, restarted_);
    const std::int64_t work_left = solver_.work_left();
    if (const auto fault = run_guarded(solver_, work); fault && trace_ != nullptr)
        trace_->add("limit", "the rest").reason = *fault;
    solver_.set_work_left(work_left);
}

bool Turn::attempt(std::string_view part, Trace* trace, FunctionRef<void()> work) {
    const std::optional<std::string> fault = run_guarded(solver_, work);
    if (fault) report(part, trace, *fault);
    return !fault;
}

void Turn::report(std::string_view part, Trace* trace, const std::string& fault) {
    if (trace != nullptr) trace->reason = fault;
    mind_.faults().report(fmt::format("{}: {}", part.empty() ? path_ : path_below(path_, part), fault));
}

}  // namespace wits
