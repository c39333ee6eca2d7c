#pragma once

#include <span>
#include <string_view>

#include "host/host.hpp"
#include "http/message.hpp"

namespace wits::routes {

/// A GET that is about the server, and not about one world.
struct SiteRoute {
    std::string_view path;
    http::Response (*answer)(const host::Host& host);
};

std::span<const SiteRoute> site_routes();

}  // namespace wits::routes
