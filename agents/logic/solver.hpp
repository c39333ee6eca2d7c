#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "logic/beliefs.hpp"
#include "logic/expression.hpp"
#include "logic/function_ref.hpp"
#include "logic/identity.hpp"
#include "logic/random.hpp"
#include "logic/row.hpp"
#include "logic/term_map.hpp"
#include "logic/vocabulary.hpp"

namespace wits {

/// Whatever owns the beliefs. The logic only hands it to dynamic properties, which know what it is.
class BeliefOwner {};

/// What a query reads, and what Tell and Random change.
struct QueryContext {
    Beliefs& beliefs;
    const Vocabulary& vocabulary;
    const Identity& identity;
    Random& random;
    const BeliefOwner* owner = nullptr;
};

/// A value that a failed condition saw: `Hunger(Ada)` was 80. With no value, there was no such belief.
struct Observation {
    std::string name;
    std::optional<Term> value;
};

/// Why a set of conditions has no rows.
struct Failure {
    /// The first condition, in written order, that no row got past.
    std::string condition;
    std::vector<Observation> saw;
};

/// Answers compiled conditions and expressions. It is cheap to make, and serves one decision or query.
///
/// Results go to callbacks, which return false to stop the search; a function that takes one returns false if it was
/// stopped. A callback sees its bindings in the caller's row, and they are taken back afterwards. Anything may throw
/// Error, and LimitError once the work is spent.
class Solver {
public:
    using RowSink = FunctionRef<bool()>;
    using ValueSink = FunctionRef<bool(const Term& value, double certainty)>;
    using BeliefSink = FunctionRef<bool(const Belief&)>;

    /// A row that is kept costs memory too, so the limit on work bounds both.
    static constexpr std::int64_t steps_per_kept_row = 8;

    /// `work` is in steps, each about one belief looked at.
    Solver(const QueryContext& context, std::int64_t work, const Term& perspective = Term::self());

    /// Each distinct row that extends `row`. If there is none and `why` is given, says why.
    bool solve(const Conditions& conditions, Row& row, RowSink found, Failure* why = nullptr);
    [[nodiscard]] std::vector<Row> rows(const Conditions& conditions, Row start = {}, Failure* why = nullptr);
    /// Whether there is a row. Binds nothing.
    [[nodiscard]] bool holds(const Conditions& conditions, Row& row, Failure* why = nullptr);
    /// Each way in which one condition holds. The same row may come twice.
    bool satisfy(const Expression& condition, Row& row, RowSink found);
    /// Each distinct row of fewer than 64 conditions, none of them pinned, that are part of a set.
    bool solve_part(std::span<const Expression> conditions, Row& row, RowSink found);

    /// Each value of an expression.
    bool evaluate(const Expression& expression, Row& row, ValueSink found);
    /// The same, with no indirect call for a constant or a variable that is bound to an atom.
    template <class Sink>
    bool evaluate_operand(const Expression& operand, Row& row, const Sink& found) {
        const Term* atom = closed_value(operand, row);
        if (atom == nullptr || atom->is_composed()) return evaluate(operand, row, found);
        spend(1);
        return found(Term(*atom), 1);
    }
    /// Its value if it has exactly one. Binds nothing.
    [[nodiscard]] std::optional<Term> value(const Expression& expression, Row& row);
    /// Its first value that is a number. Binds nothing.
    [[nodiscard]] std::optional<double> number(const Expression& expression, Row& row);
    /// Each belief, stored or computed, that a name matches. A primitive is its own value.
    bool beliefs(const Expression& name, Row& row, BeliefSink found);

    /// Unifies a pattern with a value, in which `*` and variables match anything. What it binds stays bound, also when
    /// it fails: see Row::Undo.
    [[nodiscard]] bool match(const Expression& pattern, const Term& value, Row& row);

    enum class Self { resolved, as_written };
    /// The pattern with its bound variables put in and its arithmetic worked out; names in it are not looked up. A free
    /// variable stays a variable, and a calculation with no single value becomes one.
    [[nodiscard]] Term fill(const Expression& pattern, Row& row, Self self = Self::resolved);

