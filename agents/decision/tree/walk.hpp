#pragma once

#include <optional>
#include <span>
#include <vector>

#include "decision/trace.hpp"
#include "decision/tree/tree.hpp"

namespace wits {

/// One decision of a behaviour tree. A node that is under way leaves a Mark, and goes on from it on the next turn. In
/// one walk a node goes on at most once, and starts at most once for each time that its parent goes on or starts under
/// a row, so a walk never loops.
class TreeWalk {
public:
    TreeWalk(DecisionContext& context, const Variables& variables);

    DeciderResult run(const TreeNode& root, const Row& given);

private:
    struct Mark {
        double started = 0;
        std::int64_t rounds = 0;
        std::int64_t retries = 0;
        /// The variables that its guard picked.
        Term picks;
        /// What its kind must remember. Nil between two rounds.
        Term body;
    };

    /// A node as it is being run.
    struct Visit {
        const TreeNode& node;
        Row row;
        Mark mark;
        Trace* trace = nullptr;
        /// Its body is under way from the last turn, as opposed to starting now.
        bool goes_on = false;
    };

    // walk.cpp: what all nodes share

    /// Starts a node, or with `may_go_on` goes on from its mark if it has one.
    DeciderResult run_node(const TreeNode& node, const Row& outer, bool may_go_on, Trace* parent);
    std::optional<DeciderResult> go_on(const TreeNode& node, const Row& outer, Mark mark, Trace* trace);
    /// Nothing if its conditions are at fault.
    std::optional<DeciderResult> start(const TreeNode& node, const Row& outer, Trace* trace);
    DeciderResult run_marked(Visit visit);
    DeciderResult run_bounded(Visit& visit);
    DeciderResult run_rounds(Visit& visit);
    DeciderResult run_tries(Visit& visit);
    DeciderResult run_body(Visit& visit);
    DeciderResult run_wait(Visit& visit);
    /// One of the node's amounts, in which a Random is drawn once for each run of the node.
    double amount_of(Visit& visit, const Amount& amount);
    /// Null if it has none.
    [[nodiscard]] const Term* saved_mark_of(const TreeNode& node) const;
    [[nodiscard]] std::optional<Mark> mark_of(const TreeNode& node) const;

    /// The first result under one of `rows` that is no failure. The trace keeps that try, or else the first one.
    static DeciderResult first_that_goes(std::span<const Row> rows, Trace* trace,
                                         FunctionRef<DeciderResult(const Row&, Trace*)> attempt);

    // composites.cpp

    using Children = std::span<const TreeNode* const>;

    Term draw_order(Visit& visit);
    /// A random order is kept in `drawn`.
    Children children_in_order(Visit& visit, std::vector<const TreeNode*>& drawn);
    /// Where the child is that was under way. Nothing if the node starts now, or an edit has taken that child away.
    [[nodiscard]] std::optional<std::size_t> child_under_way(const Visit& visit, Children children) const;
    DeciderResult run_sequence(Visit& visit);
    DeciderResult run_in_turn(Visit& visit, Children children, const Row& row, bool first_goes_on, Trace* trace);
    DeciderResult run_under_condition(Visit& visit, Children children, const Row& row, Trace* trace);
    DeciderResult run_selector(Visit& visit);
    void explain_failed_earlier(const Visit& visit, const TreeNode& child);
    DeciderResult run_parallel(Visit& visit);
    DeciderResult run_unless_ended(const Visit& visit, const TreeNode& child);

    DecisionContext& context_;
    const Variables& variables_;
    Term marks_before_;
    std::vector<Term> marks_;
};

}  // namespace wits
