#include "emotion/emotion_type.hpp"

#include <algorithm>
#include <array>

namespace wits {
namespace {

struct EmotionKind {
    EmotionKind(std::string_view spelling, EmotionFamily kin) : name(Term::symbol(spelling)), family(kin) {}

    Term name;
    EmotionFamily family;
};

const std::array<EmotionKind, emotion_type_count>& emotion_kinds() {
    using enum EmotionFamily;
    // clang-format off
    static const std::array<EmotionKind, emotion_type_count> kinds{{
        {"Joy", well_being},              {"Distress", well_being},
        {"Happy-For", fortune_of_others}, {"Pity", fortune_of_others},
        {"Gloating", fortune_of_others},  {"Resentment", fortune_of_others},
        {"Pride", attribution},           {"Shame", attribution},
        {"Admiration", attribution},      {"Reproach", attribution},
        {"Gratification", compound},      {"Remorse", compound},
        {"Gratitude", compound},          {"Anger", compound},
        {"Love", attraction},             {"Hate", attraction},
        {"Hope", prospect},               {"Fear", prospect},
        {"Satisfaction", prospect},       {"Fears-Confirmed", prospect},
        {"Relief", prospect},             {"Disappointment", prospect},
    }};
    // clang-format on
    return kinds;
}

}  // namespace

const Term& emotion_name(EmotionType type) {
    return emotion_kinds()[static_cast<std::size_t>(type)].name;
}

std::optional<EmotionType> emotion_named(const Term& name) {
    const auto& kinds = emotion_kinds();
    const auto index = std::ranges::find(kinds, name, &EmotionKind::name) - kinds.begin();
    return index < std::ssize(kinds) ? std::optional(static_cast<EmotionType>(index)) : std::nullopt;
}

EmotionFamily family_of(EmotionType type) {
    return emotion_kinds()[static_cast<std::size_t>(type)].family;
}

}  // namespace wits
