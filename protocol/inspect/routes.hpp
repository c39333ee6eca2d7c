#pragma once

#include "api/request.hpp"

// The routes of version 1 that are there for people who look into a world, and not for games.
namespace wits::inspect {

api::Operation get_overview(api::Request& request);
api::Operation get_outline(api::Request& request);
api::Operation get_history(api::Request& request);
api::Operation get_surroundings(api::Request& request);
api::Operation get_definition(api::Request& request);
api::Operation post_sim(api::Request& request);

}  // namespace wits::inspect
