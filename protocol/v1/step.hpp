#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "dialogue/remark.hpp"
#include "memory/event.hpp"
#include "memory/perception.hpp"
#include "v1/decisions.hpp"
#include "v1/item_errors.hpp"
#include "v1/values.hpp"

namespace wits::v1 {

/// One item of a list, with its place in the request for when it fails.
template <class Value>
struct Placed {
    Value value;
    std::string where;
};

/// An event for all the minds that it reaches.
struct WorldEvent {
    Event event;
    /// Absent if it has no position.
    std::optional<Stimulus> stimulus;
    std::string where;
};

/// What a step says to one mind.
struct MindStep {
    std::string id;
    /// In `minds`.
    std::size_t index = 0;
    std::string character;
    bool remove = false;
    std::vector<ActionResult> results;
    std::optional<Perception> perception;
    std::vector<Placed<Event>> events;
    std::vector<Placed<Remark>> remarks;
    /// The layers, as they were sent.
    std::vector<std::string> decide;

    [[nodiscard]] std::string where() const { return "minds[" + std::to_string(index) + ']'; }
    /// Whether it carries anything that the game will not send again.
    [[nodiscard]] bool must_commit() const { return remove || !events.empty() || !remarks.empty(); }
};

struct Step {
    std::string pack;
    std::optional<std::uint64_t> seed;
    std::optional<double> time;
    Fields world;
    std::vector<WorldEvent> events;
    std::vector<MindStep> minds;
    /// Of the items that could not be read.
    ItemErrors errors;

    [[nodiscard]] bool must_commit() const {
        return !events.empty() || std::ranges::any_of(minds, &MindStep::must_commit);
    }
};

/// Throws a Refusal if the step as a whole is malformed.
Step read_step(RouteRequest& request);

}  // namespace wits::v1
