#pragma once

#include <string_view>

#include "http/message.hpp"

namespace wits::routes {

/// A file of the inspector, for a path of which `http::is_page_path` is true. Throws a Refusal if there is none.
http::Response page_file(std::string_view path);

}  // namespace wits::routes
