#pragma once

#include "host/host.hpp"
#include "http/message.hpp"

namespace wits::routes {

/// Answers the routes of the server as a whole itself, and decodes any other request and hands it to its world.
void answer(host::Host& host, http::Request request, const http::Respond& respond);

}  // namespace wits::routes
