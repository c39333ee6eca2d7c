// Which episodes a full memory gives up. The newest quarter stays, so that there is always room for today. Each of
// the others is worth
//
//     how strongly it was felt * how much the other party matters / how many of its kind there are
//
// Age is no part of that, so no number of later events can push out one that matters more than they do.
#include <algorithm>
#include <cmath>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "logic/term_map.hpp"
#include "memory/episodes.hpp"
#include "memory/event.hpp"

namespace wits {
namespace {

// In place of an intensity, for what caused no emotion.
constexpr double done_to_the_mind = 0.1;
constexpr double trivial = 0.01;

struct RankedEpisode {
    std::size_t index = 0;
    double salience = trivial;
    /// The action or the property, without its arguments.
    Term kind;
    /// Whoever else took part, or nil.
    Term party;
    double worth = 0;
};

RankedEpisode rank_episode(const Episode& episode, std::size_t index, const Term& self) {
    const std::span<const Term> parts = episode.event.arguments();
    if (parts.size() != 4) return {index};
    const bool is_action = parts[0] != event_type_name(Event::Type::property_change);
    const bool is_own = parts[1] == self;
    const double unfelt = is_action && !is_own && parts[3] == self ? done_to_the_mind : trivial;
    return {index, std::max(episode.felt, unfelt), parts[2].head(), !is_own ? parts[1] : is_action ? parts[3] : Term()};
}

/// Each further episode with one party counts for less, so that one friend does not take the room of all the others.
void work_out_worth(std::vector<RankedEpisode>& ranked, Importance importance) {
    std::ranges::sort(ranked, std::greater(),
                      [](const RankedEpisode& each) { return std::pair(each.salience, each.index); });
    TermMap<double> of_kind;
    for (const RankedEpisode& each : ranked) ++of_kind[each.kind];
    TermMap<double> with_party;
    for (RankedEpisode& each : ranked) {
        const double share = each.party.is_nil() ? 1 : importance(each.party) / std::sqrt(++with_party[each.party]);
        each.worth = each.salience * std::max(share, 1.0) / of_kind[each.kind];
    }
}

}  // namespace

// It takes a sort, so a sixteenth goes at a time.
void Episodes::trim(const Term& self, Importance importance) {
    const std::size_t capacity = std::max<std::size_t>(capacity_, 1);
    if (episodes_.size() <= capacity) return;
    std::vector<RankedEpisode> ranked;
    for (std::size_t i = 0; i + std::max<std::size_t>(capacity / 4, 1) < episodes_.size(); ++i) {
        if (!episodes_[i].is_authored) ranked.push_back(rank_episode(episodes_[i], i, self));
    }
    work_out_worth(ranked, importance);
    // Of two trifles the older goes. Of two that count, the later does, so that a crowd displaces nobody.
    std::ranges::sort(ranked, {}, [](const RankedEpisode& each) {
        const auto index = static_cast<std::ptrdiff_t>(each.index);
        return std::pair(each.worth, each.salience == trivial ? index : -index);
    });
    ranked.resize(std::min(ranked.size(), episodes_.size() - capacity + capacity / 16));
    for (const RankedEpisode& doomed : ranked) {
        touch(episodes_[doomed.index].id);
        event_bytes_ -= std::exchange(episodes_[doomed.index].event, Term()).heap_bytes();
    }
    std::erase_if(episodes_, [](const Episode& episode) { return episode.event.is_nil(); });
}

}  // namespace wits
