#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "actions/action_spec.hpp"
#include "dialogue/remark.hpp"
#include "logic/expression.hpp"
#include "logic/field.hpp"
#include "memory/perception.hpp"
#include "senses/stimulus.hpp"

namespace wits {

/// What a test wants to find. Everything that it names must hold.
struct Expectation {
    /// `file:line:column`, for the report.
    std::string place;

    /// Nil stands for the character's first layer.
    Term layer;
    /// Patterns, in which `*` and variables match anything.
    std::optional<Term> action;
    std::optional<Term> target;
    std::optional<Term> avoided;
    bool nothing = false;
    /// The name of a rule, state or node on the way to the decision.
    std::string rule;
    /// Some of what is said.
    std::optional<std::string> words;

    /// What the step's last remark was taken for: a pattern, or nil if it must not be understood.
    std::optional<Term> intent;
    /// Some of the words of each choice that is open after it.
    std::optional<std::vector<std::string>> choices;
    /// The same for those that are shown, but cannot be picked.
    std::optional<std::vector<std::string>> disabled;

    Variables variables;
    Conditions holds;

    [[nodiscard]] bool asks_for_decision() const {
        return action || target || avoided || nothing || !rule.empty() || words;
    }
};

/// One moment of a test. Its parts happen in the order in which they stand here.
struct TestStep {
    std::string place;
    /// One of the test's `minds`. Empty for the one that the step before was about, or at first for the first.
    std::string mind;
    /// How that mind's last decision turned out.
    std::optional<Result> result;
    /// The same for the running actions of some layers.
    std::vector<std::pair<Term, Result>> layer_results;
    double wait = 0;
    /// Each key K is `World(K)`, for all the minds.
    Fields facts;
    /// Each key is a belief's name. They are stored with no event.
    Fields given;
    /// Notes to put on the blackboard.
    Fields posted;
    Perception perception;
    std::vector<Term> events;
    /// For all the minds that they reach.
    std::vector<ScriptedEvent> happens;
    std::vector<Remark> remarks;
    std::vector<Expectation> expectations;
};

/// One of a pack's own tests: given these beliefs and events, expect this decision.
struct PackTest {
    struct Member {
        std::string id;
        std::string character;
        Fields given;
    };

    std::string name;
    /// If there are none, there is one mind of `character`.
    std::vector<Member> minds;
    /// Empty for the pack's first.
    std::string character;
    /// It is run once for each, so that a tie which happens to fall right does not pass.
    std::int64_t seeds = 5;
    std::vector<TestStep> steps;
};

}  // namespace wits
