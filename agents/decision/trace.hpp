#pragma once

#include <cstdint>
#include <list>
#include <optional>
#include <string>
#include <vector>

#include "actions/action_spec.hpp"
#include "logic/field.hpp"
#include "logic/solver.hpp"

namespace wits {

/// Why a decider, or one of its rules, nodes, states or steps, came out as it did.
struct Trace {
    /// Of a part that is not chosen: it has come to a good end, or it goes on beside the part that is.
    enum class Status : std::uint8_t { none, done, under_way };

    /// `rules`, `rule`, `sequence`, `goal` and so on.
    std::string kind;
    std::string name;
    /// It lies on the path that ends in the decision, or in the wait that holds the layer.
    bool chosen = false;
    Status status = Status::none;
    /// What it offers. Those of a decider's own children are the options of its layer.
    std::vector<Candidate> options;
    /// It was rejected because a condition failed.
    std::optional<Failure> failure;
    /// It was rejected for another reason, which this gives in words.
    std::string reason;
    /// Scores, visits, costs, timers: whatever else explains it.
    Fields figures;
    /// A list, so that a reference to a child outlasts the adding of its siblings.
    std::list<Trace> children;

    Trace& add(std::string child_kind, std::string child_name) {
        return children.emplace_back(Trace{std::move(child_kind), std::move(child_name)});
    }

    /// A part can only tell that it won among its siblings. This takes `chosen` from all that lies under a loser.
    void settle();
};

/// Every choice on one or more layers, and its why.
struct Explanation {
    struct Offer {
        Term layer;
        Candidate candidate;
    };

    struct Rejection {
        Term layer;
        /// A path, like Candidate::source.
        std::string source;
        std::optional<Failure> failure;
        std::string reason;
    };

    struct LayerTrace {
        Term layer;
        Trace trace;
        /// What deciding would give. A layer that waits has nothing, though its losers may have options.
        std::optional<Candidate> next;
    };

    /// Best first. The first is what deciding would give.
    std::vector<Offer> options;
    std::vector<Rejection> rejected;
    std::vector<LayerTrace> traces;

    void add(const Term& layer, const Candidate* chosen, Trace trace);
};

}  // namespace wits
