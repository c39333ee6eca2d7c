// What all nodes share: guards, decorators and marks.

#include "decision/tree/walk.hpp"

#include <fmt/format.h>

#include "decision/context.hpp"
#include "decision/follow_through.hpp"
#include "logic/error.hpp"
#include "logic/saved_numbers.hpp"

namespace wits {
namespace {

constexpr std::size_t usual_depth = 8;

/// Progress is `Tree(mark...)`, and a mark is `(path, kind, started, rounds, retries, picks, body)`.
const Term& tree_head() {
    static const Term head = Term::symbol("Tree");
    return head;
}

/// So that a node which keeps its name through an edit, but not its kind, starts afresh.
Term kind_term(const TreeNode& node) {
    return Term::integer(static_cast<int>(node.kind) * 4 + static_cast<int>(node.manner));
}

void add_figure(Trace* trace, std::string_view name, double value) {
    if (trace != nullptr) trace->figures.push_back({Term::symbol(name), Term::number(value)});
}

bool repeats(const TreeNode& node) {
    return node.rounds.calculation || node.rounds.plain != 1;
}

bool has_failed(const DeciderResult& result) {
    return !result.holds_the_layer() && !result.succeeded;
}

/// Marks are left from the leaves up, so the first that lies on the path to the decision is the deepest.
Term active_path(const DeciderResult& result, std::span<const Term> marks) {
    for (const Term& mark : marks) {
        const std::string part = '/' + mark.argument(0).spelling() + '/';
        if (!result.candidate || (result.candidate->source + '/').find(part) != std::string::npos)
            return mark.argument(0);
    }
    return {};
}

/// Applies `invert` and `optional` to a node that has ended.
bool succeeds_in_the_end(const TreeNode& node, bool succeeded, Trace* trace) {
    const bool result = node.optional || succeeded != node.invert;
    if (trace == nullptr || result == succeeded) return result;
    trace->failure.reset();
    trace->reason = result ? "" : "it succeeded, and is inverted";
    if (result)
        trace->figures.push_back({Term::symbol("failed, but is"), Term::symbol(node.invert ? "inverted" : "optional")});
    return result;
}

/// A node may run again in one turn, for its next round or try. Its trace tells of the last run, and of its `until`.
void forget_earlier_run(Trace& trace, const TreeNode& node) {
    trace.children.resize(node.until.empty() ? 0 : 1);
}

}  // namespace

TreeWalk::TreeWalk(DecisionContext& context, const Variables& variables)
    : context_(context), variables_(variables), marks_before_(progress_of_kind(context, tree_head())) {}

DeciderResult TreeWalk::run(const TreeNode& root, const Row& given) {
    Trace* trace = context_.trace();
    DeciderResult result = run_node(root, given, true, trace);
    result.ended = !result.holds_the_layer() && !marks_before_.is_nil();
    if (!marks_.empty()) context_.set_progress(Term::compose(tree_head(), marks_));
    if (trace == nullptr) return result;
    if (result.candidate) trace->children.front().options.push_back(*result.candidate);
    if (result.holds_the_layer()) trace->figures.push_back({Term::symbol("active"), active_path(result, marks_)});
    return result;
}

const Term* TreeWalk::saved_mark_of(const TreeNode& node) const {
    for (const Term& saved : marks_before_.arguments()) {
        if (saved.argument(0) == node.key && saved.argument(1) == kind_term(node)) return &saved;
    }
    return nullptr;
}

std::optional<TreeWalk::Mark> TreeWalk::mark_of(const TreeNode& node) const {
    const Term* saved = saved_mark_of(node);
    if (saved == nullptr) return std::nullopt;
    return Mark{saved->argument(2).as_number(), saved_count(saved->argument(3)), saved_count(saved->argument(4)),
                saved->argument(5), saved->argument(6)};
}

DeciderResult TreeWalk::run_node(const TreeNode& node, const Row& outer, bool may_go_on, Trace* parent) {
    context_.solver().spend(1);
    Trace* trace = parent != nullptr ? &parent->add(node.kind_name(), node.name) : nullptr;
    std::optional<DeciderResult> result;
    if (std::optional<Mark> mark = may_go_on ? mark_of(node) : std::nullopt) {
        result = go_on(node, outer, *std::move(mark), trace);
    }
    if (!result) result = start(node, outer, trace);
    if (!result) return {.succeeded = node.optional};
    if (!result->holds_the_layer()) result = {.succeeded = succeeds_in_the_end(node, result->succeeded, trace)};
    context_.show_result(trace, *result);
    if (trace != nullptr && node.kind == TreeNode::Kind::condition && result->succeeded)
        trace->status = Trace::Status::done;
    return *std::move(result);
}

/// Nothing if what its `while` picked no longer holds, so that it must start again under another row or fail.
std::optional<DeciderResult> TreeWalk::go_on(const TreeNode& node, const Row& outer, Mark mark, Trace* trace) {
    Row row = load_slots(outer, mark.picks, node.guard.picks(), variables_);
    // An action often undoes its own conditions, and has succeeded all the same.
    const Outcome* outcome = node.spec.action && !repeats(node) ? context_.outcome(node.path) : nullptr;
    const bool is_over = outcome != nullptr && outcome->result == Result::succeeded;
    if (node.is_watched && !is_over && !node.guard.holds(context_, row, node.path)) return std::nullopt;
    const bool goes_on = !mark.body.is_nil();
    return run_marked({node, std::move(row), std::move(mark), trace, goes_on});
}

std::optional<DeciderResult> TreeWalk::start(const TreeNode& node, const Row& outer, Trace* trace) {
    const auto run_under = [&](const Row& row, Trace* own) {
        return run_marked({node, row, {.started = context_.now()}, own});
    };
    if (node.guard.when.empty() && !node.guard.cooldown.seconds) return run_under(outer, trace);
    const std::optional<std::vector<Row>> rows = node.guard.open_rows(context_, outer, node.path, trace);
    if (!rows) return std::nullopt;
    return first_that_goes(*rows, trace, run_under);
}

DeciderResult TreeWalk::first_that_goes(std::span<const Row> rows, Trace* trace,
                                        FunctionRef<DeciderResult(const Row&, Trace*)> attempt) {
    if (rows.empty()) return {};
    const std::optional<Trace> before = trace != nullptr && rows.size() > 1 ? std::optional(*trace) : std::nullopt;
    DeciderResult result = attempt(rows.front(), trace);
    for (std::size_t i = 1; i < rows.size() && has_failed(result); ++i) {
        std::optional<Trace> other = before;
        result = attempt(rows[i], other ? &*other : nullptr);
        if (other && !has_failed(result)) *trace = *std::move(other);
    }
    return result;
}

/// Leaves a mark if the node is still under way, and otherwise none for it or below it.
DeciderResult TreeWalk::run_marked(Visit visit) {
    const TreeNode& node = visit.node;
    context_.solver().spend(1);
    show_slots(visit.row, node.guard.picks(), variables_, visit.trace);
    const std::size_t count_before = marks_.size();
    const bool went_on = visit.goes_on;
    DeciderResult result = run_bounded(visit);
    if (result.holds_the_layer() || !went_on) node.guard.cooldown.note(context_, visit.row, node.path, result);
    if (!result.holds_the_layer()) {
        marks_.resize(count_before);
        return result;
    }
    context_.show_result(visit.trace, result);
    if (visit.trace != nullptr && visit.trace->chosen) node.guard.explain(context_, visit.row, *visit.trace);
    const Mark& mark = visit.mark;
    marks_.reserve(usual_depth);
    marks_.push_back(
        list_of({node.key, kind_term(node), Term::number(mark.started), Term::integer(mark.rounds),
                 Term::integer(mark.retries), save_slots(visit.row, node.guard.picks(), variables_), mark.body}));
    return result;
}

DeciderResult TreeWalk::run_bounded(Visit& visit) {
    const TreeNode& node = visit.node;
    if (!node.until.empty()) {
        Trace* trace = visit.trace != nullptr ? &visit.trace->add("condition", "until") : nullptr;
        Failure failure;
        bool is_reached = false;
        const auto test = [&] {
            is_reached = context_.solver().holds(node.until, visit.row, trace != nullptr ? &failure : nullptr);
        };
        if (!context_.attempt(node.path, trace, test)) return {};
        if (is_reached && visit.goes_on) context_.move_on();
        if (is_reached && trace != nullptr) trace->status = Trace::Status::done;
        if (is_reached) return {.succeeded = true};
        if (trace != nullptr) trace->failure = std::move(failure);
    }
    if (const double timeout = amount_of(visit, node.timeout); timeout > 0) {
        const double left = visit.mark.started + timeout - context_.now();
        if (left < number_tolerance) {
            if (visit.trace != nullptr) visit.trace->reason = fmt::format("it ran out of its {} s", timeout);
            context_.move_on();
            return {};
        }
        add_figure(visit.trace, "seconds to timeout", left);
    }
    return run_rounds(visit);
}

/// A round that begins and ends in one turn leaves the next round to the next turn.
DeciderResult TreeWalk::run_rounds(Visit& visit) {
    const TreeNode& node = visit.node;
    const double rounds = amount_of(visit, node.rounds);
    const auto is_last = [&] {
        return rounds != TreeNode::for_ever && static_cast<double>(visit.mark.rounds + 1) > rounds + number_tolerance;
    };
    if (visit.mark.body.is_nil() && is_last()) return {.succeeded = true};
    DeciderResult result;
    for (bool may_run = true; may_run;) {
        const bool went_on = visit.goes_on;
        result = run_tries(visit);
        if (!result.succeeded) break;
        ++visit.mark.rounds;
        if (is_last()) return result;
        visit.mark.retries = 0;
        visit.mark.body = Term();
        visit.goes_on = false;
        result = {.waiting = true};
        may_run = went_on;
    }
    if (repeats(node)) add_figure(visit.trace, "rounds done", static_cast<double>(visit.mark.rounds));
    return result;
}

/// A try that fails as soon as it starts is the last, since another would find everything the same.
DeciderResult TreeWalk::run_tries(Visit& visit) {
    const auto attempt = [&] {
        if (visit.mark.retries == 0) return run_body(visit);
        DeciderResult result;
        context_.insist([&] { result = run_body(visit); });
        return result;
    };
    DeciderResult result = attempt();
    if (has_failed(result) && visit.goes_on &&
        static_cast<double>(visit.mark.retries) < amount_of(visit, visit.node.retries)) {
        ++visit.mark.retries;
        visit.goes_on = false;
        if (visit.trace != nullptr) visit.trace->reason.clear();
        result = attempt();
    }
    if (visit.mark.retries > 0) add_figure(visit.trace, "retries", static_cast<double>(visit.mark.retries));
    return result;
}

double TreeWalk::amount_of(Visit& visit, const Amount& amount) {
    if (!amount.calculation) return amount.plain;
    const std::optional<double> value = context_.steady_number(amount, visit.row, visit.node.path, visit.mark.started);
    return value ? *value : context_.number(amount, visit.row, visit.node.path);
}

DeciderResult TreeWalk::run_body(Visit& visit) {
    const TreeNode& node = visit.node;
    if (!visit.goes_on) visit.mark.body = Term::boolean(true);
    if (visit.trace != nullptr) forget_earlier_run(*visit.trace, node);
    switch (node.kind) {
        case TreeNode::Kind::condition: return {.succeeded = true};
        case TreeNode::Kind::leaf:
            return follow_through(context_, node.spec, visit.row, node.path, visit.goes_on, visit.trace);
        case TreeNode::Kind::wait: return run_wait(visit);
        case TreeNode::Kind::sequence: return run_sequence(visit);
        case TreeNode::Kind::selector: return run_selector(visit);
        case TreeNode::Kind::parallel: break;
    }
    return run_parallel(visit);
}

/// The body is the time at which the wait is over.
DeciderResult TreeWalk::run_wait(Visit& visit) {
    const TreeNode& node = visit.node;
    const auto set_alarm = [&] {
        const std::optional<double> seconds = context_.solver().number(node.seconds, visit.row);
        if (!seconds) throw Error("the time to wait, " + node.seconds.text + ", is not a number");
        visit.mark.body = Term::number(context_.now() + *seconds);
    };
    if (!visit.goes_on && !context_.attempt(node.path, visit.trace, set_alarm)) return {};
    const double left = visit.mark.body.as_number() - context_.now();
    if (left < number_tolerance) return {.succeeded = true};
    add_figure(visit.trace, "seconds left", left);
    return {.waiting = true};
}

}  // namespace wits
