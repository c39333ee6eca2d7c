#include "recording/past.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <mutex>
#include <set>
#include <utility>

namespace wits::recording {
namespace {

/// A keyframe may take this share of the room, so that several fit.
constexpr std::size_t keyframes_that_must_fit = 4;
/// Each edit of a pack leaves the one before in memory.
constexpr std::size_t most_packs_held = 8;
/// The work between two keyframes, which is the wait to go back to a moment. It is longer where keyframes would
/// otherwise add over a tenth to the world's work.
constexpr double seconds_between_keyframes = 0.1;
constexpr double work_per_keyframe = 10;
constexpr double seconds_in_a_search = 0.3;

std::int64_t microseconds_of_the_calendar() {
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::microseconds>(now).count();
}

/// Less than a keyframe would take. It spares a large world the pause of making one that cannot be kept.
std::size_t least_bytes_of(const World& world) {
    constexpr std::size_t per_mind = 2000;
    constexpr std::size_t per_item = 4;
    std::size_t bytes = 0;
    for (const std::string& id : world.mind_ids()) {
        const Mind& mind = *world.peek(id);
        bytes += per_mind + per_item * (mind.beliefs().size() + mind.episodes().all().size());
    }
    return bytes;
}

void search(const Stretch& stretch, const std::vector<Breakpoint>& breakpoints, BreakHits& hits) {
    Replica replica(stretch);
    BreakWatch watch(breakpoints, replica.session().world());
    for (std::int64_t request = stretch.first + 1; request <= stretch.last(); ++request) {
        replica.play_to(stretch, {request});
        watch.check(replica.session().world(), request, hits);
    }
}

}  // namespace

wire::Refusal no_such_moment() {
    return {404, "no_moment", "that moment is not kept, or no longer", ""};
}

/// Keeps the last moment that was asked about, since a page has many questions for it. So that one can be read for as
/// long as anyone likes, also once its stretch is dropped.
class Past::Lookout {
public:
    api::Reply ask(const std::optional<Stretch>& stretch, const Instant& instant, const api::Operation& question) {
        const std::lock_guard lock(mutex_);
        // It is put back only if all goes well.
        std::unique_ptr<Replica> replica = go_to(stretch, instant);
        replica->session().watch();
        auto [reply, has_changed] = replica->session().apply(question);
        if (has_changed) throw wire::Refusal(409, "conflict", "the past cannot be changed, so it takes no Tell", "");
        if (replica->has_drifted()) reply.warn("the replay decided otherwise on its way here, so this is not exact");
        replica_ = std::move(replica);
        return std::move(reply);
    }

private:
    std::unique_ptr<Replica> go_to(const std::optional<Stretch>& stretch, const Instant& instant) {
        if (replica_ && replica_->instant() == instant) return std::move(replica_);
        if (!stretch) throw no_such_moment();
        std::unique_ptr<Replica> replica = std::move(replica_);
        if (replica && !replica->can_reach(*stretch, instant)) replica.reset();
        if (!replica) replica = std::make_unique<Replica>(*stretch);
        replica->play_to(*stretch, instant);
        if (replica->instant() != instant) throw no_such_moment();
        return replica;
    }

