// How patterns meet stored beliefs. A callback may Tell, so no scan holds on to the store across one.

#include "logic/error.hpp"
#include "logic/solver.hpp"

namespace wits {
namespace {

constexpr std::size_t fewest_worth_an_index = 4;

/// Equality in which `*` and variables, on either side, stand for anything.
bool overlaps(const Term& a, const Term& b) {
    if (a.is_constant() && b.is_constant()) return a == b;
    if (a.is_wildcard() || a.is_variable() || b.is_wildcard() || b.is_variable()) return true;
    return std::ranges::equal(a.parts(), b.parts(), overlaps);
}

}  // namespace

const Term& Solver::read(const Term& stored_value) const {
    return stored_value.is_self() ? context_.identity.holder(perspective()) : stored_value;
}

bool Solver::match(const Expression& pattern, const Term& value, Row& row) {
    using enum Expression::Kind;
    if (value.is_wildcard() || value.is_variable()) return true;
    switch (pattern.kind) {
        case wildcard: return true;
        case constant: return resolve(pattern.term) == value || (pattern.term.is_self() && value.is_self());
        case variable:
            if (row.has(pattern.slot)) return overlaps(row[pattern.slot], value);
            row.bind(pattern.slot, value);
            return true;
        case name: {
            if (value.parts().size() != pattern.operands.size()) return false;
            const Expression& head = pattern.operands.front();
            if (head.kind == constant ? !overlaps(head.term, value.head()) : !match(head, value.head(), row))
                return false;
            for (std::size_t i = 1; i < pattern.operands.size(); ++i) {
                if (!match(pattern.operands[i], value.parts()[i], row)) return false;
            }
            return true;
        }
        default: return this->value(pattern, row) == value;
    }
}

Term Solver::fill(const Expression& pattern, Row& row, Self self) {
    using enum Expression::Kind;
    switch (pattern.kind) {
        case wildcard: return pattern.term;
        case constant: return self == Self::as_written && pattern.term.is_self() ? pattern.term : resolve(pattern.term);
        case variable: return row.has(pattern.slot) ? row[pattern.slot] : pattern.term;
        case name:
            return fill_name(pattern, row, [&](const Expression& argument) { return fill(argument, row, self); });
        default: {
            std::optional<Term> result = value(pattern, row);
            return result ? *std::move(result) : Term::variable(pattern.text);
        }
    }
}

Term Solver::fill_arguments(const Expression& name, Row& row) {
    if (name.kind != Expression::Kind::name) return fill(name, row);
    // What stands inside ToM is the belief itself, not an argument to work out.
    const bool wraps = name.property != nullptr && is_theory_of_mind(name.operands.front().term);
    return fill_name(name, row, [&](const Expression& argument) {
        return wraps ? fill_arguments(argument, row) : fill_argument(argument, row);
    });
}

Term Solver::fill_argument(const Expression& argument, Row& row) {
    if (const Term* closed = closed_value(argument, row)) return *closed;
    const bool computes = argument.kind == Expression::Kind::name && argument.is_computed();
    std::optional<Term> result = computes ? value(argument, row) : std::nullopt;
    return result ? *std::move(result) : fill(argument, row);
}

Term Solver::fill_name(const Expression& name, Row& row, FunctionRef<Term(const Expression&)> fill_one) {
    const Expression& written_head = name.operands.front();
    const Term head = written_head.kind == Expression::Kind::constant ? written_head.term : fill(written_head, row);
    const auto compose = [&] {
        if (name.operands.size() == 2) return Term::compose(head, {fill_one(name.operands.back())});
        if (name.operands.size() == 3)
            return Term::compose(head, {fill_one(name.operands[1]), fill_one(name.operands[2])});
        std::vector<Term> arguments;
        arguments.reserve(name.operands.size() - 1);
        for (const Expression& argument : std::span(name.operands).subspan(1)) arguments.push_back(fill_one(argument));
        return Term::compose(head, arguments);
    };
    Term filled = compose();
    // A name that holds a variable twice doubles its value for free, and whatever then reads it pays.
    constexpr std::size_t most_atoms = 1024;
    if (filled.weight() > most_atoms) throw LimitError("a name has grown to more than 1024 terms");
    return filled;
}

std::optional<Belief> Solver::stored(const Term& name) const {
    if (name.arity() == 0) return std::nullopt;
    std::optional<Belief> belief = context_.beliefs.get({name, perspective()});
    return belief ? belief : context_.beliefs.get({name, Term::wildcard()});
}

bool Solver::beliefs(const Expression& name, Row& row, BeliefSink found) {
    const auto give_stored = [&](const Term& subject, const Beliefs::Fact& fact) {
        const Beliefs& store = context_.beliefs;
        return found({store.name_of(subject, fact), read(fact.value()), fact.certainty(),
                      store.relations()[fact.relation].perspective, fact.origin});
    };
    const auto give_computed = [&](const Term& value, double certainty) {
        return found({fill(name, row), value, certainty, perspective()});
    };
    if (name.kind != Expression::Kind::name) return evaluate(name, row, give_computed);
    return look_up(name, row, give_stored) && compute_unless_stored(name, row, give_computed);
}

bool Solver::look_up(const Expression& name, Row& row, FactSink found) {
    const Expression& head = name.operands.front();
    if (head.kind == Expression::Kind::constant) return look_up_head(name, head.term, row, found);
    std::vector<Term> heads;
    for (const Beliefs::Relation& relation : context_.beliefs.relations()) {
        if (relation.arity == name.operands.size() - 1) heads.push_back(relation.head);
    }
    spend(std::ssize(heads));
    std::ranges::stable_sort(heads, TermOrder());
    heads.erase(std::unique(heads.begin(), heads.end()), heads.end());
    return std::ranges::all_of(heads, [&](const Term& candidate) {
        const Row::Undo undo(row);
        return !match(head, candidate, row) || look_up_head(name, candidate, row, found);
    });
}

std::optional<bool> Solver::look_up_by_value(const Expression& name, const Expression& wanted, Row& row,
                                             RowSink found) {
    if (name.kind != Expression::Kind::name || name.operands.size() != 2 || name.is_computed()) return std::nullopt;
    const Expression& subject = name.operands.back();
    if (subject.kind != Expression::Kind::variable || row.has(subject.slot)) return std::nullopt;
    const Term* value = reads_one_relation(name) ? closed_value(wanted, row) : nullptr;
    // The mind's own name may be stored as SELF.
    if (value == nullptr || !value->is_symbol() || *value == context_.identity.name) return std::nullopt;
    Beliefs& store = context_.beliefs;
    const auto relation = store.find_relation(name.operands.front().term, 1, perspective());
    if (!relation || store.relations()[*relation].size < fewest_worth_an_index) return std::nullopt;
    const Term symbol = *value;
    for (auto id = store.next_with_value(*relation, symbol, 0); id;
         id = store.next_with_value(*relation, symbol, *id + 1)) {
        spend(1);
        const Row::Undo undo(row);
        row.bind(subject.slot, store.subject_name(*id));
        if (!found()) return false;
    }
    return true;
}

bool Solver::look_up_head(const Expression& name, const Term& head, Row& row, FactSink found) {
    const Beliefs& store = context_.beliefs;
    const std::size_t arity = name.operands.size() - 1;
    if (frame_.self.is_self() && name.shape().has_self()) throw Error("SELF means nobody under the perspective *");
    const auto own = store.find_relation(head, arity, perspective());
    if (own && !scan_relation(name, *own, row, found)) return false;
    if (!store.has_common_knowledge() || perspective().is_wildcard()) return true;
    const auto common = store.find_relation(head, arity, Term::wildcard());
    return !common || scan_relation(name, *common, row, [&](const Term& subject, const Beliefs::Fact& fact) {
        const auto id = own ? store.find_subject(subject) : std::nullopt;
        const bool is_hidden = id && store.find_fact(*id, *own, fact.later_arguments()) != nullptr;
        return is_hidden || found(subject, fact);
    });
}

bool Solver::scan_relation(const Expression& name, Beliefs::RelationId relation, Row& row, FactSink found) {
    if (name.has_computed_argument) return scan_relation(with_arguments_worked_out(name, row), relation, row, found);
    const Beliefs& store = context_.beliefs;
    const Expression& first = name.operands[1];
    if ((first.mentions & ~row.bound()) == 0) {
        if (const Term subject = fill(first, row); subject.is_constant()) {
            const auto id = store.find_subject(subject);
            return !id || scan_subject(name, relation, *id, row, found);
        }
    }
    const auto next = [&](Beliefs::SubjectId from) { return store.relations()[relation].subjects.next(from); };
    for (auto id = next(0); id; id = next(*id + 1)) {
        spend(1);
        const Row::Undo undo(row);
        if (match(first, store.subject_name(*id), row) && !scan_subject(name, relation, *id, row, found)) return false;
    }
    return true;
}

bool Solver::scan_subject(const Expression& name, Beliefs::RelationId relation, Beliefs::SubjectId subject, Row& row,
                          FactSink found) {
    const Beliefs& store = context_.beliefs;
    std::span<const Beliefs::Fact> facts = store.facts(subject, relation);
    const auto matches = [&](const Expression& pattern, const Term& argument) { return match(pattern, argument, row); };
    for (std::size_t i = 0; i < facts.size(); ++i) {
        spend(1);
        const Row::Undo undo(row);
        if (!std::ranges::equal(std::span(name.operands).subspan(2), facts[i].later_arguments(), matches)) continue;
        if (!found(Term(store.subject_name(subject)), Beliefs::Fact(facts[i]))) return false;
        if (facts.size() > 1) facts = store.facts(subject, relation);
    }
    return true;
}

Expression Solver::with_arguments_worked_out(const Expression& name, Row& row) {
    Expression settled{.kind = Expression::Kind::name};
    for (const Expression& operand : name.operands) {
        const std::optional<Term> result = operand.is_computed() ? value(operand, row) : std::nullopt;
        settled.operands.push_back(result ? Expression{.term = *result} : operand);
    }
    return settled;
}

}  // namespace wits
