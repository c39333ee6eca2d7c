#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "api/operation.hpp"

namespace wits::api {

/// The operation that a request asks for, on a version 1 route or a legacy one. It needs no world, so any thread may
/// call it. Throws a Refusal, also for an unknown route (404) or method (405).
Operation decode(std::string_view method, std::string_view target, const std::string& body);

struct InnerTarget {
    std::string name;
    std::string target;
};

/// Takes `/COLLECTION/NAME` out of `/v1/worlds/WORLD/COLLECTION/NAME/...`. Nothing for any other target.
std::optional<InnerTarget> inner_target(std::string_view target, std::string_view collection);

/// The methods that some route takes at this path.
std::vector<std::string> methods_at(std::string_view path);

struct RouteName {
    std::string_view method;
    std::string_view pattern;
};

/// Of every route that `decode` knows.
const std::vector<RouteName>& route_names();

/// A request's place among those. It allocates nothing.
std::optional<std::size_t> route_number(std::string_view method, std::string_view path);

wire::Refusal wrong_method(std::string_view path, const std::vector<std::string>& allowed);

}  // namespace wits::api
