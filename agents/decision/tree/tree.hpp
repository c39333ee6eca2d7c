#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "decision/decider.hpp"
#include "decision/guard.hpp"

namespace wits {

/// A node of a behaviour tree, with its decorators. From the outside in they are: `invert` and `optional`,
/// the guard, `until`, `timeout`, `rounds`, and `retries`.
struct TreeNode {
    enum class Kind { condition, leaf, wait, sequence, selector, parallel };
    /// How a sequence or selector goes through its children.
    enum class Manner { in_order, reactive, random };

    static constexpr double for_ever = -1;

    Kind kind = Kind::condition;
    Manner manner = Manner::in_order;
    /// Unique among its siblings, in any letter case.
    std::string name;

    ActionSpec spec;
    /// Of a wait.
    Expression seconds;
    std::vector<TreeNode> children;
    /// How many children of a parallel must succeed.
    std::size_t need = 0;
    /// Its chance of coming early under a random parent. At 0 it is left out.
    Amount weight{1};

    Guard guard;
    /// The guard must go on holding, as opposed to holding at the start.
    bool is_watched = false;
    /// It succeeds as soon as these hold.
    Conditions until;
    /// In seconds, and 0 for none.
    Amount timeout;
    Amount rounds{1};
    Amount retries;
    bool invert = false;
    /// It succeeds even where it fails.
    bool optional = false;

    // TreeDecider works out the rest.

    /// The names from the root down to it, as a part of a DecisionContext's path and as a term.
    std::string path;
    Term key;
    std::vector<const TreeNode*> children_as_written;
    /// It can succeed without acting, so a reactive sequence looks at it again.
    bool is_check = false;
    /// Trying it can change no belief, so an explanation may try it.
    bool is_harmless = false;

    /// Whether the later children of this node see the variables that `child` binds.
    [[nodiscard]] bool lets_bind_for_siblings(const TreeNode& child) const {
        return kind == Kind::sequence && manner != Manner::random && child.kind == Kind::condition && !child.invert &&
               !child.optional;
    }
    /// `sequence`, `reactive_selector`, `action` and so on.
    [[nodiscard]] std::string kind_name() const;
};

/// A behaviour tree. It succeeds or fails as its root does.
class TreeDecider : public Decider {
public:
    /// All nodes share `variables`.
    TreeDecider(TreeNode root, Variables variables);

    [[nodiscard]] std::string_view kind() const override { return "tree"; }
    [[nodiscard]] Outline outline() const override;
    [[nodiscard]] std::vector<std::string> choices() const override;
    [[nodiscard]] bool can_resume(const Term& progress) const override;
    DeciderResult decide(DecisionContext& context, const Bindings& given) const override;

private:
    TreeNode root_;
    Variables variables_;
};

}  // namespace wits
