#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "actions/action_spec.hpp"
#include "emotion/feelings.hpp"
#include "logic/field.hpp"

namespace wits {

class Mind;

/// A point in a watched world's past: the end of a request, or the instant before one of that request's decisions.
struct Instant {
    /// 0 if requests were not being counted.
    std::int64_t request = 0;
    /// Counts the request's decisions from 1. 0 is its end.
    std::int64_t turn = 0;

    bool operator==(const Instant&) const = default;
};

/// What the minds of a world have lately decided, heard and felt, for someone who is watching. It is no part of the
/// world's state, and changes nothing in it.
class Journal {
public:
    enum class ActionEnd : std::uint8_t { none, succeeded, failed, dropped };

    /// A decision that the mind started on, or something that was said to it.
    struct JournalEntry {
        std::int64_t tick = 0;
        double time = 0;
        Instant instant;
        /// The id of the newest episode at the time, which places the entry among the mind's memories.
        std::int64_t after_episode = 0;

        std::optional<Decision> decision;
        ActionEnd ending = ActionEnd::none;

        std::string speaker;
        std::string words;
        /// What the words were taken for, or nil.
        Term intent;
    };

    struct Sample {
        std::int64_t tick = 0;
        double time = 0;
        std::int64_t request = 0;
        std::int64_t after_episode = 0;
        double mood = 0;
        /// The strongest of each type.
        Fields emotions;
        Fields needs;
    };

    /// Of one mind, the oldest first.
    struct Track {
        std::deque<JournalEntry> entries;
        std::deque<Sample> samples;
        /// For each layer that has something to do. A polled mind keeps no such note itself.
        std::vector<Decision> latest;
    };

    /// Thrown out of a replayed request, to leave the world as it was just before a decision.
    struct TurnReached {};

    /// Shares the room for entries and samples among so many minds.
    void fit(std::size_t minds);
    /// For a recording, which is all to be looked at.
    void keep_everything() { keeps_everything_ = true; }
    /// The world's.
    void set_time(double seconds) { time_ = seconds; }
    /// What is noted from now on belongs to this request. With `stop_at`, that turn throws TurnReached.
    void begin_request(std::int64_t request, std::int64_t stop_at = 0);
    /// One that knows what each mind is doing, and nothing earlier.
    [[nodiscard]] Journal without_history() const;

    /// The world's time, or that of a polled mind, which has a clock of its own.
    [[nodiscard]] double time_of(const Mind& mind) const;
    /// How a mind feels now.
    [[nodiscard]] Sample sample_of(Mind& mind) const;

    /// To be called around each of a mind's decisions. `layer` may be `*`.
    void before_deciding(Mind& mind);
    void decided(const Mind& mind, const Term& layer, const std::optional<Decision>& decision);

    void heard(const Mind& mind, const std::string& speaker, const std::string& words);
    /// Completes the last entry that `heard` made. Empty `words` leave them as they are.
    void understood(const Mind& mind, const Term& intent, const std::string& words);

    void forget(const std::string& mind) { tracks_.erase(mind); }
    /// Null if nothing has been noted of it.
    [[nodiscard]] const Track* track_of(std::string_view mind) const;

private:
    void add(const Mind& mind, JournalEntry entry);

    std::map<std::string, Track, std::less<>> tracks_;
    std::size_t room_per_mind_ = 0;
    bool keeps_everything_ = false;
    double time_ = 0;

    std::int64_t request_ = 0;
    std::int64_t turns_ = 0;
    std::int64_t stop_at_ = 0;
    /// Between `before_deciding` and `decided`. Lines are also said with no decision.
    bool is_in_turn_ = false;
};

}  // namespace wits
