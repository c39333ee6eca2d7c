#pragma once

#include <string_view>

#include "api/request.hpp"

// The routes of version 1 that are there for people who look into a world, and not for games.
namespace wits::inspect {

api::Operation get_overview(api::RouteRequest& request);
api::Operation get_outline(api::RouteRequest& request);
api::Operation get_history(api::RouteRequest& request);
api::Operation get_surroundings(api::RouteRequest& request);
api::Operation get_definition(api::RouteRequest& request);
api::Operation post_sim(api::RouteRequest& request);

// moments.cpp
api::Operation get_past(api::RouteRequest& request);
api::Operation post_breaks(api::RouteRequest& request);
/// Puts a question to the world as it was at a moment of its past. Throws a Refusal for any other operation.
api::Operation at_moment(std::string_view moment, std::string_view method, api::Operation question);

// For the sandbox, each in the file of its name.
api::Operation get_examples(api::RouteRequest& request);
api::Operation post_test(api::RouteRequest& request);
api::Operation get_perception(api::RouteRequest& request);
api::Operation get_copy(api::RouteRequest& request);

}  // namespace wits::inspect
