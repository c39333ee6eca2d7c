#pragma once

#include <string_view>
#include <vector>

#include "api/request.hpp"

/// The routes of the FAtiMA-DST server, as an adapter onto one world.
namespace wits::legacy {

inline constexpr std::string_view world_name = "default";

const std::vector<api::Route>& routes();

}  // namespace wits::legacy
