#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "logic/term.hpp"

namespace wits {

/// The 22 emotions of Ortony, Clore and Collins, in pairs: the pleasant one, then its opposite.
enum class EmotionType : std::uint8_t {
    joy,
    distress,
    happy_for,
    pity,
    gloating,
    resentment,
    pride,
    shame,
    admiration,
    reproach,
    gratification,
    remorse,
    gratitude,
    anger,
    love,
    hate,
    hope,
    fear,
    satisfaction,
    fears_confirmed,
    relief,
    disappointment,
};

inline constexpr std::size_t emotion_type_count = 22;

enum class EmotionFamily : std::uint8_t { well_being, fortune_of_others, attribution, compound, attraction, prospect };

/// `Anger`, `Happy-For` and so on.
const Term& emotion_name(EmotionType type);
std::optional<EmotionType> emotion_named(const Term& name);
EmotionFamily family_of(EmotionType type);

constexpr bool is_pleasant(EmotionType type) {
    return static_cast<int>(type) % 2 == 0;
}

/// The pleasant emotion itself, or else its opposite.
constexpr EmotionType or_opposite(EmotionType pleasant, bool is_good) {
    return static_cast<EmotionType>(static_cast<int>(pleasant) + (is_good ? 0 : 1));
}

}  // namespace wits
