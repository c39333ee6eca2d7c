#pragma once

#include "logic/call.hpp"
#include "logic/vocabulary.hpp"
#include "mind/mind.hpp"

// Dynamic properties join the parts of a mind to the logic: `Mood(SELF)` reads its feelings, `Claimed($x)` the
// blackboard. Each file here has those of one part. docs/extending.md shows how to add one.
namespace wits {

inline const Mind& mind_of(const Solver& solver) {
    return static_cast<const Mind&>(*solver.context().owner);
}

/// The mind that a dynamic property is asked of.
inline const Mind& mind_of(const Call& call) {
    return mind_of(call.solver());
}

/// The result of a property such as `Mood(who)`, which a mind knows only of itself and in its own perspective.
inline void yield_of_self(Call& call, const Term& value) {
    if (call.is_own_perspective()) call.yield_if({mind_of(call).name()}, value);
}

void add_memory_properties(Vocabulary& vocabulary);
void add_emotion_properties(Vocabulary& vocabulary);
void add_social_properties(Vocabulary& vocabulary);
void add_blackboard_properties(Vocabulary& vocabulary);
void add_sense_properties(Vocabulary& vocabulary);
void add_reputation_properties(Vocabulary& vocabulary);
void add_need_properties(Vocabulary& vocabulary);
void add_decision_properties(Vocabulary& vocabulary);
void add_dialogue_properties(Vocabulary& vocabulary);

inline void add_mind_properties(Vocabulary& vocabulary) {
    add_memory_properties(vocabulary);
    add_emotion_properties(vocabulary);
    add_social_properties(vocabulary);
    add_blackboard_properties(vocabulary);
    add_sense_properties(vocabulary);
    add_reputation_properties(vocabulary);
    add_need_properties(vocabulary);
    add_decision_properties(vocabulary);
    add_dialogue_properties(vocabulary);
}

/// Whether it is `NeedLow` or one of its kin, whose first argument is the name of a need.
bool asks_about_a_need(const Property& property);

/// Makes `name(SELF)` read a need that minds keep. Call it before anything is compiled.
void add_kept_need(Vocabulary& vocabulary, const Term& name);

}  // namespace wits
