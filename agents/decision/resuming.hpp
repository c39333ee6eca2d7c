#pragma once

#include "actions/activity.hpp"
#include "decision/decider.hpp"

namespace wits {

/// Whether a layer's `progress` began at `root`, and all the deciders, states and nodes that it names are still there.
bool can_resume(const ProgressNotes& progress, const Term& root, const Deciders& deciders);

}  // namespace wits
