#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "actions/activity.hpp"
#include "dialogue/lines.hpp"
#include "dialogue/order_queue.hpp"
#include "dialogue/talk_context.hpp"
#include "logic/faults.hpp"
#include "logic/paged_map.hpp"

namespace wits {

/// How things stand between a mind and one who speaks to it.
struct Talk {
    /// A state in which the partner had choices, and the line that led there, to be said again on going back.
    struct TrailStop {
        Term state;
        std::string prompt;
    };

    Term partner;

    /// The last intent, and the layers that have decided since.
    Term heard;
    std::vector<Term> heard_on;

    /// The last intent that was not small talk, until it has been dealt with.
    Term request;
    double asked_at = 0;
    /// The layer, action and target whose success deals with it, or nil.
    Term errand;
    OrderQueue orders;
    TalkContext context;

    /// The way through the conversation, which stands at the last. Empty outside one.
    std::vector<TrailStop> trail;
    /// Hashes of the names of the `once` lines that have been said.
    std::vector<std::uint64_t> spent;
    /// The trail as it was before an edit took states out of it, and how many stops that left.
    std::vector<TrailStop> dormant_trail;
    std::size_t stops_left = 0;

    /// `Dont(X)` withdraws the orders for X, whatever their slots.
    void hear(const Term& intent);
    /// It becomes the request, and the earlier orders are set aside.
    void take_order(Order order, double now);
    /// Makes it the request, and lets an open one that has no end wait behind it.
    void put_first(Order order, double now);
    /// Ends a pause. Returns whether an order that was set aside is the request again.
    bool resume(double now);
    /// Takes note of how the errand has ended, and goes on to the next order if the request has been dealt with.
    void follow_up(const Activity& activity, double now);
    /// Coming to a state on the trail is going back to it.
    void reach(TrailStop stop);
    void spend(const FittingLine& said);
    [[nodiscard]] bool has_spent(const FittingLine& line) const;
    [[nodiscard]] bool is_request_open(const Activity& activity) const;
    /// Whether it has anything that must outlast the coming of other partners.
    [[nodiscard]] bool has_built_up() const;

    [[nodiscard]] Term save() const;
    static Talk load(const Term& saved);
};

/// A mind's talks. Those that each decision looks at are few. The others rest, until their partner speaks again.
class DialogueState {
public:
    /// Past so many, the one that has been silent longest rests. One with an open request does only past the second.
    static constexpr std::size_t max_partners = 64;
    static constexpr std::size_t max_requests = 1024;

    /// Those that do not rest, the latest last.
    [[nodiscard]] std::span<const Talk> all() const { return talks_; }
    [[nodiscard]] const Talk* find(const Term& partner) const;
    /// Starts one if need be. The reference lasts until the next call.
    Talk& with(const Term& partner);
    void forget(const Term& partner);

    /// Each layer hears an intent for one decision. These two stand round a layer's turn.
    void begin_turn(const Term& layer, const Activity& activity, double now);
    void end_turn() { deciding_.reset(); }
    /// The layer has taken that option, or none.
    void commit(const Term& layer, const Candidate* candidate);
    [[nodiscard]] bool is_news(const Talk& talk) const;

    /// Takes each conversation back to the last state that the pack still has, or forward again if it has returned.
    void adopt(std::span<const Line> lines, Faults& faults);

    void save(Pages& pages, Extent extent) const;
    void mark_saved() { resting_.mark_saved(); }
    void load(const Pages& pages);

private:
    void make_room();

    std::vector<Talk> talks_;
    PagedMap<Talk> resting_{"talks/"};
    std::optional<Term> deciding_;
};

}  // namespace wits
