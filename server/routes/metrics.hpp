#pragma once

#include <memory>

#include "http/message.hpp"
#include "http/traffic.hpp"
#include "routes/site.hpp"

namespace wits::routes {

/// With a tally for each route that `answer` knows.
std::shared_ptr<http::Traffic> new_traffic();

/// In Prometheus's text format.
http::Response metrics(const Served& served);

}  // namespace wits::routes
