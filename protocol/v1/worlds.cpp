// Worlds and their sessions.

#include <fmt/format.h>

#include "v1/routes.hpp"
#include "v1/values.hpp"

namespace wits::v1 {
namespace {

Reply describe_world(WorldSession& session) {
    const World& world = session.world();
    return Reply([name = session.name(), pack = world.pack().name, seed = bits_term(world.seed()),
                  epoch = session.epoch(), time = world.time(), facts = world.facts(),
                  minds = static_cast<std::int64_t>(world.size()),
                  checkpoints = session.checkpoints().names()](JsonWriter& out) {
        out.key("name").text(name);
        out.key("pack").text(pack);
        write_value(out.key("seed"), seed);
        out.key("epoch").integer(epoch);
        out.key("time").number(time);
        write_fields(out.key("world"), facts);
        out.key("minds").integer(minds);
        out.key("checkpoints").texts(checkpoints);
    });
}

}  // namespace

Operation post_world(RouteRequest& request) {
    return {.effect = Operation::StoreEffect::commits,
            .may_create = true,
            .apply = [pack = request.body["pack"].text_or(""),
                      seed = read_seed(request.body["seed"])](WorldSession& session) {
                session.open(pack, seed);
                return describe_world(session);
            }};
}

Operation get_world(RouteRequest& /*request*/) {
    return {.apply = describe_world};
}

Operation delete_world(RouteRequest& /*request*/) {
    return {.effect = Operation::StoreEffect::deletes, .needs_no_room = true, .apply = [](WorldSession& session) {
                session.erase();
                return Reply::verbatim("{}");
            }};
}

Operation post_session(RouteRequest& request) {
    const Json& body = request.body;
    const std::string pack = body["pack"].text_or(request.parameter("pack").value_or(""));
    const std::string checkpoint = api::read_id_if_any(body["checkpoint"]);
    const std::string next = api::read_id_if_any(body["next"]);
    const auto apply = [pack, checkpoint, next, seed = read_seed(body["seed"])](WorldSession& session) {
        if (!pack.empty()) session.open(pack, seed);
        const bool restored = session.begin_session(checkpoint, next);
        Reply reply([epoch = session.epoch(), asked = !checkpoint.empty(), restored](JsonWriter& out) {
            out.key("epoch").integer(epoch);
            if (asked) out.key("restored").boolean(restored);
        });
        if (!checkpoint.empty() && !restored) {
            reply.warn(fmt::format("there is no checkpoint {}, so the world goes on as it is", checkpoint));
        }
        return reply;
    };
    return {.effect = Operation::StoreEffect::commits,
            .may_create = !pack.empty(),
            .opens_session = true,
            .needs_no_room = true,
            .checkpoint = checkpoint,
            .apply = apply};
}

}  // namespace wits::v1
