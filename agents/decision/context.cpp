#include "decision/context.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <bit>
#include "decision/cooldown.hpp"
#include "decision/polled.hpp"
#include "logic/override.hpp"

namespace wits {
namespace {

constexpr int max_decider_depth = 32;

/// Where the progress of a polled mind's layer has its last answer. No decider has this path.
constexpr const char* last_answer_path = "";

}  // namespace

DecisionContext::DecisionContext(const DecisionInputs& inputs, Solver solver, Activity& activity, const Term& layer,
                                 const ActionFilter& filter)
    : inputs_(inputs),
      activity_(activity),
      layer_(activity.on(layer)),
      filter_(filter),
      solver_(std::move(solver)),
      outcome_(inputs.drive_mode == DriveMode::polled ? outcome_of_answer(inputs, noted(last_answer_path))
                                                      : layer_.outcome) {
    if (outcome_ && outcome_->is_arrival) outcome_.reset();
    solver_.recall_definitions();
}

std::string DecisionContext::path_of(std::string_view part) const {
    return path_.empty() ? std::string(part) : (path_ + '/').append(part);
}

DeciderResult DecisionContext::run(const Term& decider, Trace* trace) {
    DeciderResult result = descend(decider, {}, trace);
    if (result.ended) {
        next_progress_.clear();
        const Override afresh(restarted_, {std::string()});
        result = descend(decider, {}, trace);
    }
    if (trace != nullptr) trace->settle();
    if (!result.waiting) claims_in_waiting_ = {};
    if (result.candidate && inputs_.drive_mode == DriveMode::polled) {
        next_progress_[last_answer_path] =
            note_answer(inputs_, *result.candidate, outcome_ ? Term() : noted(last_answer_path));
    }
    return result;
}

DeciderResult DecisionContext::descend(const Term& name, const Bindings& given, Trace* trace) {
    const auto found = inputs_.deciders.find(name);
    const Decider* decider = found == inputs_.deciders.end() ? nullptr : found->second.get();
    const Override own_name(decider_name_, to_text(name));
    const Override path(path_, path_of(decider_name_));
    const Override own_trace(trace_, trace);
    const Override depth(depth_, depth_ + 1);
    if (trace != nullptr) *trace = {decider != nullptr ? std::string(decider->kind()) : "", decider_name_};
    try {
        if (decider == nullptr) throw Error("there is no such decider");
        if (depth_ > max_decider_depth) throw Error("deciders use each other without end");
        solver_.spend(1);
        if (!activity_.lasting().empty()) extend_cooldowns(*this);
        DeciderResult result = decider->decide(*this, given);
        show_result(trace, result);
        return result;
    } catch (const Error& error) {
        report("", trace, error.what());
        return {};
    }
}

DeciderResult DecisionContext::use(const ActionSpec& spec, Row& row, std::string_view part, Trace* trace) {
    Bindings given;
    for (const Expression& variable : spec.with) {
        if (row.has(variable.slot)) given.push_back({variable.term, row[variable.slot]});
    }
    const Override path(path_, path_of(part));
    const Term handed = deed(spec, row);
    const Term handed_before = noted(path_);
    std::optional<Override<std::vector<std::string>>> afresh;
    if (!handed_before.is_nil() && handed_before != handed) afresh.emplace(restarted_, std::vector{path_ + '/'});
    DeciderResult result = descend(spec.use, given, trace != nullptr ? &trace->add("", "") : nullptr);
    if (result.holds_the_layer()) next_progress_[path_] = handed;
    return result;
}

DeciderResult DecisionContext::begin(const ActionSpec& spec, Row& row, std::string_view part, Trace* trace) {
    if (spec.action) return carry_out(spec, row, part, trace);
    // Only for this call: if it comes to nothing, the same part may yet go on under another row.
    const Override afresh(restarted_, {});
    restart(part);
    return carry_out(spec, row, part, trace);
}

DeciderResult DecisionContext::keep_at(const ActionSpec& spec, Row& row, std::string_view part, Trace* trace) {
    const DeciderResult result = carry_out(spec, row, part, trace);
    if (!result.ended) return result;
    DeciderResult again = begin(spec, row, part, trace);
    again.succeeded = !again.holds_the_layer() && (again.succeeded || result.succeeded);
    return again;
}

void DecisionContext::insist(FunctionRef<void()> work) {
    const Override insists(insists_, true);
    work();
}

bool DecisionContext::comes_from(std::string_view source, std::string_view part) const {
    const std::string own = path_of(part) + '/';
    const std::string whole = std::string(source) + '/';
    return whole.starts_with(own) && !is_restarted(whole);
}

bool DecisionContext::is_restarted(std::string_view path) const {
    return std::ranges::any_of(restarted_, [&](const std::string& root) { return path.starts_with(root); });
}

const Decision* DecisionContext::running(std::string_view part) const {
    return layer_.running && comes_from(layer_.running->candidate.source, part) ? &*layer_.running : nullptr;
}

const Outcome* DecisionContext::outcome(std::string_view part) const {
    return outcome_ && comes_from(outcome_->source, part) ? &*outcome_ : nullptr;
}

bool DecisionContext::has_just_succeeded() const {
    return outcome_ && outcome_->result == Result::succeeded && outcome_->source.starts_with(path_ + '/') &&
           !is_restarted(outcome_->source);
}

bool DecisionContext::is_rival(std::string_view part) const {
    const std::string* rival = layer_.dithering.rival(now());
    return rival != nullptr && layer_.running && layer_.running->candidate.source.starts_with(path_ + '/') &&
           comes_from(*rival, part);
}

Term DecisionContext::noted(const std::string& path) const {
    const auto found = layer_.progress.find(path);
    return found == layer_.progress.end() ? Term() : found->second;
}

Term& DecisionContext::lasting() {
    const auto kept = activity_.lasting().find(decider_name_);
    return next_lasting_.try_emplace(decider_name_, kept == activity_.lasting().end() ? Term() : kept->second)
        .first->second;
}

Term& DecisionContext::cooldowns() {
    const DeciderNotes& before = activity_.lasting();
    const auto [kept, is_new] = next_lasting_.try_emplace(decider_name_ + '/');
    if (!is_new) return kept->second;
    // Format 1 stored them under the decider's own name.
    const auto found = before.find(before.contains(kept->first) ? kept->first : decider_name_);
    if (found != before.end()) kept->second = found->second;
    return kept->second;
}

Term DecisionContext::side_note(std::string_view topic) const {
    return is_restarted(path_) ? Term() : noted((path_ + "//").append(topic));
}

Term& DecisionContext::next_side_note(std::string_view topic) {
    return next_progress_[(path_ + "//").append(topic)];
}

double DecisionContext::number(const Amount& amount, Row& row, std::string_view part) {
    const std::optional<double> value = amount.under(row, solver_);
    if (!value)
        report(part, nullptr,
               fmt::format("{} is not a number, so {} stands in", amount.calculation->text, amount.plain));
    return value.value_or(amount.plain);
}

std::optional<double> DecisionContext::steady_number(const Amount& amount, Row& row, std::string_view part,
                                                     double since) {
    if (!amount.calculation) return amount.plain;
    const Override draws(random(), Random(seed() ^ hash_text(part) ^ scramble(std::bit_cast<std::uint64_t>(since))));
    return amount.under(row, solver_);
}

Term DecisionContext::progress() const {
    return is_restarted(path_) ? Term() : noted(path_);
}

void DecisionContext::restart(std::string_view part) {
    std::string root = path_of(part) + '/';
    std::erase_if(next_progress_, [&](const auto& entry) { return entry.first.starts_with(root); });
    if (!is_restarted(root)) restarted_.push_back(std::move(root));
}

void DecisionContext::show_result(Trace* trace, const DeciderResult& result) const {
    if (trace == nullptr || is_aside_) return;
    trace->chosen = result.holds_the_layer();
    trace->status = result.succeeded ? Trace::Status::done : Trace::Status::none;
}

void DecisionContext::aside(FunctionRef<void()> work) {
    const Override draws(random(), random());
    const Override progress(next_progress_, next_progress_);
    const Override restarted(restarted_, restarted_);
    const Override lasting(next_lasting_, next_lasting_);
    const Override claims(claims_in_waiting_, {});
    const Override only_looks(is_aside_, true);
    const std::int64_t work_left = solver_.work_left();
    if (const auto fault = run_guarded(solver_, work); fault && trace_ != nullptr)
        trace_->add("limit", "the rest").reason = *fault;
    solver_.set_work_left(work_left);
}

bool DecisionContext::attempt(std::string_view part, Trace* trace, FunctionRef<void()> work) {
    const std::optional<std::string> fault = run_guarded(solver_, work);
    if (fault) report(part, trace, *fault);
    return !fault;
}

void DecisionContext::report(std::string_view part, Trace* trace, const std::string& fault) {
    if (trace != nullptr) trace->reason = fault;
    inputs_.faults.report(fmt::format("{}: {}", part.empty() ? path_ : path_of(part), fault));
}

}  // namespace wits
