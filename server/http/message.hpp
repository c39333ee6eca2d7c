#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace wits::http {

/// Spare capacity behind every request's body, so that simdjson can read it in place. A move keeps it; a copy may not.
inline constexpr std::size_t body_padding = 64;

struct Request {
    std::string method;  ///< A HEAD arrives as "GET", and the server leaves out the reply's body.
    std::string target;  ///< Path and query as sent. Starts with '/', and never holds the token.
    std::string body;
    std::string peer;                       ///< The client's address and port.
    std::optional<std::string> only_world;  ///< Its token opens this world, and nothing else.
};

struct Response {
    int status = 200;
    std::string body;
    std::string content_type = "application/json";
    std::vector<std::pair<std::string, std::string>> headers;  ///< Any others, such as Allow.
};

/// Answers one request. Call it once, now or later, from any thread. If every copy is dropped without a call, the
/// client gets a 500. The server logs each reply with a status of 400 or more, so handlers need not.
using Respond = std::function<void(Response)>;

/// Called on any of the loop's threads, for several requests at once. An exception is logged, and gives a 500.
using Handler = std::function<void(Request, Respond)>;

/// A reply of the form `{"error": {"code", "message", "where"}}`.
[[nodiscard]] Response error_response(int status, std::string_view code, std::string_view message,
                                      std::string_view where);

}  // namespace wits::http
