#include "memory/episodes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "logic/saved_numbers.hpp"

namespace wits {
namespace {

constexpr std::string_view episode_page_prefix = "episodes/";
constexpr std::int64_t ids_per_page = 64;

/// An event with `*` or SELF in it matches patterns whose atoms it lacks, so it has every bit. A real may
/// equal the integer next to it.
std::uint64_t event_signature(const Term& event) {
    if (event.is_wildcard() || event.is_self()) return ~std::uint64_t{0};
    if (event.kind() == Term::Kind::real) return Episodes::signature_of(Term::number(std::round(event.as_number())));
    std::uint64_t signature = event.is_composed() ? 0 : Episodes::signature_of(event);
    for (const Term& part : event.parts()) signature |= event_signature(part);
    return signature;
}

double strongest_intensity(const Term& emotions) {
    double strongest = 0;
    for (const Term& emotion : emotions.arguments()) strongest = std::max(strongest, emotion.argument(0).as_number());
    return strongest;
}

/// A mind does the same things over and over, so an event can mostly share its action's node with a recent one.
Term sharing_with_recent(const Term& event, std::span<const Episode> episodes) {
    constexpr std::size_t what = 2;
    constexpr std::size_t recent = 16;
    if (event.arity() != 4 || !event.argument(what).is_composed()) return event;
    const std::span<const Term> own = event.arguments();
    for (const Episode& earlier : episodes.last(std::min(recent, episodes.size()))) {
        const std::span<const Term> theirs = earlier.event.arguments();
        if (theirs.size() != own.size() || !theirs[what].is_identical(own[what])) continue;
        return Term::compose(event.head(), std::array{own[0], own[1], theirs[what], own[3]}, Term::max_saved_depth);
    }
    return event;
}

}  // namespace

std::uint64_t Episodes::signature_of(const Term& pattern) {
    if (pattern.is_symbol() || pattern.is_integer()) return std::uint64_t{1} << pattern.hash() % 64;
    std::uint64_t signature = 0;
    for (const Term& part : pattern.parts()) signature |= signature_of(part);
    return signature;
}

std::int64_t Episodes::record(const Term& event, std::int64_t tick) {
    const std::int64_t id = episodes_.empty() ? 1 : episodes_.back().id + 1;
    restore(id, sharing_with_recent(event, episodes_), tick);
    return id;
}

void Episodes::restore(std::int64_t id, const Term& event, std::int64_t tick) {
    auto place = std::ranges::lower_bound(episodes_, id, {}, &Episode::id);
    if (place == episodes_.end() || place->id != id) place = episodes_.emplace(place);
    event_bytes_ += event.heap_bytes() - place->event.heap_bytes();
    *place = {.id = id, .tick = tick, .event = event, .signature = event_signature(event)};
    touch(id);
}

void Episodes::mark_authored(std::int64_t id) {
    if (auto* episode = const_cast<Episode*>(find(id))) episode->is_authored = true;
}

void Episodes::link_emotion(std::int64_t id, const Term& type, double intensity, const Term& target) {
    auto* episode = const_cast<Episode*>(find(id));
    if (episode == nullptr) return;
    std::vector<Term> emotions(episode->emotions.arguments().begin(), episode->emotions.arguments().end());
    emotions.push_back(Term::compose(type, {Term::number(intensity), target}));
    episode->emotions = list_of(emotions);
    episode->felt = std::max(episode->felt, intensity);
    touch(id);
}

std::span<const Episode> Episodes::latest() const {
    auto first = episodes_.end();
    while (first != episodes_.begin() && std::prev(first)->tick == episodes_.back().tick) --first;
    return {first, episodes_.end()};
}

const Episode* Episodes::find(std::int64_t id) const {
    const auto found = std::ranges::lower_bound(episodes_, id, {}, &Episode::id);
    return found != episodes_.end() && found->id == id ? &*found : nullptr;
}

void Episodes::touch(std::int64_t id) {
    const std::int64_t page = id / ids_per_page;
    const auto place = std::ranges::lower_bound(changed_pages_, page);
    if (place == changed_pages_.end() || *place != page) changed_pages_.insert(place, page);
}

void Episodes::save(Pages& pages, Extent extent) const {
    std::map<std::int64_t, std::vector<Term>> wanted;
    if (extent == Extent::changes) {
        if (changed_pages_.empty()) return;
        for (const std::int64_t page : changed_pages_) wanted[page];
    }
    for (const Episode& episode : episodes_) {
        const std::int64_t page = episode.id / ids_per_page;
        if (extent == Extent::changes && !wanted.contains(page)) continue;
        wanted[page].push_back(
            list_of({Term::integer(episode.id), Term::integer(episode.tick), episode.event, episode.emotions}));
    }
    for (const auto& [page, saved] : wanted) {
        pages[std::string(episode_page_prefix) + std::to_string(page)] = saved.empty() ? Term() : list_of(saved);
    }
}

void Episodes::load(const Pages& pages) {
    for (const auto& [name, page] : pages) {
        if (!name.starts_with(episode_page_prefix)) continue;
        for (const Term& saved : page.arguments()) {
            episodes_.push_back({.id = saved_count(saved.argument(0)),
                                 .tick = saved_count(saved.argument(1)),
                                 .event = sharing_with_recent(saved.argument(2), episodes_),
                                 .emotions = saved.argument(3),
                                 .signature = event_signature(saved.argument(2)),
                                 .felt = strongest_intensity(saved.argument(3))});
            event_bytes_ += saved.argument(2).heap_bytes();
        }
    }
    std::ranges::sort(episodes_, {}, &Episode::id);
}

}  // namespace wits
