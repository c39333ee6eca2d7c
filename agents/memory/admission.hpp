#pragma once

#include <span>

#include "logic/beliefs.hpp"
#include "logic/error.hpp"
#include "logic/vocabulary.hpp"
#include "memory/perception.hpp"

// Whether a mind can take in a perception. It is settled beforehand, so that a refusal changes nothing.
namespace wits {

/// The usual case, which is quick to tell: the mind is far from full, and has had each of these keys before.
bool plainly_fits(const Perception& perception, const Beliefs& beliefs);

/// The perception without the fields and groups that cannot be beliefs, each of which `refused` is told of once.
/// Throws LimitError if there is no room for the rest.
Perception admissible_part(Perception perception, const Beliefs& beliefs, const Identity& identity,
                           const Vocabulary& vocabulary, FunctionRef<void(const Error&)> refused);

/// Throws LimitError unless beliefs of all these names can be stored.
void require_room(std::span<const Term> names, const Beliefs& beliefs);

/// The belief that a field of an entity stands for.
Term belief_named_by(const Term& key, const Term& subject);

}  // namespace wits
