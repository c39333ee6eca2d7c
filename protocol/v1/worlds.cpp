// Worlds, their sessions and their checkpoints.

#include <fmt/core.h>

#include "v1/routes.hpp"
#include "v1/values.hpp"

namespace wits::v1 {
namespace {

Reply describe_world(Slot& slot) {
    const World& world = slot.world();
    return Reply([name = slot.name(), pack = world.pack().name, seed = bits_term(world.seed()), epoch = slot.epoch(),
                  time = world.time(), facts = world.facts(), minds = static_cast<std::int64_t>(world.size()),
                  checkpoints = slot.checkpoints()](JsonWriter& out) {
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

Operation post_world(Request& request) {
    return {.effect = Operation::Effect::commits,
            .may_create = true,
            .apply = [pack = request.body["pack"].text_or(""), seed = read_seed(request.body["seed"])](Slot& slot) {
                slot.open(pack, seed);
                return describe_world(slot);
            }};
}

Operation get_world(Request& /*request*/) {
    return {.apply = describe_world};
}

Operation delete_world(Request& /*request*/) {
    return {.effect = Operation::Effect::deletes, .apply = [](Slot& slot) {
                slot.erase();
                return Reply::verbatim("{}");
            }};
}

Operation post_session(Request& request) {
    const Json& body = request.body;
    const std::string pack = body["pack"].text_or("");
    const std::string checkpoint = body["checkpoint"] ? api::read_id(body["checkpoint"]) : "";
    const auto apply = [pack, checkpoint, seed = read_seed(body["seed"])](Slot& slot) {
        if (!pack.empty()) slot.open(pack, seed);
        const bool restored = slot.begin_session(checkpoint);
        Reply reply([epoch = slot.epoch(), asked = !checkpoint.empty(), restored](JsonWriter& out) {
            out.key("epoch").integer(epoch);
            if (asked) out.key("restored").boolean(restored);
        });
        if (!checkpoint.empty() && !restored) {
            reply.warn(fmt::format("there is no checkpoint {}, so the world goes on as it is", checkpoint));
        }
        return reply;
    };
    return {.effect = Operation::Effect::commits,
            .may_create = !pack.empty(),
            .opens_session = true,
            .checkpoint = checkpoint,
            .apply = apply};
}

Operation post_checkpoint(Request& request) {
    return {.effect = Operation::Effect::commits, .apply = [name = request.id](Slot& slot) {
                slot.keep_checkpoint(name);
                return Reply([names = slot.checkpoints()](JsonWriter& out) { out.key("checkpoints").texts(names); });
            }};
}

}  // namespace wits::v1
