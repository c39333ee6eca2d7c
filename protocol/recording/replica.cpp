#include "recording/replica.hpp"

#include "api/router.hpp"
#include "snapshot/records.hpp"

namespace wits::recording {

Keyframe::Keyframe(api::WorldSession& session)
    : world(session.name()),
      limits(session.options().limits),
      pack(session.authored_pack()),
      journal(session.world().journal()->without_history()),
      time(session.world().time()) {
    // Empty, a track's two deques take about this much.
    constexpr std::size_t bytes_in_a_track = 1500;
    snapshot::each_record(session.whole_state(), [&](const std::string& key, std::string encoded) {
        if (encoded.empty()) return;
        encoded.shrink_to_fit();
        bytes += sizeof(records.front()) + key.size() + encoded.size();
        records.emplace_back(key, std::move(encoded));
    });
    records.shrink_to_fit();
    bytes += sizeof(Keyframe) + session.world().size() * (bytes_in_a_track + sizeof(Decision));
}

Replica::Replica(const Stretch& stretch)
    : keyframe_(stretch.keyframe),
      session_(keyframe_->world, std::make_shared<api::Packs>(api::Packs{{keyframe_->pack}}),
               {keyframe_->limits, std::make_shared<api::NoCheckpoints>(), 0}),
      instant_{stretch.first} {
    WorldState state;
    for (const auto& [key, bytes] : keyframe_->records) snapshot::add_record(state, key, bytes);
    session_.load(state);
    session_.watch();
    *session_.world().journal() = keyframe_->journal;
    session_.watch();
}

bool Replica::can_reach(const Stretch& stretch, const Instant& instant) const {
    return stretch.keyframe == keyframe_ && instant_.turn == 0 && instant_.request < instant.request;
}

void Replica::play_to(const Stretch& stretch, const Instant& instant) {
    while (instant_.request < instant.request) {
        const KeptRequest& next = *stretch.requests.at(static_cast<std::size_t>(instant_.request - stretch.first));
        play(next, instant_.request + 1 == instant.request ? instant : Instant{instant_.request + 1});
    }
}

void Replica::play(const KeptRequest& request, const Instant& until) {
    session_.take_notes();
    session_.watch();
    session_.world().journal()->begin_request(until.request, until.turn);
    try {
        session_.apply(api::decode(request.sent.method, request.sent.target, request.sent.body));
        instant_ = {until.request};
        has_drifted_ = has_drifted_ || session_.world().next_decision_id() != request.next_decision_id;
    } catch (const Journal::TurnReached&) {
        instant_ = until;
    }
}

}  // namespace wits::recording