    std::mutex mutex_;
    std::unique_ptr<Replica> replica_;
};

Past::Past(std::size_t most_bytes)
    : most_bytes_(most_bytes), last_(microseconds_of_the_calendar()), lookout_(std::make_shared<Lookout>()) {}

bool Past::is_abandoned() const {
    return !is_for_good() && api::real_seconds() - last_watched_ >= api::watch_outlasts_watcher_by;
}

bool Past::is_in_step(api::WorldSession& session) const {
    return session.world().shared_pack() == pack_ && session.epoch() == epoch_;
}

void Past::keep_up(api::WorldSession& session) {
    if (!session.exists() || is_in_step(session)) return;
    World& world = session.world();
    world.keep_journal(true);
    if (is_for_good()) world.journal()->keep_everything();
    pack_ = world.shared_pack();
    epoch_ = session.epoch();
    ++last_;
    begin_stretch(session);
    make_room();
    watch_.reset();
    try {
        watch_ = BreakWatch(breakpoints_, world);
    } catch (const Error& error) {
        hits_->report(error.what());
    }
}

void Past::before_request(api::WorldSession& session) {
    keep_up(session);
    if (session.exists()) session.world().journal()->begin_request(last_ + 1);
    request_began_ = api::real_seconds();
}

bool Past::after_request(api::WorldSession& session, const api::SentRequest& sent) {
    if (!session.exists() || !is_in_step(session)) {
        keep_up(session);
        return false;
    }
    ++last_;
    const double seconds = api::real_seconds() - request_began_;
    const bool has_hit = watch_ && watch_->check(session.world(), last_, *hits_);
    if (!problem_.empty()) return has_hit;

    constexpr std::size_t bookkeeping = 64;
    const std::size_t bytes = bookkeeping + sizeof(KeptRequest) + sent.target.size() + sent.body.size();
    Stretch& stretch = stretches_.back();
    stretch.requests.push_back(std::make_shared<const KeptRequest>(
        KeptRequest{{std::string(sent.method), std::string(sent.target), std::string(sent.body)},
                    session.world().next_decision_id()}));
    stretch.bytes += bytes;
    stretch.seconds_of_work += seconds;
    bytes_ += bytes;
    if (is_due_for_keyframe()) begin_stretch(session);
    make_room();
    return has_hit;
}

bool Past::is_due_for_keyframe() const {
    const Stretch& stretch = stretches_.back();
    return stretch.bytes - stretch.keyframe->bytes >= most_bytes_ / (2 * keyframes_that_must_fit) ||
           stretch.seconds_of_work >= std::max(seconds_between_keyframes, work_per_keyframe * seconds_for_keyframe_);
}

void Past::begin_stretch(api::WorldSession& session) {
    if (!problem_.empty()) return;
    if (most_bytes_ == 0) return give_up("max_past_bytes is 0");
    const std::size_t room = most_bytes_ / keyframes_that_must_fit;
    const double began = api::real_seconds();
    std::size_t bytes = least_bytes_of(session.world());
    if (bytes <= room) {
        auto keyframe = std::make_shared<const Keyframe>(session);
        bytes = keyframe->bytes;
        stretches_.push_back({.first = last_, .keyframe = std::move(keyframe), .bytes = bytes});
        bytes_ += bytes;
    }
    seconds_for_keyframe_ = api::real_seconds() - began;
    if (bytes <= room) return;
    give_up(fmt::format("this world is too large for a max_past_bytes of {}: it needs over {}", most_bytes_,
                        bytes * keyframes_that_must_fit));
}

void Past::give_up(std::string why) {
    problem_ = std::move(why);
    stretches_.clear();
    bytes_ = 0;
}

std::size_t Past::packs_held() const {
    if (stretches_.empty() || stretches_.front().keyframe->pack == stretches_.back().keyframe->pack) return 1;
    std::set<const Pack*> packs;
    for (const Stretch& stretch : stretches_) packs.insert(stretch.keyframe->pack.get());
    return packs.size();
}

/// The oldest goes first. But those with a hit stay, while they take no more than half the room.
std::deque<Stretch>::iterator Past::least_wanted() {
    const auto present = stretches_.end() - 1;
    std::size_t spared = 0;
    for (auto stretch = stretches_.begin(); stretch != present && spared <= most_bytes_ / 2; ++stretch) {
        if (!hits_->has_any(stretch->first, stretch->last())) return stretch;
        spared += stretch->bytes;
    }
    return stretches_.begin();
}

void Past::make_room() {
    while (!is_for_good() && stretches_.size() > 1 && (bytes_ > most_bytes_ || packs_held() > most_packs_held)) {
        const auto doomed = least_wanted();
        bytes_ -= doomed->bytes;
        hits_->forget(doomed->first, doomed->last());
        stretches_.erase(doomed);
    }
}

void Past::forget_world() {
    pack_.reset();
    watch_.reset();
    if (is_for_good()) return;
    give_up("");
    lookout_ = std::make_shared<Lookout>();
    hits_ = std::make_shared<BreakHits>();
}

const Stretch* Past::earliest() const {
    if (stretches_.empty()) return nullptr;
    auto stretch = stretches_.end() - 1;
    while (stretch != stretches_.begin() && (stretch - 1)->last() + 1 >= stretch->first) --stretch;
    return &*stretch;
}

api::Reply Past::ask(const Instant& instant, api::Operation question) const {
    const auto found =
        std::find_if(stretches_.rbegin(), stretches_.rend(), [&](const Stretch& each) { return each.has(instant); });
    std::optional<Stretch> stretch;
    if (found != stretches_.rend()) stretch = *found;
    return api::Reply::later([lookout = lookout_, stretch = std::move(stretch), instant,
                              question = std::move(question)] { return lookout->ask(stretch, instant, question); });
}

void Past::set_breakpoints(std::vector<Breakpoint> breakpoints, const World& world) {
    watch_ = BreakWatch(breakpoints, world);
    breakpoints_ = std::move(breakpoints);
    hits_ = std::make_shared<BreakHits>();
    unsearched_ = breakpoints_.empty() ? 0 : last_;
}

std::function<void()> Past::take_search() {
    std::vector<Stretch> due;
    double seconds = 0;
    for (auto each = stretches_.rbegin(); each != stretches_.rend() && seconds < seconds_in_a_search; ++each) {
        if (each->first >= unsearched_) continue;
        Stretch& stretch = due.emplace_back(*each);
        stretch.requests.resize(static_cast<std::size_t>(std::min(stretch.last(), unsearched_) - stretch.first));
        unsearched_ = stretch.first;
        seconds += stretch.seconds_of_work + seconds_for_keyframe_;
    }
    if (due.empty()) return nullptr;
    return [due = std::move(due), breakpoints = breakpoints_, hits = hits_] {
        try {
            for (const Stretch& stretch : due) search(stretch, breakpoints, *hits);
        } catch (const Error& error) {
            hits->report(error.what());
        }
    };
}

}  // namespace wits::recording
