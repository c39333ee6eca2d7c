#include "http/message.hpp"

#include "wire/refusal.hpp"

namespace wits::http {

Response error_response(int status, std::string_view code, std::string_view message, std::string_view where) {
    return {.status = status,
            .body = wire::error_body({status, std::string(code), std::string(message), std::string(where)})};
}

}  // namespace wits::http
