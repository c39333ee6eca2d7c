// What one mind has lately decided, heard and felt.

#include <algorithm>
#include <array>
#include <deque>

#include "inspect/routes.hpp"
#include "inspect/writing.hpp"
#include "recording/past.hpp"
#include "world/journal.hpp"

namespace wits::inspect {
namespace {

void write_entry(JsonWriter& out, const Journal::JournalEntry& entry) {
    static constexpr std::array endings{"", "succeeded", "failed", "dropped"};
    out.key("tick").integer(entry.tick);
    out.key("time").number(entry.time);
    write_moment(out, entry.instant);
    out.key("after_memory").integer(entry.after_episode);
    if (entry.decision) {
        return out.key("decided").object([&] {
            Doing(*entry.decision).write(out);
            out.key("source").text(entry.decision->candidate.source);
            if (entry.ending == Journal::ActionEnd::none) return;
            out.key("ended").text(endings.at(static_cast<std::size_t>(entry.ending)));
        });
    }
    out.key("heard").object([&] {
        out.key("from").text(entry.speaker);
        out.key("text").text(entry.words);
        if (!entry.intent.is_nil()) out.key("intent").text(to_string(entry.intent));
    });
}

void write_sample(JsonWriter& out, const Journal::Sample& sample) {
    out.key("tick").integer(sample.tick);
    out.key("time").number(sample.time);
    write_moment(out, {sample.request});
    out.key("after_memory").integer(sample.after_episode);
    out.key("mood").number(sample.mood);
    v1::write_fields(out.key("emotions"), sample.emotions);
    v1::write_fields(out.key("needs"), sample.needs);
}

/// The latest that fit in a reply, or as many with the first that `is_late` in their middle.
template <class Item, class IsLate>
std::deque<Item> window_of(const std::deque<Item>& all, const IsLate& is_late) {
    constexpr std::ptrdiff_t most = 600;
    const std::ptrdiff_t middle = std::ranges::find_if(all, is_late) - all.begin();
    const std::ptrdiff_t end = std::min<std::ptrdiff_t>(std::max(middle + most / 2, most), std::ssize(all));
    return {all.begin() + std::max<std::ptrdiff_t>(end - most, 0), all.begin() + end};
}

Journal::Track history_of(WorldSession& session, const std::string& id, std::int64_t around) {
    Mind mind = session.copy_of(id);
    const Journal& journal = session.watch();
    Journal::Track track;
    if (const Journal::Track* kept = journal.track_of(id)) {
        track.entries = window_of(kept->entries, [&](const auto& entry) { return entry.instant.request >= around; });
        track.samples = window_of(kept->samples, [&](const auto& sample) { return sample.request >= around; });
        if (!track.samples.empty() && track.samples.back().tick != kept->samples.back().tick) return track;
    }
    if (!track.samples.empty() && track.samples.back().tick == mind.tick()) track.samples.pop_back();
    track.samples.push_back(journal.sample_of(mind));
    track.samples.back().request = session.past() != nullptr ? session.past()->last() : 0;
    return track;
}

}  // namespace

Operation get_history(RouteRequest& request) {
    const std::optional<std::string> moment = request.parameter("around");
    const std::int64_t around = moment ? read_moment(*moment).request : INT64_MAX;
    return {.apply = [id = request.id, around](WorldSession& session) {
        return Reply([track = history_of(session, id, around)](JsonWriter& out) {
            out.key("entries").objects(track.entries, [&](const Journal::JournalEntry& one) { write_entry(out, one); });
            out.key("samples").objects(track.samples, [&](const Journal::Sample& one) { write_sample(out, one); });
        });
    }};
}

}  // namespace wits::inspect
