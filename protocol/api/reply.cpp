#include "api/reply.hpp"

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

std::string Reply::encode() const {
    if (!members_) return json_;
    wire::JsonWriter out;
    out.object([&] {
        (*members_)(out);
        if (!warnings_.empty()) out.key("warnings").texts(warnings_);
    });
    return out.take();
}

}  // namespace wits::api
