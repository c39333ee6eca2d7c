#pragma once

namespace wits {

class Vocabulary;

/// Doing and DoingTo: the action that is running on a layer, and its target.
void add_decision_properties(Vocabulary& vocabulary);

}  // namespace wits
