#pragma once

#include <map>
#include <string>

#include "recording/json_forms.hpp"

namespace wits::recording {

/// A reply, taken apart to be compared.
struct Answer {
    struct Choice {
        std::string id;
        /// All but the id, in words. Ids shift as soon as one decision differs.
        std::string what;
    };

    /// By whose they are: `mind walter-1, Behaviour`, or empty where the route says it.
    std::map<std::string, Choice> decisions;
    /// The status, and all of the reply that is not a decision.
    std::string rest;
};

Answer read_answer(int status, const std::string& reply);

}  // namespace wits::recording
