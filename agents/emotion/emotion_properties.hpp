#pragma once

namespace wits {

class Vocabulary;

/// FAtiMA's Mood, EmotionIntensity, GoalLikelihood and the five Strongest properties; and Feels, Felt, Cause and
/// CauseId.
void add_emotion_properties(Vocabulary& vocabulary);

}  // namespace wits