    /// The name of the belief that `name` reads: like `fill`, but an argument that is a dynamic property or a
    /// definition gives way to its value, if it has exactly one.
    [[nodiscard]] Term fill_arguments(const Expression& name, Row& row);
    /// The belief stored under a resolved name in the present perspective, or else under `*`.
    [[nodiscard]] std::optional<Belief> stored(const Term& name) const;

    /// What `expression` reads under `row`, for an explanation. Has no side effects.
    void observe(const Expression& expression, Row& row, std::vector<Observation>& saw);

    /// From now on, what a definition gives for the same arguments is worked out once. The caller vouches that nothing
    /// changes but by the solver's own Tell or Random, and the first of those ends it.
    void recall_definitions() { recalls_ = true; }
    /// Starts that afresh, since beliefs are about to change.
    void forget_definitions() {
        recalled_.clear();
        recalled_index_ = {};
    }

    /// Counts work that is done outside the solver against the same limit.
    void spend(std::int64_t steps) {
        if ((work_ -= steps) < 0) fail_for_work();
    }
    [[nodiscard]] std::int64_t work_left() const { return work_; }
    void set_work_left(std::int64_t work) { work_ = work; }

    [[nodiscard]] const QueryContext& context() const { return context_; }
    [[nodiscard]] const Term& perspective() const { return frame_.perspective; }
    /// Who SELF is just now.
    [[nodiscard]] const Term& self() const { return frame_.self; }

private:
    friend class Call;

    /// The rows that enter a condition, which `#` and CountSubs count over.
    struct Table {
        const std::vector<Row>& rows;
        std::vector<std::pair<const Expression*, std::int64_t>> counts;
    };

    /// What changes inside `ToM(...)`, a definition or a condition in written order.
    struct Viewpoint {
        Term perspective;
        Term self;
        Table* table = nullptr;
    };

    /// Puts the solver in another frame for as long as it lives.
    class ViewpointScope {
    public:
        ViewpointScope(Solver& solver, Viewpoint frame)
            : solver_(solver), outer_(std::exchange(solver.frame_, std::move(frame))) {}
        ~ViewpointScope() { solver_.frame_ = std::move(outer_); }
        ViewpointScope(const ViewpointScope&) = delete;
        ViewpointScope& operator=(const ViewpointScope&) = delete;

    private:
        Solver& solver_;
        Viewpoint outer_;
    };

    /// Guards the stack against definitions that use each other without end.
    class Depth {
    public:
        explicit Depth(Solver& solver) : solver_(solver) {
            if (solver.depth_ == max_depth) fail_for_depth();
            ++solver.depth_;
        }
        ~Depth() { --solver_.depth_; }
        Depth(const Depth&) = delete;
        Depth& operator=(const Depth&) = delete;

    private:
        Solver& solver_;
    };

    /// The one answer, or none, that a definition gave when it was asked with no open argument.
    struct Recalled {
        const Definition* definition = nullptr;
        /// The argument, or a list of them.
        Term asked;
        std::optional<Term> value;
        double certainty = 1;
    };

    using FactSink = FunctionRef<bool(const Term& subject, const Beliefs::Fact&)>;
    struct Join;
    class Inquiry;
    struct Answers;

    // solver_conditions.cpp
    bool test(const Expression& condition, Row& row);
    bool compare(const Expression& comparison, Row& row, RowSink found);
    bool assign(const Expression& variable, const Expression& source, Row& row, RowSink found);

    // solver_joins.cpp
    bool solve_all(const Expression& all, bool universal, Row& row, RowSink found, Failure* why);
    bool join(Join& state, std::uint64_t pending, bool may_repeat);
    int choose(const Join& state, std::uint64_t pending) const;
    std::size_t estimate(const Expression& condition, const Row& row) const;
    std::vector<Row> tabulate(const Expression& all, bool universal, const Row& start, Failure* why);
    std::vector<Row> advance(const Expression& condition, const std::vector<Row>& rows);

