#pragma once

#include <cstdint>

#include "actions/activity.hpp"
#include "dialogue/awaited_commands.hpp"
#include "dialogue/dialogue_state.hpp"
#include "dialogue/line_picker.hpp"
#include "dialogue/monologues.hpp"
#include "emotion/feelings.hpp"
#include "logic/beliefs.hpp"
#include "logic/faults.hpp"
#include "logic/limits.hpp"
#include "memory/acquaintances.hpp"
#include "memory/departures.hpp"
#include "memory/entities.hpp"
#include "memory/episodes.hpp"
#include "mind/pack.hpp"
#include "needs/needs.hpp"
#include "senses/impressions.hpp"
#include "social/exchanges.hpp"
#include "social/rumours.hpp"

namespace wits {

/// What a mind's parts go by from now on: at its birth, when it is loaded, and after an edit of its pack.
struct Reload {
    const Pack& pack;
    const Character& character;
    std::uint64_t seed = 0;
    std::int64_t tick = 0;
    double now = 0;
    Faults& faults;
};

/// All the state of a mind that grows with what it lives through.
///
/// Each part has `save(Pages&, Extent)` and `load(const Pages&)`, `mark_saved()` if it can tell what has changed, and
/// `footprint()` if it can grow large.
/// One whose state names something in the pack also has an overload of `follow` in parts.cpp. It drops nothing: state
/// whose content is missing lies dormant, and wakes when the content returns.
struct MindParts {
    Limits limits;

    Beliefs beliefs{limits.beliefs};
    Entities entities{limits.entities};
    Acquaintances acquaintances{limits.entities};
    Episodes episodes{limits.episodes};
    Feelings feelings{limits.emotions};
    Departures departures;
    Impressions impressions;
    Rumours rumours;
    Activity activity;
    Exchanges exchanges;
    Needs needs;
    LinePicker line_picker;
    DialogueState dialogue;
    Monologues monologues;
    AwaitedCommands awaited_commands;

    template <class Self, class Visit>
    static void each(Self& self, const Visit& visit) {
        visit(self.beliefs);
        visit(self.entities);
        visit(self.acquaintances);
        visit(self.episodes);
        visit(self.feelings);
        visit(self.departures);
        visit(self.impressions);
        visit(self.rumours);
        visit(self.activity);
        visit(self.exchanges);
        visit(self.needs);
        visit(self.line_picker);
        visit(self.dialogue);
        visit(self.monologues);
        visit(self.awaited_commands);
    }

    /// About how many bytes of memory they take.
    [[nodiscard]] std::size_t footprint() const;
    void save(Pages& pages, Extent extent) const;
    void mark_saved();
    /// Throws Error if a page is damaged. Call `reload` next.
    void load(const Pages& pages);
    void reload(const Reload& to);
};

}  // namespace wits
