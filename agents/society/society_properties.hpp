#pragma once

#include "logic/vocabulary.hpp"

namespace wits {

/// Claimed, ClaimedBy, Posted, PostedBy and PostedAgo.
void add_blackboard_properties(Vocabulary& vocabulary);
/// SensedBy, Sensed, SensedAt, Shouted and Woken.
void add_sense_properties(Vocabulary& vocabulary);
/// Reputation, Rumour and News.
void add_reputation_properties(Vocabulary& vocabulary);

}  // namespace wits
