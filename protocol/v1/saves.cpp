// A game's saves: checkpoints, which stay with wits, and exports, which the game keeps.

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <set>

#include "snapshot/export.hpp"
#include "v1/routes.hpp"
#include "v1/values.hpp"

namespace wits::v1 {
namespace {

Reply name_checkpoints(WorldSession& session) {
    return Reply([names = session.checkpoints().names()](JsonWriter& out) { out.key("checkpoints").texts(names); });
}

Operation drop_checkpoints(std::set<std::string> doomed) {
    return {.effect = Operation::StoreEffect::commits,
            .needs_no_room = true,
            .apply = [doomed = std::move(doomed)](WorldSession& session) {
                // The oldest go first, as no other needs their pages.
                for (const std::string& name : session.checkpoints().names()) {
                    if (doomed.contains(name)) session.checkpoints().drop(name);
                }
                return name_checkpoints(session);
            }};
}

WorldState state_to_export(WorldSession& session, const std::string& checkpoint) {
    if (checkpoint.empty()) return session.world().save(Extent::everything);
    if (std::ranges::count(session.checkpoints().names(), checkpoint) > 0)
        return session.checkpoints().read(checkpoint);
    throw Refusal(404, "no_checkpoint", fmt::format("the world {} has no checkpoint {}", session.name(), checkpoint),
                  "checkpoint");
}

}  // namespace

Operation post_checkpoint(RouteRequest& request) {
    if (request.body["delete"].boolean_or(false)) return delete_checkpoint(request);
    return {.effect = Operation::StoreEffect::commits,
            .needs_no_room = true,
            .apply = [name = request.id, next = api::read_id_if_any(request.body["next"])](WorldSession& session) {
                session.keep_checkpoint(name, next);
                return name_checkpoints(session);
            }};
}

Operation get_checkpoints(RouteRequest& /*request*/) {
    return {.apply = [](WorldSession& session) {
        return Reply([all = session.checkpoints().list()](JsonWriter& out) {
            out.key("checkpoints").objects(all, [&](const api::CheckpointInfo& checkpoint) {
                out.key("name").text(checkpoint.name);
                out.key("time").number(checkpoint.time);
                out.key("bytes").integer(checkpoint.bytes);
            });
        });
    }};
}

Operation post_checkpoints(RouteRequest& request) {
    std::set<std::string> doomed;
    request.body["delete"].each_item([&](const Json& item) { doomed.insert(api::read_id(item)); });
    return drop_checkpoints(std::move(doomed));
}

Operation delete_checkpoint(RouteRequest& request) {
    return drop_checkpoints({request.id});
}

Operation get_export(RouteRequest& request) {
    const Json in_body = request.body["checkpoint"];
    const std::string checkpoint = in_body ? api::read_id(in_body) : request.parameter("checkpoint").value_or("");
    return {.apply = [checkpoint](WorldSession& session) {
        return Reply(
            [state = state_to_export(session, checkpoint)](JsonWriter& out) { snapshot::write_export(out, state); });
    }};
}

Operation post_import(RouteRequest& request) {
    const auto state = std::make_shared<const WorldState>(snapshot::read_export(request.body));
    const auto apply = [state, next = api::read_id_if_any(request.body["next"])](WorldSession& session) {
        session.begin_session(*state, session.named_pack(), next);
        return Reply([epoch = session.epoch(), pack = session.world().pack().name,
                      minds = std::ssize(state->minds)](JsonWriter& out) {
            out.key("epoch").integer(epoch);
            out.key("pack").text(pack);
            out.key("minds").integer(minds);
        });
    };
    return {.effect = Operation::StoreEffect::commits,
            .may_create = true,
            .opens_session = true,
            .needs_no_room = true,
            .checkpoint = std::string(request.body["checksum"].text()),
            .apply = apply};
}

}  // namespace wits::v1
