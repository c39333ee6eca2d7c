#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "check/checks.hpp"
#include "check/pattern_index.hpp"
#include "document/name_index.hpp"
#include "logic/special_names.hpp"

namespace wits {
namespace {

/// `-`, `*` and patterns are not states that a conversation must get to.
bool is_state(const Term& term) {
    return !term.is_nil() && term.is_constant();
}

const Term& state_before(const Usage::LineUse& line) {
    return line.speech.argument(0);
}

const Term& state_after(const Usage::LineUse& line) {
    return line.speech.argument(1);
}

class StateGraph {
public:
    explicit StateGraph(const std::vector<Usage::LineUse>& lines) {
        for (const Usage::LineUse& line : lines) {
            steps_.emplace(state_before(line), state_after(line));
            entered_.insert(state_after(line));
        }
    }

    /// Marks `start`, and all that follows from it, as reached.
    void reach(const Term& start) {
        for (std::vector waiting = {start}; !waiting.empty();) {
            const Term state = std::move(waiting.back());
            waiting.pop_back();
            if (!is_state(state) || !reached_.insert(state).second) continue;
            names_.add(to_string(state));
            for (auto [step, end] = steps_.equal_range(state); step != end; ++step) waiting.push_back(step->second);
        }
    }

    [[nodiscard]] bool is_cut_off(const Term& state) const { return is_state(state) && !reached_.contains(state); }
    [[nodiscard]] bool has_way_in(const Term& state) const { return entered_.contains(state); }
    [[nodiscard]] const NameIndex& reached_names() const { return names_; }

private:
    std::unordered_multimap<Term, Term, TermHash> steps_;
    std::unordered_set<Term, TermHash> entered_;
    std::unordered_set<Term, TermHash> reached_;
    NameIndex names_;
};

/// A rule that asks for a line by its meaning may say it in any state.
PatternIndex speeches_by_meaning(const Usage& usage) {
    PatternIndex speeches;
    for (const Usage::ActionUse& action : usage.actions) {
        if (action.name.arity() == 4 && action.name.argument(2).head().is_symbol()) speeches.add(loosened(action.name));
    }
    return speeches;
}

void reach_openings(const Usage& usage, StateGraph& graph) {
    const PatternIndex picked = speeches_by_meaning(usage);
    for (const Usage::LineUse& line : usage.lines) {
        const Term& state = state_before(line);
        if (!is_state(state)) {
            graph.reach(state_after(line));
        } else if (state == special::start_state || usage.constants.contains(state) ||
                   picked.covers(loosened(line.speech))) {
            graph.reach(state);
        }
    }
    // With no sign of where to begin, the game must say, and most likely says the first state.
    const auto first = std::ranges::find_if(usage.lines, is_state, state_before);
    if (graph.reached_names().all().empty() && first != usage.lines.end()) graph.reach(state_before(*first));
}

}  // namespace

void check_dialogue_states(const Usage& usage, Diagnostics& diagnostics) {
    StateGraph graph(usage.lines);
    reach_openings(usage, graph);
    // One warning for a whole branch that is cut off: at its start, or anywhere in it if it is a loop.
    for (const bool loops : {false, true}) {
        for (const Usage::LineUse& line : usage.lines) {
            const Term& state = state_before(line);
            if (!graph.is_cut_off(state) || graph.has_way_in(state) != loops) continue;
            const std::string slip = graph.reached_names().did_you_mean(to_string(state));
            diagnostics.warning(
                line.place, fmt::format("no conversation reaches the state {}", to_string(state)),
                slip.empty() ? "make it the next state of a line, or name it in a belief or a rule" : slip);
            graph.reach(state);
        }
    }
}

}  // namespace wits
