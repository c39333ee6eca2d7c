// What the minds of a world share.

#include "v1/routes.hpp"
#include "v1/values.hpp"

namespace wits::v1 {
namespace {

void write_expiry(JsonWriter& out, const Blackboard& blackboard, double until) {
    if (until != for_ever) out.key("expires_in").number(until - blackboard.now());
}

void write_claims(JsonWriter& out, const Blackboard& blackboard, const Term& thing, const Term& holder) {
    for (const Claim& claim : blackboard.claims_of(holder)) {
        if (claim.thing != thing) continue;
        out.object([&] {
            out.key("thing").text(to_string(thing));
            out.key("holder").text(to_text(holder));
            out.key("layer").text(to_text(claim.layer));
            out.key("kept").boolean(claim.span == Claim::Span::kept);
            write_expiry(out, blackboard, claim.until);
        });
    }
}

void write_blackboard(JsonWriter& out, const Blackboard& blackboard) {
    out.key("claims").array([&] {
        for (const auto& [thing, holders] : blackboard.holders()) {
            for (const Term& holder : holders) write_claims(out, blackboard, thing, holder);
        }
    });
    out.key("notes").objects(blackboard.notes(), [&](const auto& entry) {
        const Note& note = entry.second;
        out.key("name").text(to_string(entry.first));
        write_value(out.key("value"), note.value);
        if (!note.author.is_nil()) out.key("author").text(to_text(note.author));
        out.key("age").number(blackboard.now() - note.posted);
        write_expiry(out, blackboard, note.until);
    });
}

}  // namespace

Operation get_blackboard(Request& /*request*/) {
    return {.apply = [](Slot& slot) {
        return Reply([board = slot.world().blackboard().snapshot()](JsonWriter& out) { write_blackboard(out, *board); });
    }};
}

}  // namespace wits::v1
