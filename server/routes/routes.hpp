#pragma once

#include "http/message.hpp"
#include "routes/site.hpp"

namespace wits::routes {

/// Answers the routes of the server as a whole itself, and decodes any other request and hands it to its world.
void answer(const Served& served, http::Request request, const http::Respond& respond);

}  // namespace wits::routes
