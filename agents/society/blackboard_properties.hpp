#pragma once

#include "logic/vocabulary.hpp"

namespace wits {

/// Claimed, ClaimedBy, Posted, PostedBy and PostedAgo.
void add_blackboard_properties(Vocabulary& vocabulary);

}  // namespace wits
