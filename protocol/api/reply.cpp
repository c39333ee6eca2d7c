#include "api/reply.hpp"

#include <future>

namespace wits::api {
namespace {

/// The rest is for what follows a list that is cut.
constexpr std::size_t room_in_reply = Reply::most_bytes / 16 * 15;
constexpr const char* warning_of_cut =
    "this reply is cut short, as a reply can have 32 MB. If it has `next`, ask again with that as `offset`, and "
    "otherwise ask for less at once. A request that changes the world has been carried out in full";

}  // namespace

Reply::Reply(Members members, int status)
    : status_(status), members_(std::make_shared<const Members>(std::move(members))) {}

Reply::Reply(const wire::Refusal& refusal) : status_(refusal.status()), json_(wire::error_body(refusal)) {}

Reply Reply::verbatim(std::string json, int status) {
    Reply reply;
    reply.status_ = status;
    reply.json_ = std::move(json);
    return reply;
}

Reply Reply::later(std::function<Reply()> work) {
    auto attempt = [work = std::move(work)] {
        try {
            return work();
        } catch (const Error& error) {
            return Reply(wire::Refusal::of(error, ""));
        }
    };
    Reply reply;
    reply.later_ = [made = std::async(std::launch::deferred, std::move(attempt)).share()]() -> const Reply& {
        return made.get();
    };
    return reply;
}

std::string Reply::encode() const {
    if (later_) {
        Reply made = later_();
        for (const std::string& warning : warnings_) made.warn(warning);
        return made.encode();
    }
    if (!members_) return json_;
    wire::JsonWriter out;
    out.cut_at(room_in_reply);
    out.object([&] {
        (*members_)(out);
        if (out.is_cut() || !warnings_.empty()) {
            out.key("warnings").array([&] {
                if (out.is_cut()) out.text(warning_of_cut);
                for (const std::string& warning : warnings_) out.text(warning);
            });
        }
        if (out.is_cut()) out.key("cut").boolean(true);
    });
    return out.take();
}

}  // namespace wits::api
