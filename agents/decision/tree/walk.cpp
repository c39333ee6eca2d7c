// What all nodes share: guards, decorators and marks.

#include "decision/tree/walk.hpp"

#include <fmt/core.h>

#include "decision/cooldown.hpp"
#include "decision/errand.hpp"
#include "decision/turn.hpp"
#include "logic/error.hpp"
#include "logic/saved_numbers.hpp"

namespace wits {
namespace {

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

bool has_failed(const Verdict& verdict) {
    return !verdict.holds_the_layer() && !verdict.succeeded;
}

/// Marks are left from the leaves up, so the first that lies on the way to the verdict is the deepest.
Term active_path(const Verdict& verdict, std::span<const Term> marks) {
    for (const Term& mark : marks) {
        const std::string part = '/' + mark.argument(0).spelling() + '/';
        if (!verdict.option || (verdict.option->source + '/').find(part) != std::string::npos) return mark.argument(0);
    }
    return {};
}

/// Applies `invert` and `optional` to a node that has ended.
bool succeeds_in_the_end(const TreeNode& node, bool succeeded, Trace* trace) {
    const bool result = node.optional || succeeded != node.invert;
    if (trace == nullptr || result == succeeded) return result;
    trace->failure.reset();
    trace->reason = result ? "" : "it succeeded, and is inverted";
    return result;
}

}  // namespace

TreeWalk::TreeWalk(Turn& turn, const Variables& variables)
    : turn_(turn), variables_(variables), marks_before_(progress_of_kind(turn, tree_head())) {}

Verdict TreeWalk::run(const TreeNode& root, const Row& given) {
    Trace* trace = turn_.trace();
    Verdict verdict = run_node(root, given, true, trace);
    verdict.ended = !verdict.holds_the_layer() && !marks_before_.is_nil();
    if (!marks_.empty()) turn_.set_progress(Term::compose(tree_head(), marks_));
    if (trace == nullptr) return verdict;
    if (verdict.option) trace->children.front().options.push_back(*verdict.option);
    if (verdict.holds_the_layer()) trace->figures.push_back({Term::symbol("active"), active_path(verdict, marks_)});
    return verdict;
}

std::optional<TreeWalk::Mark> TreeWalk::mark_of(const TreeNode& node) const {
    for (const Term& saved : marks_before_.arguments()) {
        if (saved.argument(0) != node.key || saved.argument(1) != kind_term(node)) continue;
        return Mark{saved.argument(2).as_number(), saved_count(saved.argument(3)), saved_count(saved.argument(4)),
                    saved.argument(5), saved.argument(6)};
    }
    return std::nullopt;
}

Verdict TreeWalk::run_node(const TreeNode& node, const Row& outer, bool may_go_on, Trace* parent) {
    turn_.solver().spend(1);
    Trace* trace = parent != nullptr ? &parent->add(node.kind_name(), node.name) : nullptr;
    std::optional<Verdict> verdict;
    if (std::optional<Mark> mark = may_go_on ? mark_of(node) : std::nullopt) {
        verdict = go_on(node, outer, *std::move(mark), trace);
        start_cooldown(turn_, node.path, node.cooldown);
    }
    if (!verdict) verdict = start(node, outer, trace);
    if (!verdict) return {.succeeded = node.optional};
    if (!verdict->holds_the_layer()) return {.succeeded = succeeds_in_the_end(node, verdict->succeeded, trace)};
    if (trace != nullptr) trace->chosen = true;
    return *std::move(verdict);
}

/// Nothing if what its `while` picked no longer holds, so that it must start again under another row or fail.
std::optional<Verdict> TreeWalk::go_on(const TreeNode& node, const Row& outer, Mark mark, Trace* trace) {
    Row row = load_slots(outer, mark.picks, node.guard.picks(), variables_);
    // An action often undoes its own conditions, and has succeeded all the same.
    const Outcome* outcome = node.order.action && node.rounds == 1 ? turn_.outcome(node.path) : nullptr;
    const bool is_over = outcome != nullptr && outcome->result == Result::succeeded;
    if (node.is_watched && !is_over && !node.guard.holds(turn_, row, node.path)) return std::nullopt;
    const bool goes_on = !mark.body.is_nil();
    return run_marked({node, std::move(row), std::move(mark), trace, goes_on});
}

std::optional<Verdict> TreeWalk::start(const TreeNode& node, const Row& outer, Trace* trace) {
    if (is_cooling_down(turn_, node.path, node.cooldown, trace)) return Verdict();
    const std::optional<std::vector<Row>> rows = node.guard.rows(turn_, outer, node.path, trace);
    if (!rows) return std::nullopt;
    Verdict verdict = first_that_goes(*rows, trace, [&](const Row& row, Trace* own) {
        return run_marked({node, row, {.started = turn_.now()}, own});
    });
    if (!has_failed(verdict)) start_cooldown(turn_, node.path, node.cooldown);
    return verdict;
}

Verdict TreeWalk::first_that_goes(std::span<const Row> rows, Trace* trace,
                                  FunctionRef<Verdict(const Row&, Trace*)> attempt) {
    if (rows.empty()) return {};
    const std::optional<Trace> before = trace != nullptr && rows.size() > 1 ? std::optional(*trace) : std::nullopt;
    Verdict verdict = attempt(rows.front(), trace);
    for (std::size_t i = 1; i < rows.size() && has_failed(verdict); ++i) {
        std::optional<Trace> other = before;
        verdict = attempt(rows[i], other ? &*other : nullptr);
        if (other && !has_failed(verdict)) *trace = *std::move(other);
    }
    return verdict;
}

/// Leaves a mark if the node is still under way, and otherwise none for it or below it.
Verdict TreeWalk::run_marked(Visit visit) {
    const TreeNode& node = visit.node;
    turn_.solver().spend(1);
    show_slots(visit.row, node.guard.picks(), variables_, visit.trace);
    const std::size_t count_before = marks_.size();
    Verdict verdict = run_bounded(visit);
    if (!verdict.holds_the_layer()) {
        marks_.resize(count_before);
        return verdict;
    }
    const Mark& mark = visit.mark;
    marks_.push_back(
        list_of({node.key, kind_term(node), Term::number(mark.started), Term::integer(mark.rounds),
                 Term::integer(mark.retries), save_slots(visit.row, node.guard.picks(), variables_), mark.body}));
    return verdict;
}

Verdict TreeWalk::run_bounded(Visit& visit) {
    const TreeNode& node = visit.node;
    if (!node.until.empty()) {
        Trace* trace = visit.trace != nullptr ? &visit.trace->add("condition", "until") : nullptr;
        Failure failure;
        bool is_reached = false;
        const auto test = [&] {
            is_reached = turn_.solver().holds(node.until, visit.row, trace != nullptr ? &failure : nullptr);
        };
        if (!turn_.attempt(node.path, trace, test)) return {};
        if (is_reached) return {.succeeded = true};
        if (trace != nullptr) trace->failure = std::move(failure);
    }
    if (node.timeout > 0) {
        const double left = visit.mark.started + node.timeout - turn_.now();
        if (left < number_tolerance) {
            if (visit.trace != nullptr) visit.trace->reason = fmt::format("it ran out of its {} s", node.timeout);
            return {};
        }
        add_figure(visit.trace, "seconds to timeout", left);
    }
    return run_rounds(visit);
}

/// A round that begins and ends in one turn leaves the next round to the next turn.
Verdict TreeWalk::run_rounds(Visit& visit) {
    const TreeNode& node = visit.node;
    const auto is_last = [&] { return node.rounds != TreeNode::for_ever && visit.mark.rounds >= node.rounds; };
    Verdict verdict;
    for (bool may_run = true; may_run;) {
        const bool went_on = visit.goes_on;
        verdict = run_tries(visit);
        if (!verdict.succeeded) break;
        ++visit.mark.rounds;
        if (is_last()) return verdict;
        visit.mark.retries = 0;
        visit.mark.body = Term();
        visit.goes_on = false;
        verdict = {.waiting = true};
        may_run = went_on;
    }
    if (node.rounds != 1) add_figure(visit.trace, "rounds done", static_cast<double>(visit.mark.rounds));
    return verdict;
}

/// A try that fails as soon as it starts is the last, since another would find everything the same.
Verdict TreeWalk::run_tries(Visit& visit) {
    const auto attempt = [&] {
        if (visit.mark.retries == 0) return run_body(visit);
        Verdict verdict;
        turn_.insist([&] { verdict = run_body(visit); });
        return verdict;
    };
    Verdict verdict = attempt();
    if (has_failed(verdict) && visit.goes_on && visit.mark.retries < visit.node.retries) {
        ++visit.mark.retries;
        visit.goes_on = false;
        if (visit.trace != nullptr) visit.trace->reason.clear();
        verdict = attempt();
    }
    if (visit.mark.retries > 0) add_figure(visit.trace, "retries", static_cast<double>(visit.mark.retries));
    return verdict;
}

Verdict TreeWalk::run_body(Visit& visit) {
    const TreeNode& node = visit.node;
    if (!visit.goes_on) visit.mark.body = Term::boolean(true);
    switch (node.kind) {
        case TreeNode::Kind::condition: return {.succeeded = true};
        case TreeNode::Kind::order:
            return see_through(turn_, node.order, visit.row, node.path, visit.goes_on, visit.trace);
        case TreeNode::Kind::wait: return run_wait(visit);
        case TreeNode::Kind::sequence: return run_sequence(visit);
        case TreeNode::Kind::selector: return run_selector(visit);
        case TreeNode::Kind::parallel: break;
    }
    return run_parallel(visit);
}

/// The body is the time at which the wait is over.
Verdict TreeWalk::run_wait(Visit& visit) {
    const TreeNode& node = visit.node;
    const auto set_alarm = [&] {
        const std::optional<double> seconds = turn_.solver().number(node.seconds, visit.row);
        if (!seconds) throw Error("the time to wait, " + node.seconds.text + ", is not a number");
        visit.mark.body = Term::number(turn_.now() + *seconds);
    };
    if (!visit.goes_on && !turn_.attempt(node.path, visit.trace, set_alarm)) return {};
    const double left = visit.mark.body.as_number() - turn_.now();
    if (left < number_tolerance) return {.succeeded = true};
    add_figure(visit.trace, "seconds left", left);
    return {.waiting = true};
}

}  // namespace wits