    // solver_values.cpp
    bool calculate(const Expression& arithmetic, Row& row, ValueSink found);
    std::optional<Term> aggregate(const Expression& expression, Row& row);
    bool evaluate_condition(const Expression& condition, Row& row, ValueSink found);
    bool evaluate_name(const Expression& name, Row& row, ValueSink found);
    bool compute(const Expression& name, Row& row, ValueSink found);
    bool compute_unless_stored(const Expression& name, Row& row, ValueSink found);
    std::int64_t count_over_rows(const Expression& counted, const Row& row);

    // solver_definitions.cpp
    bool call_definition(const Expression& name, Row& row, ValueSink found);
    [[nodiscard]] const Recalled* recall(const Definition& definition, const Term& asked) const;
    void keep_for_recall(Recalled answer);
    void find_answers(const Definition& definition, const Inquiry& inquiry, Answers& answers);
    void run_clause(const Definition::Clause& clause, const Inquiry& inquiry, Answers& answers);

    // solver_lookup.cpp
    bool look_up(const Expression& name, Row& row, FactSink found);
    bool scan_relation(const Expression& name, Beliefs::RelationId relation, Row& row, FactSink found);
    bool scan_subject(const Expression& name, Beliefs::RelationId relation, Beliefs::SubjectId subject, Row& row,
                      FactSink found);
    /// Nothing unless `name = wanted` is a search for a symbol among many subjects.
    std::optional<bool> look_up_by_value(const Expression& name, const Expression& wanted, Row& row, RowSink found);
    /// Whether all that `name` can read lies in one relation of the mind's own, as it nearly always does.
    [[nodiscard, gnu::always_inline]] bool reads_one_relation(const Expression& name) const {
        return name.operands.front().kind == Expression::Kind::constant && perspective().is_self() &&
               !frame_.self.is_self() && !context_.beliefs.has_common_knowledge();
    }
    /// What a constant or a bound variable stands for, if that has no open part. Otherwise null.
    [[nodiscard, gnu::always_inline]] const Term* closed_value(const Expression& operand, const Row& row) const {
        const bool is_bound = operand.kind == Expression::Kind::variable && row.has(operand.slot);
        if (!is_bound && operand.kind != Expression::Kind::constant) return nullptr;
        const Term& value = is_bound ? row[operand.slot] : resolve(operand.term);
        return value.is_constant() ? &value : nullptr;
    }
    bool look_up_head(const Expression& name, const Term& head, Row& row, FactSink found);
    Expression with_arguments_worked_out(const Expression& name, Row& row);
    Term fill_argument(const Expression& argument, Row& row);
    Term fill_name(const Expression& name, Row& row, FunctionRef<Term(const Expression&)> fill_one);
    [[nodiscard, gnu::always_inline]] const Term& resolve(const Term& constant) const {
        if (constant.is_self()) return frame_.self;
        const std::optional<Term>& alias = context_.identity.alias;
        return alias && constant == *alias ? context_.identity.name : constant;
    }
    const Term& read(const Term& stored_value) const;

    // solver_explain.cpp
    Failure explain(const Expression& condition, std::span<const Row> rows);
    void observe_all(const Expression& all, Row& row, std::vector<Observation>& saw);
    void observe_name(const Expression& name, Row& row, std::vector<Observation>& saw);

    [[nodiscard]] Viewpoint own_frame() const;
    [[noreturn]] static void fail_for_work();
    [[noreturn]] static void fail_for_depth();

    static constexpr int max_depth = 200;

    QueryContext context_;
    Viewpoint frame_;
    std::int64_t work_;
    int depth_ = 0;
    bool recalls_ = false;
    std::vector<Recalled> recalled_;
    HashIndex recalled_index_;
};

/// `left` and `right` under an arithmetic sign, exactly where both are integers. Nothing unless both are numbers and so
/// is the result.
std::optional<Term> apply_arithmetic(Expression::Kind sign, const Term& left, const Term& right);

/// Whether `left` and `right` stand in the relation that a comparison names.
bool apply_comparison(Expression::Kind sign, const Term& left, const Term& right);

}  // namespace wits
