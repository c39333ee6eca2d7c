#include "decision/turn.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "decision/note.hpp"
#include "decision/polled.hpp"
#include "dialogue/lines.hpp"
#include "mind.hpp"

namespace wits {
namespace {

constexpr int max_decider_depth = 32;

/// Where the progress of a polled mind's layer has its last answer. No decider has this path.
constexpr const char* last_answer_path = "";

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
    : mind_(mind),
      activity_(activity),
      layer_(activity.on(layer)),
      filter_(filter),
      solver_(mind.solver()),
      outcome_(mind.pace() == Pace::polled ? outcome_of_answer(mind, noted(last_answer_path)) : layer_.outcome) {
    if (outcome_ && outcome_->is_arrival) outcome_.reset();
    solver_.recall_definitions();
}

double Turn::now() const {
    return mind_.now();
}

Verdict Turn::run(const Term& decider, Trace* trace) {
    Verdict verdict = descend(decider, {}, trace);
    if (verdict.ended) {
        next_progress_.clear();
        const Override afresh(restarted_, {std::string()});
        verdict = descend(decider, {}, trace);
    }
    if (!verdict.waiting) claims_in_waiting_ = {};
    if (verdict.option && mind_.pace() == Pace::polled) {
        next_progress_[last_answer_path] =
            note_answer(mind_, *verdict.option, outcome_ ? Term() : noted(last_answer_path));
    }
    return verdict;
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
        if (trace != nullptr) trace->chosen = verdict.holds_the_layer();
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
    const Term handed = deed(order, row);
    const Term handed_before = noted(path_);
    std::optional<Override<std::vector<std::string>>> afresh;
    if (!handed_before.is_nil() && handed_before != handed) afresh.emplace(restarted_, std::vector{path_ + '/'});
    Verdict verdict = descend(order.use, given, trace != nullptr ? &trace->add("", "") : nullptr);
    if (verdict.holds_the_layer()) next_progress_[path_] = handed;
    return verdict;
}

Verdict Turn::begin(const Order& order, Row& row, std::string_view part, Trace* trace) {
    if (order.action) return carry_out(order, row, part, trace);
    // Only for this call: if it comes to nothing, the same part may yet go on under another row.
    const Override afresh(restarted_, {});
    restart(part);
    return carry_out(order, row, part, trace);
}

Verdict Turn::keep_at(const Order& order, Row& row, std::string_view part, Trace* trace) {
    const Verdict verdict = carry_out(order, row, part, trace);
    if (!verdict.ended) return verdict;
    Verdict again = begin(order, row, part, trace);
    again.succeeded = !again.holds_the_layer() && (again.succeeded || verdict.succeeded);
    return again;
}

void Turn::insist(FunctionRef<void()> work) {
    const Override insists(insists_, true);
    work();
}

Term Turn::deed(const Order& order, Row& row) {
    if (order.action) {
        return list_of(
            {solver_.fill(*order.action, row, self_in_actions()), solver_.fill(order.target, row, self_in_actions())});
    }
    std::vector<Term> handed{order.use};
    for (const Expression& variable : order.with)
        handed.push_back(row.has(variable.slot) ? row[variable.slot] : Term());
    return list_of(handed);
}

Verdict Turn::carry_out(const Order& order, Row& row, std::string_view part, Trace* trace) {
    Shares wanted;
    add_claims(order.sharing, row, solver_, wanted);
    if (std::string why_not = objection_to_claims(wanted, mind_.name(), mind_.blackboard()); !why_not.empty()) {
        if (trace != nullptr) trace->reason = std::move(why_not);
        return {};
    }
    Verdict verdict = order.action ? Verdict{fill_in(order, row)} : use(order, row, part, trace);
    std::vector<Shares::Bid>& claims = (verdict.option ? verdict.option->shares : claims_in_waiting_).claims;
    if (verdict.holds_the_layer()) claims.insert(claims.end(), wanted.claims.begin(), wanted.claims.end());
    if (!verdict.option) return verdict;
    if (order.action) {
        if (std::string why_not = objection(*verdict.option); !why_not.empty()) {
            if (trace != nullptr) trace->reason = std::move(why_not);
            return {};
        }
        verdict.option->source = path_below(path_, part);
        if (!order.is_modelled) verdict.option = walk_first(*std::move(verdict.option), part, trace);
    }
    if (!verdict.option || !verdict.option->purpose.is_nil()) return verdict;
    add_side_effects(order.sharing, row, solver_, verdict.option->shares);
    for (Field& note : work_out(order.remember, row, solver_)) verdict.option->remember.push_back(std::move(note));
    return verdict;
}

Option Turn::fill_in(const Order& order, Row& row) {
    return {.action = solver_.fill(*order.action, row, self_in_actions()),
            .target = solver_.fill(order.target, row, self_in_actions()),
            .data = order.data,
            .patience = order.patience,
            .answers = solver_.fill(order.answers, row)};
}

Solver::Self Turn::self_in_actions() const {
    return mind_.character().from_fatima() ? Solver::Self::as_written : Solver::Self::resolved;
}

std::string Turn::objection(const Option& option) {
    const auto describe = [&] {
        return to_string(option.action) + (option.target.is_nil() ? "" : " on " + to_string(option.target));
    };
    if (option.action.has_variable() || option.target.has_variable()) return describe() + " has a part with no value";
    if (const double wait = activity_.backoff_left(option.action, option.target, now()); wait > 0 && !insists_) {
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
    if (!order.action) {
        const std::string path = path_below(path_, part);
        return noted(path) == deed(order, row) && !is_restarted(path + '/');
    }
    const auto is_it = [&](const Term& action, const Term& target) {
        return solver_.fill(order.target, row, self_in_actions()) == target &&
               solver_.fill(*order.action, row, self_in_actions()) == action;
    };
    if (!layer_.running) {
        return layer_.outcome && layer_.outcome->is_arrival && is_it(layer_.outcome->action, layer_.outcome->target);
    }
    const Option& current = layer_.running->option;
    if (current.purpose.is_nil()) return is_it(current.action, current.target);
    return is_it(current.purpose.argument(0), current.purpose.argument(1));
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
    return outcome_ && comes_from(outcome_->source, part) ? &*outcome_ : nullptr;
}

bool Turn::has_just_succeeded() const {
    return outcome_ && outcome_->result == Result::succeeded && outcome_->source.starts_with(path_ + '/') &&
           !is_restarted(outcome_->source);
}

Term Turn::noted(const std::string& path) const {
    const auto found = layer_.progress.find(path);
    return found == layer_.progress.end() ? Term() : found->second;
}

Term& Turn::lasting() {
    const auto kept = activity_.lasting().find(decider_name_);
    return next_lasting_.try_emplace(decider_name_, kept == activity_.lasting().end() ? Term() : kept->second)
        .first->second;
}

Term Turn::progress() const {
    return is_restarted(path_) ? Term() : noted(path_);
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
    const Override lasting(next_lasting_, next_lasting_);
    const Override claims(claims_in_waiting_, {});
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
