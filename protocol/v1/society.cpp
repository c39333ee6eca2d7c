// What the minds of a world share.

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <span>

#include "logic/names.hpp"
#include "v1/paging.hpp"
#include "v1/routes.hpp"
#include "v1/values.hpp"

namespace wits::v1 {
namespace {

void write_expiry(JsonWriter& out, const Blackboard& blackboard, double until) {
    if (until != for_ever) out.key("expires_in").number(until - blackboard.now());
}

void write_claims(JsonWriter& out, Pager& pager, const Blackboard& blackboard, const Term& thing, const Term& holder) {
    for (const Claim& claim : blackboard.claims_of(holder)) {
        if (claim.thing != thing) continue;
        pager.item([&] {
            out.key("thing").text(to_string(thing));
            out.key("holder").text(to_text(holder));
            out.key("layer").text(to_text(claim.layer));
            out.key("kept").boolean(claim.lifetime == Claim::Lifetime::kept);
            write_expiry(out, blackboard, claim.until);
        });
    }
}

/// The claims and then the notes count as one list.
void write_blackboard(JsonWriter& out, const Blackboard& blackboard, PageRange range) {
    Pager pager(out, range);
    out.key("claims").array([&] {
        for (const auto& [thing, holders] : blackboard.holders()) {
            for (const Term& holder : holders) write_claims(out, pager, blackboard, thing, holder);
        }
    });
    pager.objects("notes", blackboard.notes(), [&](const auto& entry) {
        const Note& note = entry.second;
        out.key("name").text(to_string(entry.first));
        write_value(out.key("value"), note.value);
        if (!note.author.is_nil()) out.key("author").text(to_text(note.author));
        out.key("age").number(blackboard.now() - note.posted);
        write_expiry(out, blackboard, note.until);
    });
    pager.finish();
}

void write_rumour(JsonWriter& out, const Rumour& rumour, double now) {
    out.key("id").text(std::to_string(rumour.id));
    out.key("deed").text(to_text(rumour.deed));
    out.key("event").text(to_string(rumour.event));
    out.key("subject").text(to_text(rumour.subject()));
    out.key("source").text(to_text(rumour.source));
    if (!rumour.teller.is_nil()) out.key("teller").text(to_text(rumour.teller));
    out.key("hops").integer(rumour.hops);
    out.key("certainty").number(rumour.certainty);
    out.key("value").number(rumour.value);
    out.key("happened_ago").number(now - rumour.happened);
    out.key("learned_ago").number(now - rumour.learned);
}

/// A page of what minds know, copied so that the world need not wait while it is written.
struct RumourPage {
    /// More than any reply has room for.
    static constexpr std::size_t most = 200'000;

    std::vector<std::string> minds;
    /// Each with its place in `minds`.
    std::vector<std::pair<std::size_t, Rumour>> known;
    bool has_more = false;
};

RumourPage page_of_rumours(const World& world, std::vector<std::string> minds, std::optional<std::int64_t> occasion,
                           PageRange range) {
    RumourPage page{std::move(minds)};
    std::size_t place = 0;
    for (std::size_t mind = 0; mind < page.minds.size(); ++mind) {
        const std::span<const Rumour> all = world.peek(page.minds[mind])->rumours().all();
        if (!occasion && place + all.size() <= range.offset) {
            place += all.size();
            continue;
        }
        for (const Rumour& rumour : all) {
            if (occasion && rumour.id != *occasion) continue;
            page.has_more = range.ends_before(place) || page.known.size() == RumourPage::most;
            if (page.has_more) return page;
            if (range.has(place++)) page.known.emplace_back(mind, rumour);
        }
    }
    return page;
}

std::optional<std::int64_t> read_occasion(const RouteRequest& request) {
    const std::optional<std::string> text = request.parameter("id");
    if (!text) return std::nullopt;
    if (const Term id = value_from_text(*text); id.is_integer()) return id.as_integer();
    throw Refusal(400, "malformed", fmt::format("'{}' is not the id of a rumour", *text), "id");
}

}  // namespace

Operation get_blackboard(RouteRequest& request) {
    return {.apply = [range = read_page_range(request)](WorldSession& session) {
        return Reply([range, board = session.world().blackboard().snapshot()](JsonWriter& out) {
            write_blackboard(out, *board, range);
        });
    }};
}

Operation post_notes(RouteRequest& request) {
    Fields notes;
    request.body["notes"].each_item([&](const Json& note) {
        notes.push_back({read_name(note["name"]), read_value(note["value"])});
        if (!notes.back().key.is_constant()) note["name"].refuse("the name of a note cannot have a variable or *");
    });
    return {.effect = Operation::StoreEffect::commits,
            .needs_no_room = std::ranges::all_of(notes, [](const Field& note) { return note.value.is_nil(); }),
            .apply = [notes](WorldSession& session) {
                session.world().blackboard().post_all(notes);
                return Reply([](JsonWriter& /*out*/) {});
            }};
}

Operation get_rumours(RouteRequest& request) {
    return {.apply = [only = request.parameter("mind"), occasion = read_occasion(request),
                      range = read_page_range(request)](WorldSession& session) {
        const World& world = session.world();
        std::vector<std::string> minds = only ? std::vector{session.copy_of(*only).id()} : world.mind_ids();
        return Reply([range, page = page_of_rumours(world, std::move(minds), occasion, range),
                      now = world.blackboard().now()](JsonWriter& out) {
            Pager pager(out, range, range.offset);
            pager.objects("rumours", page.known, [&](const auto& entry) {
                out.key("mind").text(page.minds[entry.first]);
                write_rumour(out, entry.second, now);
            });
            pager.finish(page.has_more);
        });
    }};
}

}  // namespace wits::v1
