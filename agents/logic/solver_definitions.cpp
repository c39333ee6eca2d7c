// What a name that a pack defines is worth.

#include <array>

#include "logic/solver.hpp"

namespace wits {
namespace {

constexpr std::size_t usual_recalled = 16;
constexpr std::size_t most_recalled = 1024;

std::uint64_t hash_for_recall(const Definition& definition, const Term& asked) {
    return definition.head.hash() * 31 + asked.hash();
}

}  // namespace

/// The arguments that a definition is asked with. Nearly always there are few, and that allocates nothing.
class Solver::Inquiry {
public:
    Inquiry(Solver& solver, const Expression& name, Row& row) : count_(name.operands.size() - 1) {
        if (count_ > few_.size()) many_.resize(count_);
        Term* next = many_.empty() ? few_.data() : many_.data();
        for (const Expression& operand : std::span(name.operands).subspan(1)) {
            const Term& argument = *next++ = solver.fill_argument(operand, row);
            has_variable_ = has_variable_ || argument.has_variable();
            is_closed_ = is_closed_ && argument.is_constant();
        }
    }

    [[nodiscard]] std::span<const Term> arguments() const {
        return {many_.empty() ? few_.data() : many_.data(), count_};
    }
    [[nodiscard]] Term as_one_term() const { return count_ == 1 ? few_.front() : list_of(arguments()); }
    [[nodiscard]] bool has_variable() const { return has_variable_; }
    /// It has no `*` either.
    [[nodiscard]] bool is_closed() const { return is_closed_; }

private:
    std::array<Term, 3> few_;
    std::vector<Term> many_;
    std::size_t count_;
    bool has_variable_ = false;
    bool is_closed_ = true;
};

/// The distinct answers of a definition. Nearly every one has just one, and that allocates nothing.
struct Solver::Answers {
    struct Answer {
        /// The head of the clause with its values. Nil for a closed inquiry.
        Term name;
        Term value;
        double certainty = 1;
    };

    std::optional<Answer> first;
    std::vector<Answer> others;
    TermMap<bool> seen;
    bool is_denied = false;

    void add(Answer answer) {
        if (!first) {
            first = std::move(answer);
            return;
        }
        if (others.empty()) seen[list_of({first->name, first->value})] = true;
        if (!std::exchange(seen[list_of({answer.name, answer.value})], true)) others.push_back(std::move(answer));
    }
};

bool Solver::call_definition(const Expression& name, Row& row, ValueSink found) {
    const Definition& definition = *name.definition;
    const Inquiry inquiry(*this, name, row);
    const bool may_recall = recalls_ && inquiry.is_closed() && perspective().is_self();
    const Term asked = may_recall ? inquiry.as_one_term() : Term();
    if (const Recalled* known = may_recall ? recall(definition, asked) : nullptr)
        return !known->value || found(Term(*known->value), known->certainty);
    // The body has variables and a frame of its own, so it runs to its end before the caller goes on.
    Answers answers;
    find_answers(definition, inquiry, answers);
    if (may_recall && recalls_ && answers.others.empty()) {
        keep_for_recall(answers.first ? Recalled{&definition, asked, answers.first->value, answers.first->certainty}
                                      : Recalled{&definition, asked});
    }
    const auto give = [&](const Answers::Answer& answer) {
        const Row::Undo undo(row);
        for (std::size_t i = 0; inquiry.has_variable() && i < inquiry.arguments().size(); ++i) {
            const bool is_open = inquiry.arguments()[i].has_variable();
            if (is_open && !match(name.operands[i + 1], answer.name.argument(i), row)) return true;
        }
        return found(answer.value, answer.certainty);
    };
    return !answers.first || (give(*answers.first) && std::ranges::all_of(answers.others, give));
}

const Solver::Recalled* Solver::recall(const Definition& definition, const Term& asked) const {
    const auto place = recalled_index_.find(hash_for_recall(definition, asked), [&](std::uint32_t at) {
        return recalled_[at].definition == &definition && recalled_[at].asked.is_identical(asked);
    });
    return place ? &recalled_[*place] : nullptr;
}

void Solver::keep_for_recall(Recalled answer) {
    if (recalled_.size() == most_recalled) forget_definitions();
    if (recalled_.empty()) {
        recalled_.reserve(usual_recalled);
        recalled_index_.reserve(usual_recalled);
    }
    recalled_index_.insert(hash_for_recall(*answer.definition, answer.asked), recalled_.size());
    recalled_.push_back(std::move(answer));
}

void Solver::find_answers(const Definition& definition, const Inquiry& inquiry, Answers& answers) {
    const ViewpointScope visit(*this, own_frame());
    for (const Definition::Clause& clause : definition.clauses) run_clause(clause, inquiry, answers);
    if (!answers.first && answers.is_denied && !inquiry.has_variable()) answers.add({Term(), Term::boolean(false)});
}

void Solver::run_clause(const Definition::Clause& clause, const Inquiry& inquiry, Answers& answers) {
    Row row;
    for (std::size_t i = 0; i < inquiry.arguments().size(); ++i) {
        if (!match(clause.head.operands[i + 1], inquiry.arguments()[i], row)) return;
    }
    evaluate(clause.body, row, [&](const Term& value, double certainty) {
        spend(steps_per_kept_row);
        // A plain `false` is a denial too, so that another clause can make an exception to it.
        if ((clause.body.is_condition() || clause.body.term.is_boolean()) && value.is_false()) {
            answers.is_denied = true;
        } else {
            answers.add({inquiry.is_closed() ? Term() : fill(clause.head, row), value, certainty});
        }
        return !(inquiry.is_closed() && clause.body.is_condition());
    });
}

}  // namespace wits
