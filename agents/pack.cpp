#include "pack.hpp"

#include "decision/decision_properties.hpp"
#include "emotion/emotion_properties.hpp"
#include "memory/memory_properties.hpp"
#include "needs/need_properties.hpp"
#include "social/social_properties.hpp"
#include "society/society_properties.hpp"

namespace wits {

Pack::Pack() {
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

const Character* Pack::character(std::string_view character_name) const {
    const Term wanted = Term::symbol(character_name);
    for (const Character& candidate : characters) {
        if (Term::symbol(candidate.name) == wanted) return &candidate;
    }
    return nullptr;
}

const Decider* Pack::decider(const Term& decider_name) const {
    const auto found = deciders.find(decider_name);
    return found == deciders.end() ? nullptr : found->second.get();
}

}  // namespace wits
