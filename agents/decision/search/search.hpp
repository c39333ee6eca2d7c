#pragma once

#include <optional>
#include <string>
#include <vector>

#include "decision/decider.hpp"
#include "decision/lookahead/action_set.hpp"
#include "decision/search/uct.hpp"

namespace wits {

struct Search {
    /// The mind's own actions come first, then those of the opponent, and then what happens meanwhile.
    lookahead::ActionSet action_set;
    std::size_t own_count = 0;
    std::size_t against_count = 0;

    Variables variables;
    Expression reward;
    std::optional<Conditions> until;
    /// See SearchSettings.
    Amount iterations;
    Amount depth;
    Amount exploration;
    Amount discount;
    Amount cost;
    /// The seconds after which a move that is under way is searched for again.
    std::optional<Amount> rethink;
};

/// Plays the action model out many times, takes the first move that fares best, and sees it through.
class SearchDecider : public Decider {
public:
    explicit SearchDecider(Search search) : search_(std::move(search)) {}

    [[nodiscard]] std::string_view kind() const override { return "search"; }
    [[nodiscard]] Outline outline() const override;
    DeciderResult decide(DecisionContext& context, const Bindings& given) const override;

private:
    Search search_;
};

}  // namespace wits
