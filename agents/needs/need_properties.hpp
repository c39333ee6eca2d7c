#pragma once

#include "logic/vocabulary.hpp"

namespace wits {

/// `NeedLevel`, `NeedLow`, `NeedRate`, `NeedThreshold`, `NeedPlace`, `NeedAfter` and `NeedFirst`.
void add_need_properties(Vocabulary& vocabulary);

/// Whether it is one of those, so that its first argument is the name of a need.
bool asks_about_a_need(const Property& property);

/// Makes `name(SELF)` read a need that minds keep. Call it before anything is compiled.
void add_kept_need(Vocabulary& vocabulary, const Term& name);

}  // namespace wits
