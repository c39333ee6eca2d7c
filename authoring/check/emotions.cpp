#include <fmt/format.h>

#include "check/checks.hpp"
#include "check/pattern_index.hpp"
#include "document/name_index.hpp"
#include "document/text.hpp"
#include "emotion/emotion_type.hpp"

namespace wits {

void report_unknown_emotion(const Usage::Mention& mention, Severity severity, Diagnostics& diagnostics) {
    std::vector<std::string> names;
    std::string listing;
    for (std::size_t i = 0; i < emotion_type_count; ++i) {
        names.push_back(to_text(emotion_name(static_cast<EmotionType>(i))));
        listing += (i == 0 ? "the types are " : ", ") + names.back();
    }
    const std::string slip = did_you_mean(to_text(mention.name), names);
    diagnostics.add({severity, mention.place, fmt::format("there is no emotion '{}'", to_text(mention.name)),
                     slip.empty() ? listing : slip});
}

void check_emotions(const Usage& usage, Diagnostics& diagnostics) {
    for (const Usage::Mention& mention : usage.emotions_named) {
        if (!emotion_named(mention.name)) report_unknown_emotion(mention, Severity::warning, diagnostics);
    }
    PatternIndex goals;
    NameIndex goal_names;
    for (const Term& goal : usage.goals) {
        goals.add(loosened(goal));
        goal_names.add(to_text(goal));
    }
    for (const Usage::Mention& mention : usage.goals_named) {
        if (goals.covers(loosened(mention.name))) continue;
        const std::string name = to_text(mention.name);
        diagnostics.warning(mention.place, fmt::format("no character has the goal '{}'", name),
                            goal_names.did_you_mean(name));
    }
}

}  // namespace wits
