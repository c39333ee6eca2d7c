#include "api/reply.hpp"

#include <future>

namespace wits::api {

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
    out.object([&] {
        (*members_)(out);
        if (!warnings_.empty()) out.key("warnings").texts(warnings_);
    });
    return out.take();
}

}  // namespace wits::api
