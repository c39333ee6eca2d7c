#pragma once

#include <string_view>

#include "logic/expression.hpp"
#include "logic/vocabulary.hpp"

namespace wits {

// Each of these throws SyntaxError, and adds the variables that it meets to `variables`.

/// `InSight($foe) and Distance($foe) < 8`. Add the result to a Conditions.
Expression compile_condition(std::string_view text, Variables& variables, const Vocabulary& vocabulary);

/// A value, such as `Home(SELF)` or `Hunger(SELF) / 150`, or a condition, whose value is True or False.
Expression compile_expression(std::string_view text, Variables& variables, const Vocabulary& vocabulary);

/// A value that is meant to be a number. Here the bare word `certainty` is the certainty of the row.
Expression compile_number(std::string_view text, Variables& variables, const Vocabulary& vocabulary);

/// A name to match or to fill in, such as `Build(campfire, $x + 2, $z)`.
Expression compile_pattern(std::string_view text, Variables& variables, const Vocabulary& vocabulary);

/// The same for a name that has been parsed already.
Expression compile_pattern(const Term& name, Variables& variables, const Vocabulary& vocabulary);

}  // namespace wits
