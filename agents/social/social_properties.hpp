#pragma once

namespace wits {

class Vocabulary;

/// SI and Volition.
void add_social_properties(Vocabulary& vocabulary);

}  // namespace wits
