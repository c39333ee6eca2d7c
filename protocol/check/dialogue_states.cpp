#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "check/usage.hpp"
#include "document/text.hpp"

namespace wits {
namespace {

/// `-`, `*` and patterns are not states that a conversation must get to.
bool is_state(const Term& term) {
    return !term.is_nil() && term.is_constant();
}

using StateSet = std::unordered_set<Term, TermHash>;

StateSet reachable_states(const Usage& usage) {
    std::unordered_multimap<Term, Term, TermHash> steps;
    std::vector<Term> waiting;
    for (const Usage::Line& line : usage.lines) {
        const Term& current = line.speech.argument(0);
        const Term& next = line.speech.argument(1);
        steps.emplace(current, next);
        if (!is_state(current) && is_state(next)) waiting.push_back(next);
        if (is_state(current) && (usage.constants.contains(current) || current == Term::symbol("Start"))) {
            waiting.push_back(current);
        }
    }
    // With no sign of where to begin, the game must say, and most likely says the first state.
    const auto first =
        std::ranges::find_if(usage.lines, [](const auto& line) { return is_state(line.speech.argument(0)); });
    if (waiting.empty() && first != usage.lines.end()) waiting.push_back(first->speech.argument(0));

    StateSet reached;
    while (!waiting.empty()) {
        const Term state = std::move(waiting.back());
        waiting.pop_back();
        if (!reached.insert(state).second) continue;
        for (auto [step, end] = steps.equal_range(state); step != end; ++step) waiting.push_back(step->second);
    }
    return reached;
}

}  // namespace

void check_dialogue_states(const Usage& usage, Diagnostics& diagnostics) {
    StateSet settled = reachable_states(usage);
    std::vector<std::string> reached;
    for (const Term& state : settled) reached.push_back(to_string(state));
    std::ranges::sort(reached);
    for (const Usage::Line& line : usage.lines) {
        const Term& current = line.speech.argument(0);
        if (!is_state(current) || !settled.insert(current).second) continue;
        const std::string slip = did_you_mean(to_string(current), reached);
        diagnostics.warning(line.place, fmt::format("no conversation reaches the state {}", to_string(current)),
                            slip.empty() ? "make it the next state of a line, or name it in a belief or a rule" : slip);
    }
}

}  // namespace wits
