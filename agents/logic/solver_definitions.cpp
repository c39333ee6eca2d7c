// What a name that a pack defines is worth.

#include "logic/solver.hpp"

namespace wits {
namespace {

constexpr std::size_t usual_recalled = 32;
constexpr std::size_t most_recalled = 1024;

}  // namespace

/// The distinct answers of a definition. Nearly every one has just one, and that allocates nothing.
struct Solver::Answers {
    std::optional<Belief> first;
    std::vector<Belief> others;
    TermMap<bool> seen;

    void add(const Belief& answer) {
        if (!first) {
            first = answer;
            return;
        }
        if (others.empty()) seen[list_of({first->name, first->value})] = true;
        if (!std::exchange(seen[list_of({answer.name, answer.value})], true)) others.push_back(answer);
    }
};

bool Solver::call_definition(const Expression& name, Row& row, ValueSink found) {
    const Term asked = fill_arguments(name, row);
    const auto may_recall = [&] { return recalls_ && asked.is_constant() && perspective().is_self(); };
    const Recalled* known = may_recall() ? recalled_.find(asked) : nullptr;
    if (known != nullptr && known->asked.is_identical(asked))
        return !known->value || found(Term(*known->value), known->certainty);
    // The body has variables and a frame of its own, so it runs to its end before the caller goes on.
    const Answers answers = answers_to(*name.definition, asked);
    if (may_recall() && answers.others.empty()) {
        if (recalled_.size() == most_recalled) forget_definitions();
        recalled_.reserve(usual_recalled);
        recalled_[asked] =
            answers.first ? Recalled{asked, answers.first->value, answers.first->certainty} : Recalled{asked};
    }
    const auto give = [&](const Belief& answer) { return give_answer(name, asked, answer, row, found); };
    return !answers.first || (give(*answers.first) && std::ranges::all_of(answers.others, give));
}

Solver::Answers Solver::answers_to(const Definition& definition, const Term& asked) {
    Answers answers;
    bool is_denied = false;
    for (const Definition::Clause& clause : definition.clauses) {
        run_clause(clause, asked, [&](const Belief& answer) {
            // A plain `false` is a denial too, so that another clause can make an exception to it.
            if ((clause.body.is_condition() || clause.body.term.is_boolean()) && answer.value.is_false()) {
                is_denied = true;
            } else {
                answers.add(answer);
            }
        });
    }
    if (!answers.first && is_denied && !asked.has_variable()) answers.add({asked, Term::boolean(false)});
    return answers;
}

void Solver::run_clause(const Definition::Clause& clause, const Term& asked, FunctionRef<void(const Belief&)> found) {
    const ViewpointScope visit(*this, own_frame());
    Row row;
    if (!match(clause.head, asked, row)) return;
    const bool is_closed = asked.is_constant();
    evaluate(clause.body, row, [&](const Term& value, double certainty) {
        spend(steps_per_kept_row);
        found({is_closed ? asked : fill(clause.head, row), value, certainty});
        return !(is_closed && clause.body.is_condition());
    });
}

bool Solver::give_answer(const Expression& name, const Term& asked, const Belief& answer, Row& row, ValueSink found) {
    const Row::Undo undo(row);
    for (std::size_t i = 1; asked.has_variable() && i < name.operands.size(); ++i) {
        const bool is_open = asked.parts()[i].has_variable();
        if (is_open && !match(name.operands[i], answer.name.parts()[i], row)) return true;
    }
    return found(answer.value, answer.certainty);
}

}  // namespace wits
