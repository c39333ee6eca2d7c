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
constexpr std::size_t usual_path_size = 128;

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
    path_.reserve(usual_path_size);
}

std::string DecisionContext::path_of(std::string_view part) const {
    std::string path;
    path.reserve(path_.size() + 1 + part.size());
    if (!path_.empty()) path.append(path_) += '/';
    path += part;
    return path;
}

DeciderResult DecisionContext::run(const Term& decider, Trace* trace) {
    DeciderResult result = descend(decider, {}, trace);
    if (result.ended) {
        next_progress_ = {};
        const Override afresh(restarted_, {std::string()});
        result = descend(decider, {}, trace);
    }
    if (trace != nullptr) trace->settle();
    if (!result.waiting) claims_in_waiting_ = {};
    if (result.candidate && inputs_.drive_mode == DriveMode::polled) {
        next_note(last_answer_path) =
            note_answer(inputs_, *result.candidate, outcome_ ? Term() : noted(last_answer_path));
    }
    return result;
}

DeciderResult DecisionContext::descend(const Term& name, const Bindings& given, Trace* trace) {
    const auto found = inputs_.deciders.find(name);
    const Decider* decider = found == inputs_.deciders.end() ? nullptr : found->second.get();
    Term::Letters room;
    const Override own_name(decider_name_, name.spelling(room));
    const Descent descent(path_, decider_name_);
    const Override own_trace(trace_, trace);
    const Override depth(depth_, depth_ + 1);
    if (trace != nullptr) *trace = {decider != nullptr ? std::string(decider->kind()) : "", to_text(name)};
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
    const Descent descent(path_, part);
    const Term handed = deed(spec, row);
    const Term handed_before = noted(path_);
    std::optional<Override<std::vector<std::string>>> afresh;
    if (!handed_before.is_nil() && handed_before != handed) afresh.emplace(restarted_, std::vector{path_ + '/'});
    DeciderResult result = descend(spec.use, given, trace != nullptr ? &trace->add("", "") : nullptr);
    if (result.holds_the_layer()) next_note(path_) = handed;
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
    DeciderResult result = carry_out(spec, row, part, trace);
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
    std::string_view rest = source;
    const auto passes = [&](std::string_view name) {
        if (!rest.starts_with(name) || (rest.size() > name.size() && rest[name.size()] != '/')) return false;
        rest.remove_prefix(std::min(rest.size(), name.size() + 1));
        return true;
    };
    return passes(path_) && passes(part) && (restarted_.empty() || !is_restarted(std::string(source) + '/'));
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

Term& DecisionContext::lasting() {
    if (const auto own = next_lasting_.find(decider_name_); own != next_lasting_.end()) return own->second;
    const auto kept = activity_.lasting().find(decider_name_);
    return next_lasting_.emplace(decider_name_, kept == activity_.lasting().end() ? Term() : kept->second)
        .first->second;
}

Term& DecisionContext::cooldowns() {
    const DeciderNotes& before = activity_.lasting();
    const auto [kept, is_new] = next_lasting_.try_emplace(std::string(decider_name_) + '/');
    if (!is_new) return kept->second;
    auto found = before.find(kept->first);
    if (found == before.end()) found = before.find(decider_name_);  // where format 1 stored them
    if (found != before.end()) kept->second = found->second;
    return kept->second;
}

// A side note is at `path//topic`, where no decider can be.
Term DecisionContext::side_note(std::string_view topic) const {
    if (is_restarted(path_)) return {};
    const Descent gap(path_, "");
    const Descent descent(path_, topic);
    return noted(path_);
}

Term& DecisionContext::next_side_note(std::string_view topic) {
    const Descent gap(path_, "");
    const Descent descent(path_, topic);
    return next_note(path_);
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
    next_progress_.erase_all_that_start_with(root);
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
