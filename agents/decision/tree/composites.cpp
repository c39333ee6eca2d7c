// The nodes that have children. The body of a sequence or selector is `(seed of its order, picks of its conditions)`,
// and that of a parallel lists the children that have ended, each as `(path, succeeded)`.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "decision/context.hpp"
#include "decision/tree/walk.hpp"

namespace wits {
namespace {

/// Sorting by this draws children in proportion to their weights. It depends on no sibling, so an edit keeps the order.
double place_in_draw(const TreeNode& child, double weight, std::uint64_t seed) {
    return -std::log1p(-Random(seed ^ child.key.hash()).fraction()) / weight;
}

/// Such a condition gives rows to the rest of its sequence.
bool picks_for_siblings(const TreeNode& child) {
    return child.kind == TreeNode::Kind::condition && child.guard.picks() != 0;
}

void show_as_under_way(Trace& trace) {
    if (!std::exchange(trace.chosen, false)) return;
    trace.status = Trace::Status::under_way;
    std::ranges::for_each(trace.children, show_as_under_way);
}

/// Of the children of a parallel that are under way, only the one that has the layer leads to the decision.
void leave_one_chosen(Trace* parallel, const Trace* leader) {
    if (parallel == nullptr) return;
    for (Trace& child : parallel->children) {
        if (&child != leader) show_as_under_way(child);
    }
}

/// For a child that is not run on this turn, because it succeeded on an earlier one. Null if nobody asked why.
Trace* note_done(Trace* trace, const TreeNode& child) {
    if (trace == nullptr) return nullptr;
    Trace& own = trace->add(child.kind_name(), child.name);
    own.status = Trace::Status::done;
    return &own;
}

/// A condition that has let its sequence through is explained under the row that the sequence has.
void show_what_held(DecisionContext& context, const TreeNode& child, const Row& row, Trace* own) {
    if (own != nullptr && child.kind == TreeNode::Kind::condition) child.guard.explain(context, row, *own);
}

void note_passed_over(Trace* trace, const TreeNode& child, std::string reason) {
    if (trace != nullptr) trace->add(child.kind_name(), child.name).reason = std::move(reason);
}

}  // namespace

/// The seed, or if some weights are calculations, a list of the seed and of what they come to now.
Term TreeWalk::draw_order(Visit& visit) {
    const Term seed = bits_term(context_.random().next());
    Fields weights;
    for (const TreeNode& child : visit.node.children) {
        if (child.weight.calculation)
            weights.push_back({child.key, Term::number(context_.number(child.weight, visit.row, child.path))});
    }
    return weights.empty() ? seed : list_of({seed, save_fields(weights)});
}

TreeWalk::Children TreeWalk::children_in_order(Visit& visit, std::vector<const TreeNode*>& drawn) {
    const bool is_random = visit.node.manner == TreeNode::Manner::random;
    if (!visit.goes_on) visit.mark.body = list_of({is_random ? draw_order(visit) : Term(), Term()});
    if (!is_random) return visit.node.children_as_written;
    const Term& draw = visit.mark.body.argument(0);
    const std::uint64_t seed = term_bits(draw.is_composed() ? draw.argument(0) : draw);
    const Fields weights = draw.is_composed() ? load_fields(draw.argument(1)) : Fields();
    const auto weight_of = [&](const TreeNode* child) {
        const auto found = std::ranges::find(weights, child->key, &Field::key);
        return found == weights.end() ? child->weight.plain : found->value.as_number();
    };
    drawn = visit.node.children_as_written;
    std::erase_if(drawn, [&](const TreeNode* child) { return weight_of(child) <= 0; });
    std::ranges::stable_sort(drawn, {},
                             [&](const TreeNode* child) { return place_in_draw(*child, weight_of(child), seed); });
    return drawn;
}

std::optional<std::size_t> TreeWalk::child_under_way(const Visit& visit, Children children) const {
    for (std::size_t i = 0; visit.goes_on && i < children.size(); ++i) {
        if (saved_mark_of(*children[i]) != nullptr) return i;
    }
    return std::nullopt;
}

DeciderResult TreeWalk::run_sequence(Visit& visit) {
    std::vector<const TreeNode*> drawn;
    const Children children = children_in_order(visit, drawn);
    const std::optional<std::size_t> current = child_under_way(visit, children);
    if (!current) return run_in_turn(visit, children, visit.row, false, visit.trace);

    Row row = visit.row;
    for (std::size_t i = 0; i < *current; ++i) {
        const TreeNode& child = *children[i];
        const bool looks_again =
            child.is_check && (visit.node.manner == TreeNode::Manner::reactive || child.is_watched);
        if (picks_for_siblings(child)) {
            Row picked = load_slots(row, visit.mark.body.argument(1), child.guard.picks(), variables_);
            if (looks_again && !child.guard.holds(context_, picked, child.path)) {
                return run_in_turn(visit, children.subspan(i), row, false, visit.trace);
            }
            row = std::move(picked);
            Trace* own = note_done(visit.trace, child);
            show_slots(row, child.guard.picks(), variables_, own);
            show_what_held(context_, child, row, own);
        } else if (looks_again) {
            if (DeciderResult result = run_node(child, row, false, visit.trace); !result.succeeded) return result;
        } else {
            show_what_held(context_, child, row, note_done(visit.trace, child));
        }
    }
    return run_in_turn(visit, children.subspan(*current), row, true, visit.trace);
}

DeciderResult TreeWalk::run_in_turn(Visit& visit, Children children, const Row& row, bool first_goes_on, Trace* trace) {
    for (std::size_t i = 0; i < children.size(); ++i) {
        const TreeNode& child = *children[i];
        if (picks_for_siblings(child)) return run_under_condition(visit, children.subspan(i), row, trace);
        DeciderResult result = run_node(child, row, first_goes_on && i == 0, trace);
        if (result.succeeded) continue;
        const Term picks = save_slots(row, ~visit.row.bound(), variables_);
        if (result.holds_the_layer()) visit.mark.body = list_of({visit.mark.body.argument(0), picks});
        return result;
    }
    return {.succeeded = true};
}

/// The first child is a condition. The others run under the first of its rows for which they do not fail at once.
DeciderResult TreeWalk::run_under_condition(Visit& visit, Children children, const Row& row, Trace* trace) {
    const TreeNode& condition = *children.front();
    Trace* own = trace != nullptr ? &trace->add("condition", condition.name) : nullptr;
    const std::optional<std::vector<Row>> rows = condition.guard.rows(context_, row, condition.path, own);
    if (!rows) return {};
    if (own != nullptr && !rows->empty()) own->status = Trace::Status::done;
    return first_that_goes(*rows, trace, [&](const Row& picked, Trace* sequence) {
        context_.solver().spend(1);
        Trace* shown = sequence != nullptr ? &sequence->children.back() : nullptr;
        show_slots(picked, condition.guard.picks(), variables_, shown);
        show_what_held(context_, condition, picked, shown);
        return run_in_turn(visit, children.subspan(1), picked, false, sequence);
    });
}

DeciderResult TreeWalk::run_selector(Visit& visit) {
    std::vector<const TreeNode*> drawn;
    const Children children = children_in_order(visit, drawn);
    const std::optional<std::size_t> current = child_under_way(visit, children);
    const std::size_t first = visit.node.manner == TreeNode::Manner::reactive ? 0 : current.value_or(0);
    for (std::size_t i = 0; i < first; ++i) explain_failed_earlier(visit, *children[i]);
    for (std::size_t i = first; i < children.size(); ++i) {
        DeciderResult result = run_node(*children[i], visit.row, current == i, visit.trace);
        if (!result.holds_the_layer() && !result.succeeded) continue;
        for (std::size_t later = i + 1; visit.trace != nullptr && later < children.size(); ++later) {
            note_passed_over(visit.trace, *children[later], fmt::format("'{}' comes first", children[i]->name));
        }
        return result;
    }
    return {};
}

/// Shows what a child that failed on an earlier turn makes of things now.
void TreeWalk::explain_failed_earlier(const Visit& visit, const TreeNode& child) {
    if (visit.trace == nullptr) return;
    bool still_fails = false;
    Trace tried;
    if (child.is_harmless) {
        const std::size_t count_before = marks_.size();
        context_.aside([&] {
            const DeciderResult result = run_node(child, visit.row, false, &tried);
            still_fails = !result.holds_the_layer() && !result.succeeded;
        });
        marks_.resize(count_before);
    }
    if (still_fails) {
        visit.trace->children.splice(visit.trace->children.end(), tried.children);
    } else {
        note_passed_over(visit.trace, child, "it failed earlier, and only a reactive_selector looks again");
    }
}

/// A layer does one action at a time: that of the first child which has one. The others keep their places and timers.
DeciderResult TreeWalk::run_parallel(Visit& visit) {
    const TreeNode& node = visit.node;
    std::vector<Term> ended;
    std::size_t successes = 0;
    DeciderResult result;
    const Trace* leader = nullptr;
    for (const TreeNode& child : node.children) {
        DeciderResult own = run_unless_ended(visit, child);
        Trace* trace = visit.trace != nullptr ? &visit.trace->children.back() : nullptr;
        if (!own.holds_the_layer()) {
            ended.push_back(list_of({child.key, Term::boolean(own.succeeded)}));
            successes += own.succeeded ? 1 : 0;
        } else if (own.candidate && !result.candidate) {
            result = std::move(own);
            leader = trace;
        } else if (own.candidate && trace != nullptr) {
            trace->reason = "it waits for the layer, which an earlier child has";
        } else if (leader == nullptr) {
            leader = trace;
        }
        if (successes >= node.need || node.children.size() - (ended.size() - successes) < node.need) {
            // What was under way is cut short, and a `repeat` may yet keep the parallel itself chosen.
            if (trace != nullptr)
                std::ranges::for_each(visit.trace->children, [](Trace& each) { each.chosen = false; });
            return {.succeeded = successes >= node.need};
        }
    }
    leave_one_chosen(visit.trace, leader);
    visit.mark.body = list_of(ended);
    result.waiting = result.waiting || !result.candidate;
    return result;
}

/// A child of a parallel that has ended is not run again, unless it is a condition that is watched.
DeciderResult TreeWalk::run_unless_ended(const Visit& visit, const TreeNode& child) {
    const std::span<const Term> ended = visit.mark.body.arguments();
    const auto known = std::ranges::find(ended, child.key, [](const Term& each) { return each.argument(0); });
    if (known == ended.end() || (child.kind == TreeNode::Kind::condition && child.is_watched))
        return run_node(child, visit.row, visit.goes_on, visit.trace);
    const bool succeeded = known->argument(1).is_true();
    if (succeeded) note_done(visit.trace, child);
    if (!succeeded) note_passed_over(visit.trace, child, "it failed earlier");
    return {.succeeded = succeeded};
}

}  // namespace wits
