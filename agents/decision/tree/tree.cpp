#include "decision/tree/tree.hpp"

#include <algorithm>

#include "decision/context.hpp"
#include "decision/tree/walk.hpp"

namespace wits {
namespace {

bool can_succeed_without_acting(const TreeNode& node) {
    using enum TreeNode::Kind;
    if (node.kind == condition || !node.until.empty()) return true;
    if (node.kind == selector && !node.invert) return std::ranges::any_of(node.children, &TreeNode::is_check);
    return !node.children.empty() && std::ranges::all_of(node.children, &TreeNode::is_check);
}

bool changes_no_belief(const TreeNode& node) {
    const bool tells = node.guard.when.all.tells() || (node.guard.rank && node.guard.rank->tells()) ||
                       node.until.all.tells() || node.seconds.tells() ||
                       std::ranges::any_of(node.spec.remember, &Expression::tells, &BeliefUpdate::value);
    const bool is_instant = node.kind == TreeNode::Kind::leaf && node.spec.is_instant();
    return !tells && !is_instant && node.spec.use.is_nil() &&
           std::ranges::all_of(node.children, &TreeNode::is_harmless);
}

/// Fills in what can be worked out of a node and all below it. Returns the variables that they mention.
SlotSet prepare(TreeNode& node, const std::string& path_above) {
    node.path = path_above + node.name;
    node.key = Term::symbol(node.path);
    for (const TreeNode& child : node.children) node.children_as_written.push_back(&child);
    SlotSet below = 0;
    for (auto child = node.children.rbegin(); child != node.children.rend(); ++child) {
        const SlotSet later = below;
        below |= prepare(*child, node.path + '/');
        if (node.lets_bind_for_siblings(*child)) child->guard.passed_on = later;
    }
    node.guard.passed_on = below | variables_in(node.spec) | node.seconds.mentions | node.until.all.mentions |
                           node.timeout.mentions() | node.rounds.mentions() | node.retries.mentions();
    node.is_check = can_succeed_without_acting(node);
    node.is_harmless = changes_no_belief(node);
    return node.guard.passed_on | node.guard.mentions() | node.weight.mentions();
}

void add_paths_of_leaves(const TreeNode& node, std::vector<std::string>& paths) {
    if (node.kind == TreeNode::Kind::leaf && !node.spec.is_instant()) paths.push_back(node.path);
    for (const TreeNode& child : node.children) add_paths_of_leaves(child, paths);
}

bool has_node(const TreeNode& node, const Term& key) {
    return node.key == key ||
           std::ranges::any_of(node.children, [&](const TreeNode& child) { return has_node(child, key); });
}

Outline outline_of(const TreeNode& node) {
    Outline outline{node.kind_name(), node.name, &node.spec};
    for (const TreeNode& child : node.children) outline.children.push_back(outline_of(child));
    return outline;
}

}  // namespace

std::string TreeNode::kind_name() const {
    const std::string prefix = manner == Manner::reactive ? "reactive_" : manner == Manner::random ? "random_" : "";
    switch (kind) {
        case Kind::condition: return "condition";
        case Kind::leaf: return spec.use.is_nil() ? "action" : "use";
        case Kind::wait: return "wait";
        case Kind::sequence: return prefix + "sequence";
        case Kind::selector: return prefix + "selector";
        case Kind::parallel: break;
    }
    return "parallel";
}

TreeDecider::TreeDecider(TreeNode root, Variables variables)
    : root_(std::move(root)), variables_(std::move(variables)) {
    prepare(root_, "");
}

Outline TreeDecider::outline() const {
    return {.children = {outline_of(root_)}};
}

std::vector<std::string> TreeDecider::choices() const {
    std::vector<std::string> paths;
    add_paths_of_leaves(root_, paths);
    return paths;
}

bool TreeDecider::can_resume(const Term& progress) const {
    return Decider::can_resume(progress) && std::ranges::all_of(progress.arguments(), [&](const Term& mark) {
               return mark.arity() > 0 && has_node(root_, mark.argument(0));
           });
}

DeciderResult TreeDecider::decide(DecisionContext& context, const Bindings& given) const {
    return TreeWalk(context, variables_).run(root_, Row(variables_, given));
}

}  // namespace wits
