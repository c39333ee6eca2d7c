#include "decision/errand.hpp"

#include "decision/turn.hpp"

namespace wits {

Verdict see_through(Turn& turn, const Order& order, Row& row, std::string_view part, bool was_under_way, Trace* trace) {
    if (const Outcome* outcome = was_under_way && order.action ? turn.outcome(part) : nullptr) {
        const bool succeeded = outcome->result == Result::succeeded;
        if (!succeeded && trace != nullptr) trace->reason = to_string(outcome->action) + " has just failed";
        return {.succeeded = succeeded, .ended = true};
    }
    Verdict verdict;
    turn.attempt(part, trace, [&] {
        verdict = was_under_way ? turn.carry_out(order, row, part, trace) : turn.begin(order, row, part, trace);
    });
    return verdict;
}

Term progress_of_kind(const Turn& turn, const Term& kind) {
    Term progress = turn.progress();
    return progress.head() == kind ? progress : Term();
}

}  // namespace wits
