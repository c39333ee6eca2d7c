#include "world/journal.hpp"

#include <algorithm>
#include <utility>

#include "mind/mind.hpp"

namespace wits {
namespace {

constexpr std::size_t room_in_a_journal = 100'000;
constexpr std::size_t least_room_per_mind = 5;
constexpr std::size_t most_room_per_mind = 600;

std::int64_t newest_episode_of(const Mind& mind) {
    const std::span<const Episode> episodes = mind.episodes().all();
    return episodes.empty() ? 0 : episodes.back().id;
}

/// Gives an ending to the layer's latest decision, unless it has one.
void close_layer(Journal::Track& track, const Term& layer, Journal::ActionEnd ending) {
    if (std::erase_if(track.latest, [&](const Decision& one) { return one.layer == layer; }) == 0) return;
    const auto found = std::find_if(
        track.entries.rbegin(), track.entries.rend(),
        [&](const Journal::JournalEntry& entry) { return entry.decision && entry.decision->layer == layer; });
    if (found != track.entries.rend()) found->ending = ending;
}

Journal::ActionEnd ending_of(const LayerActivity& layer, double now) {
    using enum Journal::ActionEnd;
    if (layer.outcome) return layer.outcome->result == Result::succeeded ? succeeded : failed;
    const double timeout = layer.running ? layer.running->candidate.timeouts.timeout : 0;
    return timeout > 0 && now >= layer.started + timeout ? failed : none;
}

/// A polled mind, and one that is Busy, give a new id each time for what is still the same action.
bool goes_on_with(const Decision& earlier, const Decision& later, const Mind& mind) {
    const bool ids_tell = mind.drive_mode() == DriveMode::stepped && later.candidate.source != "busy";
    if (ids_tell) return earlier.id == later.id;
    return earlier.candidate.action == later.candidate.action && earlier.candidate.target == later.candidate.target;
}

}  // namespace

double Journal::time_of(const Mind& mind) const {
    return mind.drive_mode() == DriveMode::polled ? mind.now() : time_;
}

Journal::Sample Journal::sample_of(Mind& mind) const {
    Sample sample{mind.tick(), time_of(mind), request_, newest_episode_of(mind), mind.mood()};
    for (const Emotion& emotion : mind.emotions()) {
        const Term& type = emotion_name(emotion.type);
        auto known = std::ranges::find(sample.emotions, type, &Field::key);
        if (known == sample.emotions.end()) known = sample.emotions.insert(known, Field{type, Term()});
        known->value = Term::number(std::max(known->value.as_number(), emotion.intensity));
    }
    const Solver solver = mind.solver();
    for (const Meter& meter : mind.needs().meters()) {
        if (const auto level = meter.level(solver)) sample.needs.push_back({meter.name, Term::number(*level)});
    }
    return sample;
}

void Journal::fit(std::size_t minds) {
    const std::size_t share = room_in_a_journal / std::max<std::size_t>(minds, 1);
    room_per_mind_ = keeps_everything_ ? SIZE_MAX : std::clamp(share, least_room_per_mind, most_room_per_mind);
}

void Journal::begin_request(std::int64_t request, std::int64_t stop_at) {
    request_ = request;
    turns_ = 0;
    stop_at_ = stop_at;
    is_in_turn_ = false;
}

Journal Journal::without_history() const {
    Journal bare;
    for (const auto& [id, track] : tracks_) bare.tracks_[id].latest = track.latest;
    return bare;
}

void Journal::before_deciding(Mind& mind) {
    if (++turns_ == stop_at_) throw TurnReached();
    is_in_turn_ = true;
    Track& track = tracks_[mind.id()];
    for (const LayerActivity& layer : mind.activity().layers()) {
        const ActionEnd ending = ending_of(layer, mind.now());
        if (ending != ActionEnd::none) close_layer(track, layer.layer, ending);
    }
    if (!track.samples.empty() && track.samples.back().tick == mind.tick()) track.samples.pop_back();
    track.samples.push_back(sample_of(mind));
    while (track.samples.size() > room_per_mind_) track.samples.pop_front();
}

void Journal::decided(const Mind& mind, const Term& layer, const std::optional<Decision>& decision) {
    Track& track = tracks_[mind.id()];
    const std::int64_t turn = std::exchange(is_in_turn_, false) ? turns_ : 0;
    const ActionEnd ending = mind.drive_mode() == DriveMode::stepped ? ActionEnd::dropped : ActionEnd::none;
    if (!decision) {
        for (const Character::Layer& each : mind.character().layers) {
            if (layer.is_wildcard() || each.name == layer) close_layer(track, each.name, ending);
        }
        return;
    }
    const auto latest = std::ranges::find(track.latest, decision->layer, &Decision::layer);
    if (latest != track.latest.end() && goes_on_with(*latest, *decision, mind)) return;
    close_layer(track, decision->layer, ending);
    track.latest.push_back(*decision);
    add(mind, {.instant = {.turn = turn}, .decision = decision});
}

void Journal::heard(const Mind& mind, const std::string& speaker, const std::string& words) {
    add(mind, {.speaker = speaker, .words = words});
}

void Journal::understood(const Mind& mind, const Term& intent, const std::string& words) {
    std::deque<JournalEntry>& entries = tracks_[mind.id()].entries;
    const auto last =
        std::find_if(entries.rbegin(), entries.rend(), [](const JournalEntry& one) { return !one.decision; });
    if (last == entries.rend()) return;
    last->intent = intent;
    if (!words.empty()) last->words = words;
}

void Journal::add(const Mind& mind, JournalEntry entry) {
    entry.tick = mind.tick();
    entry.time = time_of(mind);
    entry.instant.request = request_;
    entry.after_episode = newest_episode_of(mind);
    std::deque<JournalEntry>& entries = tracks_[mind.id()].entries;
    entries.push_back(std::move(entry));
    while (entries.size() > room_per_mind_) entries.pop_front();
}

const Journal::Track* Journal::track_of(std::string_view mind) const {
    const auto found = tracks_.find(mind);
    return found == tracks_.end() ? nullptr : &found->second;
}

}  // namespace wits
